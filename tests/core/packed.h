/* The bytes of a game's structs that need rows in the schema, without the padding in which a new
 * flag could hide. */
#ifndef TESTS_CORE_PACKED_H
#define TESTS_CORE_PACKED_H

#include <stddef.h>

extern const size_t packed_game, packed_player, packed_pilot, packed_unit, packed_shot;

#endif
