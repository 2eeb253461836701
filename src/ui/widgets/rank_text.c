#include "ui/widgets/rank_text.h"

#include "draw/text/words.h"
#include "ledger/profile.h"
#include "ui/widgets/labels.h"

static void add_place(struct panel *panel, const struct score_entry *entry,
                      const struct name *signature)
{
	const struct standing *standing = &entry->standing;
	char place[64];
	char line[160];

	text_format(place, sizeof place, "%s of %s", words_number(standing->place).text,
	            words_number(standing->rivals).text);
	if (standing->own.game != entry->result.game)
		text_format(line, sizeof line, "Your best is number %s", place);
	else if (signature)
		text_format(line, sizeof line, "%s is number %s", signature->text, place);
	else
		text_format(line, sizeof line, "Number %s (%s)", place,
		            scores_table_name((int32_t)entry->result.table));
	if (text_width(line) > PANEL_NARROWEST)
		text_format(line, sizeof line, "Number %s", place);
	PANEL_ADD(panel, INK_GOLD, "%s", line);
}

/* In a table's first month it would say the same again. */
static void add_month(struct panel *panel, const struct score_entry *entry)
{
	const struct standing *standing = &entry->standing;
	const struct month_standing *month = &standing->month;

	if (month->place == 0 ||
	    (month->place == standing->place && month->rivals == standing->rivals))
		return;
	PANEL_ADD(panel, INK_GOLD, "%s %s of %s in %s",
	          month->game == entry->result.game ? "Now" : "Still",
	          labels_place(month->place).text, words_rough_number(month->rivals).text,
	          scores_month_name(scores_month(entry->result.date)));
	panel_spare(panel, SPARE_LAST);
}

static void add_above(struct panel *panel, const struct standing *standing)
{
	const struct short_name name =
		labels_name(scores_marked_name(&standing->above).text, NAME_LENGTH + 1);
	const int32_t lead = standing->above.points - standing->own.points;

	if (standing->above.points == 0)
		return;
	if (lead > 0)
		PANEL_ADD(panel, INK_PLAIN, "Just above: %s, by %s", name.text,
		          words_number(lead).text);
	else
		PANEL_ADD(panel, INK_PLAIN, "%s got that score first", name.text);
	panel_spare(panel, SPARE_LAST);
}

static void add_medals(struct panel *panel, const bool won[MEDAL_COUNT])
{
	const struct medal_rule *rules[MEDAL_COUNT];
	int count = 0;

	for (int medal = 0; medal < MEDAL_COUNT; medal++)
		if (won[medal])
			rules[count++] = &medal_rules[medal];
	if (count == 1) {
		PANEL_ADD(panel, INK_GREEN, "New medal: %s", rules[0]->title);
		PANEL_ADD(panel, INK_GREY, "%s", rules[0]->feat);
		panel_spare(panel, SPARE_SOON);
	} else if (count == 2) {
		PANEL_ADD(panel, INK_GREEN, "New medals: %s, %s", rules[0]->title, rules[1]->title);
	} else if (count > 2) {
		PANEL_ADD(panel, INK_GREEN, "New medals: %s and %d more", rules[0]->title,
		          count - 1);
	}
}

static void add_hulls(struct panel *panel, const bool earned[HULL_COUNT])
{
	char names[64] = "";
	int count = 0;

	for (int hull = 0; hull < HULL_COUNT; hull++)
		if (earned[hull])
			text_append(names, sizeof names, "%s%s", count++ > 0 ? ", " : "",
			            hull_name(hull));
	if (count == 1)
		PANEL_ADD(panel, INK_GREEN, "New hull on the menu: %s", names);
	else if (count > 1)
		PANEL_ADD(panel, INK_GREEN, "New hulls: %s", names);
}

static void add_failure(struct panel *panel, const struct score_entry *entry)
{
	const bool trying = entry->retry_ticks > 0;

	panel_wrap(panel, INK_ORANGE, "Not entered: ", labels_cause(&entry->error).text);
	if (entry->state == ENTRY_KEPT)
		PANEL_ADD(panel, INK_PLAIN, "The score is kept%s",
		          trying ? ". Trying again..." : ", to enter later");
	else
		PANEL_ADD(panel, INK_PLAIN, "Nor could it be kept%s",
		          trying ? ". Trying again..." : " for later");
}

void rank_text_add(struct panel *panel, const struct score_entry *entry,
                   const struct name *signature)
{
	if (entry->late) {
		PANEL_ADD(panel, INK_ORANGE, "Its day has closed: kept as practice");
	} else if (entry->result.table == TABLE_PRACTICE) {
		PANEL_ADD(panel, INK_GREY, "A practice game: no high score");
	} else if (score_entry_waits(entry)) {
		add_failure(panel, entry);
	} else if (entry->standing.place == 0) {
		PANEL_ADD(panel, INK_GREY, "No points, so no place");
	} else {
		add_place(panel, entry, signature);
		add_above(panel, &entry->standing);
		add_month(panel, entry);
	}
	add_medals(panel, entry->won);
	add_hulls(panel, entry->earned);
}

void rank_text_line(char *line, size_t size, const struct score_entry *entry)
{
	const struct result *result = &entry->result;
	const struct standing *standing = &entry->standing;
	const bool daily = result->table == TABLE_DAILY;
	/* On a host the day's place belongs to the day's best game, so that is the one to tell. */
	const bool best = daily && standing->place > 0;
	const struct voyage_result voyage = best ? standing->own.voyage : result->voyage;
	const int32_t try_number = best ? standing->own.try_number : standing->try_number;

	if (daily)
		text_format(line, size,
		            "Starshrike daily %s: ", scores_date((int32_t)result->seed).text);
	else
		text_format(line, size, "Your score was entered: ");
	text_append(line, size, "%s pts, ",
	            words_number(best ? standing->own.points : result->points).text);
	if (voyage.end == VOYAGE_WON)
		text_append(line, size, "won, grade %c", scene_grade(voyage.saved_percent));
	else
		text_append(line, size, "wave %d", best ? standing->own.wave : result->wave);
	if (try_number > 0)
		text_append(line, size, ", try %d", try_number);
	if (best || (standing->place > 0 && standing->own.game == result->game))
		text_append(line, size, ", #%d of %d", standing->place, standing->rivals);
	if (daily && entry->streak > 0)
		text_append(line, size, ", streak %d", entry->streak);
}
