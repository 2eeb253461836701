#include "cast/asciicast.h"

#include <string.h>

#include "base/ticks.h"

static void print_string(FILE *out, const char *text, size_t length)
{
	static const char digits[] = "0123456789abcdef";

	flockfile(out);
	putc_unlocked('"', out);
	for (size_t i = 0; i < length; i++) {
		const unsigned char byte = (unsigned char)text[i];

		if (byte < ' ') {
			for (const char *start = "\\u00"; *start; start++)
				putc_unlocked(*start, out);
			putc_unlocked(digits[byte / 16], out);
			putc_unlocked(digits[byte % 16], out);
			continue;
		}
		if (byte == '"' || byte == '\\')
			putc_unlocked('\\', out);
		putc_unlocked(byte, out);
	}
	putc_unlocked('"', out);
	funlockfile(out);
}

void asciicast_header(FILE *out, int32_t width, int32_t height, const char *title)
{
	fprintf(out, "{\"version\":2,\"width\":%d,\"height\":%d,\"title\":", (int)width,
	        (int)height);
	print_string(out, title, strlen(title));
	fputs(",\"env\":{\"TERM\":\"xterm-256color\"}}\n", out);
}

static void print_event(FILE *out, int32_t tick, char kind, const char *data, size_t length)
{
	/* Not %f, whose decimal point depends on the locale. */
	fprintf(out, "[%d.%03d,\"%c\",", (int)(tick / TICKS_PER_SECOND),
	        (int)(tick % TICKS_PER_SECOND * 1000 / TICKS_PER_SECOND), kind);
	print_string(out, data, length);
	fputs("]\n", out);
}

void asciicast_output(FILE *out, int32_t tick, const char *data, size_t length)
{
	print_event(out, tick, 'o', data, length);
}

void asciicast_marker(FILE *out, int32_t tick, const char *label)
{
	print_event(out, tick, 'm', label, strlen(label));
}
