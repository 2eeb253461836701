#include "store/scores.h"

#include <inttypes.h>
#include <string.h>

#include "scene/scene.h"

enum {
	SCORES_FORMAT = 1
};

_Static_assert((int)TABLE_DAILY == (int)DIFFICULTY_COUNT, "a table for each difficulty");

enum column {
	COLUMN_TABLE,
	COLUMN_NAME,
	COLUMN_SCORE,
	COLUMN_WAVE,
	COLUMN_DATE,
	COLUMN_SEED,
	COLUMN_GAME,
	COLUMN_COUNT
};

static const char *column_name(int32_t member)
{
	static const char *const names[COLUMN_COUNT] = {"table", "name", "score", "wave",
	                                                "date",  "seed", "game"};

	return names[member];
}

const char *scores_table_name(int32_t member)
{
	return member == TABLE_DAILY ? "daily" : difficulty_name(member);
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

static bool compete(const struct score *a, const struct score *b)
{
	return a->table == b->table && (a->table != TABLE_DAILY || a->seed == b->seed);
}

static bool ranks_above(const struct score *a, const struct score *b)
{
	if (compete(a, b))
		return a->points > b->points;
	return a->table != b->table ? a->table < b->table : a->seed > b->seed;
}

int scores_place(const struct scores *scores, int index)
{
	int place = 1;

	while (index - place >= 0 && compete(&scores->list[index - place], &scores->list[index]))
		place++;
	return place;
}

int scores_find(const struct scores *scores, int64_t game)
{
	for (int i = 0; i < scores->count; i++)
		if (scores->list[i].game == game)
			return i;
	return -1;
}

int32_t scores_best(const struct scores *scores, enum table table, uint32_t seed)
{
	const struct score rival = {.table = table, .seed = seed};

	for (int i = 0; i < scores->count; i++)
		if (compete(&scores->list[i], &rival))
			return scores->list[i].points;
	return 0;
}

const struct score *scores_best_of(const struct scores *scores, enum table table, uint32_t seed,
                                   struct name name)
{
	const struct score rival = {.table = table, .seed = seed};

	for (int i = 0; i < scores->count; i++)
		if (compete(&scores->list[i], &rival) &&
		    text_same_word(scores->list[i].name.text, name.text))
			return &scores->list[i];
	return NULL;
}

static void drop_the_surplus(struct scores *scores)
{
	const int count = scores->count;
	int days = 0;

	scores->count = 0;
	for (int i = 0; i < count; i++) {
		scores->list[scores->count] = scores->list[i];
		const int place = scores_place(scores, scores->count);

		days += scores->list[i].table == TABLE_DAILY && place == 1;
		scores->count += place <= SCORES_PLACES && days <= SCORES_DAYS;
	}
}

bool scores_add(struct scores *scores, const struct score *score)
{
	int at = 0;

	if (score->points == 0 || scores_find(scores, score->game) >= 0)
		return false;
	while (at < scores->count && !ranks_above(score, &scores->list[at]))
		at++;
	memmove(&scores->list[at + 1], &scores->list[at],
	        (size_t)(scores->count - at) * sizeof *score);
	scores->list[at] = *score;
	scores->count++;
	drop_the_surplus(scores);
	return scores_find(scores, score->game) >= 0;
}

static bool parse_date(const struct entry *entry, int64_t *date, struct fault *fault)
{
	const char *text = entry->value;
	char digits[sizeof "YYYYMMDD"] = "";

	if (strlen(text) == strlen("YYYY-MM-DD") && text[4] == '-' && text[7] == '-')
		text_format(digits, sizeof digits, "%.4s%.2s%.2s", text, text + 5, text + 8);
	if (text_to_number(digits, 0, INT32_MAX, date) && *date / 100 % 100 >= 1 &&
	    *date / 100 % 100 <= 12 && *date % 100 >= 1 && *date % 100 <= 31)
		return true;
	return READER_FAIL(fault, entry->line, "date must be like 2030-01-31, not '%.40s'", text);
}

/* One [score] section, as far as it has been read. */
struct draft {
	int line;      /* 0 outside a section */
	unsigned seen; /* a bit for each column that has been read soundly */
	int64_t values[COLUMN_COUNT];
	struct name name;
};

static bool parse_value(const struct entry *entry, int32_t column, struct draft *draft,
                        struct fault *fault)
{
	static const int64_t highest[COLUMN_COUNT] = {[COLUMN_SCORE] = MAX_COUNT,
	                                              [COLUMN_WAVE] = MAX_WAVE,
	                                              [COLUMN_SEED] = UINT32_MAX,
	                                              [COLUMN_GAME] = INT64_MAX};
	int32_t table;

	switch (column) {
	case COLUMN_NAME:
		draft->name = name_from(entry->value);
		return true;
	case COLUMN_DATE:
		return parse_date(entry, &draft->values[column], fault);
	case COLUMN_TABLE:
		if (!reader_member(entry, scores_table_name, TABLE_COUNT, &table, fault))
			return false;
		draft->values[column] = table;
		return true;
	default:
		return reader_number(entry, column == COLUMN_WAVE, highest[column],
		                     &draft->values[column], fault);
	}
}

static bool parse_column(const struct entry *entry, struct draft *draft, struct fault *fault)
{
	const int32_t column = text_to_member(entry->name, column_name, COLUMN_COUNT);

	if (column < 0 || draft->line == 0 || draft->seen & 1U << column)
		return READER_FAIL(fault, entry->line, "'%s' does not belong here", entry->name);
	if (!parse_value(entry, column, draft, fault))
		return false;
	draft->seen |= 1U << column;
	return true;
}

static bool finish_draft(const struct draft *draft, struct scores *scores, struct fault *fault)
{
	const int64_t *values = draft->values;

	if (draft->line == 0)
		return true;
	for (int32_t column = 0; column < COLUMN_COUNT; column++)
		if (!(draft->seen & 1U << column))
			return READER_FAIL(fault, draft->line, "this entry has no %s",
			                   column_name(column));
	scores_add(scores,
	           &(struct score){(enum table)values[COLUMN_TABLE], draft->name,
	                           (int32_t)values[COLUMN_SCORE], (int32_t)values[COLUMN_WAVE],
	                           (int32_t)values[COLUMN_DATE], (uint32_t)values[COLUMN_SEED],
	                           values[COLUMN_GAME]});
	return true;
}

/* Returns false for damage, after which reading can go on. */
static bool take_entry(const struct entry *entry, struct draft *draft, struct scores *scores,
                       struct fault *fault)
{
	if (entry->kind == ENTRY_END || entry->kind == ENTRY_SECTION) {
		const bool whole = finish_draft(draft, scores, fault);

		*draft = (struct draft){.line = entry->line};
		return whole;
	}
	return entry->kind == ENTRY_VALUE && parse_column(entry, draft, fault);
}

static enum verdict parse(struct reader *reader, void *record, struct fault *fault)
{
	struct scores *scores = record;
	int format;
	enum verdict verdict = reader_check_format(reader, SCORES_FORMAT, &format, fault);
	struct draft draft = {0};
	struct entry entry;
	struct fault later;

	scores->count = 0;
	if (verdict == VERDICT_NEWER)
		return verdict;
	do {
		/* The first fault is the one to report. */
		struct fault *report = verdict == VERDICT_SOUND ? fault : &later;

		reader_next(reader, &entry, report);
		if (!take_entry(&entry, &draft, scores, report))
			verdict = VERDICT_DAMAGED;
	} while (entry.kind != ENTRY_END);
	return verdict;
}

static void print(FILE *out, const void *record)
{
	const struct scores *scores = record;

	fprintf(out, "format = %d\n", SCORES_FORMAT);
	for (int i = 0; i < scores->count; i++) {
		const struct score *score = &scores->list[i];

		fprintf(out,
		        "\n[score]\ntable = %s\nname = \"%s\"\nscore = %" PRId32 "\nwave = %" PRId32
		        "\ndate = %s\nseed = %" PRIu32 "\ngame = %" PRId64 "\n",
		        scores_table_name((int32_t)score->table), score->name.text, score->points,
		        score->wave, scores_date(score->date).text, score->seed, score->game);
	}
}

const struct format scores_format = {"scores", "the high scores", 256 << 10, true, parse, print};
