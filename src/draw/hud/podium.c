#include "draw/hud/podium.h"

#include <stddef.h>

#include "draw/text/pilots.h"
#include "draw/text/words.h"

enum {
	FRAME = 8, /* columns that a panel takes, with room to spare */
	RANK_WIDTH = 3,
	SCORE_WIDTH = 8,
	NARROW_NAME = 13,
	WIDE_NAME = 14,
	MOST_COLUMNS = 6,
};

struct column {
	const char *heading;
	size_t offset; /* of a count in struct scene_player */
};

#define COLUMN(heading, member)                                                                    \
	{                                                                                          \
		heading, offsetof(struct scene_player, member)                                     \
	}

/* The most telling first, since a narrow screen has room only for those. */
static const struct column rivals_columns[MOST_COLUMNS] = {
	COLUMN("HOME", rescued),     COLUMN("STOLE", pilot.stolen),  COLUMN("LOST", pilot.robbed),
	COLUMN("CHAIN", best_chain), COLUMN("WRECKS", pilot.wrecks), COLUMN("WINS", pilot.wins)};
static const struct column crew_columns[MOST_COLUMNS] = {
	COLUMN("HOME", rescued),     COLUMN("SAVES", pilot.saves), COLUMN("ASSISTS", pilot.assists),
	COLUMN("CHAIN", best_chain), COLUMN("KILLS", kills),       COLUMN("WRECKS", pilot.wrecks)};

struct table {
	const struct column *columns;
	int count;
	int name_width;
};

static int column_width(const struct column *column)
{
	return text_width(column->heading) + 1;
}

static struct table table_for(const struct scene *scene, int width)
{
	const bool narrow = width < PANEL_NARROWEST + FRAME;
	struct table table = {scene->rules == RULES_RIVALS ? rivals_columns : crew_columns, 0,
	                      narrow ? NARROW_NAME : WIDE_NAME};
	int room = int_max(width - FRAME, PANEL_NARROWEST) - RANK_WIDTH - table.name_width -
	           SCORE_WIDTH;

	for (; table.count < MOST_COLUMNS; table.count++) {
		room -= column_width(&table.columns[table.count]);
		if (room < 0)
			break;
	}
	return table;
}

static void add_winners(struct panel *panel, const struct scene *scene)
{
	int32_t winner = NOBODY;
	int winners = 0;

	for (int32_t i = 0; i < scene->player_count; i++) {
		if (scene->players[i].pilot.won) {
			winner = i + 1;
			winners++;
		}
	}
	if (winners == 1)
		PANEL_ADD(panel, INK_GOLD, "%s WINS",
		          pilots_label(scene, winner, PILOTS_WIDEST_NAME).text);
	else if (winners > 1)
		PANEL_ADD(panel, INK_GOLD, "%d SHARE THE WIN", winners);
	else
		PANEL_ADD(panel, INK_BOLD, "NOTHING BANKED: NOBODY WINS");
	PANEL_ADD(panel, INK_GREY, "Rivals, round %d", scene->round.number);
	panel_spare(panel, SPARE_SOON);
}

static void add_run(struct panel *panel, const struct scene *scene)
{
	if (scene->voyage.won)
		PANEL_ADD(panel, INK_GOLD, "THE VOYAGE IS WON: GRADE %c",
		          scene_grade(scene->voyage.saved_percent));
	else
		PANEL_ADD(panel, INK_BOLD, "THE CREW IS LOST");
	PANEL_ADD(panel, INK_GOLD, "%s points, wave %d, in %s",
	          words_number(scene->round.score).text, scene->wave.number,
	          words_time(scene->ticks).text);
	panel_spare(panel, SPARE_SOON);
}

static void add_headings(struct panel *panel, const struct table *table)
{
	char *line = panel_new_line(panel, INK_GREY);
	const size_t size = sizeof panel->lines[0].text;

	text_format(line, size, "%*s%-*s%*s", RANK_WIDTH, "", table->name_width, "PILOT",
	            SCORE_WIDTH, "SCORE");
	for (int i = 0; i < table->count; i++)
		text_append(line, size, " %s", table->columns[i].heading);
}

static void add_pilot(struct panel *panel, const struct table *table, const struct viewpoint *from,
                      int32_t number)
{
	const struct scene_player *player = &from->scene->players[number - 1];
	const bool own = number == from->number;
	const int marked = player->pilot.seat == SEAT_COMPUTER ? text_width(COMPUTER_MARK) : 0;
	const int name_width = int_min(table->name_width - marked, PILOTS_WIDEST_NAME);
	const struct words score = words_number(player->score);
	const char rank[] = {
		own ? '>' : ' ',
		(char)(from->scene->rules == RULES_RIVALS ? '0' + player->pilot.place : ' '), ' ',
		'\0'};
	char *line = panel_new_line(panel, own ? INK_REVERSE : pilots_ink(from, number));
	const size_t size = sizeof panel->lines[0].text;
	struct pilot_label name;

	text_fit(name.text, sizeof name.text, pilots_label(from->scene, number, name_width).text,
	         table->name_width);
	text_format(line, size, "%s%s%*s", rank, name.text, SCORE_WIDTH,
	            text_width(score.text) < SCORE_WIDTH ? score.text
	                                                 : words_rough_number(player->score).text);
	for (int i = 0; i < table->count; i++) {
		int32_t count;

		memcpy(&count, (const char *)player + table->columns[i].offset, sizeof count);
		text_append(line, size, "%*s", column_width(&table->columns[i]),
		            words_rough_number(count).text);
	}
}

static struct big_text banner_for(const struct viewpoint *from)
{
	if (from->scene->voyage.won || (from->number != NOBODY && from->player->pilot.won))
		return (struct big_text){.text = "VICTORY", .tint = BIG_GOLD};
	if (from->scene->rules == RULES_RIVALS)
		return (struct big_text){.text = "TIME UP", .tint = BIG_ICE};
	return (struct big_text){.text = "GAME OVER", .tint = BIG_ROSE};
}

void podium_fill_results(struct panel *panel, const struct viewpoint *from, int width)
{
	const struct table table = table_for(from->scene, width);
	const struct pilot_list pilots = pilots_ranked(from->scene);

	panel->banner = banner_for(from);
	if (from->scene->rules == RULES_RIVALS)
		add_winners(panel, from->scene);
	else
		add_run(panel, from->scene);
	panel_gap(panel);
	add_headings(panel, &table);
	panel_spare(panel, SPARE_LAST);
	for (int i = 0; i < pilots.count; i++)
		add_pilot(panel, &table, from, pilots.list[i]);
	panel_gap(panel);
}

void podium_fill(struct panel *panel, const struct viewpoint *from, int width, bool warms_up)
{
	const char *next = from->scene->rules == RULES_RIVALS ? "Next round" : "Next run";

	podium_fill_results(panel, from, width);
	PANEL_ADD(panel, INK_CYAN, "%s in %d", warms_up ? "Back to the warm-up" : next,
	          words_seconds(from->scene->round.next_in));
}
