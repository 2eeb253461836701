#include "cast/cast.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "cast/destination.h"
#include "draw/picture.h"
#include "draw/text/pilots.h"
#include "term/painter_direct.h"

enum {
	LONG_EXPORT = SECONDS(5 * 60),
	LOGGED_STEP = 10, /* percent */
};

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

/* As JSON. The text must be valid UTF-8. */
static void print_string(FILE *out, const char *text, size_t length)
{
	static const char digits[] = "0123456789abcdef";

	flockfile(out);
	putc_unlocked('"', out);
	for (size_t i = 0; i < length; i++) {
		const unsigned char byte = (unsigned char)text[i];

		if (byte < ' ') {
			for (const char *start = "\\u00"; *start; start++)
				putc_unlocked(*start, out);
			putc_unlocked(digits[byte / 16], out);
			putc_unlocked(digits[byte % 16], out);
			continue;
		}
		if (byte == '"' || byte == '\\')
			putc_unlocked('\\', out);
		putc_unlocked(byte, out);
	}
	putc_unlocked('"', out);
	funlockfile(out);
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
	fprintf(cast->out,
	        "{\"version\":2,\"width\":%d,\"height\":%d,\"title\":", cast->canvas.width,
	        cast->canvas.height);
	print_string(cast->out, title, strlen(title));
	fputs(",\"env\":{\"TERM\":\"xterm-256color\"}}\n", cast->out);
}

/* `kind` is 'o' for output, or 'm' for a marker. */
static void write_event(const struct cast *cast, int32_t tick, char kind, const char *data,
                        size_t length)
{
	const int since = (int)(tick - cast->start);

	/* Not %f, whose decimal point depends on the locale. */
	fprintf(cast->out, "[%d.%03d,\"%c\",", since / TICKS_PER_SECOND,
	        since % TICKS_PER_SECOND * 1000 / TICKS_PER_SECOND, kind);
	print_string(cast->out, data, length);
	fputs("]\n", cast->out);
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
		text_append(status, sizeof status, "  %s",
		            feed->scene.voyage.won ? "VOYAGE WON" : "GAME OVER");
	canvas_clear(&cast->canvas);
	picture_draw(&cast->picture, feed_viewpoint(feed), &cast->canvas,
	             (struct picture_extras){.status = status, .banner = true});
	cast->canvas.cursor = (struct cursor){true, 0, cast->canvas.height - 1};
	cast->frame.length = 0;
	canvas_mark_directions(&cast->canvas);
	painter_direct_paint(&cast->painter, &cast->canvas, false, &cast->frame);
	if (!cast->frame.incomplete)
		pen_dip(&cast->painter.pen, PALETTE_OWN_SHADE);
}

static void write_frame(struct cast *cast, int32_t tick)
{
	const int32_t wave = cast->replay->feed.scene.wave.number;

	paint(cast);
	/* The last is written even if empty, to give the cast its length. */
	if (cast->frame.length > 0 || tick == cast->end)
		write_event(cast, tick, 'o', cast->frame.data, cast->frame.length);
	if (wave != cast->wave && cast->replay->feed.scene.rules != RULES_RIVALS) {
		char label[24];

		text_format(label, sizeof label, "Wave %d", (int)wave);
		write_event(cast, tick, 'm', label, strlen(label));
		cast->wave = wave;
	}
}

/* On standard error: one line that changes on a terminal, and a line for each tenth elsewhere. */
struct progress {
	int32_t total;    /* ticks; 0 if there is nothing to be said */
	int32_t reported; /* percent */
	bool on_terminal;
};

static struct progress start_progress(int32_t total, FILE *out)
{
	const bool on_terminal = isatty(STDERR_FILENO);
	struct stat status;
	struct stat errors;

	if (total < LONG_EXPORT || fstat(fileno(out), &status) != 0 ||
	    fstat(STDERR_FILENO, &errors) != 0)
		return (struct progress){0};
	/* It must not land in the cast, nor on the picture of a player that it is piped to. */
	if (file_same(&status, &errors) || (on_terminal && S_ISFIFO(status.st_mode)))
		return (struct progress){0};
	return (struct progress){.total = total, .on_terminal = on_terminal};
}

static void report_progress(struct progress *progress, int32_t done)
{
	if (progress->total == 0)
		return;

	const int32_t step = progress->on_terminal ? 1 : LOGGED_STEP;
	const int32_t percent = (int32_t)((int64_t)done * 100 / progress->total) / step * step;
	if (percent <= progress->reported)
		return;
	progress->reported = percent;
	fprintf(stderr, "%sstarshrike: exporting, %d%%%s", progress->on_terminal ? "\r" : "",
	        (int)percent, progress->on_terminal ? "" : "\n");
}

/* The picture follows the game from its start, so an excerpt looks as it does in the whole. */
static void write_frames(struct cast *cast)
{
	const struct feed *feed = &cast->replay->feed;
	const int32_t first = feed->scene.ticks;
	struct progress progress = start_progress(cast->end - first, cast->out);

	picture_start_watching(&cast->picture, feed_viewpoint(feed), false);
	for (;;) {
		/* A gap in the recording may pass over the end. */
		const int32_t tick = int_min(feed->scene.ticks, cast->end);

		if (tick >= cast->start)
			write_frame(cast, tick);
		if (ferror(cast->out) || cast->frame.incomplete)
			break;
		report_progress(&progress, tick - first);
		if (tick == cast->end || !replay_step(cast->replay))
			break;
		picture_follow(&cast->picture, feed_viewpoint(feed), &(struct command){0});
	}

	const int cause = errno; /* for destination_close */
	if (progress.on_terminal && progress.reported > 0)
		fputc('\n', stderr);
	errno = cause;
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
