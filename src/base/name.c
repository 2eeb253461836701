#include "base/name.h"

#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <uninorm.h>

enum {
	NAME_FORMAT = 1,
	LONGEST_TYPED = 256, /* bytes; far more than any name takes, however it is typed */
	ACUTE = 0x301,
	DOT_ABOVE = 0x307,
};

struct name name_from(const char *text)
{
	struct name name = {""};
	size_t used = 0;

	text += strspn(text, " ");
	for (int length = 0; *text && length < NAME_LENGTH; length++) {
		const uint32_t character = text_next(&text);
		const uint32_t shown = text_printable(character) ? character : '?';

		used += text_encode(shown == '"' ? '\'' : shown, name.text + used);
	}
	while (used > 0 && name.text[used - 1] == ' ')
		name.text[--used] = '\0';
	return name;
}

bool name_typed(const char *text, struct name *name)
{
	char tidy[LONGEST_TYPED] = "";
	char composed[LONGEST_TYPED];
	size_t used = 0;
	bool gap = false;
	bool sound = true;

	while (*text && used + 1 + TEXT_LONGEST_CHARACTER < sizeof tidy) {
		const uint32_t character = text_next(&text);

		if (uc_is_property_space(character)) {
			gap = used > 0;
		} else if (character != TEXT_LEFT_TO_RIGHT) { /* as copied from a table */
			if (gap)
				tidy[used++] = ' ';
			gap = false;
			used += text_encode(character, tidy + used);
			sound &= text_printable(character) && character != '"';
		}
	}
	text_compose(composed, sizeof composed, tidy);
	*name = name_from(composed);
	return sound && text_length(composed) <= NAME_LENGTH;
}

bool name_is_blank(uint32_t character)
{
	const uint32_t empty_braille = 0x2800;

	return text_invisible(character) || uc_is_property_space(character) ||
	       character == empty_braille;
}

/* What a small letter, or its capital, passes for. libunistring has no list of these. */
static uint32_t double_of(uint32_t character)
{
	const char *letters = "авекмнорстухѕіјԁԛԝһүαβεζηικμνορτυχıɑɡʻʼیک";
	const char *doubles = "abekmhopctyxsijdqwhyabezhikmnoptyxiag''يك";

	if (character < 0x80)
		return character;
	if (uc_is_property_quotation_mark(character))
		return '\'';
	if (uc_is_property_dash(character))
		return '-';
	while (*letters) {
		const uint32_t twin = text_next(&doubles);

		if (text_next(&letters) == character)
			return twin;
	}
	return character;
}

/* An accent is hidden by its twin, a dot by an i's own, and Greek capitals drop their stress. */
static bool mark_is_lost(uint32_t mark, uint32_t before)
{
	return mark == before ||
	       (mark == DOT_ABOVE && uc_is_property_soft_dotted(double_of(before))) ||
	       (mark == ACUTE && uc_is_script(before, uc_script_byname("Greek")));
}

/* Returns how many are left. */
static size_t simplify(uint32_t *parts, size_t count)
{
	uint32_t before = 0;
	size_t kept = 0;

	for (size_t i = 0; i < count; i++) {
		const uint32_t part = parts[i];

		if (name_is_blank(part) || (text_columns(part) == 0 && mark_is_lost(part, before)))
			continue;
		parts[kept++] = double_of(part);
		before = part;
	}
	return kept;
}

struct folded_name name_fold(struct name name)
{
	uint32_t whole[NAME_MOST_PARTS];
	uint32_t parts[NAME_MOST_PARTS];
	size_t length = 0;
	size_t count = COUNT_OF(parts);
	struct folded_name folded = {""};

	for (const char *text = name.text; *text && length < NAME_LENGTH;)
		whole[length++] = text_next(&text);
	if (length == 0 || !u32_casefold(whole, length, NULL, UNINORM_NFKD, parts, &count))
		return folded;
	length = COUNT_OF(whole);
	if (!u32_normalize(UNINORM_NFC, parts, simplify(parts, count), whole, &length))
		return folded;
	for (size_t i = 0, used = 0; i < length; i++)
		used += text_encode(whole[i], folded.text + used);
	return folded;
}

bool name_same(struct name a, struct name b)
{
	return strcmp(name_fold(a).text, name_fold(b).text) == 0;
}

static enum verdict parse(struct reader *reader, void *record, struct parse_error *error)
{
	int format;
	const enum verdict verdict = reader_check_format(reader, NAME_FORMAT, &format, error);
	struct entry entry;

	if (verdict != VERDICT_SOUND)
		return verdict;
	if (reader_next(reader, &entry, error) != ENTRY_VALUE || !reader_is(&entry, "name")) {
		(void)READER_FAIL(error, entry.line, "expected 'name = ...'");
		return VERDICT_DAMAGED;
	}
	*(struct name *)record = name_from(entry.value);
	return VERDICT_SOUND;
}

static void print(FILE *out, const void *record)
{
	fprintf(out, "format = %d\nname = \"%s\"\n", NAME_FORMAT,
	        ((const struct name *)record)->text);
}

const struct format name_format = {
	.file = "player", .what = "your name", .limit = 4096, .parse = parse, .print = print};

struct name name_read(const char *path)
{
	struct name name = {""};
	struct file_text text;
	struct reader reader;
	struct parse_error error;

	if (!file_read(path, name_format.limit, &text))
		return name;
	reader_start(&reader, text.data, text.length);
	parse(&reader, &name, &error);
	free(text.data);
	return name;
}
