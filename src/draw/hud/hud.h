/* The line of figures above the field. */
#ifndef DRAW_HUD_HUD_H
#define DRAW_HUD_HUD_H

#include "scene/scene.h"
#include "term/canvas.h"

void hud_draw(struct canvas *canvas, const struct viewpoint *from);

#endif
