/* Puts into words where a finished game leaves its player. */
#ifndef UI_WIDGETS_RANK_TEXT_H
#define UI_WIDGETS_RANK_TEXT_H

#include "draw/text/panel.h"
#include "ui/widgets/score_entry.h"

/* The place, who is just above and any new medal or hull; or why there is none. `signature` is the
 * name just given, or NULL. */
void rank_text_add(struct panel *panel, const struct score_entry *entry,
                   const struct name *signature);
/* One plain line that can be read alone: for a daily game, the one to paste to friends. */
void rank_text_line(char *line, size_t size, const struct score_entry *entry);

#endif
