#include "ui/widgets/timeline.h"

#include "draw/text/page.h"
#include "draw/text/words.h"

enum {
	MOST_HINTS = 7,
	HINT_GAP = 2,
};

struct bar {
	int left, width;
	int32_t first, end; /* ticks */
	int head;           /* the column of the tick on show */
};

static int column_of(const struct bar *bar, int32_t tick)
{
	const int64_t span = (int64_t)bar->end - bar->first;

	if (tick >= bar->end)
		return bar->left + bar->width - 1;
	if (tick <= bar->first)
		return bar->left;
	return bar->left + (int)(((int64_t)tick - bar->first) * bar->width / span);
}

static enum ink ink_at(const struct bar *bar, int x)
{
	return x < bar->head ? INK_CYAN : INK_GREY;
}

static void draw_marks(struct canvas *canvas, int y, const struct bar *bar,
                       const struct contents *contents, bool deaths)
{
	for (int i = 0; i < contents->mark_count; i++) {
		const struct mark *mark = &contents->marks[i];
		const int x = column_of(bar, mark->tick);

		/* A long game is nearly all waves, and they must still show how far it has got. */
		if ((mark->kind == MARK_DEATH) == deaths && mark->tick <= bar->end)
			canvas_text(canvas, x, y, deaths ? TIMELINE_DEATH : TIMELINE_WAVE,
			            deaths ? INK_ORANGE : ink_at(bar, x));
	}
}

static void draw_bar(const struct playhead *playhead, struct canvas *canvas, int y)
{
	const struct contents *contents = replay_contents(&playhead->replay);
	const int32_t now = playhead_now(playhead);
	const int32_t end = replay_present(&playhead->replay);
	const struct words elapsed = words_time(now);
	const struct words length = words_time(int_max(end, now));
	const int margin = text_width(length.text) + 2;
	struct bar bar = {margin, canvas->width - 2 * margin, contents->first_tick, end, 0};

	bar.head = column_of(&bar, now);
	canvas_text(canvas, margin - 1 - text_width(elapsed.text), y, elapsed.text, INK_BOLD);
	for (int x = bar.left; x < bar.left + bar.width; x++)
		canvas_put(canvas, x, y, x < bar.head ? '=' : '-', ink_at(&bar, x));
	/* Where the two share a column, the death is the one to see. */
	draw_marks(canvas, y, &bar, contents, false);
	draw_marks(canvas, y, &bar, contents, true);
	canvas_text(canvas, bar.head, y, TIMELINE_NOW, INK_REVERSE);
	canvas_text(canvas, bar.left + bar.width + 1, y, length.text, INK_GREY);
}

static bool still_playing(const struct playhead *playhead)
{
	return playhead->replay.airing == AIRING_FLYING || playhead->replay.airing == AIRING_PAUSED;
}

/* To the nearest second, so that a seek of five does not flicker between two. */
static struct words time_behind(const struct playhead *playhead)
{
	const int32_t ticks = replay_present(&playhead->replay) - playhead_now(playhead);

	return words_time(int_max(ticks, 0) + SECONDS(1) / 2);
}

/* Returns the next free column. */
static int draw_state(const struct playhead *playhead, struct canvas *canvas, int y,
                      const char *pilot)
{
	const bool live = still_playing(playhead) && playhead->following;
	char text[48] = " REPLAY ";

	if (live)
		text_copy_safe(text, sizeof text, " LIVE ");
	else if (still_playing(playhead))
		text_format(text, sizeof text, " %s BEHIND ", time_behind(playhead).text);
	else if (playhead_is_live(playhead))
		text_copy_safe(text, sizeof text, " ENDED ");

	int x = canvas_text(canvas, 1, y, text, live ? INK_GREEN_PLATE : INK_REVERSE);
	x = canvas_text(canvas, x + (pilot[0] != '\0'), y, pilot, INK_BOLD);
	text_copy_safe(text, sizeof text, playhead->paused ? " PAUSED" : "");
	if (playhead->speed > 0)
		text_append(text, sizeof text, " x%d", 1 << playhead->speed);
	else if (playhead->speed < 0)
		text_append(text, sizeof text, " x1/%d", 1 << -playhead->speed);
	return canvas_text(canvas, x, y, text, INK_GOLD);
}

/* As many as fit, the most useful first. Help, which has them all, always comes last. */
static void draw_hints(const struct playhead *playhead, struct canvas *canvas, int x, int y,
                       const struct bindings *bindings)
{
	const char *space = playhead->paused ? "Space play" : "Space pause";
	const char *const hints[MOST_HINTS] = {
		still_playing(playhead) && !playhead->following ? "End live" : NULL,
		playhead_shows_room(playhead) ? "Tab next ship" : NULL,
		playhead_has_ended(playhead) ? NULL : space,
		playhead->paused ? ", . step" : "Left/Right seek",
		playhead->paused ? "[ ] wave or death" : "Up/Down speed",
		playhead->paused ? "0-9 jump" : "[ ] wave or death",
		"Esc back"};
	const int room = canvas->width - 1 - x - HINT_GAP;
	char help[32];
	char line[160] = "";

	text_format(help, sizeof help, "%s help", bindings_first(bindings, ACTION_HELP).text);
	for (int i = 0; i < MOST_HINTS; i++)
		if (hints[i] &&
		    text_width(line) + text_width(hints[i]) + HINT_GAP + text_width(help) <= room)
			text_append(line, sizeof line, "%s%*s", hints[i], HINT_GAP, "");
	text_append(line, sizeof line, "%s", help);
	if (text_width(line) <= room)
		canvas_text(canvas, canvas->width - 1 - text_width(line), y, line, INK_GREY);
}

void timeline_draw(const struct playhead *playhead, struct canvas *canvas, const char *pilot,
                   const struct bindings *bindings)
{
	const int y = canvas->height - 1;

	page_draw_bar(canvas, y - 1);
	page_draw_bar(canvas, y);
	draw_bar(playhead, canvas, y - 1);
	draw_hints(playhead, canvas, draw_state(playhead, canvas, y, pilot), y, bindings);
}
