/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cast/cast.h"
#include "cli/admin.h"
#include "feed/launch.h"
#include "host/host.h"
#include "settings/settings.h"

enum {
	EXIT_USAGE = 2
};

enum task {
	TASK_PLAY,
	TASK_REPLAY,
	TASK_INFO,
	TASK_CAST,
	TASK_SIMULATE,
	TASK_SCORES,
	TASK_PRINT_CONFIG,
	TASK_ADMIN,
	TASK_HELP,
	TASK_VERSION,
};

enum {
	MOST_OVERRIDES = 5
};

/* A choice for each ship, as in --pilot expert,novice. The last stands for the ships after it. */
struct lineup {
	int32_t of[MAX_PLAYERS];
	int32_t count; /* that were given */
};

/* What simulated pilots take, as they earn it, instead of picking from their cards. */
struct imposed_build {
	bool given;
	enum upgrade upgrades[MAX_UPGRADES];
};

struct options {
	enum task task;
	struct launch launch;
	int32_t games; /* to simulate */
	int32_t ships; /* in each simulated round; 0 for the mode's usual number */
	struct lineup pilots, styles;
	struct imposed_build build;
	bool mode_given; /* the mode is the launch's room's */
	struct scores_request scores;
	const char *config; /* NULL for the usual place */
	const char *record; /* NULL for none */
	const char *replay; /* a path, or "last" */
	const char *cast_file;
	struct cast_options cast;
	struct host_options host;
	struct admin_words admin;
	/* Settings to apply on top of the file's; they have been checked. */
	struct entry overrides[MOST_OVERRIDES];
};

/* The arguments follow the program's name and end with NULL. On failure it has said why. */
bool options_parse(struct options *options, char *const *arguments);
void options_apply(const struct options *options, struct settings *settings);

#endif
