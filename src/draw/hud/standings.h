/* The line under a room's HUD: rivals by score, or a crew with what each is doing. */
#ifndef DRAW_HUD_STANDINGS_H
#define DRAW_HUD_STANDINGS_H

#include "scene/scene.h"
#include "term/canvas.h"

void standings_draw(struct canvas *canvas, int y, const struct viewpoint *from, bool watching);

#endif
