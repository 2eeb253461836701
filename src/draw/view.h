/* A window on the world, for one frame. */
#ifndef DRAW_VIEW_H
#define DRAW_VIEW_H

#include "scene/scene.h"
#include "term/canvas.h"

struct point {
	int x, y;
};

/* Columns from `left` up to but not including `right`. */
struct chord {
	int left, right;
};

struct view {
	struct canvas *canvas;
	struct viewpoint from;
	struct rect area;    /* within the canvas; never larger than the world */
	struct point corner; /* the world's cell at the area's top left */
	bool decorated;      /* stars and debris */
	bool animated;       /* blinking and flapping */
	bool shaded;         /* scenery has grounds */
	bool scrum;          /* so many ships are at the beacon that all else must give way */
	enum detail detail;
};

/* Puts the ship in the middle of `area`, less `lead` cells. `calm` is for reduced motion. */
struct view view_open(struct canvas *canvas, struct viewpoint from, struct rect area,
                      struct point lead, enum detail detail, bool calm);

/* Where a position falls on the canvas, which may be outside the area. */
struct point view_locate(const struct view *view, struct vec position);
/* The same, but counted from the cell of something that it moves with, so that it does not shiver.
 */
struct point view_locate_from(const struct view *view, struct vec anchor, struct vec position);
/* Whether a point is within so many cells of the area. */
bool view_nears(const struct view *view, struct point point, int reach);
/* The cell that lies at an offset from another. */
struct point view_offset(struct point from, struct vec offset);
bool view_shows(const struct view *view, struct point point);
/* False for what a sector's fog hides, wherever on the canvas that would be. */
bool view_sees(const struct view *view, struct vec position);
bool view_sees_cell(const struct view *view, struct point point);
/* Whether a player is to be told from the one who is followed. */
bool view_is_another(const struct view *view, int32_t player);
/* What a circle covers of one row of the area, which may be nothing. Its radius is in columns. */
struct chord view_chord(const struct view *view, struct point centre, int radius, int y);
/* A ring of so many dots. */
void view_ring(const struct view *view, struct vec centre, fixed radius, int dots, enum ink ink);

/* Alternates every `ticks`; always false in a view that is not animated. */
bool view_beat(const struct view *view, int32_t ticks);

void view_sprite(const struct view *view, struct point at, const char *sprite, enum ink ink);
/* Whether a cell is in the area, and has nothing in it but stars or terrain. */
bool view_is_clear(const struct view *view, struct point point);
/* Text centred on a point, but moved to stay inside the area. */
void view_label(const struct view *view, struct point at, const char *text, enum ink ink);
/* Whether such a label would cover nothing but stars and terrain, and keep out of `avoid`. */
bool view_has_room(const struct view *view, struct point at, const char *text, struct rect avoid);

#endif
