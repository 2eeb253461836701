/* Output for scripts. A field, once printed by a release, keeps its name and meaning. */
#ifndef CLI_REPORTS_H
#define CLI_REPORTS_H

#include "cli/options.h"
#include "ledger/score.h"

/* One object, on one line. */
void reports_recording(FILE *out, const struct contents *contents, const struct scene *last);

/* Ends the row of a win, or of a game from earlier rules. It prints nothing for any other. */
void reports_voyage_note(FILE *out, struct voyage_result voyage);
void reports_scores_text(FILE *out, const struct scores *scores);
/* One array of objects. */
void reports_scores_json(FILE *out, const struct scores *scores);
void reports_crews_text(FILE *out, const struct crew_table *table);
void reports_crews_json(FILE *out, const struct crew_table *table);
void reports_rivals_text(FILE *out, const struct rivals_table *table);
void reports_rivals_json(FILE *out, const struct rivals_table *table);

#endif
