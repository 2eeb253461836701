/* Block capitals, for the title, a verdict or a countdown. */
#ifndef DRAW_TEXT_BIG_TEXT_H
#define DRAW_TEXT_BIG_TEXT_H

#include "term/canvas.h"

enum {
	BIG_TEXT_ROWS = 5
};

/* Each is shaded from top to bottom. */
enum big_tint {
	BIG_ICE,
	BIG_ROSE,
	BIG_GOLD,
};

/* The font has the game's words only: any other character is a space. */
struct big_text {
	const char *text;
	enum big_tint tint;
	bool thin; /* a stroke is one column wide, not two */
};

int big_text_width(struct big_text big);
/* Returns the column at which more could follow. */
int big_text_draw(struct canvas *canvas, int left, int top, struct big_text big);

#endif
