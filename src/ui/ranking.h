/* Puts into words where a finished game leaves its player. */
#ifndef UI_RANKING_H
#define UI_RANKING_H

#include "draw/panel.h"
#include "ui/filing.h"

/* The place, who is just above and any new medal; or why there is none. `signature` is the name
 * just given, or NULL. */
void ranking_add(struct panel *panel, const struct filing *filing, const struct name *signature);
/* One plain line that can be read alone: for a daily game, the one to paste to friends. */
void ranking_line(char *line, size_t size, const struct filing *filing);

#endif
