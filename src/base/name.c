#include "base/name.h"

#include <stdlib.h>
#include <string.h>

enum {
	NAME_FORMAT = 1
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

static bool blank(uint32_t character)
{
	static const uint32_t ranges[][2] = {{' ', ' '},       {0xa0, 0xa0},     {0xad, 0xad},
	                                     {0x34f, 0x34f},   {0x115f, 0x1160}, {0x2000, 0x200f},
	                                     {0x202f, 0x202f}, {0x205f, 0x206f}, {0x2800, 0x2800},
	                                     {0x3000, 0x3000}, {0x3164, 0x3164}, {0xfe00, 0xfe0f},
	                                     {0xfeff, 0xfeff}};

	for (size_t i = 0; i < COUNT_OF(ranges); i++)
		if (character >= ranges[i][0] && character <= ranges[i][1])
			return true;
	return false;
}

/* The Latin letter that a small Cyrillic or Greek one, or its capital, passes for. */
static uint32_t latin_double(uint32_t character)
{
	const char *others = "авекмнорстухѕіјαβεζηικμνορτυχ";

	for (const char *latin = "abekmhopctyxsijabezhikmnoptyx"; *latin; latin++)
		if (text_next(&others) == character)
			return (uint32_t)*latin;
	return character;
}

struct name name_fold(struct name name)
{
	struct name folded = {""};
	size_t used = 0;

	for (const char *text = name.text; *text;) {
		const uint32_t character = text_next(&text);

		if (!blank(character))
			used += text_encode(latin_double(text_fold(character)), folded.text + used);
	}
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
