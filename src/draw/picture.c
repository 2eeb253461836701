#include "draw/picture.h"

#include "base/text.h"
#include "draw/choice/choice.h"
#include "draw/field/chains.h"
#include "draw/field/field.h"
#include "draw/field/scenery.h"
#include "draw/hud/podium.h"
#include "draw/text/pilots.h"

enum {
	LEAD_COLUMNS = 7,
	LEAD_ROWS = 2,
	/* Scrolls for each cell of sway. */
	SWAY_ACROSS = 2,
	SWAY_DOWN = 4,
	STEP_COLUMNS = 10,
	STEP_ROWS = 4,
	WIDTH_FOR_RADAR = 56,
	WIDTH_FOR_FULL_LEAD = 60,
};

void picture_start(struct picture *picture, struct viewpoint from, const struct coach_keys *keys,
                   bool calm)
{
	*picture = (struct picture){.ship = from.ship->body.position, .calm = calm};
	picture->taunts.rng = rng_seeded(from.scene->setup.seed, (uint32_t)from.scene->ticks);
	coach_start(&picture->coach, keys,
	            from.scene->mode != MODE_DEMO && from.player->rescued == 0);
}

void picture_start_watching(struct picture *picture, struct viewpoint from, bool calm)
{
	picture_start(picture, from, &(struct coach_keys){0}, calm);
	coach_start_watching(&picture->coach);
}

/* Only in a tick that scrolls the world anyway: two steps in one frame cost no more than one. */
static void sway(struct picture *picture, struct viewpoint from)
{
	const struct body *ship = &from.ship->body;
	const struct vec before = picture->ship;
	/* It does not run ahead when what matters is behind. */
	const bool watchful = from.player->chain_hunted || from.player->astern;
	const struct vec ahead = vec_polar(ship->heading, watchful ? 0 : ROWS(5) / 4);
	const bool across = before.x / CELL_WIDTH != ship->position.x / CELL_WIDTH;
	const bool down = before.y / CELL_HEIGHT != ship->position.y / CELL_HEIGHT;

	/* In fog there is nothing ahead to see, and moving its edge would cost many bytes. */
	if (from.ship->state == STATE_WAITING || from.scene->voyage.sight > 0) {
		picture->lead = (struct point){0, 0};
		return;
	}
	if (picture->calm || !(across || down))
		return;
	picture->scrolls++;
	if (picture->scrolls % SWAY_ACROSS == 0)
		picture->lead.x +=
			int_clamp(ahead.x * LEAD_COLUMNS / ROWS(1) - picture->lead.x, -1, 1);
	if (picture->scrolls % SWAY_DOWN == 0)
		picture->lead.y +=
			int_clamp(ahead.y * LEAD_ROWS / ROWS(1) - picture->lead.y, -1, 1);
}

/* A pilot with neither ship nor pod, and long to wait, is shown a friend who is holding out. */
static struct viewpoint camera_for(struct viewpoint from)
{
	const struct scene *scene = from.scene;

	if (scene->rules != RULES_CREW || scene->round.ticks_left == 0 ||
	    from.ship->state != STATE_WRECKED || from.player->pilot.in_pod)
		return from;
	for (int32_t player = scene->player_count; player >= 1; player--)
		if (pilots_flying(scene, player) &&
		    scene_viewpoint(scene, player).ship->state != STATE_AWAY)
			from.ship = scene_viewpoint(scene, player).ship;
	return from;
}

void picture_follow(struct picture *picture, struct viewpoint from, const struct command *command)
{
	effects_tick(&picture->effects, &from);
	taunts_tick(&picture->taunts, &from);
	coach_tick(&picture->coach, &from, command);
	from = camera_for(from);
	sway(picture, from);
	picture->ship = from.ship->body.position;
}

/* On the slowest links the camera moves in steps, since a long scroll costs no more than a short
 * one. */
static struct point stepped_lead(struct vec ship)
{
	return (struct point){STEP_COLUMNS / 2 - ship.x / CELL_WIDTH % STEP_COLUMNS,
	                      STEP_ROWS / 2 - ship.y / CELL_HEIGHT % STEP_ROWS};
}

static struct view open_field(const struct picture *picture, struct viewpoint from,
                              struct canvas *canvas, struct rect area, int shift,
                              enum detail detail)
{
	struct point lead =
		detail == DETAIL_BARE ? stepped_lead(from.ship->body.position) : picture->lead;

	if (canvas->width < WIDTH_FOR_FULL_LEAD)
		lead.x /= 2;
	lead.x -= shift;
	if (detail == DETAIL_FULL && !picture->calm)
		lead.x += effects_shake(&picture->effects);
	const struct view view = view_open(canvas, from, area, lead, detail, picture->calm);

	canvas_clip(canvas, view.area);
	canvas->scrolling = (struct scrolling){view.area.top, view.area.height, view.corner.x,
	                                       view.corner.y, 0};
	return view;
}

/* All but one's own ship, which goes over everything. */
static void draw_field(const struct picture *picture, const struct view *view,
                       const struct chains *chains)
{
	backdrop_draw(view);
	beacon_draw_rings(view);
	obstacles_draw(view);
	fog_draw(view);
	beacon_draw(view);
	effects_draw(&picture->effects, view);
	ships_draw_fittings(view);
	bodies_draw(view);
	chains_draw_tethers(chains, view);
	bodies_draw_hostiles(view);
	ships_draw_others(view);
	chains_draw_links(chains, view);
}

void picture_draw_scenery(const struct picture *picture, struct viewpoint from,
                          struct canvas *canvas, struct rect area, int shift, enum detail detail)
{
	const struct view view = open_field(picture, from, canvas, area, shift, detail);
	struct chains chains;

	chains_lay_out(&chains, &view, DIRECTION_NONE);
	draw_field(picture, &view, &chains);
	ships_draw_own(&view, DIRECTION_NONE);
	chains_draw_own_links(&chains, &view);
	canvas_clip(canvas, canvas_bounds(canvas));
}

static void draw_podium(struct canvas *canvas, const struct viewpoint *from, bool watching,
                        struct picture_extras extras)
{
	struct panel panel = {0};

	/* For a watcher the recording ends here. */
	if (watching)
		podium_fill_results(&panel, from, canvas->width);
	else
		podium_fill(&panel, from, canvas->width,
		            extras.roster && roster_is_named(extras.roster));
	if (extras.podium_note && extras.podium_note->text[0])
		PANEL_ADD(&panel, extras.podium_note->ink, "%s", extras.podium_note->text);
	if (extras.podium_keys)
		PANEL_ADD(&panel, INK_GREY, "%s", extras.podium_keys);
	panel_rest_cursor(&panel, 0);
	panel_draw_within(&panel, canvas, canvas->height - extras.footer);
}

static void draw_choice(const struct picture *picture, struct viewpoint from, struct canvas *canvas,
                        struct rect area, enum detail detail)
{
	const struct view view =
		view_open(canvas, from, area, (struct point){0, 0}, detail, picture->calm);

	canvas_clip(canvas, view.area);
	if (from.scene->wave.phase == PHASE_CARDS)
		upgrade_page_draw(&view);
	else if (from.scene->wave.phase == PHASE_ROUTE)
		route_page_draw(&view);
	else
		ending_page_draw(&view);
}

static void draw_cover(const struct picture *picture, struct viewpoint from, struct canvas *canvas,
                       struct rect area, struct picture_extras extras)
{
	const struct view view =
		view_open(canvas, from, area, (struct point){0, 0}, extras.detail, picture->calm);

	canvas_clip(canvas, view.area);
	gauges_draw_signs(&view, &extras.signs);
}

static void draw_flight(const struct picture *picture, struct viewpoint from, struct canvas *canvas,
                        struct rect area, struct picture_extras extras)
{
	const struct scene *scene = from.scene;
	const bool room = scene_in_arena(scene);
	const bool watching = picture->coach.watching;
	const struct view view =
		open_field(picture, camera_for(from), canvas, area, 0, extras.detail);
	struct chains chains;

	chains_lay_out(&chains, &view, extras.steering);
	draw_field(picture, &view, &chains);
	if (scenery_of(scene)->sky)
		canvas->sky = scenery_of(scene)->sky;

	/* Over a scrolling world the radar is a quarter of each frame. The pointers do its chief
	 * job. */
	const bool scanning = extras.detail == DETAIL_FULL && scene->wave.phase == PHASE_FLYING &&
	                      (room || hud_has_drifters(&scene->wave)) &&
	                      scene->voyage.sight == 0 && canvas->width >= WIDTH_FOR_RADAR;
	const struct rect radar = scanning ? radar_draw(&view) : (struct rect){0};

	canvas->scrolling.steady = radar.height;
	gauges_draw_signs(&view, &extras.signs);
	if (extras.banner)
		banners_draw_wave(&view);
	if (room && scene->wave.phase != PHASE_OVER) {
		banners_draw_round(&view);
		/* Drawn early as well, so that words keep clear of it. */
		ships_draw_own(&view, extras.steering);
		tags_draw(&view, radar, watching);
	}
	if (extras.banner)
		lesson_draw(&picture->coach, &view);
	pointers_draw(&view, radar);
	if (extras.banner)
		taunts_draw(&picture->taunts, &view, radar);
	bodies_draw_dangers(&view);
	ships_draw_seized_pods(&view);
	ships_draw_own(&view, extras.steering);
	chains_draw_own_links(&chains, &view);
	coach_draw(&picture->coach, &view, radar);
	score_labels_draw(&picture->effects.scores, &view, radar);
	if (extras.ghost)
		ghost_ship_draw(extras.ghost, &view, radar);
}

void picture_draw(const struct picture *picture, struct viewpoint from, struct canvas *canvas,
                  struct picture_extras extras)
{
	const struct scene *scene = from.scene;
	const bool room = scene_in_arena(scene);
	const bool watching = picture->coach.watching;
	const bool fight = hud_has_fight(&scene->wave);
	const bool warm_up = scene->rules == RULES_WARM_UP;
	const int top = warm_up ? extras.header : 1 + room + fight;
	const struct rect area = {0, top, canvas->width, canvas->height - top - 1 - extras.footer};

	if (scene_options(scene->wave.phase) > 0)
		draw_choice(picture, from, canvas, area, extras.detail);
	else if (extras.covered)
		draw_cover(picture, from, canvas, area, extras);
	else
		draw_flight(picture, from, canvas, area, extras);
	canvas_clip(canvas, canvas_bounds(canvas));
	if (extras.banner)
		banners_draw_tally(canvas, area, &from);
	if (!warm_up)
		hud_draw(canvas, &from);
	if (room && !warm_up)
		standings_draw(canvas, 1, &from, watching, extras.roster);
	if (fight)
		gauges_draw_fight(canvas, top - 1, &scene->wave.fight);
	bottom_bar_draw(&picture->coach, &from, canvas, area.top + area.height, extras.status);
	if (room && extras.banner && scene->wave.phase == PHASE_OVER)
		draw_podium(canvas, &from, watching, extras);
}
