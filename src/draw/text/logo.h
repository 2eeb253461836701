/* The game's name in block letters. */
#ifndef DRAW_TEXT_LOGO_H
#define DRAW_TEXT_LOGO_H

#include "term/canvas.h"

enum {
	LOGO_HEIGHT = 5
};

/* Centred, and as wide as the canvas allows. */
void logo_draw(struct canvas *canvas, int top);

#endif
