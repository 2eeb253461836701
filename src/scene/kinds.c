#include "scene/kinds.h"

const char *unit_state_name(int32_t member)
{
	static const char *const names[STATE_COUNT] = {
		[STATE_ROAMING] = "roaming",     [STATE_ARRIVING] = "arriving",
		[STATE_WAITING] = "waiting",     [STATE_WARNING] = "warning",
		[STATE_ATTACKING] = "attacking", [STATE_FLEEING] = "fleeing",
		[STATE_FEEDING] = "feeding",     [STATE_TOWED] = "towed",
		[STATE_WRECKED] = "wrecked",     [STATE_FADING] = "fading",
	};
	return names[member];
}

const char *difficulty_name(int32_t member)
{
	static const char *const names[DIFFICULTY_COUNT] = {
		[DIFFICULTY_EASY] = "easy",
		[DIFFICULTY_NORMAL] = "normal",
		[DIFFICULTY_HARD] = "hard",
	};
	return names[member];
}

const char *field_kind_name(int32_t member)
{
	static const char *const names[FIELD_KIND_COUNT] = {
		[FIELD_OPEN] = "open",
		[FIELD_BELT] = "belt",
		[FIELD_PLANETS] = "planets",
		[FIELD_BUMPERS] = "bumpers",
	};
	return names[member];
}

const char *phase_name(int32_t member)
{
	static const char *const names[PHASE_COUNT] = {
		[PHASE_FLYING] = "flying",
		[PHASE_TALLY] = "tally",
		[PHASE_OVER] = "over",
	};
	return names[member];
}
