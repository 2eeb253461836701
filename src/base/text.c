#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/charset.h"
#include "base/width.h"

enum {
	LONGEST_MESSAGE = 2048
};

size_t text_character_size(unsigned char lead)
{
	if (lead < 0x80)
		return 1;
	if (lead < 0xc2 || lead > 0xf4)
		return 0;
	if (lead < 0xe0)
		return 2;
	return lead < 0xf0 ? 3 : 4;
}

uint32_t text_next(const char **text)
{
	static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
	const unsigned char *bytes = (const unsigned char *)(*text)++;
	const size_t size = text_character_size(bytes[0]);

	if (size <= 1)
		return size == 1 ? bytes[0] : TEXT_INVALID;
	uint32_t character = bytes[0] & (0x7fU >> size);
	for (size_t i = 1; i < size; i++) {
		if ((bytes[i] & 0xc0) != 0x80)
			return TEXT_INVALID;
		character = character << 6 | (bytes[i] & 0x3fU);
	}
	if (character < least[size] || character > 0x10ffff || (character >> 11) == (0xd800 >> 11))
		return TEXT_INVALID;
	*text += size - 1;
	return character;
}

size_t text_encode(uint32_t character, char bytes[TEXT_LONGEST_CHARACTER + 1])
{
	static const uint32_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
	const size_t size =
		1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);

	bytes[size] = '\0';
	for (size_t i = size - 1; i > 0; i--, character >>= 6)
		bytes[i] = (char)(0x80 | (character & 0x3f));
	bytes[0] = (char)(lead[size] | character);
	return size;
}

int text_length(const char *text)
{
	int length = 0;

	for (; *text; length++)
		if ((unsigned char)*text < 0x80)
			text++;
		else
			text_next(&text);
	return length;
}

int text_width(const char *text)
{
	int width = 0;

	while (*text)
		if ((unsigned char)*text < 0x80) {
			width++;
			text++;
		} else {
			width += width_of(text_next(&text));
		}
	return width;
}

static bool between(uint32_t character, uint32_t first, uint32_t last)
{
	return character >= first && character <= last;
}

bool text_printable(uint32_t character)
{
	const bool control = character < 0x20 || between(character, 0x7f, 0x9f);
	const bool layout = character == 0x61c || between(character, 0x200b, 0x200f) ||
	                    between(character, 0x2028, 0x202e) ||
	                    between(character, 0x2060, 0x206f);

	return !control && !layout && character != 0xfeff && character != TEXT_INVALID &&
	       character <= 0x10ffff && !between(character, 0xd800, 0xdfff);
}

uint32_t text_fold(uint32_t character)
{
	if (between(character, 'A', 'Z') || (between(character, 0xc0, 0xde) && character != 0xd7) ||
	    between(character, 0x391, 0x3ab) || between(character, 0x410, 0x42f))
		return character + 0x20;
	if (between(character, 0x400, 0x40f))
		return character + 0x50;
	if (character == 0x130) /* the Turkish dotted capital */
		return 'i';
	/* In these blocks each capital is followed by its small letter. */
	if (between(character, 0x100, 0x137) || between(character, 0x14a, 0x177) ||
	    between(character, 0x218, 0x21b) || between(character, 0x490, 0x4bf))
		return character | 1;
	if (between(character, 0x139, 0x148) || between(character, 0x179, 0x17e))
		return character + (character & 1);
	return character;
}

uint32_t text_capital(uint32_t character)
{
	static const uint32_t distances[] = {0x20, 0x50, 1};

	for (size_t i = 0; i < COUNT_OF(distances); i++)
		if (text_fold(character - distances[i]) == character)
			return character - distances[i];
	return character;
}

bool text_same_word(const char *a, const char *b)
{
	while (*a && *b)
		if (text_fold(text_next(&a)) != text_fold(text_next(&b)))
			return false;
	return *a == *b;
}

void text_copy_safe(char *to, size_t size, const char *from)
{
	size_t used = 0;

	/* Most text is plain ASCII. */
	while (*from >= ' ' && *from <= '~' && used + 1 < size)
		to[used++] = *from++;
	while (*from) {
		const uint32_t character = text_next(&from);
		char bytes[TEXT_LONGEST_CHARACTER + 1];
		const size_t length =
			text_encode(text_printable(character) ? character : '?', bytes);

		if (used + length >= size)
			break;
		memcpy(to + used, bytes, length);
		used += length;
	}
	to[used] = '\0';
}

void text_fit(char *to, size_t size, const char *text, int width)
{
	size_t used = 0;

	while (*text) {
		const uint32_t character = text_next(&text);
		const int left = width - width_of(character);
		char bytes[TEXT_LONGEST_CHARACTER + 1];
		const size_t length =
			text_encode(text_printable(character) ? character : '?', bytes);

		if (left < 0 || used + length + (size_t)left >= size)
			break;
		memcpy(to + used, bytes, length);
		used += length;
		width = left;
	}
	for (; width > 0 && used + 1 < size; width--)
		to[used++] = ' ';
	to[used] = '\0';
}

#ifdef __GNUC__
__attribute__((format(printf, 3, 0)))
#endif
static void
format_safely(char *to, size_t size, const char *format, va_list arguments)
{
	char raw[LONGEST_MESSAGE];

	vsnprintf(raw, sizeof raw, format, arguments);
	text_copy_safe(to, size, raw);
}

void text_format(char *to, size_t size, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	format_safely(to, size, format, arguments);
	va_end(arguments);
}

void text_append(char *to, size_t size, const char *format, ...)
{
	const size_t used = strlen(to);
	va_list arguments;

	va_start(arguments, format);
	format_safely(to + used, size - used, format, arguments);
	va_end(arguments);
}

void text_complain(const char *format, ...)
{
	char message[LONGEST_MESSAGE];
	char line[sizeof message + sizeof "starshrike: \n"];
	va_list arguments;

	va_start(arguments, format);
	format_safely(message, sizeof message, format, arguments);
	va_end(arguments);
	snprintf(line, sizeof line, "starshrike: %s\n", message);
	charset_print(stderr, line);
}

bool text_to_number(const char *text, int64_t lowest, int64_t highest, int64_t *number)
{
	int64_t value = 0;

	if (!*text)
		return false;
	for (; *text; text++) {
		if (*text < '0' || *text > '9' || value > (INT64_MAX - (*text - '0')) / 10)
			return false;
		value = value * 10 + (*text - '0');
	}
	if (value < lowest || value > highest)
		return false;
	*number = value;
	return true;
}

int32_t text_to_member(const char *text, const char *(*name_of)(int32_t), int32_t count)
{
	for (int32_t member = 0; member < count; member++)
		if (text_same_word(text, name_of(member)))
			return member;
	return -1;
}

void text_list_members(char *to, size_t size, const char *(*name_of)(int32_t), int32_t count)
{
	text_format(to, size, "%s", name_of(0));
	for (int32_t member = 1; member < count; member++)
		text_append(to, size, "%s%s", member == count - 1 ? " or " : ", ", name_of(member));
}
