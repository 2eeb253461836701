#include "draw/field/bank_effect.h"

#include "base/text.h"
#include "draw/glyphs.h"
#include "draw/text/words.h"

enum {
	LINK_TIME = 4, /* ticks between one link's arrival and the next's */
	LINGER_TIME = MILLISECONDS(1500),
	BELOW_BEACON = 3, /* rows */
};

static void note(struct bank_effect *bank, const struct event *event)
{
	/* Only a tick that has been shown is an earlier bank's. */
	if (event->kind == EVENT_LINK_HOME && bank->ticks > 0)
		*bank = (struct bank_effect){.count = 0};
	if (event->kind == EVENT_CLOSE_CALL)
		bank->bonus = event->points;
	if (event->kind != EVENT_LINK_HOME || event->value > BANK_EFFECT_LINKS)
		return;
	bank->links[event->value - 1].from = event->position;
	bank->links[event->value - 1].points = event->points;
	bank->count = int_max(bank->count, event->value);
}

int32_t bank_effect_tick(struct bank_effect *bank, const struct viewpoint *from)
{
	const struct events *events = &from->scene->events;

	count_up(&bank->ticks, 1);
	for (int32_t i = 0; i < events->count; i++)
		if (events->list[i].player == from->number)
			note(bank, &events->list[i]);

	const int32_t link = bank->ticks / LINK_TIME;
	return bank->ticks % LINK_TIME == 0 && link <= bank->count ? link : 0;
}

static void draw_link(const struct view *view, struct vec from, int32_t ticks, int32_t span)
{
	const struct vec way = vec_offset(from, view->from.scene->wave.beacon);
	const struct vec gone = {way.x / span * ticks, way.y / span * ticks};

	view_sprite(view, view_locate(view, vec_move(from, gone)), GLYPH_TOWED, INK_GREEN);
}

void bank_effect_draw(const struct bank_effect *bank, const struct view *view)
{
	const int32_t home =
		view->animated ? int_min(bank->ticks / LINK_TIME, bank->count) : bank->count;
	struct point at = view_locate(view, view->from.scene->wave.beacon);
	int32_t points = 0;
	char text[64];

	if (bank->ticks > bank->count * LINK_TIME + LINGER_TIME)
		return;
	for (int32_t i = 0; i < bank->count; i++) {
		if (i < home)
			points += bank->links[i].points;
		else
			draw_link(view, bank->links[i].from, bank->ticks, (i + 1) * LINK_TIME);
	}
	if (home == 0 || !view_shows(view, at))
		return;
	at.y = int_min(at.y + BELOW_BEACON, view->area.top + view->area.height - 2);
	text_format(text, sizeof text, " %.*s %s ", home, "oooooooooooooooooooo",
	            words_number(points).text);
	view_label(view, at, text, home == bank->count ? INK_REVERSE : INK_GOLD);
	if (home < bank->count || bank->bonus == 0)
		return;
	text_format(text, sizeof text, " CLOSE CALL +%s ", words_number(bank->bonus).text);
	view_label(view, (struct point){at.x, at.y + 1}, text, INK_GOLD);
}
