#include "term/glyph.h"

#include <string.h>

#include "base/text.h"

enum {
	WIDE_QUESTION_MARK = 0xff1f
};

static struct glyph_parts numbered[GLYPH_TAIL - GLYPH_FIRST_NUMBERED];
static int count;

uint16_t glyph_join(struct glyph_parts parts)
{
	if (parts.at[0] <= UINT16_MAX && parts.at[1] == 0)
		return (uint16_t)parts.at[0];
	for (int i = 0; i < count; i++)
		if (memcmp(&numbered[i], &parts, sizeof parts) == 0)
			return (uint16_t)(GLYPH_FIRST_NUMBERED + i);
	if (GLYPH_FIRST_NUMBERED + count == GLYPH_TAIL)
		return text_columns(parts.at[0]) == 2 ? WIDE_QUESTION_MARK : '?';
	numbered[count] = parts;
	return (uint16_t)(GLYPH_FIRST_NUMBERED + count++);
}

struct glyph_parts glyph_split(uint16_t glyph)
{
	if (glyph >= GLYPH_FIRST_NUMBERED && glyph < GLYPH_TAIL)
		return numbered[glyph - GLYPH_FIRST_NUMBERED];
	return (struct glyph_parts){{glyph == GLYPH_TAIL ? 0 : glyph}};
}

int glyph_width(uint16_t glyph)
{
	return glyph == GLYPH_TAIL ? 0 : text_columns(glyph_split(glyph).at[0]);
}

char glyph_in_ascii(uint16_t glyph)
{
	const uint32_t base = glyph_split(glyph).at[0];

	return (char)(base < 0x80 ? base : '?');
}
