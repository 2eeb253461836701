#include "draw/view.h"

#include <string.h>

#include "base/text.h"
#include "draw/text/pilots.h"

enum {
	SCRUM_SHIPS = 4,
	SCRUM_RANGE = ROWS(11),
};

static bool in_scrum(struct viewpoint from)
{
	const struct scene *scene = from.scene;
	int ships = 0;

	if (scene->player_count < SCRUM_SHIPS)
		return false;
	for (int32_t player = 1; player <= scene->player_count; player++)
		ships +=
			pilots_flying(scene, player) &&
			vec_within(scene->wave.beacon,
		                   scene_viewpoint(scene, player).ship->body.position, SCRUM_RANGE);
	/* Before the start, everyone is there and wants to read who is who. */
	return ships >= SCRUM_SHIPS && scene->round.starts_in == 0 &&
	       scene_in_view(&from, scene->wave.beacon);
}

struct view view_open(struct canvas *canvas, struct viewpoint from, struct rect area,
                      struct point lead, enum detail detail, bool calm)
{
	const int width = int_min(area.width, WORLD_COLUMNS);
	const int height = int_min(area.height, WORLD_ROWS);
	const struct vec ship = from.ship->body.position;

	return (struct view){
		.canvas = canvas,
		.from = from,
		.area = {area.left + (area.width - width) / 2,
	                 area.top + (area.height - height) / 2, width, height},
		.corner = {ship.x / CELL_WIDTH + lead.x - width / 2,
	                   ship.y / CELL_HEIGHT + lead.y - height / 2},
		.decorated = detail == DETAIL_FULL && !calm,
		.animated = detail == DETAIL_FULL && !calm,
		.shaded = detail == DETAIL_FULL && canvas->painted,
		.scrum = in_scrum(from),
		.detail = detail,
	};
}

static int locate_on_axis(int cell, int corner, int extent, int period)
{
	const int spare = (period - extent) / 2;

	return int_wrap(cell - corner + spare, period) - spare;
}

struct point view_locate(const struct view *view, struct vec position)
{
	const struct rect area = view->area;

	return (struct point){area.left + locate_on_axis(position.x / CELL_WIDTH, view->corner.x,
	                                                 area.width, WORLD_COLUMNS),
	                      area.top + locate_on_axis(position.y / CELL_HEIGHT, view->corner.y,
	                                                area.height, WORLD_ROWS)};
}

struct point view_locate_from(const struct view *view, struct vec anchor, struct vec position)
{
	return view_offset(view_locate(view, anchor), vec_offset(anchor, position));
}

bool view_nears(const struct view *view, struct point point, int reach)
{
	const struct rect area = view->area;

	return canvas_holds((struct rect){area.left - reach, area.top - reach,
	                                  area.width + 2 * reach, area.height + 2 * reach},
	                    point.x, point.y);
}

struct point view_offset(struct point from, struct vec offset)
{
	return (struct point){from.x + int_floor_div(offset.x + CELL_WIDTH / 2, CELL_WIDTH),
	                      from.y + int_floor_div(offset.y + CELL_HEIGHT / 2, CELL_HEIGHT)};
}

bool view_shows(const struct view *view, struct point point)
{
	return canvas_holds(view->area, point.x, point.y);
}

bool view_sees(const struct view *view, struct vec position)
{
	const fixed sight = view->from.scene->voyage.sight;

	return sight == 0 || vec_within(view->from.ship->body.position, position, sight);
}

bool view_sees_cell(const struct view *view, struct point point)
{
	const int64_t sight = view->from.scene->voyage.sight;

	if (sight == 0)
		return true;

	const struct point ship = view_locate(view, view->from.ship->body.position);
	return vec_square((struct vec){(point.x - ship.x) * CELL_WIDTH,
	                               (point.y - ship.y) * CELL_HEIGHT}) < sight * sight;
}

bool view_is_another(const struct view *view, int32_t player)
{
	return player != view->from.number && scene_in_arena(view->from.scene);
}

struct chord view_chord(const struct view *view, struct point centre, int radius, int y)
{
	const int down = 2 * (y - centre.y);
	int reach = int_abs(down) < radius ? radius : -1;

	while (reach >= 0 && reach * reach + down * down >= radius * radius)
		reach--;
	return (struct chord){int_max(centre.x - reach, view->area.left),
	                      int_min(centre.x + reach + 1, view->area.left + view->area.width)};
}

void view_ring(const struct view *view, struct vec centre, fixed radius, int dots, enum ink ink)
{
	const struct point at = view_locate(view, centre);

	for (angle heading = 0; heading < FULL_TURN; heading += FULL_TURN / dots) {
		const struct point dot = view_offset(at, vec_polar(heading, radius));

		canvas_put(view->canvas, dot.x, dot.y, '.', ink);
	}
}

bool view_beat(const struct view *view, int32_t ticks)
{
	return view->animated && view->from.scene->ticks / ticks % 2;
}

void view_sprite(const struct view *view, struct point at, const char *sprite, enum ink ink)
{
	int width = 0;

	/* Sprites are too short to repay a call to strcspn. */
	while (sprite[width] >= ' ')
		width++;

	const int height = sprite[width] ? ((int)strlen(sprite) + 1) / (width + 1) : 1;
	const struct rect clip = view->canvas->clip;
	const struct point corner = {at.x - width / 2, at.y - height / 2};
	const int left = int_max(corner.x, clip.left);
	const int right = int_min(corner.x + width, clip.left + clip.width);
	const int bottom = int_min(corner.y + height, clip.top + clip.height);

	for (int y = int_max(corner.y, clip.top); y < bottom; y++) {
		for (int x = left; x < right; x++) {
			const char glyph = sprite[(y - corner.y) * (width + 1) + x - corner.x];

			if (glyph != ' ')
				canvas_put(view->canvas, x, y, (unsigned char)glyph, ink);
		}
	}
}

static bool is_scenery(struct cell cell)
{
	return cell.ink >= INK_BACKDROP || cell.ink == INK_BLUE || cell.ink == INK_PLAIN;
}

bool view_is_clear(const struct view *view, struct point point)
{
	return view_shows(view, point) && is_scenery(canvas_row(view->canvas, point.y)[point.x]);
}

/* A right-to-left name needs a cell before it: see canvas_mark_directions. */
static struct point label_start(const struct view *view, struct point at, const char *text)
{
	const struct rect area = view->area;
	const int width = text_width(text);
	const int left = area.left + text_right_to_left(text_next(&text));

	return (struct point){int_clamp(at.x - width / 2, left, area.left + area.width - width),
	                      int_clamp(at.y, area.top, area.top + area.height - 1)};
}

void view_label(const struct view *view, struct point at, const char *text, enum ink ink)
{
	const struct point start = label_start(view, at, text);

	canvas_text(view->canvas, start.x, start.y, text, ink);
}

bool view_has_room(const struct view *view, struct point at, const char *text, struct rect avoid)
{
	const int width = text_width(text);
	const struct point start = label_start(view, at, text);

	/* With a cell to spare at each end. */
	for (int x = start.x - 1; x <= start.x + width; x++) {
		if (!view_shows(view, (struct point){x, start.y}))
			continue;
		if (!is_scenery(canvas_row(view->canvas, start.y)[x]) ||
		    canvas_holds(avoid, x, start.y))
			return false;
	}
	return true;
}
