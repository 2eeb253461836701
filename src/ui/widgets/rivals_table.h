/* Draws the rivals table, and puts ratings into words. */
#ifndef UI_WIDGETS_RIVALS_TABLE_H
#define UI_WIDGETS_RIVALS_TABLE_H

#include "ledger/ledger.h"
#include "ui/widgets/labels.h"

/* With a heading, the player's own row wherever they stand, and the rule where there is room. */
void rivals_table_draw(const struct rivals_table *table, const struct rating *own,
                       struct canvas *canvas, struct rect area);

/* The title's box: the first three, and the player. Its height is 0 if nobody is rated. */
int rivals_table_box_height(const struct headlines *headlines);
void rivals_table_draw_box(const struct headlines *headlines, struct canvas *canvas,
                           struct rect box);
/* One line for where there is no room for that. Empty if nobody is rated. */
struct message rivals_table_leader(const struct headlines *headlines);

/* For the podium. */
struct message rivals_table_change(const struct rating_change *change, enum role role);

#endif
