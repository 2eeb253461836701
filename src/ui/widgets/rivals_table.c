#include "ui/widgets/rivals_table.h"

#include <string.h>

#include "draw/text/page.h"

enum {
	LEADERS = 3,
	PLACE_WIDTH = 4,
	RATING_WIDTH = 6,
	TABLE_WIDTH = 33,
	RULE_WIDTH = 27,
};

static const char *const rule[] = {
	"Each person you fly against", "is worth up to 100: more as", "you outscore them, less as",
	"they outscore you. Your ten", "best are your rating.",       "",
	"Guests, computers and those", "who bank no drifter count",   "for nothing.",
};

static bool is_own(const struct rating *row, const struct rating *own)
{
	return row->place == own->place && strcmp(row->name.text, own->name.text) == 0;
}

/* The first `count` rows, and then the player's if it is further down. */
struct rows {
	const struct rating *list[SCORES_PLACES + 1];
	int count;
};

static struct rows rows_of(const struct rivals_table *table, const struct rating *own, int count)
{
	struct rows rows = {.count = 0};
	bool below = own->place > 0;

	for (; rows.count < int_min(count, table->count); rows.count++) {
		rows.list[rows.count] = &table->list[rows.count];
		below = below && !is_own(&table->list[rows.count], own);
	}
	if (below)
		rows.list[rows.count++] = own;
	return rows;
}

static struct message row_text(const struct rating *row, const struct rating *own, int name_width)
{
	struct message line;
	struct short_name name;
	char place[16];

	text_format(place, sizeof place, "%2d%s ", row->place, is_own(row, own) ? ">" : " ");
	text_fit(name.text, sizeof name.text, row->name.text,
	         name_width + PLACE_WIDTH - text_width(place));
	MESSAGE(line,
	        row->place == 1    ? INK_GOLD
	        : is_own(row, own) ? INK_CYAN
	                           : INK_PLAIN,
	        "%s%s%*d", place, name.text, RATING_WIDTH, row->points);
	return line;
}

void rivals_table_draw(const struct rivals_table *table, const struct rating *own,
                       struct canvas *canvas, struct rect area)
{
	const struct rows rows = rows_of(table, own, SCORES_PLACES);
	const bool beside = area.width >= TABLE_WIDTH + RULE_WIDTH;
	const int top = area.top + 1 + (beside ? 0 : int_max(rows.count, 1) + 1);

	canvas_text(canvas, area.left, area.top, "    NAME         RATING BEATEN", INK_GREY);
	for (int i = 0; i < rows.count; i++) {
		struct message line = row_text(rows.list[i], own, NAME_LENGTH + 1);

		text_append(line.text, sizeof line.text, "%7d", rows.list[i]->beaten);
		canvas_text(canvas, area.left, area.top + 1 + i, line.text, line.ink);
	}
	if (rows.count == 0)
		canvas_text(canvas, area.left + PLACE_WIDTH, area.top + 1, "Nobody is rated yet.",
		            INK_PLAIN);
	if (top + (int)COUNT_OF(rule) > area.top + area.height)
		return;
	for (int i = 0; i < (int)COUNT_OF(rule); i++)
		canvas_text(canvas, area.left + (beside ? area.width - RULE_WIDTH : PLACE_WIDTH),
		            top + i, rule[i], INK_GREY);
}

int rivals_table_box_height(const struct headlines *headlines)
{
	const int rows = rows_of(&headlines->rivals, &headlines->own, LEADERS).count;

	return rows > 0 ? rows + 2 : 0;
}

void rivals_table_draw_box(const struct headlines *headlines, struct canvas *canvas,
                           struct rect box)
{
	const struct rows rows = rows_of(&headlines->rivals, &headlines->own, LEADERS);
	char heading[40];

	text_format(heading, sizeof heading, " Rivals, %s ", scores_month_name(headlines->month));
	page_draw_slab(canvas, box);
	canvas_text(canvas, box.left + 2, box.top, heading, INK_GOLD);
	for (int i = 0; i < rows.count; i++) {
		const struct message line = row_text(rows.list[i], &headlines->own,
		                                     box.width - 4 - PLACE_WIDTH - RATING_WIDTH);

		canvas_text(canvas, box.left + 2, box.top + 1 + i, line.text, line.ink);
	}
}

struct message rivals_table_leader(const struct headlines *headlines)
{
	const struct rating *leader = &headlines->rivals.list[0];
	struct message line = {.text = ""};

	if (headlines->rivals.count == 0)
		return line;
	MESSAGE(line, INK_GOLD, "Rivals: %s leads",
	        labels_name(leader->name.text, NAME_LENGTH).text);
	if (is_own(leader, &headlines->own))
		MESSAGE(line, INK_GOLD, "Rivals: you lead, on %d", leader->points);
	else if (headlines->own.place > 0)
		text_append(line.text, sizeof line.text, ", you %s",
		            labels_place(headlines->own.place).text);
	else
		text_append(line.text, sizeof line.text, ", on %d", leader->points);
	return line;
}

struct message rivals_table_change(const struct rating_change *change, enum role role)
{
	struct message line;

	if (role == ROLE_GUEST)
		MESSAGE(line, INK_GREY, "A guest is not rated");
	else if (change->now.place == 0)
		MESSAGE(line, INK_GREY, "Outscore a person to be rated");
	else
		MESSAGE(line, change->gain > 0 ? INK_GREEN : INK_PLAIN, "Rating %d (%+d), %s in %s",
		        change->now.points, change->gain, labels_place(change->now.place).text,
		        scores_month_name(change->month));
	return line;
}
