#include "store/name.h"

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

static enum verdict parse(struct reader *reader, void *record, struct fault *fault)
{
	int format;
	const enum verdict verdict = reader_check_format(reader, NAME_FORMAT, &format, fault);
	struct entry entry;

	if (verdict != VERDICT_SOUND)
		return verdict;
	if (reader_next(reader, &entry, fault) != ENTRY_VALUE || !reader_is(&entry, "name")) {
		(void)READER_FAIL(fault, entry.line, "expected 'name = ...'");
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

const struct format name_format = {"player", "your name", 4096, false, parse, print};
