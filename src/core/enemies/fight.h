/* Every fifth wave, a shrike that comes for the ship and can be killed. Its health is in equal
 * parts, and it has another tactic for each. */
#ifndef CORE_ENEMIES_FIGHT_H
#define CORE_ENEMIES_FIGHT_H

#include "core/game.h"

enum {
	FIGHT_BRISTLE_TIME = MILLISECONDS(700),
	/* Harm beyond this rate is wasted, so that a stock of specials does not skip a phase. */
	FIGHT_PAIN_DECAY = 2, /* a tick */
	FIGHT_MOST_PAIN = 30,
};

/* Gives a new shrike its size and health. */
void fight_arm(struct game *game, struct unit *shrike);
void fight_act(struct game *game, struct unit *shrike);
void fight_hurt(struct game *game, struct unit *shrike, struct blow blow);

/* How it stands with this shrike, or for NULL once none is left. */
struct scene_fight fight_describe(const struct game *game, const struct unit *shrike);

#endif
