/* A sector's last wave, which goes on until the shrike is beaten. Its health is in equal parts.
 * For each it first wears armour and hunts drifters, and only a banked chain can strip that; then
 * it is bare, and comes for the ship with a new tactic. */
#ifndef CORE_ENEMIES_FIGHT_H
#define CORE_ENEMIES_FIGHT_H

#include "core/game.h"

enum {
	FIGHT_BRISTLE_TIME = MILLISECONDS(700),
	/* Harm beyond this rate is wasted, so that a stock of specials does not skip a phase. */
	FIGHT_PAIN_DECAY = 3, /* a tick */
	FIGHT_MOST_PAIN = 30,
};

/* Gives a new shrike its size, health and armour. */
void fight_arm(struct game *game, struct unit *shrike);
/* Call once in each tick of a fight: keeps drifters in the field for as long as there is armour. */
void fight_step(struct game *game);
/* The beacon's blow, for a player's chain of so many links. Nothing, unless there is armour. */
void fight_strike(struct game *game, int32_t player, int32_t links);
void fight_act(struct game *game, struct unit *shrike);
void fight_hurt(struct game *game, struct unit *shrike, struct blow blow);

/* How it stands with this shrike, or for NULL once none is left. */
struct scene_fight fight_describe(const struct game *game, const struct unit *shrike);

#endif
