#include "scene/sectors.h"

#define AS_CARD(member, name, threat, pay, ...) [SECTOR_##member] = {name, threat, pay},

const struct sector_card *sector_card(enum sector sector)
{
	static const struct sector_card cards[SECTOR_COUNT] = {[SECTOR_NONE] = {"none", "", ""},
	                                                       SECTORS(AS_CARD)};

	return &cards[sector];
}

const char *sector_name(int32_t member)
{
	return sector_card((enum sector)member)->name;
}
