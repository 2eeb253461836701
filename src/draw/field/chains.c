#include "draw/field/chains.h"

#include <string.h>

#include "draw/field/field.h"
#include "draw/glyphs.h"
#include "draw/text/pilots.h"

enum {
	LONGEST_SPAN = 9, /* columns between links that follow one another on the trail */
	OWN_GROUND = 22,
};

/* A bit for each cell of the canvas, which wraps as the world does. Few rows are ever used, so
 * each is cleared when it first is. */
struct taken {
	bool cleared[WORLD_ROWS];
	uint8_t bits[WORLD_ROWS][WORLD_COLUMNS / 8];
};

/* Returns whether it was free. */
static bool take(struct taken *taken, struct point at)
{
	const int x = int_wrap(at.x, WORLD_COLUMNS);
	const int y = int_wrap(at.y, WORLD_ROWS);
	uint8_t *byte = &taken->bits[y][x / 8];

	if (!taken->cleared[y])
		memset(taken->bits[y], 0, sizeof taken->bits[y]);
	taken->cleared[y] = true;

	const uint8_t before = *byte;
	*byte |= (uint8_t)(1 << x % 8);
	return *byte != before;
}

static void take_hull(struct taken *taken, const struct view *view, struct viewpoint flier,
                      enum direction steering)
{
	const struct point at = view_locate(view, flier.ship->body.position);
	const char *hull = ships_look(view, flier, steering)->hull;

	for (int y = 0; y < SHIP_ROWS; y++)
		for (int x = 0; x < SHIP_COLUMNS; x++)
			if (hull[y * (SHIP_COLUMNS + 1) + x] != ' ')
				take(taken, (struct point){at.x + x - SHIP_COLUMNS / 2,
				                           at.y + y - SHIP_ROWS / 2});
}

static void take_danger(struct taken *taken, const struct view *view, struct vec position)
{
	const struct point at = view_locate(view, position);

	if (view_nears(view, at, LONGEST_SPAN))
		take(taken, at);
}

static void take_dangers(struct taken *taken, const struct view *view)
{
	const struct scene *scene = view->from.scene;

	for (int32_t i = 0; i < scene->unit_count; i++)
		if (scene->units[i].hostile && scene->units[i].state != STATE_FADING)
			take_danger(taken, view, scene->units[i].body.position);
	for (int32_t i = 0; i < scene->shot_count; i++)
		if (scene->shots[i].owner == NOBODY)
			take_danger(taken, view, scene->shots[i].body.position);
}

/* There always is one: the world has more cells than a scene can take. */
static struct point take_nearest(struct taken *taken, struct point wanted)
{
	for (int reach = 0;; reach++) {
		for (int down = -reach / 2; down <= reach / 2; down++) {
			for (int side = -1; side <= 1; side += 2) {
				const struct point at = {wanted.x +
				                                 side * (reach - 2 * int_abs(down)),
				                         wanted.y + down};

				if (take(taken, at))
					return at;
			}
		}
	}
}

/* In columns. */
static int span(struct point a, struct point b)
{
	return int_max(int_abs(a.x - b.x), 2 * int_abs(a.y - b.y));
}

static const struct scene_unit *link_at(const struct scene *scene, int32_t owner, int32_t place)
{
	for (int32_t i = 0; i < scene->unit_count; i++)
		if (scene->units[i].owner == owner && scene->units[i].link == place)
			return &scene->units[i];
	return NULL;
}

/* A new link waits on the trail for the others to pass, and until then hangs on whatever is
 * nearest. */
static struct point tie_for(const struct placed_link *first, const struct placed_link *link,
                            struct point ship)
{
	struct point nearest = ship;

	if (link > first && span(link[-1].at, link->at) <= LONGEST_SPAN)
		return link[-1].at;
	for (const struct placed_link *ahead = first; ahead < link; ahead++)
		if (span(ahead->at, link->at) < span(nearest, link->at))
			nearest = ahead->at;
	return nearest;
}

static void lay_out(struct chains *chains, struct taken *taken, const struct view *view,
                    struct viewpoint tower)
{
	const struct placed_link *first = &chains->links[chains->count];
	const struct vec ship = tower.ship->body.position;

	for (int32_t place = 1; place <= tower.player->chain; place++) {
		const struct scene_unit *unit = link_at(tower.scene, tower.number, place);

		if (!unit)
			continue;
		struct placed_link *link = &chains->links[chains->count++];
		link->unit = unit;
		link->at = take_nearest(taken, view_locate_from(view, ship, unit->body.position));
		link->tied_to = tie_for(first, link, view_locate(view, ship));
	}
}

static bool anyone_tows(const struct scene *scene)
{
	for (int32_t i = 0; i < scene->player_count; i++)
		if (scene->players[i].chain > 0)
			return true;
	return false;
}

void chains_lay_out(struct chains *chains, const struct view *view, enum direction steering)
{
	const struct scene *scene = view->from.scene;
	struct taken taken;

	chains->count = 0;
	if (!anyone_tows(scene))
		return;
	memset(taken.cleared, 0, sizeof taken.cleared);
	take_dangers(&taken, view);
	for (int32_t player = 1; player <= scene->player_count; player++)
		if (pilots_flying(scene, player))
			take_hull(&taken, view, scene_viewpoint(scene, player), steering);
	/* One's own has the first choice of cells. */
	for (int32_t i = 0; i < scene->player_count; i++)
		lay_out(chains, &taken, view,
		        scene_viewpoint(scene,
		                        (view->from.number - 1 + i) % scene->player_count + 1));
}

static enum ink chain_ink(const struct view *view, int32_t player)
{
	return view_is_another(view, player) ? pilots_ink(&view->from, player) : INK_DRIFTER;
}

/* A dark tone of its ink. */
static uint8_t chain_ground(const struct view *view, int32_t player)
{
	static const uint8_t by_seat[MAX_PLAYERS] = {18, 58, 89, 236, 235, 17, 236, 238};

	return view_is_another(view, player) ? by_seat[player - 1] : OWN_GROUND;
}

/* `step` of `steps`, to the nearest cell. */
static struct point along(struct point from, struct point to, int step, int steps)
{
	return (struct point){from.x + int_floor_div(2 * (to.x - from.x) * step + steps, 2 * steps),
	                      from.y +
	                              int_floor_div(2 * (to.y - from.y) * step + steps, 2 * steps)};
}

static char stroke_between(struct point before, struct point after)
{
	const int slope = (after.x - before.x) * (after.y - before.y);

	if (slope != 0)
		return slope < 0 ? '/' : '\\';
	return before.y == after.y ? '-' : '|';
}

static void draw_tether(const struct view *view, const struct placed_link *link)
{
	const int32_t owner = link->unit->owner;
	const struct scene_player *tower = &view->from.scene->players[owner - 1];
	const bool rich = !view_is_another(view, owner) && tower->stats.pay_percent > 100;
	const enum ink ink = rich ? INK_PRIZE : chain_ink(view, owner);
	const uint8_t ground = chain_ground(view, owner);
	const struct point from = link->tied_to;
	const int steps = int_max(int_abs(link->at.x - from.x), int_abs(link->at.y - from.y));
	struct point before = from;

	for (int step = 1; step <= steps; step++) {
		const struct point at = along(from, link->at, step, steps);
		const char stroke = stroke_between(before, along(from, link->at, step + 1, steps));

		/* With the corner of each step filled, the band is unbroken on a slant too. */
		canvas_paint(view->canvas, before.x, at.y, ground);
		canvas_paint(view->canvas, at.x, at.y, ground);
		canvas_put(view->canvas, at.x, at.y,
		           tower->pilot.mending ? GLYPH_MENDING : (unsigned char)stroke, ink);
		before = at;
	}
}

void chains_draw_tethers(const struct chains *chains, const struct view *view)
{
	for (int i = chains->count - 1; i >= 0 && view->detail == DETAIL_FULL; i--)
		draw_tether(view, &chains->links[i]);
	for (int i = 0; i < chains->count; i++)
		if (chains->links[i].unit->targeted)
			view_sprite(view, chains->links[i].at, GLYPH_HUNTED, INK_HUNTED);
}

/* Another's bears their number. */
static void draw_link(const struct view *view, const struct placed_link *link)
{
	const struct scene_unit *unit = link->unit;
	const bool another = view_is_another(view, unit->owner);
	const char number[] = {pilots_mark(&view->from, unit->owner), '\0'};
	const char *own = unit->armed ? GLYPH_ARMED : GLYPH_TOWED;
	const enum ink ink = unit->armed && !another ? INK_ARMED : chain_ink(view, unit->owner);

	canvas_paint(view->canvas, link->at.x, link->at.y, chain_ground(view, unit->owner));
	view_sprite(view, link->at, another ? number : own, unit->targeted ? INK_HUNTED : ink);
}

void chains_draw_own_links(const struct chains *chains, const struct view *view)
{
	for (int i = 0; i < chains->count && chains->links[i].unit->owner == view->from.number; i++)
		draw_link(view, &chains->links[i]);
}

void chains_draw_links(const struct chains *chains, const struct view *view)
{
	for (int i = 0; i < chains->count; i++)
		draw_link(view, &chains->links[i]);
}
