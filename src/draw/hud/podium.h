/* The end of a round: who won, or how far the crew got, and what each pilot did. */
#ifndef DRAW_HUD_PODIUM_H
#define DRAW_HUD_PODIUM_H

#include "draw/text/panel.h"
#include "scene/scene.h"

/* For a screen `width` columns wide. Adds at most 9 lines that cannot be spared. */
void podium_fill_results(struct panel *panel, const struct viewpoint *from, int width);
/* The same, and a line with the time to the next round. */
void podium_fill(struct panel *panel, const struct viewpoint *from, int width, bool warms_up);

#endif
