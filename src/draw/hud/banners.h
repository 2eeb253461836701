/* What the field announces about the wave. Each draws nothing when it is not its time. */
#ifndef DRAW_HUD_BANNERS_H
#define DRAW_HUD_BANNERS_H

#include "draw/view.h"

/* The wave's number, its field and what is new in it. */
void banners_draw_wave(const struct view *view);
/* In a room: the countdown to the start and the end, or a last stand. */
void banners_draw_round(const struct view *view);
void banners_draw_tally(struct canvas *canvas, const struct viewpoint *from);

#endif
