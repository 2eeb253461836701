/* What happened during a tick, for effects and messages. No rule depends on an event. */
#ifndef SCENE_EVENT_H
#define SCENE_EVENT_H

#include "base/geometry.h"

enum event_kind {
	EVENT_WAVE_STARTED,
	EVENT_POINTS,
	EVENT_DESTROYED,  /* value: the unit's kind */
	EVENT_SPARK,      /* a hit that destroyed nothing */
	EVENT_BLAST,      /* value: its radius */
	EVENT_STREAK,     /* value: the kills in it */
	EVENT_TOWED,      /* value: the chain's new length */
	EVENT_LINK_HOME,  /* value: its place in the chain */
	EVENT_BANKED,     /* value: the chain's length. The points are its links', already paid */
	EVENT_CLOSE_CALL, /* that bank had a shrike on its tail */
	EVENT_CHAIN_CUT,  /* value: the links that it has lost */
	EVENT_SEIZED,     /* value: the kind that has the drifter */
	EVENT_FREED,      /* from a shrike's jaws */
	EVENT_EATEN,
	EVENT_AMMO, /* value: the shot's kind */
	EVENT_SHIELD_GAINED,
	EVENT_SHIELD_LOST,
	EVENT_EXTRA_SHIP,
	EVENT_SHRIKE_CAME,
	EVENT_SHRIKE_BALKED, /* its prey has reached home */
	EVENT_SHRIKE_RAGED,  /* a phase of the fight is over */
	EVENT_SHRIKE_SHRANK,
	EVENT_THROWN,  /* a ship, clear of a shrike that was not attacking */
	EVENT_STRUCK,  /* a shrike, by the beacon. value: the plates of armour that it has lost */
	EVENT_CRACKED, /* the last of them is off */
	EVENT_LEARNT,  /* what the lesson was waiting for */
	EVENT_PICKED,  /* value: the upgrade */
	EVENT_UPGRADE_ACTED, /* value: the upgrade */
	EVENT_REELED,        /* a drifter, from this far place into the player's chain */
	/* The rest happen only in the arena. A value that is "who" is another player's number. */
	EVENT_JOINED,
	EVENT_LEFT,
	EVENT_CALLED,    /* value: the call */
	EVENT_ASSIST,    /* a share of a bank. value: who made that */
	EVENT_HANDED,    /* the player has been given a chain. value: who gave it */
	EVENT_SAVED,     /* the player's pod is home. value: who towed it, or NOBODY */
	EVENT_POD_TOWED, /* the player's pod has been picked up. value: who by */
	EVENT_POD_LOST,
	EVENT_LAST_STAND, /* there is no spare ship for the player. value: which stand, from 1 */
	EVENT_ROBBED,     /* the player's chain has been cut. value: who cut it */
	EVENT_LEADS,
	EVENT_STUNNED,  /* value: who fired */
	EVENT_BOUNTY,   /* value: the links of that bank that were taken from the leader */
	EVENT_CATCH_UP, /* more for that bank, as it has left the player behind the leader */
	EVENT_KIND_COUNT
};

enum {
	MAX_EVENTS = 128
};

struct event {
	enum event_kind kind;
	struct vec position;
	int32_t player; /* whom it happened to, or NOBODY */
	int32_t value;
	int32_t points; /* that it was worth */
};

struct events {
	struct event list[MAX_EVENTS];
	int32_t count;
};

#endif
