/* What each player has. */
#ifndef CORE_SHIP_PLAYER_H
#define CORE_SHIP_PLAYER_H

#include "core/unit.h"

enum {
	TRAIL_LENGTH = 128,
	FIRST_UPGRADE_PERK = 2, /* after the sector's and the hull's */
	MAX_PERKS = FIRST_UPGRADE_PERK + MAX_UPGRADES,
};

/* What a ship remembers between commands. */
struct helm {
	int32_t reload, special_reload; /* ticks left */
	bool trigger, special_trigger;  /* pulled while reloading */
	bool astern;                    /* the gun */
	int32_t recoil;                 /* ticks left in which `blocked` is refused */
	angle blocked;                  /* the heading that last led into terrain */
};

/* Where the ship has been, a point for each tick in flight. The chain follows it. */
struct trail {
	struct vec points[TRAIL_LENGTH];
	int32_t newest;
};

/* What a player has only in the arena, so it is hashed but never saved. */
struct pilot {
	enum seat seat;
	enum call call;
	int32_t call_ticks; /* for which it is shown, and no other is heard */
	bool absent;        /* away, or a computer pilot who waits for the people that are */
	int32_t absence;    /* ticks */
	int32_t wrecks, assists, saves, stolen, robbed;
	/* In a crew. */
	struct handle pod;
	int32_t air;      /* ticks left in it */
	bool sat_out;     /* some of this last stand */
	uint32_t helpers; /* with the chain in tow: a bit for each player, from the lowest */
	int32_t keeping;  /* ticks left in which a chain that was handed over cannot be again */
	/* A rival's, in ticks. */
	int32_t stun;    /* left */
	int32_t steady;  /* left in which no shot stuns the ship */
	int32_t mending; /* left in which its chain cannot be cut again */
	int32_t loiter;  /* lately spent near the beacon */
	bool won;
};

struct player {
	struct handle ship;
	int32_t score;
	int32_t ships; /* counting the one in flight */
	int32_t ammo[SHOT_KIND_COUNT];
	enum shot_kind special; /* SHOT_NONE exactly when there is no ammunition */
	bool shield;
	int32_t guard;          /* ticks of invulnerability left */
	int32_t chain;          /* drifters in tow */
	enum unit_kind lost_to; /* what took the last ship; UNIT_NONE for a wave with no rescue */
	int32_t rescued, kills, best_chain;
	int32_t streak, streak_ticks; /* kills in a row, and the time left for the next */
	enum upgrade upgrades[MAX_UPGRADES];
	int32_t rests[MAX_PERKS]; /* ticks until each perk can act again */
	int32_t cursor;           /* in a choice */
	bool decided;
	struct helm helm;
	struct trail trail;
	struct pilot pilot;
};

#endif
