#include "ui/widgets/warm_up_bars.h"

#include "draw/hud/hud.h"
#include "draw/text/big_text.h"
#include "draw/text/message.h"
#include "draw/text/page.h"
#include "draw/text/pilots.h"
#include "draw/text/wrap.h"
#include "ui/widgets/room_words.h"

#define INVITE "Invite: "

enum {
	WIDE_ENTRY = 26, /* columns for each pilot */
	ENTRY_LEAD = 6,  /* "[x] 2:" */
	SHORTEST_NAME = 6,
};

struct count {
	int people, ready;
	int32_t unready; /* one who is not ready, or NOBODY */
};

static struct count count_pilots(const struct roster *roster)
{
	struct count count = {0, 0, NOBODY};

	for (int i = 0; i < MAX_PLAYERS; i++) {
		count.people += roster->pilots[i].id != 0;
		count.ready += roster->pilots[i].ready;
		if (roster->pilots[i].id != 0 && !roster->pilots[i].ready)
			count.unready = i + 1;
	}
	return count;
}

static int columns_for(int width)
{
	return int_max(width / WIDE_ENTRY, 2);
}

int warm_up_bars_above(const struct warm_up_bars *bars, int width)
{
	const int columns = columns_for(width);

	return 2 + (count_pilots(bars->roster).people + columns - 1) / columns;
}

static void draw_heading(const struct warm_up_bars *bars, struct canvas *canvas)
{
	const struct count count = count_pilots(bars->roster);
	const bool narrow = canvas->width < HUD_NARROW;
	char text[40];

	page_draw_bar(canvas, 0);

	int x = canvas_text(canvas, 0, 0, " WARM-UP ", INK_CYAN_PLATE);
	text_format(text, sizeof text,
	            narrow ? " %s: " : "  %s room: ", room_words_mode(bars->from.scene->mode));
	x = canvas_text(canvas, x, 0, text, INK_PLAIN);
	x = canvas_text(canvas, x, 0, bars->roster->name.text, INK_GOLD);
	if (!narrow)
		x = canvas_text(canvas, x, 0, "   Nothing counts yet", INK_GREY);
	text_format(text, sizeof text, narrow ? "%d/%d ready" : "%d of %d ready", count.ready,
	            count.people);
	if (x + text_width(text) < canvas->width)
		canvas_text(canvas, canvas->width - text_width(text) - !narrow, 0, text, INK_BOLD);
}

static struct pilot_label name_of(const struct viewpoint *from, int32_t player, int width)
{
	const struct pilot_label name =
		pilots_name(from->scene, player, int_min(width, PILOTS_WIDEST_NAME));
	struct pilot_label own;

	text_format(own.text, sizeof own.text, "YOU (%s)", name.text);
	if (player != from->number)
		return name;
	return text_width(own.text) <= width ? own : (struct pilot_label){"YOU"};
}

/* Without it, one whose link has dropped would seem only to be slow to get ready. */
static const char *state_of(const struct warm_up_bars *bars, int32_t player)
{
	if (bars->roster->pilots[player - 1].slow)
		return " slow";
	return player != bars->from.number &&
	                       bars->from.scene->players[player - 1].pilot.seat == SEAT_AWAY
	               ? " away"
	               : "";
}

static void draw_pilot(const struct warm_up_bars *bars, struct canvas *canvas, struct rect at,
                       int32_t player)
{
	const struct roster_pilot *pilot = &bars->roster->pilots[player - 1];
	const struct viewpoint *from = &bars->from;
	const char *owner = player == bars->roster->owner ? " owner" : "";
	const int room = at.width - 1 - ENTRY_LEAD - text_width(owner);
	const char *state = state_of(bars, player);
	const char *shown = room - text_width(state) >= SHORTEST_NAME ? state : "";
	const struct pilot_label name = name_of(from, player, room - text_width(shown));
	int x = canvas_text(canvas, at.left, at.top, pilot->ready ? "[x] " : "[ ] ",
	                    pilot->ready ? INK_GREEN : INK_GREY);

	canvas_put(canvas, x++, at.top, (unsigned char)pilots_mark(from, player),
	           pilots_plate(from, player));
	canvas_put(canvas, x++, at.top, pilot->slow ? PILOTS_SLOW_MARK : ':',
	           pilot->slow ? INK_GOLD_PLATE : pilots_ink(from, player));
	x = canvas_text(canvas, x, at.top, name.text, pilots_ink(from, player));
	x = canvas_text(canvas, x, at.top, owner, INK_GREY);
	canvas_text(canvas, x, at.top, shown, INK_GOLD);
}

static void draw_pilots(const struct warm_up_bars *bars, struct canvas *canvas)
{
	const int columns = columns_for(canvas->width);
	const int width = canvas->width / columns;
	int drawn = 0;

	for (int32_t player = 1; player <= MAX_PLAYERS; player++) {
		const struct rect at = {1 + drawn % columns * width, 1 + drawn / columns, width, 1};

		if (bars->roster->pilots[player - 1].id == 0)
			continue;
		if (drawn++ % columns == 0)
			page_draw_bar(canvas, at.top);
		draw_pilot(bars, canvas, at, player);
	}
}

static struct message prompt_for(const struct warm_up_bars *bars, bool narrow)
{
	const struct roster *roster = bars->roster;
	const struct count count = count_pilots(roster);
	const bool owns = roster->owner == bars->from.number;
	struct message prompt;

	if (roster->starts_in > 0) {
		MESSAGE(prompt, INK_GOLD_PLATE, "THE ROUND STARTS IN %d", roster->starts_in);
		return prompt;
	}
	if (!roster->pilots[bars->from.number - 1].ready)
		MESSAGE(prompt, INK_GREEN_PLATE, narrow ? "%s when ready" : "Press %s when ready",
		        bars->ready_key);
	else if (count.people == count.ready)
		MESSAGE(prompt, INK_CYAN_PLATE,
		        narrow ? "Waiting for friends" : "Ready, and waiting for friends");
	else if (count.people == count.ready + 1)
		MESSAGE(prompt, INK_CYAN_PLATE,
		        narrow ? "Awaiting %s" : "Ready, and waiting for %s",
		        name_of(&bars->from, count.unready, PILOTS_WIDEST_NAME).text);
	else
		MESSAGE(prompt, INK_CYAN_PLATE,
		        narrow ? "Waiting for %d more" : "Ready, and waiting for %d more",
		        count.people - count.ready);
	if (owns)
		text_append(prompt.text, sizeof prompt.text,
		            narrow ? "   %s menu: start" : "   %s menu: start now, lock, remove",
		            bars->menu_key);
	else if (!narrow)
		text_append(prompt.text, sizeof prompt.text,
		            ". The round starts when all are ready");
	return prompt;
}

static void draw_prompt(const struct warm_up_bars *bars, struct canvas *canvas, int y)
{
	const struct message prompt = prompt_for(bars, canvas->width < HUD_NARROW);

	if (bars->under_panel)
		return;
	for (int x = 0; x < canvas->width; x++)
		canvas_put(canvas, x, y, ' ', prompt.ink);
	canvas_centre(canvas, y, prompt.text, prompt.ink);
}

/* Left of the ship, like a round's own. */
static void draw_numeral(struct canvas *canvas, struct rect field, int numeral)
{
	const char text[] = {(char)('0' + numeral), '\0'};
	const struct big_text big = {.text = text, .tint = BIG_GOLD};

	if (numeral > 0 && field.height >= BIG_TEXT_ROWS)
		big_text_draw(canvas, field.width / 8 - big_text_width(big) / 2,
		              field.top + (field.height - BIG_TEXT_ROWS) / 2, big);
}

static bool fits_one_row(const struct invitation *invitation, int width)
{
	return text_width(INVITE) + text_width(invitation->command) + 1 +
	               text_width(invitation->room) <
	       width;
}

/* With a backslash at its end, so that the rows can still be pasted as one command. */
static const char *next_row(struct message *row, const char *command, int width)
{
	const char *rest =
		wrap_line(row->text, sizeof row->text, command, width - text_width(" \\"));

	text_append(row->text, sizeof row->text, "%s\\", !*rest || rest[-1] == ' ' ? " " : "");
	return rest;
}

int warm_up_bars_below(const struct warm_up_bars *bars, int width)
{
	struct message row;
	int rows = 2;

	if (bars->roster->locked || count_pilots(bars->roster).people == MAX_PLAYERS)
		return bars->roster->locked;
	if (fits_one_row(bars->invitation, width))
		return 1;
	for (const char *rest = bars->invitation->command; *rest; rows++)
		rest = next_row(&row, rest, width);
	return rows;
}

static void draw_invitation(const struct invitation *invitation, struct canvas *canvas, int y)
{
	struct message row;

	if (fits_one_row(invitation, canvas->width)) {
		MESSAGE(row, INK_GOLD, "%s %s", invitation->command, invitation->room);
		canvas_text(canvas, canvas_text(canvas, 1, y, INVITE, INK_PLAIN), y, row.text,
		            row.ink);
		return;
	}
	canvas_text(canvas, 0, y++, "Invite friends with:", INK_PLAIN);
	for (const char *rest = invitation->command; *rest; y++) {
		rest = next_row(&row, rest, canvas->width);
		canvas_text(canvas, 0, y, row.text, INK_GOLD);
	}
	canvas_text(canvas, 0, y, invitation->room, INK_GOLD);
}

void warm_up_bars_draw(const struct warm_up_bars *bars, struct canvas *canvas, int spared)
{
	const int above = warm_up_bars_above(bars, canvas->width);
	const int below = warm_up_bars_below(bars, canvas->width);
	const int foot = canvas->height - spared - below;

	draw_heading(bars, canvas);
	draw_pilots(bars, canvas);
	draw_prompt(bars, canvas, above - 1);
	draw_numeral(canvas, (struct rect){0, above, canvas->width, foot - 1 - above},
	             bars->roster->starts_in);
	for (int y = foot; y < foot + below; y++)
		page_draw_bar(canvas, y);
	if (bars->roster->locked)
		canvas_text(canvas, 1, foot, "Locked: nobody else can join", INK_ORANGE);
	else if (below > 0)
		draw_invitation(bars->invitation, canvas, foot);
}
