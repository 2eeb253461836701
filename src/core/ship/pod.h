/* A wrecked pilot of a crew. A pod crawls under its pilot's keys, and rides at the end of the chain
 * of a ship that touches it, without being one of its links. */
#ifndef CORE_SHIP_POD_H
#define CORE_SHIP_POD_H

#include "core/game.h"

/* Puts a player in a pod where their wreck is. It is thrown clear if that is near the beacon. */
void pod_eject(struct game *game, int32_t player);
/* The pod that a player is in, or NULL. */
struct unit *pod_of(struct game *game, int32_t player);
void pod_obey(struct unit *pod, const struct command *command);

void pod_tow(struct game *game, struct unit *pod, int32_t tower);
/* Sets it adrift, if it is in tow. */
void pod_drop(struct unit *pod);

#endif
