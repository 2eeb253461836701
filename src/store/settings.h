/* The player's preferences, and their file. The game reads that file and never writes it. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "scene/kinds.h"
#include "store/bindings.h"
#include "store/name.h"

enum colour_use {
	COLOUR_AUTO,
	COLOUR_ALWAYS,
	COLOUR_NEVER,
	COLOUR_USE_COUNT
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

struct settings {
	enum difficulty difficulty;
	enum colour_use colour;
	enum keyboard_mode keyboard;
	enum renderer renderer;
	int32_t fps; /* a cap, or 0 for none */
	bool autofire, bell, reduced_motion;
	struct name name; /* may be empty */
	struct bindings bindings;
};

void settings_default(struct settings *settings);

/* Changes one setting that is not a key binding, for the file and the command line alike. */
bool settings_set(struct settings *settings, const struct entry *entry, struct fault *fault);

/* Each applies a whole file on top of `settings`. */
bool settings_parse(struct settings *settings, struct reader *reader, struct fault *fault);
bool settings_load(struct settings *settings, const char *path, bool must_exist,
                   struct fault *fault);

/* As a commented file that gives the same settings when read. */
void settings_print(FILE *out, const struct settings *settings);

#endif
