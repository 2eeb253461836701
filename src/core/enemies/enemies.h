/* The behaviour of each enemy, for the table of unit kinds. Each is in the file that it is named
 * for. */
#ifndef CORE_ENEMIES_ENEMIES_H
#define CORE_ENEMIES_ENEMIES_H

#include "core/game.h"

void raider_act(struct game *game, struct unit *raider);

void lancer_act(struct game *game, struct unit *lancer);

void splitter_act(struct game *game, struct unit *splitter);
void splitter_hurt(struct game *game, struct unit *splitter, struct blow blow);
void splitter_shard_act(struct game *game, struct unit *shard);

void gunner_act(struct game *game, struct unit *gunner);

/* Gives a new leader its wingmen. */
void formation_muster(struct game *game, const struct unit *leader);
void formation_leader_act(struct game *game, struct unit *leader);
void formation_wingman_act(struct game *game, struct unit *wingman);

#endif
