/* A box of centred lines, over whatever is on the screen. The first is its heading. */
#ifndef DRAW_TEXT_PANEL_H
#define DRAW_TEXT_PANEL_H

#include "base/text.h"
#include "draw/text/big_text.h"

enum {
	PANEL_LINES = 28,
	PANEL_NARROWEST = 38, /* the columns inside a panel on the smallest screen */
};

/* How readily a line is left out when the panel is too tall. */
enum spare {
	SPARE_NEVER,
	SPARE_LAST,
	SPARE_SOON,
	SPARE_FIRST,
};

/* Starts zeroed. */
struct panel {
	struct {
		char text[160];
		enum ink ink;
		enum spare spare;
	} lines[PANEL_LINES];
	int count;
	struct big_text banner; /* under the heading, if it has a text and there is room */
	struct cursor cursor;   /* by line, and column within it */
};

#define PANEL_ADD(panel, colour, ...)                                                              \
	text_format(panel_new_line(panel, colour), sizeof((panel)->lines[0].text), __VA_ARGS__)

/* For PANEL_ADD. A full panel gives its last line again. */
char *panel_new_line(struct panel *panel, enum ink ink);
/* Puts the cursor at this column of the latest line. */
void panel_rest_cursor(struct panel *panel, int column);
/* Marks the latest line. */
void panel_spare(struct panel *panel, enum spare spare);
void panel_gap(struct panel *panel);
/* A lead and a text after it, on as many as two of the narrowest lines. */
void panel_wrap(struct panel *panel, enum ink ink, const char *lead, const char *text);
/* Blanks the lines from `first` on, without changing the panel's size. */
void panel_hide(struct panel *panel, int first);

/* In the middle of the screen. */
void panel_draw(const struct panel *panel, struct canvas *canvas);
/* In the middle of the screen's first rows, leaving out what it must to fit them. */
void panel_draw_within(const struct panel *panel, struct canvas *canvas, int rows);
/* As high as it can go over the field, to leave the ship in sight. */
void panel_draw_high(const struct panel *panel, struct canvas *canvas);
/* The same, at the foot of the field. */
void panel_draw_low(const struct panel *panel, struct canvas *canvas);

#endif
