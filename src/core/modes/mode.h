/* All that differs between the solo game, a crew, rivals and a warm-up. The rest of the core asks a
 * mode's row rather than testing which mode it is in. */
#ifndef CORE_MODES_MODE_H
#define CORE_MODES_MODE_H

#include "core/game.h"

struct mode_rules {
	int32_t company; /* computer pilots make up this many ships */
	int32_t ships;   /* that a pilot starts with */
	/* Lays out the first field and launches the ships. */
	void (*start)(struct game *game);
	/* Last in each tick: brings arrivals, and ends what is over. */
	void (*step)(struct game *game);

	/* For a voyage. */
	void (*give_ship)(struct game *game);
	bool teaches; /* wave 1 starts with the lesson */

	/* The rest are for the arena alone. */

	/* Before anything moves, whatever the phase. */
	void (*begin_tick)(struct game *game, const struct commands *commands);
	/* Brings in the ship of a pilot who has sat down during a round. */
	void (*board)(struct game *game, int32_t player);
	/* Adds to a captured scene what only these rules can say. */
	void (*describe)(const struct game *game, struct scene *scene);

	/* These are optional. */

	int32_t patience;      /* ticks that put off a wave's overtime */
	bool waits_for_people; /* computer pilots are absent while every person is */
	int32_t choice_time;   /* ticks for which a choice waits */
	/* How many pilots share the work of a voyage. */
	int32_t (*size)(const struct game *game);
	/* The percentage of a solo game's enemies that are kept in the sky. */
	int32_t (*crowd)(const struct game *game);
	/* Sees an event whose points have been paid. */
	void (*earned)(struct game *game, struct event event);
	/* Sees a pilot who is about to get up. */
	void (*leave)(struct game *game, int32_t player);
	/* Sees a wreck, which then does not end the shrike's hunt. */
	void (*wreck)(struct game *game, int32_t player);
	/* Sees a player's shot hit an enemy. */
	void (*hit)(struct game *game, int32_t player, const struct unit *enemy);
	/* For wave_step(), in place of counting and paying each player's own ships. */
	bool (*is_lost)(struct game *game);
	void (*settle)(struct game *game);
	/* Stands in for game_fly(). */
	void (*fly)(struct game *game, const struct commands *commands);
	/* Whether a ship gets the drifter or pick-up that is within its reach. */
	bool (*may_collect)(struct game *game, const struct unit *ship, const struct unit *prize);
	/* Sees a chain that has come home, before it is paid. */
	void (*bank)(struct game *game, int32_t player);
	/* Whether a player's shots hit this other ship, and what a hit does. */
	bool (*may_shoot)(const struct game *game, int32_t player, const struct unit *ship);
	void (*shoot)(struct game *game, int32_t player, struct unit *ship);
};

extern const struct mode_rules crew_rules, rivals_rules, warm_up_rules;

const struct mode_rules *mode_rules_of(enum rules rules);

static inline const struct mode_rules *mode_rules(const struct game *game)
{
	return mode_rules_of(game->rules);
}

/* Ticks for which the wave has outlasted the shrike's patience. */
int32_t mode_overtime(const struct game *game);
/* Whether a player's shots hit this unit, which is no enemy. */
bool mode_may_shoot(const struct game *game, int32_t player, const struct unit *unit);

/* How many pilots share the work of the voyage: 1 outside the arena. */
int32_t mode_crew_size(const struct game *game);
/* Of what one pilot alone must bring home, for a card or to strip armour. */
int32_t mode_price_percent(const struct game *game);

#endif
