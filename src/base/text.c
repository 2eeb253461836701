#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <uninorm.h>
#include <unistr.h>
#include <uniwidth.h>

#include "base/charset.h"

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
	ucs4_t character = (unsigned char)**text;
	const int size = character < 0x80 ? 1 : u8_strmbtouc(&character, (const uint8_t *)*text);

	*text += size > 0 ? size : 1;
	return size > 0 ? character : TEXT_INVALID;
}

size_t text_encode(uint32_t character, char bytes[TEXT_LONGEST_CHARACTER + 1])
{
	const int written = u8_uctomb((uint8_t *)bytes, character, TEXT_LONGEST_CHARACTER);
	const size_t size = written > 0 ? (size_t)written : 0;

	bytes[size] = '\0';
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

int text_columns(uint32_t character)
{
	if (character < 0x80 || !text_printable(character))
		return 1;
	/* uc_width misses a few of these, such as Kannada's vowel signs. */
	if (uc_is_general_category_withtable(character, UC_CATEGORY_MASK_Mn))
		return 0;
	return uc_width(character, "UTF-8");
}

int text_width(const char *text)
{
	int width = 0;

	while (*text)
		if ((unsigned char)*text < 0x80) {
			width++;
			text++;
		} else {
			width += text_columns(text_next(&text));
		}
	return width;
}

/* It steers the text round it. The joiners do too, but Persian and Hindi are spelt with them. */
static bool is_layout(uint32_t character)
{
	const bool punctuation = character >= 0x2000 && character <= 0x206f;

	return uc_is_property_bidi_control(character) || character == 0xfeff ||
	       (punctuation && text_invisible(character) &&
	        !uc_is_property_join_control(character));
}

bool text_printable(uint32_t character)
{
	const uint32_t controls = UC_CATEGORY_MASK_Cc | UC_CATEGORY_MASK_Cs | UC_CATEGORY_MASK_Zl |
	                          UC_CATEGORY_MASK_Zp;

	if (character < 0x80)
		return character >= ' ' && character <= '~';
	return character <= 0x10ffff && character != TEXT_INVALID &&
	       !uc_is_general_category_withtable(character, controls) && !is_layout(character);
}

bool text_invisible(uint32_t character)
{
	return uc_is_property_default_ignorable_code_point(character);
}

bool text_right_to_left(uint32_t character)
{
	const int kind = character < 0x80 ? UC_BIDI_L : uc_bidi_category(character);

	return kind == UC_BIDI_R || kind == UC_BIDI_AL || kind == UC_BIDI_AN;
}

uint32_t text_fold(uint32_t character)
{
	if (character < 0x80)
		return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
	return uc_tolower(character);
}

uint32_t text_capital(uint32_t character)
{
	return uc_toupper(character);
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

void text_compose(char *to, size_t size, const char *from)
{
	size_t length;
	char *composed = (char *)u8_normalize(UNINORM_NFC, (const uint8_t *)from, strlen(from) + 1,
	                                      NULL, &length);

	text_copy_safe(to, size, composed ? composed : from);
	free(composed);
}

void text_fit(char *to, size_t size, const char *text, int width)
{
	size_t used = 0;

	while (*text) {
		const uint32_t character = text_next(&text);
		const int left = width - text_columns(character);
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
