#include "scene/kinds.h"

#include "scene/event.h"
#include "scene/terrain.h"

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
		[STATE_AWAY] = "away",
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

const char *rules_name(int32_t member)
{
	static const char *const names[RULES_COUNT] = {
		[RULES_SOLO] = "solo",
		[RULES_CREW] = "crew",
		[RULES_RIVALS] = "rivals",
		[RULES_WARM_UP] = "warm-up",
	};
	return names[member];
}

const char *mode_name(int32_t member)
{
	static const char *const names[MODE_COUNT] = {
		[MODE_RANKED] = "ranked", [MODE_DAILY] = "daily", [MODE_PRACTICE] = "practice",
		[MODE_DEMO] = "demo",     [MODE_CREW] = "crew",   [MODE_RIVALS] = "rivals",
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
		[PHASE_FLYING] = "flying", [PHASE_TALLY] = "tally", [PHASE_ENDING] = "ending",
		[PHASE_ROUTE] = "route",   [PHASE_CARDS] = "cards", [PHASE_OVER] = "over",
	};
	return names[member];
}

const char *boss_name(int32_t member)
{
	static const char *const names[BOSS_COUNT] = {
		[BOSS_BUTCHER] = "butcher",
		[BOSS_THORN_QUEEN] = "thorn-queen",
		[BOSS_WIDOW] = "widow",
	};
	return names[member];
}

const char *tactic_name(int32_t member)
{
	static const char *const names[TACTIC_COUNT] = {
		[TACTIC_LUNGES] = "lunges", [TACTIC_RINGS] = "rings",   [TACTIC_CHASE] = "chase",
		[TACTIC_BROOD] = "brood",   [TACTIC_SPIRAL] = "spiral", [TACTIC_FLURRY] = "flurry",
		[TACTIC_FANS] = "fans",
	};
	return names[member];
}

const char *event_kind_name(int32_t member)
{
	static const char *const names[EVENT_KIND_COUNT] = {
		[EVENT_WAVE_STARTED] = "wave-started",
		[EVENT_POINTS] = "points",
		[EVENT_DESTROYED] = "destroyed",
		[EVENT_SPARK] = "spark",
		[EVENT_BLAST] = "blast",
		[EVENT_STREAK] = "streak",
		[EVENT_TOWED] = "towed",
		[EVENT_LINK_HOME] = "link-home",
		[EVENT_BANKED] = "banked",
		[EVENT_CLOSE_CALL] = "close-call",
		[EVENT_CHAIN_CUT] = "chain-cut",
		[EVENT_SEIZED] = "seized",
		[EVENT_FREED] = "freed",
		[EVENT_EATEN] = "eaten",
		[EVENT_AMMO] = "ammo",
		[EVENT_SHIELD_GAINED] = "shield-gained",
		[EVENT_SHIELD_LOST] = "shield-lost",
		[EVENT_EXTRA_SHIP] = "extra-ship",
		[EVENT_SHRIKE_CAME] = "shrike-came",
		[EVENT_SHRIKE_BALKED] = "shrike-balked",
		[EVENT_SHRIKE_RAGED] = "shrike-raged",
		[EVENT_SHRIKE_SHRANK] = "shrike-shrank",
		[EVENT_THROWN] = "thrown",
		[EVENT_STRUCK] = "struck",
		[EVENT_CRACKED] = "cracked",
		[EVENT_LEARNT] = "learnt",
		[EVENT_PICKED] = "picked",
		[EVENT_UPGRADE_ACTED] = "upgrade-acted",
		[EVENT_REELED] = "reeled",
		[EVENT_JOINED] = "joined",
		[EVENT_LEFT] = "left",
		[EVENT_CALLED] = "called",
		[EVENT_ASSIST] = "assist",
		[EVENT_HANDED] = "handed",
		[EVENT_SAVED] = "saved",
		[EVENT_POD_TOWED] = "pod-towed",
		[EVENT_POD_LOST] = "pod-lost",
		[EVENT_LAST_STAND] = "last-stand",
		[EVENT_ROBBED] = "robbed",
		[EVENT_LEADS] = "leads",
		[EVENT_STUNNED] = "stunned",
		[EVENT_BOUNTY] = "bounty",
		[EVENT_CATCH_UP] = "catch-up",
	};
	return names[member];
}

const char *material_name(int32_t member)
{
	static const char *const names[MATERIAL_COUNT] = {
		[MATERIAL_SPACE] = "space",
		[MATERIAL_ROCK] = "rock",
		[MATERIAL_BUMPER] = "bumper",
		[MATERIAL_PLANET] = "planet",
	};
	return names[member];
}

const char *seat_name(int32_t member)
{
	static const char *const names[SEAT_COUNT] = {
		[SEAT_PERSON] = "person",
		[SEAT_COMPUTER] = "computer",
		[SEAT_AWAY] = "away",
		[SEAT_EMPTY] = "empty",
	};
	return names[member];
}

const char *call_name(int32_t member)
{
	static const char *const names[CALL_COUNT] = {
		[CALL_NONE] = "none",     [CALL_HELP] = "help",     [CALL_COMING] = "coming",
		[CALL_FOLLOW] = "follow", [CALL_THANKS] = "thanks",
	};
	return names[member];
}

const char *lesson_name(int32_t member)
{
	static const char *const names[LESSON_COUNT] = {
		[LESSON_NONE] = "none",   [LESSON_STEER] = "steer", [LESSON_TOW] = "tow",
		[LESSON_BANK] = "bank",   [LESSON_FIRE] = "fire",   [LESSON_DIAGONAL] = "diagonal",
		[LESSON_BRAKE] = "brake",
	};
	return names[member];
}
