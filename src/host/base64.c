#include "host/base64.h"

#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_encode(char *text, const uint8_t *bytes, size_t length)
{
	for (size_t at = 0; at < length; at += 3) {
		uint32_t group = 0;

		for (size_t i = 0; i < 3; i++)
			group = group << 8 | (at + i < length ? bytes[at + i] : 0U);
		memset(text, '=', 4);
		for (size_t i = 0; i < 4 && at + i <= length; i++)
			text[i] = digits[group >> (18 - 6 * i) & 63];
		text += 4;
	}
	*text = '\0';
}

size_t base64_decode(uint8_t *bytes, size_t size, const char *text)
{
	const size_t count = strspn(text, digits);
	size_t length = 0;
	uint32_t held = 0;
	int bits = 0;

	if (count * 3 / 4 > size)
		return 0;
	for (size_t i = 0; i < count; i++) {
		held = held << 6 | (uint32_t)(strchr(digits, text[i]) - digits);
		bits += 6;
		if (bits >= 8) {
			bits -= 8;
			bytes[length++] = (uint8_t)(held >> bits);
		}
	}
	return length;
}
