/* All that differs between the solo game, a crew and rivals. The rest of the core asks a mode's row
 * rather than testing which mode it is in. */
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

	/* The rest are for the arena alone. */

	/* Brings in the ship of a pilot who has sat down during a round. */
	void (*board)(struct game *game, int32_t player);
	/* Adds to a captured scene what only these rules can say. */
	void (*describe)(const struct game *game, struct scene *scene);
};

extern const struct mode_rules crew_rules, rivals_rules;

const struct mode_rules *mode_rules_of(enum mode mode);

static inline const struct mode_rules *mode_rules(const struct game *game)
{
	return mode_rules_of(game->mode);
}

#endif
