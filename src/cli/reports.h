/* Output for scripts. A field, once printed by a release, keeps its name and meaning. */
#ifndef CLI_REPORTS_H
#define CLI_REPORTS_H

#include "cli/options.h"
#include "store/scores.h"

typedef void scene_observer(void *context, const struct scene *scene);

/* Plays the games of --simulate, and prints one JSON object a line. Only the command line counts,
 * not the settings file, so that a script gets the same games on any account. `observe`, unless it
 * is NULL, is shown every scene. */
void reports_simulate(FILE *out, const struct options *options, scene_observer *observe,
                      void *context);
/* One object, on one line. */
void reports_recording(FILE *out, const struct contents *contents);

void reports_scores_text(FILE *out, const struct scores *scores);
/* One array of objects. */
void reports_scores_json(FILE *out, const struct scores *scores);

#endif
