#include "ledger/old_scores.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "scene/scene.h"

enum {
	SCORES_FORMAT = 1
};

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

/* In the file's order, which settles ties. Release 1.0 never wrote more than there is room for. */
static void add(struct scores *scores, const struct score *score)
{
	if (score->points > 0 && scores->count < SCORES_CAPACITY)
		scores->list[scores->count++] = *score;
}

static bool parse_date(const struct entry *entry, int64_t *date, struct parse_error *parse_error)
{
	const char *text = entry->value;
	char digits[sizeof "YYYYMMDD"] = "";

	if (strlen(text) == strlen("YYYY-MM-DD") && text[4] == '-' && text[7] == '-')
		text_format(digits, sizeof digits, "%.4s%.2s%.2s", text, text + 5, text + 8);
	if (text_to_number(digits, 0, INT32_MAX, date) && *date / 100 % 100 >= 1 &&
	    *date / 100 % 100 <= 12 && *date % 100 >= 1 && *date % 100 <= 31)
		return true;
	return READER_FAIL(parse_error, entry->line, "date must be like 2030-01-31, not '%.40s'",
	                   text);
}

/* One [score] section, as far as it has been read. */
struct draft {
	int line;      /* 0 outside a section */
	unsigned seen; /* a bit for each column that has been read soundly */
	int64_t values[COLUMN_COUNT];
	struct name name;
};

static bool parse_value(const struct entry *entry, int32_t column, struct draft *draft,
                        struct parse_error *parse_error)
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
		return parse_date(entry, &draft->values[column], parse_error);
	case COLUMN_TABLE:
		if (!reader_member(entry, scores_table_name, TABLE_COUNT, &table, parse_error))
			return false;
		draft->values[column] = table;
		return true;
	default:
		return reader_number(entry, column == COLUMN_WAVE, highest[column],
		                     &draft->values[column], parse_error);
	}
}

static bool parse_column(const struct entry *entry, struct draft *draft,
                         struct parse_error *parse_error)
{
	const int32_t column = text_to_member(entry->name, column_name, COLUMN_COUNT);

	if (column < 0 || draft->line == 0 || draft->seen & 1U << column)
		return READER_FAIL(parse_error, entry->line, "'%s' does not belong here",
		                   entry->name);
	if (!parse_value(entry, column, draft, parse_error))
		return false;
	draft->seen |= 1U << column;
	return true;
}

static bool finish_draft(const struct draft *draft, struct scores *scores,
                         struct parse_error *parse_error)
{
	const int64_t *values = draft->values;

	if (draft->line == 0)
		return true;
	for (int32_t column = 0; column < COLUMN_COUNT; column++)
		if (!(draft->seen & 1U << column))
			return READER_FAIL(parse_error, draft->line, "this entry has no %s",
			                   column_name(column));
	add(scores, &(struct score){(enum table)values[COLUMN_TABLE], draft->name,
	                            (int32_t)values[COLUMN_SCORE], (int32_t)values[COLUMN_WAVE],
	                            (int32_t)values[COLUMN_DATE], (uint32_t)values[COLUMN_SEED],
	                            values[COLUMN_GAME], PAUSES_UNKNOWN, false});
	return true;
}

/* Returns false for damage, after which reading can go on. */
static bool take_entry(const struct entry *entry, struct draft *draft, struct scores *scores,
                       struct parse_error *parse_error)
{
	if (entry->kind == ENTRY_END || entry->kind == ENTRY_SECTION) {
		const bool whole = finish_draft(draft, scores, parse_error);

		*draft = (struct draft){.line = entry->line};
		return whole;
	}
	return entry->kind == ENTRY_VALUE && parse_column(entry, draft, parse_error);
}

static enum verdict parse(struct reader *reader, void *record, struct parse_error *parse_error)
{
	struct scores *scores = record;
	int format;
	enum verdict verdict = reader_check_format(reader, SCORES_FORMAT, &format, parse_error);
	struct draft draft = {0};
	struct entry entry;
	struct parse_error later;

	scores->count = 0;
	if (verdict == VERDICT_NEWER)
		return verdict;
	do {
		/* The first fault is the one to report. */
		struct parse_error *report = verdict == VERDICT_SOUND ? parse_error : &later;

		reader_next(reader, &entry, report);
		if (!take_entry(&entry, &draft, scores, report))
			verdict = VERDICT_DAMAGED;
	} while (entry.kind != ENTRY_END);
	return verdict;
}

const struct format old_scores_format = {
	.file = "scores", .what = "the old high scores", .limit = 256 << 10, .parse = parse};

bool old_scores_read(const char *path, struct scores *scores, struct error *error)
{
	const char *what = old_scores_format.what;
	struct parse_error parse_error = {0};
	struct file_text text;
	struct reader reader;

	scores->count = 0;
	if (!file_read(path, old_scores_format.limit, &text)) {
		text_format(error->text, sizeof error->text, "Could not read %s: %s (%s)", what,
		            file_cause(errno), path);
		return false;
	}
	reader_start(&reader, text.data, text.length);
	const enum verdict verdict = parse(&reader, scores, &parse_error);
	free(text.data);
	if (verdict == VERDICT_DAMAGED)
		text_format(error->text, sizeof error->text,
		            "Found damage in %s, and took those that can be read (%s:%d: %s)", what,
		            path, parse_error.line, parse_error.cause);
	else if (verdict != VERDICT_SOUND)
		text_format(error->text, sizeof error->text, "Left %s alone: %s (%s)", what,
		            parse_error.cause, path);
	return verdict == VERDICT_SOUND || verdict == VERDICT_DAMAGED;
}
