/* The one reader behind every file: `name = value` lines, `[section]` lines and comments, as
 * people and their editors write them. */
#ifndef BASE_READER_H
#define BASE_READER_H

#include "base/text.h"

/* What is wrong with a file. The cause is safe to show. */
struct parse_error {
	int line; /* 0 for the file as a whole */
	char cause[200];
};

enum entry_kind {
	ENTRY_END,
	ENTRY_SECTION,
	ENTRY_VALUE,
	ENTRY_MALFORMED, /* reading can go on with the next line */
};

struct entry {
	enum entry_kind kind;
	int line;
	const char *line_start, *value_start, *value_end; /* in the text, quotes included */
	char name[48];    /* in lower case, with '-' for each run of spaces or underscores */
	char value[1024]; /* without its quotes and comment */
};

struct reader {
	const char *next, *end;
	int line;
};

enum verdict {
	VERDICT_SOUND,
	VERDICT_DAMAGED,
	VERDICT_NEWER, /* written by a later release */
	VERDICT_NO_MEMORY,
};

/* The text need not end with a NUL, and must outlive the reader. */
void reader_start(struct reader *reader, const char *text, size_t length);
/* Fills in `error` for ENTRY_MALFORMED. */
enum entry_kind reader_next(struct reader *reader, struct entry *entry, struct parse_error *error);

/* Reads the `format = N` line that begins each file that the game writes, into `format`. */
enum verdict reader_check_format(struct reader *reader, int newest, int *format,
                                 struct parse_error *error);
/* The same, for that line once read. */
enum verdict reader_judge_format(const struct entry *entry, int newest, struct parse_error *error);

/* Each of these converts an entry's value, or fills in `error` and returns false. */
bool reader_number(const struct entry *entry, int64_t lowest, int64_t highest, int64_t *number,
                   struct parse_error *error);
bool reader_member(const struct entry *entry, const char *(*name_of)(int32_t), int32_t count,
                   int32_t *member, struct parse_error *error);
bool reader_flag(const struct entry *entry, bool *flag, struct parse_error *error);

bool reader_is(const struct entry *entry, const char *name);

/* Fills in `error`, and is false, so that a parser can return it. */
#define READER_FAIL(error, at, ...)                                                                \
	((error)->line = (at), text_format((error)->cause, sizeof(error)->cause, __VA_ARGS__),     \
	 false)

#endif
