/* Pilots who come, go and call to each other during a round. */
#ifndef CORE_ROOM_SEAT_H
#define CORE_ROOM_SEAT_H

#include "core/game.h"

/* Puts a new pilot, with nothing earned, in an empty seat. */
void seat_take(struct game *game, int32_t player, enum seat seat);
/* Takes the ship out of the sky. Its chain is left adrift. */
void seat_empty(struct game *game, int32_t player);
/* Call once a tick, before anything moves: hears calls, and sees to those who are away. */
void seat_step(struct game *game, const struct commands *commands);

#endif
