#include "ledger/score.h"

_Static_assert((int)TABLE_DAILY == (int)DIFFICULTY_COUNT, "a table for each difficulty");

const char *scores_table_name(int32_t member)
{
	if (member == TABLE_PRACTICE)
		return "practice";
	return member == TABLE_DAILY ? "daily" : difficulty_name(member);
}

const char *scores_end_name(int32_t member)
{
	static const char *const names[VOYAGE_END_COUNT] = {"", "lost", "won"};

	return names[member];
}

enum table scores_table(enum mode mode, enum difficulty difficulty)
{
	return mode == MODE_DAILY ? TABLE_DAILY : (enum table)difficulty;
}

struct date_text scores_date(int32_t date)
{
	struct date_text text;

	text_format(text.text, sizeof text.text, "%04d-%02d-%02d", date / 10000, date / 100 % 100,
	            date % 100);
	return text;
}

int32_t scores_month(int32_t date)
{
	return date / 100;
}

const char *scores_month_name(int32_t month)
{
	static const char *const names[] = {"January",   "February", "March",    "April",
	                                    "May",       "June",     "July",     "August",
	                                    "September", "October",  "November", "December"};

	return month == ALL_TIME ? "all time" : names[int_clamp(month % 100, 1, 12) - 1];
}

struct voyage_result scores_voyage(const struct scene_voyage *voyage, enum hull hull)
{
	if (voyage->sector == SECTOR_NONE)
		return (struct voyage_result){.end = VOYAGE_NONE};
	return (struct voyage_result){voyage->won ? VOYAGE_WON : VOYAGE_LOST, hull,
	                              voyage->saved_percent};
}

struct voyage_result scores_read_voyage(const char *end, const char *hull, int32_t saved_percent)
{
	return (struct voyage_result){
		(enum voyage_end)int_max(text_to_member(end, scores_end_name, VOYAGE_END_COUNT), 0),
		(enum hull)int_max(text_to_member(hull, hull_name, HULL_COUNT), 0),
		int_clamp(saved_percent, 0, 100)};
}

struct reach_text scores_reach(int32_t wave, struct voyage_result voyage)
{
	struct reach_text reach;

	if (voyage.end == VOYAGE_WON)
		text_format(reach.text, sizeof reach.text, "won %c",
		            scene_grade(voyage.saved_percent));
	else
		text_format(reach.text, sizeof reach.text,
		            voyage.end == VOYAGE_NONE ? "(%d)" : "%d", wave);
	return reach;
}

static bool compete(const struct score *a, const struct score *b)
{
	const bool same_rules = (a->voyage.end == VOYAGE_NONE) == (b->voyage.end == VOYAGE_NONE);

	return a->table == b->table &&
	       (a->table != TABLE_DAILY || (a->seed == b->seed && same_rules));
}

int scores_place(const struct scores *scores, int index)
{
	int place = 1;

	while (index - place >= 0 && compete(&scores->list[index - place], &scores->list[index]))
		place++;
	return place;
}

int32_t scores_best(const struct scores *scores, enum table table, uint32_t seed)
{
	const struct score rival = {.table = table, .seed = seed, .voyage.end = VOYAGE_LOST};

	for (int i = 0; i < scores->count; i++)
		if (compete(&scores->list[i], &rival))
			return scores->list[i].points;
	return 0;
}

struct marked_name scores_marked_name(const struct score *score)
{
	struct marked_name name;

	text_format(name.text, sizeof name.text, "%s%s", score->guest ? GUEST_MARK : "",
	            score->name.text);
	return name;
}

struct member_name scores_member_name(const struct crew_member *member)
{
	struct member_name name;

	text_format(name.text, sizeof name.text, "%s%s%s", member->guest ? GUEST_MARK : "",
	            member->name.text, member->computer ? COMPUTER_MARK : "");
	return name;
}
