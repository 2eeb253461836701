#include "scene/hulls.h"

#define AS_CARD(member, name, text, feat, ...) [HULL_##member] = {name, text, feat},

const struct hull_card *hull_card(enum hull hull)
{
	static const struct hull_card cards[HULL_COUNT] = {HULLS(AS_CARD)};

	return &cards[hull];
}

const char *hull_name(int32_t member)
{
	return hull_card((enum hull)member)->name;
}
