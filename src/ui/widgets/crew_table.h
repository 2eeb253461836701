/* Draws the crew table. */
#ifndef UI_WIDGETS_CREW_TABLE_H
#define UI_WIDGETS_CREW_TABLE_H

#include "ui/widgets/replay_picker.h"

/* Each run has one line, but the chosen one opens to name its whole crew. Returns how many lines
 * they took, with their heading. */
int crew_table_draw(const struct crew_table *table, const struct replay_picker *picker,
                    struct canvas *canvas, struct rect area);

#endif
