/* A match in an empty world, in which a test sets up only what its rule is about. */
#ifndef TESTS_ROOM_H
#define TESTS_ROOM_H

#include "core/room/match.h"
#include "core/sandbox.h"

extern struct match room;

/* A first wave as it comes, with so many people and any computer pilots that make up the number. */
struct game *room_start(enum mode mode, int32_t people);
/* A crew's, emptied but for one far drifter that keeps the wave open. The beacon is at AT(0, 0),
 * and the ships are unguarded and at rest, player N's at AT(30 * N, 40). */
struct game *room_open(int32_t people);

int32_t room_join(void);
/* Puts a ship there, at rest, with so many more drifters in tow. */
void room_put(int32_t player, struct vec position, int links);
void room_wreck(int32_t player);

/* After room_open(), these let no enemy arrive. */
void room_command(int32_t player, struct command command);
void room_run(int ticks);
/* Runs until there is such an event, and returns it. */
struct event room_run_until(enum event_kind kind);

const struct scene_player *room_seen(int32_t player);
bool room_flies(int32_t player);

#endif
