/* Drifters, adrift and in tow. A towed one rides the ship's own trail, so it never meets rock. */
#ifndef CORE_SHIP_CHAIN_H
#define CORE_SHIP_CHAIN_H

#include "core/game.h"

void chain_reset_trail(struct player *player, struct vec position);
void chain_extend_trail(struct game *game, const struct unit *ship);

/* What the link at this place pays, and what a whole chain of that length does. */
int32_t chain_link_worth(const struct wave *wave, int32_t link);
int32_t chain_worth(const struct wave *wave, int32_t links);
/* What such a sum comes to with a player's perks. */
int32_t chain_pay(const struct game *game, int32_t player, int32_t worth);
/* The sum of its links' places, by which a chain pays and buys cards. */
int32_t chain_places(int32_t links);
/* How much it slows a ship; less than 0 if it speeds it up. */
int32_t chain_drag_percent(const struct ship_stats *stats, int32_t links);
/* The drifter at this place in a player's chain, or NULL. */
struct unit *chain_link(struct game *game, int32_t player, int32_t link);

/* Adds a drifter to the end of a player's chain, if it is adrift and there is room. */
void chain_take(struct game *game, int32_t player, struct unit *drifter);
/* Puts one player's chain on the end of another's, where there must be room. */
void chain_hand_over(struct game *game, int32_t giver, int32_t taker);
/* Scatters the links from this place back. */
void chain_cut(struct game *game, int32_t player, int32_t link);
/* Takes a drifter, out of its chain if it is in one, for as long as the captor is holding. */
void chain_seize(struct game *game, struct unit *drifter, struct unit *captor);
/* The drifter that a unit has seized, or NULL. */
struct unit *chain_captive(struct game *game, const struct unit *captor);
/* A tick of being towed, so many links behind its ship; and a tick of being seized. */
void chain_follow_the_trail(struct game *game, struct unit *drifter, int32_t place);
void chain_await_release(struct game *game, struct unit *captive);
/* Scores the chain and sends it home. */
void chain_bank(struct game *game, int32_t player);

#endif
