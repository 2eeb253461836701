#include "draw/stage.h"

#include "draw/bulletins.h"
#include "draw/draw.h"
#include "draw/hud.h"

enum {
	LEAD_COLUMNS = 7,
	LEAD_ROWS = 2,
	/* Scrolls for each cell of sway. */
	SWAY_ACROSS = 2,
	SWAY_DOWN = 4,
	STEP_COLUMNS = 10,
	STEP_ROWS = 4,
};

void stage_start(struct stage *stage, const struct game *game, const struct bindings *bindings,
                 bool teaching, bool calm)
{
	scene_capture(&stage->scene, game);
	stage->effects = (struct effects){0};
	coach_start(&stage->coach, bindings, teaching);
	stage->lead = (struct point){0, 0};
	stage->calm = calm;
}

/* Only in a tick that scrolls the world anyway: two steps in one frame cost no more than one. */
static void sway(struct stage *stage, struct vec before)
{
	const struct body *ship = &stage->scene.ship.body;
	const struct vec ahead = vec_polar(ship->heading, ROWS(5) / 4);
	const bool across = before.x / CELL_WIDTH != ship->position.x / CELL_WIDTH;
	const bool down = before.y / CELL_HEIGHT != ship->position.y / CELL_HEIGHT;

	if (stage->scene.ship.state == STATE_WAITING) {
		stage->lead = (struct point){0, 0};
		return;
	}
	if (stage->calm || !(across || down))
		return;
	stage->scrolls++;
	if (stage->scrolls % SWAY_ACROSS == 0)
		stage->lead.x += int_clamp(ahead.x * LEAD_COLUMNS / ROWS(1) - stage->lead.x, -1, 1);
	if (stage->scrolls % SWAY_DOWN == 0)
		stage->lead.y += int_clamp(ahead.y * LEAD_ROWS / ROWS(1) - stage->lead.y, -1, 1);
}

void stage_follow(struct stage *stage, const struct game *game, const struct command *command)
{
	const struct vec before = stage->scene.ship.body.position;

	scene_capture(&stage->scene, game);
	effects_tick(&stage->effects, &game->events);
	coach_tick(&stage->coach, &stage->scene, &game->events, command);
	sway(stage, before);
}

/* On the slowest links the camera moves in steps, since a long scroll costs no more than a short
 * one. */
static struct point stepped_lead(const struct scene *scene)
{
	const struct vec ship = scene->ship.body.position;

	return (struct point){STEP_COLUMNS / 2 - ship.x / CELL_WIDTH % STEP_COLUMNS,
	                      STEP_ROWS / 2 - ship.y / CELL_HEIGHT % STEP_ROWS};
}

static struct view draw_field(const struct stage *stage, struct canvas *canvas, struct rect area,
                              int shift, enum detail detail)
{
	struct point lead = detail == DETAIL_BARE ? stepped_lead(&stage->scene) : stage->lead;

	lead.x -= shift;
	const struct view view = view_open(canvas, &stage->scene, area, lead, detail, stage->calm);

	canvas_clip(canvas, view.area);
	canvas->scrolling = (struct scrolling){view.area.top, view.area.height, view.corner.x,
	                                       view.corner.y, 0};
	backdrop_draw(&view);
	effects_draw_debris(&stage->effects, &view);
	field_draw(&view);
	effects_draw_scores(&stage->effects, &view);
	return view;
}

void stage_draw_scenery(const struct stage *stage, struct canvas *canvas, struct rect area,
                        int shift, enum detail detail)
{
	const struct view view = draw_field(stage, canvas, area, shift, detail);

	field_draw_ship(&view, direction_nearest(stage->scene.ship.body.heading));
	canvas_clip(canvas, canvas_bounds(canvas));
}

static void draw_bottom_line(const struct stage *stage, struct canvas *canvas, const char *status)
{
	const struct message message = coach_message(&stage->coach, &stage->scene);
	const int end = canvas_text(canvas, 1, canvas->height - 1, message.text, message.ink);
	const int start = canvas->width - 1 - text_length(status);

	if (start > end + 1)
		canvas_text(canvas, start, canvas->height - 1, status, INK_GREY);
}

void stage_draw(const struct stage *stage, struct canvas *canvas, struct stage_dressing dressing)
{
	const struct scene *scene = &stage->scene;
	const struct rect area = {0, 1, canvas->width, canvas->height - 2};
	const struct view view = draw_field(stage, canvas, area, 0, dressing.detail);
	/* Over a scrolling world the radar is a quarter of each frame. The pointers do its chief
	 * job. */
	const bool scanning = dressing.detail != DETAIL_BARE && scene->wave.phase == PHASE_FLYING;
	const struct rect radar = scanning ? radar_draw(&view) : (struct rect){0};

	/* On a poor link, bytes matter more than a flicker. */
	canvas->scrolling.steady = dressing.detail == DETAIL_FULL ? radar.height : 0;
	bulletins_draw_fight(&view);
	if (dressing.banner)
		bulletins_draw_wave(&view);
	pointers_draw(&view, radar);
	field_draw_dangers(&view);
	field_draw_ship(&view, dressing.steering != DIRECTION_NONE
	                               ? dressing.steering
	                               : direction_nearest(scene->ship.body.heading));
	coach_draw(&stage->coach, &view, radar);
	canvas_clip(canvas, canvas_bounds(canvas));
	if (dressing.banner)
		bulletins_draw_tally(canvas, scene);
	hud_draw(canvas, scene, dressing.best);
	draw_bottom_line(stage, canvas, dressing.status);
}
