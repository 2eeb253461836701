/* Earning upgrades, and dealing the cards to pick them from. A crew earns together, so each of its
 * pilots is owed as many. */
#ifndef CORE_VOYAGE_CARDS_H
#define CORE_VOYAGE_CARDS_H

#include "core/game.h"

/* Credits a chain that has come home: each link by its place. */
void cards_credit(struct game *game, int32_t links);
/* In all. */
int32_t cards_earned(const struct game *game);
/* How far the credit has come toward the next card; 0 if every slot is paid for. */
int32_t cards_percent(const struct game *game);
bool cards_owed(const struct game *game, int32_t player);

/* The cards for a player's next pick. They depend on the seed, the seat, the hull and the build
 * alone, and none needs a longer chain than the hull can tow. */
void cards_deal(const struct game *game, int32_t player, enum upgrade cards[CARDS_DEALT]);
/* Takes the one of those that the cursor is on. One must be owed. */
void cards_pick(struct game *game, int32_t player);
/* Fills the slots that are paid for, without a choice: for one who starts part of the way. */
void cards_catch_up(struct game *game, int32_t player);
/* The same for one who has just joined, but only as many as another pilot holds, or to leave and
 * rejoin would bring a card early. */
void cards_match_the_crew(struct game *game, int32_t player);
/* For measuring: call before each tick, to give a player as much of this build as they have
 * earned, and no cards. */
void cards_impose(struct game *game, int32_t player, const enum upgrade build[MAX_UPGRADES]);

#endif
