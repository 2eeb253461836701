/* What a hull, a sector or an upgrade does for a ship: a change to its numbers, and at most one
 * function, called on one kind of occasion. */
#ifndef CORE_VOYAGE_PERK_H
#define CORE_VOYAGE_PERK_H

#include "core/game.h"

enum trigger {
	ON_NOTHING,
	/* What these two do shows by itself, so only the later ones are reported. */
	ON_TICK,
	ON_FIRE,
	ON_TURN, /* by a right angle or more */
	ON_BOUNCE,
	ON_TOW,
	ON_BANK, /* while the chain is still in tow */
	ON_KILL, /* other: the enemy */
	/* These two do not happen if a perk acts. */
	ON_BITE, /* other: the shrike */
	ON_HIT,
};

enum {
	LAST_LINK = -1
};

struct occasion {
	struct game *game;
	const struct perk *perk;
	struct player *player;
	struct unit *ship, *other;
};

struct perk {
	struct ship_stats change; /* added to the ship's */
	bool brief;               /* that holds only during `rest` */
	enum trigger when;
	int32_t links; /* that must be in tow for it to act */
	/* Returns whether it has acted. */
	bool (*act)(const struct occasion *at);
	int32_t amount; /* for that function */
	int32_t rest;   /* ticks until it can act again, or until the next wave */
	int32_t arms;   /* the link from which on the chain does harm, LAST_LINK, or 0 */
};

/* The standard ship's, with the changes of all of a player's perks and of the shrike's moults. */
struct ship_stats perk_stats(const struct game *game, int32_t player);
/* Returns whether any has acted. `other` may be NULL. */
bool perk_trigger(struct game *game, int32_t player, enum trigger trigger, struct unit *other);
/* Call once in each tick of flight, when all has moved. */
void perk_tick(struct game *game, int32_t player);

/* Whether this perk arms a link of its owner's chain, and whether any of theirs does. */
bool perk_arms(const struct perk *perk, const struct player *owner, int32_t link);
bool perk_any_arms(const struct game *game, const struct unit *link);

/* Parts for the functions. A blast spares shrikes: only the gun and the beacon harm those. */
void perk_blast(const struct occasion *at, struct vec centre, fixed radius);
/* Pays this percentage of a first link's worth, for each link in tow. */
void perk_pay_by_the_link(const struct occasion *at, struct vec where, int32_t percent);

#endif
