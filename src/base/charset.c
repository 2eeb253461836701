#include "base/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "base/text.h"

static const char *locale_name(void)
{
	static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};

	for (size_t i = 0; i < COUNT_OF(variables); i++) {
		const char *name = getenv(variables[i]);

		if (name && *name)
			return name;
	}
	return "C";
}

static bool mentions_utf8(const char *name)
{
	for (; *name; name++)
		if (strncasecmp(name, "UTF-8", 5) == 0 || strncasecmp(name, "UTF8", 4) == 0)
			return true;
	return false;
}

bool charset_is_utf8(void)
{
	locale_t locale = newlocale(LC_CTYPE_MASK, locale_name(), (locale_t)0);

	if (!locale)
		return mentions_utf8(locale_name());

	const bool utf8 = mentions_utf8(nl_langinfo_l(CODESET, locale));
	freelocale(locale);
	return utf8;
}

bool charset_wants_ascii(FILE *stream)
{
	return isatty(fileno(stream)) && !charset_is_utf8();
}

void charset_print(FILE *stream, const char *text)
{
	if (!charset_wants_ascii(stream)) {
		fputs(text, stream);
		return;
	}
	while (*text) {
		const uint32_t character = text_next(&text);

		if (character == TEXT_LEFT_TO_RIGHT)
			continue;
		for (int column = text_columns(character); column > 0; column--)
			fputc(character < 0x80 ? (int)character : '?', stream);
	}
}

void charset_print_name(FILE *stream, const char *name)
{
	char mark[TEXT_LONGEST_CHARACTER + 1] = "";

	for (const char *text = name; *text;)
		if (text_right_to_left(text_next(&text)))
			text_encode(TEXT_LEFT_TO_RIGHT, mark);
	charset_print(stream, mark);
	charset_print(stream, name);
	charset_print(stream, mark);
}
