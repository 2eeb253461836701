/* The player's preferences, and their file. */
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include "base/name.h"
#include "scene/hulls.h"
#include "settings/bindings.h"

enum {
	SETTINGS_LIMIT = 64 << 10 /* bytes in a file */
};

enum colour_use {
	COLOUR_AUTO,
	COLOUR_ALWAYS,
	COLOUR_NEVER,
	COLOUR_USE_COUNT
};

enum theme {
	THEME_SKY,      /* the game paints its background, where there are colours enough */
	THEME_TERMINAL, /* the player's own */
	THEME_COUNT
};

enum keyboard_mode {
	KEYBOARD_AUTO, /* kitty, except over SSH */
	KEYBOARD_KITTY,
	KEYBOARD_BASIC,
	KEYBOARD_MODE_COUNT
};

enum renderer {
	RENDERER_AUTO, /* curses, but direct over SSH, in host mode and on a slow link */
	RENDERER_CURSES,
	RENDERER_DIRECT,
	RENDERER_COUNT
};

enum setting {
	SETTING_DIFFICULTY,
	SETTING_HULL,
	SETTING_NAME,
	SETTING_AUTOFIRE,
	SETTING_COLOUR,
	SETTING_THEME,
	SETTING_REDUCED_MOTION,
	SETTING_BELL,
	SETTING_FPS,
	SETTING_KEYBOARD,
	SETTING_RENDERER,
	SETTING_LAYOUT,
	SETTING_RECORD,
	SETTING_WATCHERS,
	SETTING_GHOST,
	SETTING_COUNT
};

struct settings {
	enum difficulty difficulty;
	enum hull hull; /* which need not have been earned */
	enum colour_use colour;
	enum theme theme;
	enum keyboard_mode keyboard;
	enum renderer renderer;
	enum layout layout;
	int32_t fps; /* a cap, or 0 for none */
	bool autofire, bell, reduced_motion;
	bool record, watchers, ghost;
	struct name name; /* may be empty */
	struct bindings bindings;
	struct path file; /* where changes from the menu are kept; empty for nowhere */
};

void settings_default(struct settings *settings);

/* Changes one setting that is not a key binding, for the file and the command line alike. */
bool settings_set(struct settings *settings, const struct entry *entry, struct parse_error *error);

/* Each applies a whole file on top of `settings`. */
bool settings_parse(struct settings *settings, struct reader *reader, struct parse_error *error);
bool settings_load(struct settings *settings, const char *path, bool must_exist,
                   struct parse_error *error);

struct setting_value {
	char text[sizeof(struct name) + 2];
};

const char *settings_name(int32_t member);
/* As a file spells it. */
struct setting_value settings_value(const struct settings *settings, enum setting setting);

/* As a commented file that gives the same settings when read. */
void settings_print(FILE *out, const struct settings *settings);

#endif
