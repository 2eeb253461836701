#include "base/reader.h"

#include <inttypes.h>
#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"

/* Word processors and phones put in the curly ones. */
static const struct {
	const char *open, *close;
} quotes[] = {{"\"", "\""},
              {"'", "'"},
              {"\xe2\x80\x9c", "\xe2\x80\x9d"},
              {"\xe2\x80\x98", "\xe2\x80\x99"}};

struct span {
	const char *start, *end;
};

static bool starts_with(struct span span, const char *text)
{
	return (size_t)(span.end - span.start) >= strlen(text) &&
	       memcmp(span.start, text, strlen(text)) == 0;
}

static size_t blank_at(struct span span)
{
	if (starts_with(span, " ") || starts_with(span, "\t"))
		return 1;
	return starts_with(span, NO_BREAK_SPACE) ? strlen(NO_BREAK_SPACE) : 0;
}

static struct span skip_blanks(struct span span)
{
	while (blank_at(span))
		span.start += blank_at(span);
	return span;
}

static struct span trim(struct span span)
{
	span = skip_blanks(span);
	const char *end = span.start;
	for (struct span rest = span; rest.start < rest.end; rest = skip_blanks(rest))
		end = ++rest.start;
	return (struct span){span.start, end};
}

static bool only_comment(struct span span)
{
	span = skip_blanks(span);
	return span.start == span.end || *span.start == '#' || *span.start == ';';
}

static struct span strip_comment(struct span span)
{
	if (only_comment(span))
		return (struct span){span.start, span.start};
	for (struct span rest = span; rest.start < rest.end; rest.start++) {
		if (!blank_at(rest))
			continue;
		rest = skip_blanks(rest);
		if (only_comment(rest))
			return trim((struct span){span.start, rest.start});
	}
	return span;
}

/* Returns false for a quote that is never closed. `end` is where it ends, with its quote. */
static bool unquote(struct span *value, const char **end)
{
	for (size_t i = 0; i < COUNT_OF(quotes); i++) {
		if (!starts_with(*value, quotes[i].open))
			continue;
		value->start += strlen(quotes[i].open);
		for (struct span rest = *value; rest.start < rest.end; rest.start++) {
			if (starts_with(rest, quotes[i].close) &&
			    only_comment((struct span){rest.start + strlen(quotes[i].close),
			                               rest.end})) {
				value->end = rest.start;
				*end = rest.start + strlen(quotes[i].close);
				return true;
			}
		}
		return false;
	}
	*value = strip_comment(*value);
	*end = value->end;
	return true;
}

static void copy_name(struct entry *entry, struct span name)
{
	size_t length = 0;

	name = trim(name);
	while (name.start < name.end && length + 1 < sizeof entry->name) {
		const unsigned char byte = (unsigned char)*name.start;
		const bool gap = blank_at(name) || byte == '_';

		entry->name[length++] = (char)(gap ? '-' : byte < 0x80 ? text_fold(byte) : byte);
		name = blank_at(name) ? skip_blanks(name) : (struct span){name.start + 1, name.end};
	}
	entry->name[length] = '\0';
}

static bool parse_section(struct span line, struct entry *entry, struct parse_error *error)
{
	const char *close = memchr(line.start, ']', (size_t)(line.end - line.start));

	if (!close || !only_comment((struct span){close + 1, line.end}))
		return READER_FAIL(error, entry->line, "expected '[section]' alone on its line");
	copy_name(entry, (struct span){line.start + 1, close});
	entry->kind = ENTRY_SECTION;
	return true;
}

static bool parse_line(struct span line, struct entry *entry, struct parse_error *error)
{
	const char *sign = line.start;

	if (memchr(line.start, '\0', (size_t)(line.end - line.start)))
		return READER_FAIL(error, entry->line,
		                   "not plain text (if it is UTF-16, save it as UTF-8)");
	if (*line.start == '[')
		return parse_section(line, entry, error);
	while (sign < line.end && *sign != '=' && *sign != ':')
		sign++;
	copy_name(entry, (struct span){line.start, sign});
	if (sign == line.end || sign == line.start)
		return READER_FAIL(error, entry->line, "expected 'name = value'");

	struct span value = skip_blanks((struct span){sign + 1, line.end});
	entry->line_start = line.start;
	entry->value_start = value.start;
	if (!unquote(&value, &entry->value_end))
		return READER_FAIL(error, entry->line, "the value of %s has no closing quote",
		                   entry->name);
	const size_t length = (size_t)(value.end - value.start);
	if (length >= sizeof entry->value)
		return READER_FAIL(error, entry->line, "the value of %s is too long", entry->name);
	memcpy(entry->value, value.start, length);
	entry->value[length] = '\0';
	entry->kind = ENTRY_VALUE;
	return true;
}

static struct span take_line(struct reader *reader)
{
	struct span line = {reader->next, reader->next};

	while (line.end < reader->end && *line.end != '\n' && *line.end != '\r')
		line.end++;
	const struct span rest = {line.end, reader->end};
	reader->next = line.end + (line.end < reader->end) + starts_with(rest, "\r\n");
	reader->line++;
	/* On any line, because files get joined. */
	while (starts_with(line, BYTE_ORDER_MARK))
		line.start += strlen(BYTE_ORDER_MARK);
	return skip_blanks(line);
}

void reader_start(struct reader *reader, const char *text, size_t length)
{
	*reader = (struct reader){.next = text, .end = text + length};
}

enum entry_kind reader_next(struct reader *reader, struct entry *entry, struct parse_error *error)
{
	entry->kind = ENTRY_END;
	entry->name[0] = entry->value[0] = '\0';
	entry->line = reader->line;
	while (reader->next < reader->end && entry->kind == ENTRY_END) {
		const struct span line = take_line(reader);

		entry->line = reader->line;
		if (!only_comment(line) && !parse_line(line, entry, error))
			entry->kind = ENTRY_MALFORMED;
	}
	return entry->kind;
}

bool reader_is(const struct entry *entry, const char *name)
{
	return strcmp(entry->name, name) == 0;
}

enum verdict reader_judge_format(const struct entry *entry, int newest, struct parse_error *error)
{
	int64_t format;

	if (!reader_number(entry, 1, INT32_MAX, &format, error))
		return VERDICT_DAMAGED;
	if (format <= newest)
		return VERDICT_SOUND;
	(void)READER_FAIL(error, entry->line, "format %s is from a newer version of starshrike",
	                  entry->value);
	return VERDICT_NEWER;
}

enum verdict reader_check_format(struct reader *reader, int newest, int *format,
                                 struct parse_error *error)
{
	const struct reader start = *reader;
	struct entry entry;

	if (reader_next(reader, &entry, error) == ENTRY_VALUE && reader_is(&entry, "format")) {
		int64_t number = 0;

		text_to_number(entry.value, 1, newest, &number);
		*format = (int)number;
		return reader_judge_format(&entry, newest, error);
	}
	*reader = start;
	(void)READER_FAIL(error, entry.line, "it does not begin with 'format = N'");
	return VERDICT_DAMAGED;
}

static bool refuse(const struct entry *entry, const char *expected, struct parse_error *error)
{
	return READER_FAIL(error, entry->line, "%s must be %s, not '%.40s'", entry->name, expected,
	                   entry->value);
}

bool reader_number(const struct entry *entry, int64_t lowest, int64_t highest, int64_t *number,
                   struct parse_error *error)
{
	char expected[80];

	if (text_to_number(entry->value, lowest, highest, number))
		return true;
	text_format(expected, sizeof expected, "a whole number from %" PRId64 " to %" PRId64,
	            lowest, highest);
	return refuse(entry, expected, error);
}

bool reader_member(const struct entry *entry, const char *(*name_of)(int32_t), int32_t count,
                   int32_t *member, struct parse_error *error)
{
	char expected[140];

	*member = text_to_member(entry->value, name_of, count);
	if (*member >= 0)
		return true;
	text_list_members(expected, sizeof expected, name_of, count);
	return refuse(entry, expected, error);
}

bool reader_flag(const struct entry *entry, bool *flag, struct parse_error *error)
{
	static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};

	for (size_t i = 0; i < COUNT_OF(words); i++) {
		if (text_same_word(entry->value, words[i])) {
			*flag = i % 2;
			return true;
		}
	}
	return refuse(entry, "yes or no", error);
}
