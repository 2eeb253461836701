#include "ui/widgets/timeline.h"

#include "draw/text/words.h"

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
			            deaths ? INK_RED : ink_at(bar, x));
	}
}

void timeline_draw(struct canvas *canvas, int y, const struct contents *contents, int32_t now,
                   int32_t end)
{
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
