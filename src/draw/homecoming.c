#include "draw/homecoming.h"

#include "base/text.h"
#include "draw/glyphs.h"
#include "draw/words.h"

enum {
	LINK_TIME = 4, /* ticks between one link's arrival and the next's */
	LINGER_TIME = MILLISECONDS(1500),
	BELOW_BEACON = 3, /* rows */
};

static void note(struct homecoming *homecoming, const struct event *event)
{
	/* Only a tick that has been shown is an earlier bank's. */
	if (event->kind == EVENT_LINK_HOME && homecoming->ticks > 0)
		*homecoming = (struct homecoming){.count = 0};
	if (event->kind == EVENT_CLOSE_CALL)
		homecoming->bonus = event->points;
	if (event->kind != EVENT_LINK_HOME || event->value > HOMECOMING_LINKS)
		return;
	homecoming->links[event->value - 1].from = event->position;
	homecoming->links[event->value - 1].points = event->points;
	homecoming->count = int_max(homecoming->count, event->value);
}

int32_t homecoming_tick(struct homecoming *homecoming, const struct viewpoint *from)
{
	const struct events *events = &from->scene->events;

	count_up(&homecoming->ticks, 1);
	for (int32_t i = 0; i < events->count; i++)
		if (events->list[i].player == from->number)
			note(homecoming, &events->list[i]);

	const int32_t link = homecoming->ticks / LINK_TIME;
	return homecoming->ticks % LINK_TIME == 0 && link <= homecoming->count ? link : 0;
}

static void draw_link(const struct view *view, struct vec from, int32_t ticks, int32_t span)
{
	const struct vec way = vec_offset(from, view->from.scene->wave.beacon);
	const struct vec gone = {way.x / span * ticks, way.y / span * ticks};

	view_sprite(view, view_locate(view, vec_move(from, gone)), GLYPH_TOWED, INK_GREEN);
}

void homecoming_draw(const struct homecoming *homecoming, const struct view *view)
{
	const int32_t home = view->animated
	                             ? int_min(homecoming->ticks / LINK_TIME, homecoming->count)
	                             : homecoming->count;
	struct point at = view_locate(view, view->from.scene->wave.beacon);
	int32_t points = 0;
	char text[64];

	if (homecoming->ticks > homecoming->count * LINK_TIME + LINGER_TIME)
		return;
	for (int32_t i = 0; i < homecoming->count; i++) {
		if (i < home)
			points += homecoming->links[i].points;
		else
			draw_link(view, homecoming->links[i].from, homecoming->ticks,
			          (i + 1) * LINK_TIME);
	}
	if (home == 0 || !view_shows(view, at))
		return;
	at.y = int_min(at.y + BELOW_BEACON, view->area.top + view->area.height - 2);
	text_format(text, sizeof text, " %.*s %s ", home, "oooooooooooooooooooo",
	            words_number(points).text);
	view_label(view, at, text, home == homecoming->count ? INK_REVERSE : INK_GOLD);
	if (home < homecoming->count || homecoming->bonus == 0)
		return;
	text_format(text, sizeof text, " CLOSE CALL +%s ", words_number(homecoming->bonus).text);
	view_label(view, (struct point){at.x, at.y + 1}, text, INK_GOLD);
}
