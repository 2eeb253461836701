#include "cast/cast.h"

#include "base/text.h"
#include "cast/asciicast.h"
#include "cast/destination.h"
#include "cast/progress.h"
#include "draw/picture.h"
#include "draw/text/pilots.h"
#include "term/painter_direct.h"

struct cast {
	struct replay *replay;
	FILE *out;
	int32_t start, end; /* the recording's ticks */
	int32_t wave;       /* that has had its marker */
	struct picture picture;
	struct canvas canvas;
	struct painter_direct painter;
	struct bytes frame;
};

/* False, having said so, if the options leave nothing of the recording. */
static bool choose_span(struct cast *cast, struct cast_options options)
{
	const struct contents *contents = replay_contents(cast->replay);
	const int32_t length = contents->last_tick - contents->first_tick;
	const int32_t seconds = length / TICKS_PER_SECOND;

	if (options.from > seconds) {
		text_complain("--from is past the end: the recording lasts %s",
		              words_time(length).text);
		return false;
	}
	cast->start = contents->first_tick + SECONDS(options.from);
	cast->end = contents->first_tick +
	            (options.to > 0 && options.to <= seconds ? SECONDS(options.to) : length);
	return true;
}

/* False, having said so, if the recording never has a pilot in that ship. */
static bool choose_ship(struct replay *replay, int32_t ship)
{
	const struct scene *scene = &replay->feed.scene;

	if (ship == NOBODY)
		return true;
	if (!scene_in_arena(scene)) {
		text_complain("--follow needs a round of the arena, and this is a solo game");
		return false;
	}
	while (scene->players[ship - 1].pilot.seat == SEAT_EMPTY) {
		if (replay_step(replay))
			continue;
		if (replay->damage.text[0])
			text_complain("%s", replay->damage.text);
		else
			text_complain("nobody flew ship %d in this round", (int)ship);
		return false;
	}
	replay_seek(replay, 0);
	replay_follow_seat(replay, ship);
	return true;
}

static void write_header(const struct cast *cast)
{
	const struct contents *contents = replay_contents(cast->replay);
	const char *name = contents->label.name.text;
	char title[160];

	if (mode_in_arena(contents->mode))
		name = mode_name((int32_t)contents->mode);
	text_format(title, sizeof title, "Starshrike: %s%s%s points", name, *name ? ", " : "",
	            words_number(contents->score).text);
	if (contents->mode != MODE_RIVALS)
		text_append(title, sizeof title, ", wave %d", (int)contents->wave);
	asciicast_header(cast->out, cast->canvas.width, cast->canvas.height, title);
}

/* Each frame leaves plain ink and the cursor at the foot, so a viewer may stop at any of them. */
static void paint(struct cast *cast)
{
	const struct feed *feed = &cast->replay->feed;
	const char *name = replay_contents(cast->replay)->label.name.text;
	char status[80];

	text_format(status, sizeof status, "%s", name);
	if (scene_in_arena(&feed->scene))
		text_copy_safe(status, sizeof status,
		               pilots_label(&feed->scene, feed->player, PILOTS_WIDEST_NAME).text);
	else if (feed->scene.wave.phase == PHASE_OVER)
		text_append(status, sizeof status, "  GAME OVER");
	canvas_clear(&cast->canvas);
	picture_draw(&cast->picture, feed_viewpoint(feed), &cast->canvas,
	             (struct picture_extras){.status = status, .banner = true});
	cast->canvas.cursor = (struct cursor){true, 0, cast->canvas.height - 1};
	cast->frame.length = 0;
	painter_direct_paint(&cast->painter, &cast->canvas, false, &cast->frame);
	if (!cast->frame.incomplete)
		pen_dip(&cast->painter.pen, INK_PLAIN);
}

static void write_frame(struct cast *cast, int32_t tick)
{
	const int32_t wave = cast->replay->feed.scene.wave.number;

	paint(cast);
	/* The last is written even if empty, to give the cast its length. */
	if (cast->frame.length > 0 || tick == cast->end)
		asciicast_output(cast->out, tick - cast->start, cast->frame.data,
		                 cast->frame.length);
	if (wave != cast->wave && cast->replay->feed.scene.rules != RULES_RIVALS) {
		char label[24];

		text_format(label, sizeof label, "Wave %d", (int)wave);
		asciicast_marker(cast->out, tick - cast->start, label);
		cast->wave = wave;
	}
}

/* The picture follows the game from its start, so an excerpt looks as it does in the whole. */
static void write_frames(struct cast *cast)
{
	const struct feed *feed = &cast->replay->feed;
	const int32_t first = feed->scene.ticks;
	struct progress progress = progress_start(cast->end - first, cast->out);

	picture_start_watching(&cast->picture, feed_viewpoint(feed), false);
	for (;;) {
		/* A gap in the recording may pass over the end. */
		const int32_t tick = int_min(feed->scene.ticks, cast->end);

		if (tick >= cast->start)
			write_frame(cast, tick);
		if (ferror(cast->out) || cast->frame.incomplete)
			break;
		progress_report(&progress, tick - first);
		if (tick == cast->end || !replay_step(cast->replay))
			break;
		picture_follow(&cast->picture, feed_viewpoint(feed), &(struct command){0});
	}
	progress_finish(&progress);
}

bool cast_export(struct replay *replay, const char *out, struct cast_options options)
{
	struct cast cast = {.replay = replay};
	struct destination destination;

	if (!choose_span(&cast, options) || !choose_ship(replay, options.ship) ||
	    !destination_open(&destination, out))
		return false;
	cast.out = destination.stream;
	painter_direct_open_common(&cast.painter);

	bool had_memory = canvas_resize(&cast.canvas, options.width, options.height);
	if (had_memory) {
		write_header(&cast);
		write_frames(&cast);
		had_memory = !cast.frame.incomplete;
	}
	const bool kept = destination_close(&destination, had_memory && !replay->damage.text[0]);
	if (!had_memory)
		text_complain("not enough memory for the cast");
	else if (replay->damage.text[0])
		text_complain("%s", replay->damage.text);
	painter_direct_close(&cast.painter);
	canvas_free(&cast.canvas);
	bytes_free(&cast.frame);
	return kept;
}
