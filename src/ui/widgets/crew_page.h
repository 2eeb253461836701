/* The crew table's rows. Each has one line, but the chosen one opens to name its whole crew. */
#ifndef UI_WIDGETS_CREW_PAGE_H
#define UI_WIDGETS_CREW_PAGE_H

#include "ledger/ledger.h"
#include "ui/widgets/replay_picker.h"

/* Draws a heading and the runs within `area`, scrolled to the picker's row, which must be one of
 * them. Returns how many lines that took. */
int crew_page_draw(const struct crew_table *table, const struct replay_picker *picker,
                   struct canvas *canvas, struct rect area);

#endif
