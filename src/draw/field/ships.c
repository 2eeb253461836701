#include "draw/field/field.h"
#include "draw/glyphs.h"
#include "draw/text/pilots.h"

enum {
	WARNING_BEAT = 5,       /* ticks */
	PLAIN_REACH = ROWS(3),  /* a ship's, within which no ring is needed to explain it */
	REACH_NOTICE = ROWS(4), /* beyond it, from which a drifter makes the ring show */
	REACH_DOTS = 12,
	AIM_MARK_RANGE = ROWS(6),
	EXHAUST_MARKS = 2,
};

static bool is_boosted(const struct scene_player *player)
{
	return (player->stats.speed > 0 && player->cruise > player->stats.speed) ||
	       (player->chain_hunted && upgrade_is_in(player->upgrades, UPGRADE_BURNER));
}

static void mark_ahead(const struct view *view, angle heading, fixed distance, char glyph,
                       enum ink ink)
{
	const struct vec ship = view->from.ship->body.position;
	const struct point at = view_locate_from(view, ship, vec_ahead(ship, heading, distance));

	canvas_put(view->canvas, at.x, at.y, (unsigned char)glyph, ink);
}

void ships_draw_fittings(const struct view *view)
{
	const struct scene_player *player = view->from.player;
	const struct body *ship = &view->from.ship->body;
	const angle gun = ship->heading + (player->astern ? DEGREES(180) : 0);
	const int exhaust = ship->speed > 0 && is_boosted(player) ? EXHAUST_MARKS : 0;

	if (view->detail != DETAIL_FULL || view->scrum ||
	    !pilots_flying(view->from.scene, view->from.number))
		return;
	if (player->stats.reach > PLAIN_REACH &&
	    scene_near(&view->from, scene_nearest(&view->from, UNIT_DRIFTER),
	               player->stats.reach + REACH_NOTICE))
		view_ring(view, ship->position, player->stats.reach, REACH_DOTS, INK_JADE);
	for (int side = -1; side <= 1; side += 2) {
		if (upgrade_is_in(player->upgrades, UPGRADE_SEEKER))
			mark_ahead(view, gun + side * player->stats.aim_cone, AIM_MARK_RANGE, '\'',
			           INK_SLATE);
		for (int mark = 0; mark < exhaust; mark++)
			mark_ahead(view, ship->heading + side * DEGREES(150), ROWS(2 + mark),
			           glyphs_stroke(ship->heading), INK_BLUE);
	}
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

static enum ink hull_ink(const struct view *view, int32_t player)
{
	return view_is_another(view, player) ? (enum ink)(INK_PILOT_PLATE + player - 1) : INK_SHIP;
}

static void draw_pilot_mark(const struct view *view, struct point at, int32_t player, enum ink ink)
{
	if (scene_in_arena(view->from.scene))
		canvas_put(view->canvas, at.x, at.y,
		           (unsigned char)pilots_mark(&view->from, player), ink);
}

static void draw_pod(const struct view *view, int32_t player)
{
	const struct scene_unit *pod = pilots_pod(view->from.scene, player);
	const struct look *look = glyphs_unit(UNIT_POD);

	if (!pod)
		return;
	const struct point at = locate_pod(view, pod);
	if (pod->targeted)
		view_sprite(view, at, GLYPH_HUNTED_POD, INK_HUNTED);
	view_sprite(view, at, look->sprite, look->ink);
	draw_pilot_mark(view, at, player, hull_ink(view, player));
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

const struct ship_look *ships_look(const struct view *view, struct viewpoint flier,
                                   enum direction steering)
{
	const bool steered = flier.number == view->from.number && steering != DIRECTION_NONE;

	return glyphs_ship(steered ? steering : direction_nearest(flier.ship->body.heading));
}

/* What is worn on the wings, so that it shows without colour and adds nothing to the outline. */
struct livery {
	enum ink hull, wings;
	const char *tips; /* the two wings, or NULL for plain ones */
};

static struct livery livery_of(const struct view *view, struct viewpoint flier)
{
	const struct scene_player *player = flier.player;
	const bool another = view_is_another(view, flier.number);
	const bool blink = view_beat(view, WARNING_BEAT);
	const enum ink hull = hull_ink(view, flier.number);
	const struct livery plain = {hull, pilots_ink(&view->from, flier.number), NULL};

	if (flier.scene->round.starts_in > 0)
		return plain;
	if (player->pilot.stunned)
		return (struct livery){hull, INK_GREY, blink ? "Zz" : "zZ"};
	/* The guard flickers as it runs out. */
	if (player->guard > SECONDS(1) || (player->guard > 0 && !blink))
		return (struct livery){another ? hull : INK_GUARDED, INK_HOME, GLYPHS_GUARD};
	if (player->shield)
		return (struct livery){another ? hull : INK_SHIELDED, INK_PRIZE, GLYPHS_SHIELD};
	return plain;
}

static void put_part(const struct view *view, struct point ship, struct ship_part part, char glyph,
                     enum ink ink)
{
	if (glyph)
		canvas_put(view->canvas, ship.x + part.x, ship.y + part.y, (unsigned char)glyph,
		           ink);
}

static void draw_ship(const struct view *view, struct viewpoint flier, enum direction steering)
{
	const struct point at = view_locate(view, flier.ship->body.position);
	const struct ship_look *look = ships_look(view, flier, steering);
	const struct livery livery = livery_of(view, flier);
	const bool another = view_is_another(view, flier.number);

	if (!pilots_flying(flier.scene, flier.number)) {
		draw_pod(view, flier.number);
		return;
	}
	/* Faint without colour too: nothing can touch it. */
	if (flier.ship->state == STATE_AWAY) {
		view_sprite(view, at, GLYPH_AWAY, INK_GREY);
		draw_pilot_mark(view, at, flier.number, INK_GREY);
		return;
	}
	/* Others have no plain wings, so that a scrum can be read and one's own stands out. */
	for (int side = 0; side < 2 && (livery.tips || !another); side++)
		put_part(view, at, look->wings[side],
		         *(livery.tips ? &livery.tips[side] : &look->wings[side].glyph),
		         livery.wings);
	view_sprite(view, at, look->hull, livery.hull);
	draw_pilot_mark(view, at, flier.number, livery.hull);
	if (another)
		return;
	put_part(view, at, look->stern, glyphs_stern(flier.scene->setup.hull), livery.hull);
	if (flier.player->astern)
		put_part(view, at, look->stern, GLYPH_GUN_ASTERN, INK_GUN);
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
