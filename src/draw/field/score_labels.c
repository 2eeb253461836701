#include "draw/field/score_labels.h"

#include "base/text.h"
#include "draw/glyphs.h"

enum {
	FLOATER_LIFE = MILLISECONDS(1100),
	FLOATER_RISE = MILLIROWS(70), /* a tick */
	LINK_TIME = 4,                /* ticks between one link's arrival and the next's */
	LINGER_TIME = MILLISECONDS(1500),
	BELOW_BEACON = 4,  /* rows */
	FOOT_ROWS = 2,     /* of the field, which the tally or a long message may take */
	SIDESTEP = 6,      /* columns */
	FLOATER_STRAY = 5, /* steps from its place, of a row or a sidestep */
};

static void note_bank(struct bank_count *bank, const struct event *event)
{
	/* Only a tick that has been shown is an earlier bank's. */
	if (event->kind == EVENT_LINK_HOME && bank->ticks > 0)
		*bank = (struct bank_count){.count = 0};
	if (event->kind == EVENT_CLOSE_CALL)
		bank->bonus = event->points;
	if (event->kind != EVENT_LINK_HOME || event->value > SCORE_LABELS_LINKS)
		return;
	bank->links[event->value - 1].from = event->position;
	bank->links[event->value - 1].points = event->points;
	bank->count = int_max(bank->count, event->value);
}

int32_t score_labels_tick(struct score_labels *scores, const struct viewpoint *from)
{
	const struct events *events = &from->scene->events;
	struct bank_count *bank = &scores->bank;

	for (size_t i = 0; i < COUNT_OF(scores->floaters); i++)
		count_down(&scores->floaters[i].life);
	count_up(&bank->ticks, 1);
	for (int32_t i = 0; i < events->count; i++)
		if (events->list[i].player == from->number)
			note_bank(bank, &events->list[i]);

	const int32_t link = bank->ticks / LINK_TIME;
	return bank->ticks % LINK_TIME == 0 && link <= bank->count ? link : 0;
}

void score_labels_float(struct score_labels *scores, struct vec at, struct words words,
                        enum ink ink)
{
	scores->floaters[scores->next_floater++ % COUNT_OF(scores->floaters)] =
		(struct floater){at, FLOATER_LIFE, ink, words};
}

bool score_labels_counting(const struct score_labels *scores)
{
	const struct bank_count *bank = &scores->bank;

	return bank->count > 0 && bank->ticks <= bank->count * LINK_TIME + LINGER_TIME;
}

static int32_t links_home(const struct bank_count *bank, const struct view *view)
{
	return view->animated ? int_min(bank->ticks / LINK_TIME, bank->count) : bank->count;
}

void score_labels_draw_links(const struct score_labels *scores, const struct view *view)
{
	const struct bank_count *bank = &scores->bank;

	for (int32_t i = links_home(bank, view); i < bank->count; i++) {
		const struct vec from = bank->links[i].from;
		const struct vec way = vec_offset(from, view->from.scene->wave.beacon);
		const int32_t span = (i + 1) * LINK_TIME;
		const struct vec gone = {way.x / span * bank->ticks, way.y / span * bank->ticks};
		const struct point at = view_locate(view, vec_move(from, gone));

		/* As debris, so that no pointer has to make way for it. */
		if (view_is_clear(view, at))
			view_sprite(view, at, GLYPH_TOWED, INK_SPARK_LIFE);
	}
}

static bool try_at(const struct view *view, struct point at, const char *text, enum ink ink,
                   struct rect avoid)
{
	if (at.y < view->area.top || at.y >= view->area.top + view->area.height - FOOT_ROWS ||
	    !view_has_room(view, at, text, avoid))
		return false;
	view_label(view, at, text, ink);
	return true;
}

/* In the nearest room within `stray` steps. Without any, nothing is drawn. */
static void place(const struct view *view, struct point at, const char *text, enum ink ink,
                  struct rect avoid, int stray)
{
	for (int steps = 0; steps <= stray; steps++) {
		for (int rows = steps; rows >= -steps; rows--) {
			const int aside = (steps - int_abs(rows)) * SIDESTEP;

			if (try_at(view, (struct point){at.x - aside, at.y + rows}, text, ink,
			           avoid) ||
			    try_at(view, (struct point){at.x + aside, at.y + rows}, text, ink,
			           avoid))
				return;
		}
	}
}

static void draw_total(const struct bank_count *bank, const struct view *view, struct rect avoid)
{
	const int32_t home = links_home(bank, view);
	const int anywhere = view->area.height + view->area.width / SIDESTEP;
	struct point at = view_locate(view, view->from.scene->wave.beacon);
	int32_t points = 0;
	char text[64];

	if (home == 0 || !view_shows(view, at))
		return;
	for (int32_t i = 0; i < home; i++)
		points += bank->links[i].points;
	at.y += BELOW_BEACON;
	text_format(text, sizeof text, " %.*s %s ", home, "oooooooooooooooooooo",
	            words_number(points).text);
	place(view, at, text, home == bank->count ? INK_SCORE_PLATE : INK_CHAIN, avoid, anywhere);
	if (home < bank->count || bank->bonus == 0)
		return;
	text_format(text, sizeof text, "CLOSE CALL +%s", words_number(bank->bonus).text);
	place(view, at, text, INK_PRIZE, avoid, anywhere);
}

void score_labels_draw(const struct score_labels *scores, const struct view *view,
                       struct rect avoid)
{
	if (score_labels_counting(scores))
		draw_total(&scores->bank, view, avoid);
	for (size_t i = 0; i < COUNT_OF(scores->floaters) && view->detail == DETAIL_FULL; i++) {
		const struct floater *floater = &scores->floaters[i];

		if (floater->life == 0)
			continue;

		struct point at = view_locate(view, floater->position);
		if (!view_shows(view, at))
			continue;
		at.y -= 2;
		if (view->animated)
			at.y -= (FLOATER_LIFE - floater->life) * FLOATER_RISE / CELL_HEIGHT;
		place(view, at, floater->words.text, floater->ink, avoid, FLOATER_STRAY);
	}
}
