/* The pictures on cards. */
#ifndef DRAW_CHOICE_ART_H
#define DRAW_CHOICE_ART_H

#include "draw/view.h"

enum {
	ART_ROWS = 3,
	ART_COLUMNS = 19,
};

/* Rows may be short or NULL. */
struct art {
	const char *rows[ART_ROWS];
};

const struct art *art_of_upgrade(enum upgrade upgrade);
const struct art *art_of_sector(enum sector sector);
/* From its top left. What is known from the field has its colour there, and the rest has `ink`. */
void art_draw(struct canvas *canvas, struct point at, const struct art *art, enum ink ink);

#endif
