#include "ui/widgets/game_summary.h"

#include <inttypes.h>

#include "ui/screen.h"

enum {
	ROW_WIDTH = 24 /* of a label and this game's figure */
};

static void add_row(struct panel *panel, const struct score *best, enum ink ink, const char *label,
                    const char *value, const char *rival)
{
	if (best->points > 0)
		PANEL_ADD(panel, ink, "%s%*s%10s", label, ROW_WIDTH - text_width(label), value,
		          rival);
	else
		panel_figure(panel, ink, label, value);
}

static void add_cause(struct panel *panel, struct viewpoint from)
{
	if (from.scene->wave.phase != PHASE_OVER)
		PANEL_ADD(panel, INK_PLAIN, "You ended it");
	else if (from.player->lost_to == UNIT_NONE)
		PANEL_ADD(panel, INK_RED, "The shrike ate every drifter");
	else
		PANEL_ADD(panel, INK_RED, "Killed by %s", words_foe(from.player->lost_to).text);
}

static void add_verdict(struct panel *panel, int32_t points, int32_t best)
{
	if (points > best)
		PANEL_ADD(panel, INK_GOLD, "%s more than your best!",
		          words_number(points - best).text);
	else if (points == best)
		PANEL_ADD(panel, INK_GOLD, "Level with your best");
	else
		PANEL_ADD(panel, INK_CYAN, "%s short of your best",
		          words_number(best - points).text);
}

/* What a small screen can do without. */
static void add_details(struct panel *panel, struct viewpoint from, const struct score *best)
{
	const struct scene *scene = from.scene;
	const int32_t seconds = scene->ticks / TICKS_PER_SECOND;
	char text[48];

	text_format(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
	add_row(panel, best, INK_PLAIN, "Time", text, "");
	panel_spare(panel, SPARE_LAST);
	text_format(text, sizeof text, "%d, %d", from.player->rescued, scene->eaten);
	add_row(panel, best, INK_PLAIN, "Rescued, eaten", text, "");
	panel_spare(panel, SPARE_LAST);
	add_row(panel, best, INK_PLAIN, "Best chain home",
	        words_number(from.player->best_chain).text, "");
	panel_spare(panel, SPARE_SOON);
	add_row(panel, best, INK_PLAIN, "Enemies shot", words_number(from.player->kills).text, "");
	panel_spare(panel, SPARE_SOON);
	text_format(text, sizeof text, "%" PRIu32 ", %s", scene->setup.seed,
	            difficulty_name((int32_t)scene->setup.difficulty));
	add_row(panel, best, INK_PLAIN, "Seed", text, "");
	panel_spare(panel, SPARE_LAST);
}

void game_summary_add(struct panel *panel, struct viewpoint from, const struct score *best,
                      int32_t pauses)
{
	PANEL_ADD(panel, INK_ALARM, "  GAME OVER  ");
	add_cause(panel, from);
	if (best->points > 0)
		add_row(panel, best, INK_GREY, "", "This game", "Your best");
	else
		panel_gap(panel);
	add_row(panel, best, INK_BOLD, "Score", words_number(from.player->score).text,
	        words_number(best->points).text);
	add_row(panel, best, INK_PLAIN, "Wave", words_number(from.scene->wave.number).text,
	        words_number(best->wave).text);
	if (pauses != PAUSES_UNKNOWN)
		add_row(panel, best, INK_PLAIN, "Pauses", words_number(pauses).text,
		        screen_pauses(best->pauses).text);
	add_details(panel, from, best);
	panel_gap(panel);
	if (best->points > 0)
		add_verdict(panel, from.player->score, best->points);
}
