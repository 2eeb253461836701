/* --simulate. Its output is for scripts, so a field keeps its name and meaning once released. */
#ifndef CLI_SIMULATION_H
#define CLI_SIMULATION_H

#include "cli/options.h"

typedef void scene_observer(void *context, const struct scene *scene);

/* Plays the games, or with --mode the rounds, and prints one JSON object a line. Only the command
 * line counts, not the settings file, so that a script gets the same games on any account.
 * `observe`, unless it is NULL, is shown every scene. */
void simulation_run(FILE *out, const struct options *options, scene_observer *observe,
                    void *context);

#endif
