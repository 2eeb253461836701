/* The options that there are: their names, their values and their help. */
#ifndef CLI_SPECS_H
#define CLI_SPECS_H

#include <stdio.h>

/* Those that are also settings come first, and index `overrides`. */
enum option {
	OPTION_DIFFICULTY,
	OPTION_COLOUR,
	OPTION_FPS,
	OPTION_KEYBOARD,
	OPTION_RENDERER,
	OPTION_CONFIG,
	OPTION_PRINT_CONFIG,
	OPTION_PLAY,
	OPTION_DAILY,
	OPTION_SEED,
	OPTION_WAVE,
	OPTION_HULL,
	OPTION_SCORES,
	OPTION_MONTH,
	OPTION_ARENA,
	OPTION_MODE,
	OPTION_JOIN,
	OPTION_RECORD,
	OPTION_REPLAY,
	OPTION_INFO,
	OPTION_CAST,
	OPTION_SIZE,
	OPTION_FROM,
	OPTION_TO,
	OPTION_FOLLOW,
	OPTION_DEMO,
	OPTION_SIMULATE,
	OPTION_PILOT,
	OPTION_BANK,
	OPTION_UPGRADES,
	OPTION_SHIPS,
	OPTION_STYLE,
	OPTION_HOST,
	OPTION_PLAYER,
	OPTION_ADDRESS,
	OPTION_LOG,
	OPTION_WATCH,
	OPTION_MAX_PLAYERS,
	OPTION_MAX_WATCHERS,
	OPTION_MAX_ROOMS,
	OPTION_IDLE_LIMIT,
	OPTION_MAX_SAVES,
	OPTION_MAX_RECORDINGS,
	OPTION_ADMIN,
	OPTION_HELP,
	OPTION_VERSION,
	OPTION_COUNT
};

struct spec {
	const char *name;
	const char *value;   /* what help calls it; NULL if it takes none */
	const char *implied; /* if the value may be left out, what it is then, which may be empty */
	const char *help;
	const char *heading; /* starts a group in the help */
};

extern const struct spec specs[OPTION_COUNT];

/* An exact name, or the start of only one. Returns OPTION_COUNT after saying why not. */
enum option specs_look_up(const char *word, size_t length);
void specs_print_help(FILE *out);

#endif
