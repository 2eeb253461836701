/* These come first so that the pragma does not reach them. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __clang__
#pragma clang diagnostic ignored "-Wpragma-pack"
#endif
#pragma pack(push, 1)
#include "core/game.h"
#pragma pack(pop)

#include "core/packed.h"

#define GAME(member) sizeof(((struct game *)NULL)->member)

/* Less the lists, which are walked, and what is made afresh in each tick. */
const size_t packed_game = sizeof(struct game) - GAME(players) - GAME(player_count) - GAME(units) -
                           GAME(unit_slots) - GAME(shots) - GAME(shot_slots) - GAME(terrain) -
                           GAME(grid) - GAME(events);
/* Less the ammunition of the kinds that need none. */
const size_t packed_player = sizeof(struct player) - sizeof(struct pilot) -
                             GAME(players[0].trail.points) - SHOT_FIRST_SPECIAL * sizeof(int32_t);
const size_t packed_pilot = sizeof(struct pilot);
const size_t packed_unit = sizeof(struct unit);
const size_t packed_shot = sizeof(struct shot);
