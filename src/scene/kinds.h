/* The vocabulary that the rules share with whoever watches them. Saved games and recordings hold
 * these by name, so the order may change but a name may not. */
#ifndef SCENE_KINDS_H
#define SCENE_KINDS_H

#include <stdbool.h>
#include <stdint.h>

/* Each kind of unit, with its name. Its rules are NAME_rules in the core, and its look is a row in
 * draw/glyphs.c. */
#define UNIT_KINDS(KIND)                                                                           \
	KIND(UNIT_SHIP, ship)                                                                      \
	KIND(UNIT_DRIFTER, drifter)                                                                \
	KIND(UNIT_SHRIKE, shrike)                                                                  \
	KIND(UNIT_RAIDER, raider)                                                                  \
	KIND(UNIT_LANCER, lancer)                                                                  \
	KIND(UNIT_SPLITTER, splitter)                                                              \
	KIND(UNIT_SHARD, shard)                                                                    \
	KIND(UNIT_GUNNER, gunner)                                                                  \
	KIND(UNIT_LEADER, leader)                                                                  \
	KIND(UNIT_WINGMAN, wingman)                                                                \
	KIND(UNIT_THIEF, thief)                                                                    \
	KIND(UNIT_MINER, miner)                                                                    \
	KIND(UNIT_MINE, mine)                                                                      \
	KIND(UNIT_CHICK, chick)                                                                    \
	KIND(UNIT_AMMO, ammo)                                                                      \
	KIND(UNIT_SHIELD, shield)                                                                  \
	KIND(UNIT_POD, pod)

#define AS_MEMBER(kind, name) kind,
enum unit_kind {
	UNIT_NONE,
	UNIT_KINDS(AS_MEMBER) UNIT_KIND_COUNT
};
#undef AS_MEMBER

enum unit_state {
	STATE_ROAMING,
	STATE_ARRIVING, /* announced, but cannot yet hurt or be hurt */
	STATE_ENTERING, /* a shrike sweeping in, as harmless as that */
	STATE_WAITING,  /* a ship before its first command, a shrike at its lair */
	STATE_WARNING,  /* about to attack */
	STATE_ATTACKING,
	STATE_BRISTLING, /* a shrike about to throw thorns */
	STATE_RESTING,   /* after a lunge that has missed */
	STATE_RAGING,    /* between two phases of a fight, when nothing hurts it */
	STATE_FLEEING,
	STATE_HOLDING, /* a drifter that can still be saved */
	STATE_SEIZED,  /* that drifter */
	STATE_FEEDING,
	STATE_TOWED,
	STATE_WRECKED, /* a ship between lives */
	STATE_FADING,
	STATE_AWAY, /* a ship in the arena that nothing can touch, while its pilot is away */
	STATE_COUNT
};

enum shot_kind {
	SHOT_NONE,
	SHOT_BOLT,
	SHOT_PELLET,
	SHOT_RICOCHET,
	SHOT_STORM,
	SHOT_BOMB,
	SHOT_LANCE,
	SHOT_KIND_COUNT,
	/* The kinds from here on need ammunition. */
	SHOT_FIRST_SPECIAL = SHOT_RICOCHET,
	SHOT_SPECIALS = SHOT_KIND_COUNT - SHOT_FIRST_SPECIAL
};

enum difficulty {
	DIFFICULTY_EASY,
	DIFFICULTY_NORMAL,
	DIFFICULTY_HARD,
	DIFFICULTY_COUNT
};

/* How a game is played. */
enum rules {
	RULES_SOLO,
	RULES_CREW,
	RULES_RIVALS,
	RULES_WARM_UP, /* before each round in a named room; never recorded */
	RULES_COUNT
};

/* What a game counts for: which table its score enters, if any. No rule depends on it. */
enum mode {
	MODE_RANKED,
	MODE_DAILY,
	MODE_PRACTICE, /* from a chosen seed or wave, so not for the tables */
	MODE_DEMO,     /* the autopilot's, and never saved */
	MODE_CREW,     /* this and the next are the arena's, and are never saved either */
	MODE_RIVALS,
	MODE_COUNT
};

static inline bool mode_in_arena(enum mode mode)
{
	return mode == MODE_CREW || mode == MODE_RIVALS;
}

static inline enum rules mode_usual_rules(enum mode mode)
{
	if (mode == MODE_CREW)
		return RULES_CREW;
	return mode == MODE_RIVALS ? RULES_RIVALS : RULES_SOLO;
}

/* Who flies a ship. */
enum seat {
	SEAT_PERSON,
	SEAT_COMPUTER,
	SEAT_AWAY,  /* a person's ship, kept out of trouble until they are back */
	SEAT_EMPTY, /* its ship is a wreck, and is not to be shown */
	SEAT_COUNT
};

/* Follows the name of a pilot who is the computer's. */
#define COMPUTER_MARK " (cpu)"

/* All that pilots can say to each other. */
enum call {
	CALL_NONE,
	CALL_HELP,
	CALL_COMING,
	CALL_FOLLOW,
	CALL_THANKS,
	CALL_COUNT
};

enum wave_kind {
	WAVE_RESCUE,
	WAVE_FIGHT, /* the shrike can be killed */
	WAVE_KIND_COUNT
};

/* The forms that the shrike takes to fight. */
enum boss {
	BOSS_BUTCHER,
	BOSS_THORN_QUEEN,
	BOSS_WIDOW,
	BOSS_COUNT
};

/* What one of them does in a phase of its fight. */
enum tactic {
	TACTIC_LUNGES,
	TACTIC_RINGS,
	TACTIC_CHASE,
	TACTIC_BROOD,
	TACTIC_SPIRAL,
	TACTIC_FLURRY,
	TACTIC_FANS,
	TACTIC_COUNT
};

/* What the shrikes are after. */
enum hunt {
	HUNT_DRIFTERS,
	HUNT_SHIPS,
	HUNT_OVER, /* hunting the ships has cost one */
	HUNT_COUNT
};

enum phase {
	PHASE_FLYING,
	PHASE_TALLY,
	/* Those of the next three that are due follow a tally, in this order. Each is a choice. */
	PHASE_ENDING,
	PHASE_ROUTE,
	PHASE_CARDS,
	PHASE_OVER,
	PHASE_COUNT
};

/* The options at the ending. */
enum ending {
	ENDING_LAND,
	ENDING_FLY_ON,
	ENDING_COUNT
};

/* What the first wave is waiting for the player to do. */
enum lesson {
	LESSON_NONE,
	LESSON_STEER,
	LESSON_TOW,
	LESSON_BANK,
	LESSON_FIRE,
	LESSON_DIAGONAL,
	LESSON_BRAKE,
	LESSON_COUNT
};

/* Each gives a lower-case word for a member of its enum. They share a type so that the tables
 * of a file format can point at any of them. */
typedef const char *kind_namer(int32_t member);
kind_namer unit_kind_name, unit_state_name, shot_kind_name, difficulty_name, rules_name, mode_name,
	wave_kind_name, hunt_name, phase_name, boss_name, tactic_name, event_kind_name,
	material_name, seat_name, call_name, lesson_name;

#endif
