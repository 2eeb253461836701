/* Output for scripts. A field, once printed by a release, keeps its name and meaning. */
#ifndef CLI_REPORTS_H
#define CLI_REPORTS_H

#include "core/autopilot.h"
#include "store/scores.h"

/* Plays games from the setup's seed upward, and prints one JSON object a line. */
void reports_simulate(FILE *out, struct setup setup, enum pilot_kind pilot, int32_t games);

void reports_scores_text(FILE *out, const struct scores *scores);
/* One array of objects. */
void reports_scores_json(FILE *out, const struct scores *scores);

#endif
