#include "draw/field/field.h"
#include "draw/glyphs.h"
#include "draw/text/pilots.h"

enum {
	WARNING_BEAT = 5,  /* ticks */
	BRACKET_REACH = 3, /* columns */
	LONGEST_TETHER = MILLIROWS(4200),
	PLAIN_REACH = ROWS(3), /* a ship's, within which no ring is needed to explain it */
	REACH_DOTS = 12,
	AIM_MARK_RANGE = ROWS(6),
	EXHAUST_MARKS = 2,
};

static void flank(const struct view *view, struct point at, const char *sprite, char left,
                  char right, enum ink ink)
{
	const int reach = (int)strcspn(sprite, "\n") / 2 + 1;

	canvas_put(view->canvas, at.x - reach, at.y, (unsigned char)left, ink);
	canvas_put(view->canvas, at.x + reach, at.y, (unsigned char)right, ink);
}

static int rounded(fixed length, fixed cell)
{
	return int_floor_div(length + cell / 2, cell);
}

/* From the ship's cell rather than the world's, or the chain would shiver as the ship flies. */
static struct point locate_link(const struct view *view, struct vec position)
{
	const struct vec ship = view->from.ship->body.position;
	const struct vec offset = vec_offset(ship, position);
	const struct point at = view_locate(view, ship);

	return (struct point){at.x + rounded(offset.x, CELL_WIDTH),
	                      at.y + rounded(offset.y, CELL_HEIGHT)};
}

static const struct scene_unit *link_at(const struct scene *scene, int32_t owner, int32_t place)
{
	for (int32_t i = 0; i < scene->unit_count; i++)
		if (scene->units[i].owner == owner && scene->units[i].link == place)
			return &scene->units[i];
	return NULL;
}

/* Another's links bear their number. */
static void draw_chain(const struct view *view, struct viewpoint tower)
{
	const struct scene *scene = view->from.scene;
	const bool another = view_is_another(view, tower.number);
	const char number[] = {pilots_mark(&view->from, tower.number), '\0'};
	const enum ink ink = another ? pilots_ink(&tower.player->pilot) : INK_GREEN;
	const bool rich = !another && tower.player->stats.pay_percent > 100;
	struct vec ahead = tower.ship->body.position;

	for (int32_t place = 1; place <= tower.player->chain; place++) {
		const struct scene_unit *link = link_at(scene, tower.number, place);

		if (!link)
			continue;
		const struct point from = locate_link(view, ahead);
		const struct point at = locate_link(view, link->body.position);
		if (view->detail != DETAIL_BARE &&
		    vec_within(ahead, link->body.position, LONGEST_TETHER))
			canvas_put(view->canvas, (from.x + at.x) / 2, (from.y + at.y) / 2,
			           tower.player->pilot.mending
			                   ? GLYPH_MENDING
			                   : (unsigned char)glyphs_stroke(
						     vec_bearing(ahead, link->body.position)),
			           rich ? INK_GOLD : ink);
		if (link->armed && !another)
			view_sprite(view, at, GLYPH_ARMED, INK_BOLD);
		else
			view_sprite(view, at, another ? number : GLYPH_TOWED, ink);
		if (link->targeted)
			flank(view, at, GLYPH_TOWED, GLYPH_TARGET_LEFT, GLYPH_TARGET_RIGHT,
			      INK_MAGENTA);
		ahead = link->body.position;
	}
}

static bool is_boosted(const struct scene_player *player)
{
	return (player->stats.speed > 0 && player->cruise > player->stats.speed) ||
	       (player->chain_hunted && upgrade_is_in(player->upgrades, UPGRADE_BURNER));
}

/* The upgrades that are always on. They go under everything, so that they hide nothing. */
void ships_draw_fittings(const struct view *view)
{
	const struct scene_player *player = view->from.player;
	const struct body *ship = &view->from.ship->body;
	const angle gun = ship->heading + (player->astern ? DEGREES(180) : 0);

	if (view->detail == DETAIL_BARE || !pilots_flying(view->from.scene, view->from.number))
		return;
	if (player->stats.reach > PLAIN_REACH)
		view_ring(view, ship->position, player->stats.reach, REACH_DOTS, INK_BLUE);
	for (int side = -1; side <= 1; side += 2) {
		const angle wake = ship->heading + side * DEGREES(150);
		const struct vec edge = vec_ahead(
			ship->position, gun + side * player->stats.aim_cone, AIM_MARK_RANGE);

		if (upgrade_is_in(player->upgrades, UPGRADE_SEEKER))
			view_sprite(view, locate_link(view, edge), "'", INK_BLUE);
		for (int mark = 0; mark < EXHAUST_MARKS && ship->speed > 0 && is_boosted(player);
		     mark++)
			view_sprite(
				view,
				locate_link(view, vec_ahead(ship->position, wake, ROWS(2 + mark))),
				(const char[]){glyphs_stroke(ship->heading), '\0'}, INK_CYAN);
	}
}

/* Clear of the wings, so that the ship keeps its shape. */
static void bracket(const struct view *view, struct point at, const char pair[2], enum ink ink)
{
	canvas_put(view->canvas, at.x - BRACKET_REACH, at.y, (unsigned char)pair[0], ink);
	canvas_put(view->canvas, at.x + BRACKET_REACH, at.y, (unsigned char)pair[1], ink);
}

/* In a crowd, the one that is followed must be found at a glance. */
static void draw_pilot_mark(const struct view *view, struct point at, int32_t player, enum ink ink)
{
	canvas_put(view->canvas, at.x, at.y, (unsigned char)pilots_mark(&view->from, player),
	           player == view->from.number ? INK_REVERSE : ink);
}

/* One that is seized is in the beak, where a drifter would be. */
static struct point locate_pod(const struct view *view, const struct scene_unit *pod)
{
	const struct scene_unit *shrike =
		pod->state == STATE_SEIZED
			? scene_nearest(&(struct viewpoint){.scene = view->from.scene, .ship = pod},
	                                UNIT_SHRIKE)
			: NULL;
	struct point at = view_locate(view, (shrike ? shrike : pod)->body.position);

	at.y += shrike != NULL;
	return at;
}

static void draw_pod(const struct view *view, int32_t player)
{
	const struct scene_unit *pod = pilots_pod(view->from.scene, player);
	const struct look *look = glyphs_unit(UNIT_POD);

	if (!pod)
		return;
	const struct point at = locate_pod(view, pod);
	view_sprite(view, at, look->sprite, look->ink);
	draw_pilot_mark(view, at, player, look->ink);
	if (pod->targeted)
		flank(view, at, look->sprite, GLYPH_TARGET_LEFT, GLYPH_TARGET_RIGHT, INK_MAGENTA);
}

void ships_draw_chains(const struct view *view)
{
	for (int32_t player = 1; player <= view->from.scene->player_count; player++)
		draw_chain(view, scene_viewpoint(view->from.scene, player));
}

void ships_draw_seized_pods(const struct view *view)
{
	const struct scene *scene = view->from.scene;

	for (int32_t player = 1; player <= scene->player_count; player++) {
		const struct scene_unit *pod = pilots_pod(scene, player);

		if (pod && pod->state == STATE_SEIZED)
			draw_pod(view, player);
	}
}

static enum ink hull_ink(const struct view *view, struct viewpoint flier)
{
	if (flier.ship->state == STATE_AWAY)
		return INK_GREY;
	return view_is_another(view, flier.number) ? pilots_ink(&flier.player->pilot)
	                                           : glyphs_unit(UNIT_SHIP)->ink;
}

static const char *hull_of(const struct view *view, struct viewpoint flier, enum direction facing)
{
	/* Faint without colour too: nothing can touch it. */
	if (flier.ship->state == STATE_AWAY)
		return GLYPH_AWAY;
	return view_is_another(view, flier.number) ? glyphs_other_ship(facing)
	                                           : glyphs_ship(facing);
}

static void draw_ship(const struct view *view, struct viewpoint flier, enum direction steering)
{
	const struct point at = view_locate(view, flier.ship->body.position);
	const enum ink ink = hull_ink(view, flier);
	const enum direction facing =
		steering != DIRECTION_NONE ? steering : direction_nearest(flier.ship->body.heading);
	const struct vec tail = vec_polar(direction_heading(facing), -ROWS(3) / 2);

	if (!pilots_flying(flier.scene, flier.number)) {
		draw_pod(view, flier.number);
		return;
	}
	view_sprite(view, at, hull_of(view, flier, facing), ink);
	if (scene_in_arena(flier.scene))
		draw_pilot_mark(view, at, flier.number, ink);
	if (flier.ship->state == STATE_AWAY || flier.scene->round.starts_in > 0)
		return;
	if (glyphs_stern(flier.scene->setup.hull) && !view_is_another(view, flier.number))
		canvas_put(view->canvas, at.x + tail.x / ROWS(1), at.y + tail.y / ROWS(1),
		           (unsigned char)glyphs_stern(flier.scene->setup.hull), ink);
	if (flier.player->astern && !view_is_another(view, flier.number))
		canvas_put(view->canvas, at.x + tail.x / ROWS(1), at.y + tail.y / ROWS(1),
		           GLYPH_GUN_ASTERN, INK_GOLD);
	if (flier.player->shield)
		bracket(view, at, "[]", INK_GOLD);
	/* The guard flickers as it runs out. */
	if (flier.player->guard > SECONDS(1) ||
	    (flier.player->guard > 0 && !view_beat(view, WARNING_BEAT)))
		bracket(view, at, "()", INK_CYAN);
	if (flier.player->pilot.stunned)
		bracket(view, at, view_beat(view, WARNING_BEAT) ? "Zz" : "zZ", INK_ORANGE);
}

void ships_draw_others(const struct view *view)
{
	for (int32_t player = 1; player <= view->from.scene->player_count; player++)
		if (player != view->from.number)
			draw_ship(view, scene_viewpoint(view->from.scene, player), DIRECTION_NONE);
}

void ships_draw_own(const struct view *view, enum direction steering)
{
	draw_ship(view, scene_viewpoint(view->from.scene, view->from.number), steering);
}
