#include "scene/upgrades.h"

#define AS_CARD(member, name, family, text, ...)                                                   \
	[UPGRADE_##member] = {name, UPGRADES_##family, text},

const struct upgrade_card *upgrade_card(enum upgrade upgrade)
{
	static const struct upgrade_card cards[UPGRADE_COUNT] = {
		[UPGRADE_NONE] = {.name = "none", .text = ""}, UPGRADES(AS_CARD)};

	return &cards[upgrade];
}

const char *upgrade_name(int32_t member)
{
	return upgrade_card((enum upgrade)member)->name;
}

const char *upgrade_family_name(int32_t member)
{
	static const char *const names[UPGRADE_FAMILY_COUNT] = {
		[UPGRADES_ARMS] = "arms",       [UPGRADES_GUN] = "gun",
		[UPGRADES_RIG] = "rig",         [UPGRADES_ESCAPE] = "escape",
		[UPGRADES_BARGAIN] = "bargain",
	};
	return names[member];
}

int32_t upgrade_count(const enum upgrade build[MAX_UPGRADES])
{
	int32_t count = 0;

	while (count < MAX_UPGRADES && build[count] != UPGRADE_NONE)
		count++;
	return count;
}

bool upgrade_is_in(const enum upgrade build[MAX_UPGRADES], enum upgrade upgrade)
{
	for (int32_t i = 0; i < MAX_UPGRADES; i++)
		if (build[i] == upgrade)
			return true;
	return false;
}
