/* The line of figures above the field. */
#ifndef DRAW_HUD_H
#define DRAW_HUD_H

#include "core/scene.h"
#include "term/canvas.h"

void hud_draw(struct canvas *canvas, const struct scene *scene, int32_t best);

#endif
