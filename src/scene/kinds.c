#include "scene/kinds.h"

#define AS_NAME(kind, name) [kind] = #name,

const char *unit_kind_name(int32_t member)
{
	static const char *const names[UNIT_KIND_COUNT] = {[UNIT_NONE] = "none",
	                                                   UNIT_KINDS(AS_NAME)};

	return names[member];
}

const char *shot_kind_name(int32_t member)
{
	static const char *const names[SHOT_KIND_COUNT] = {
		[SHOT_NONE] = "none",         [SHOT_BOLT] = "bolt",   [SHOT_PELLET] = "pellet",
		[SHOT_RICOCHET] = "ricochet", [SHOT_STORM] = "storm", [SHOT_BOMB] = "bomb",
		[SHOT_LANCE] = "lance",
	};
	return names[member];
}

const char *unit_state_name(int32_t member)
{
	static const char *const names[STATE_COUNT] = {
		[STATE_ROAMING] = "roaming",     [STATE_ARRIVING] = "arriving",
		[STATE_WAITING] = "waiting",     [STATE_WARNING] = "warning",
		[STATE_ATTACKING] = "attacking", [STATE_FLEEING] = "fleeing",
		[STATE_FEEDING] = "feeding",     [STATE_TOWED] = "towed",
		[STATE_ENTERING] = "entering",   [STATE_BRISTLING] = "bristling",
		[STATE_RESTING] = "resting",     [STATE_RAGING] = "raging",
		[STATE_HOLDING] = "holding",     [STATE_SEIZED] = "seized",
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

const char *mode_name(int32_t member)
{
	static const char *const names[MODE_COUNT] = {
		[MODE_RANKED] = "ranked",
		[MODE_DAILY] = "daily",
		[MODE_PRACTICE] = "practice",
		[MODE_DEMO] = "demo",
	};
	return names[member];
}

const char *wave_kind_name(int32_t member)
{
	static const char *const names[WAVE_KIND_COUNT] = {
		[WAVE_RESCUE] = "rescue",
		[WAVE_FIGHT] = "fight",
	};
	return names[member];
}

const char *hunt_name(int32_t member)
{
	static const char *const names[HUNT_COUNT] = {
		[HUNT_DRIFTERS] = "drifters",
		[HUNT_SHIPS] = "ships",
		[HUNT_OVER] = "over",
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
