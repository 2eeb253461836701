/* Several people at terminals of their own, for trials of the arena. */
#ifndef TESTS_PARTY_H
#define TESTS_PARTY_H

#include "host/arcade.h"
#include "rig/fast_room.h"
#include "rig/room_list.h"

#define PARTY_FOLDER "arcade"

/* A test after which every room in ./arcade or the user's own folder is ended, even if it failed.
 * A room's server is in a session of its own, where Check cannot reach it. */
#define PARTY_EACH(name, count)                                                                    \
	static void name##_party(int nth);                                                         \
	TEST_EACH(name, count)                                                                     \
	{                                                                                          \
		party_hold(name##_party, nth);                                                     \
	}                                                                                          \
	static void name##_party(__attribute__((unused)) int nth)

#define PARTY(name) PARTY_EACH(name, 1)

void party_hold(void (*test)(int nth), int nth);

/* Opens a crew's room in ./arcade, which ticks in real time while the party is pumped. A room that
 * a player starts has a new world each time; this one is for tests that need things to happen. */
struct fast_room *party_open_room(void);
void party_close_room(void);

/* Runs a shell command on a new terminal, and does not wait. */
struct rig *party_start(const char *command);
/* A player whom the host knows by that name, with more options. It does not wait either. */
struct rig *party_visit(const char *player, const char *options);
/* The same, or with `hosted` false one of a user's own terminals; once they have a ship. */
struct rig *party_join(bool hosted, const char *player, const char *options);

/* Keeps every terminal moving for a moment, since one that stands still loses its ship. */
void party_pump(usec deadline);
/* All the screens, for a failure's message. */
const char *party_screens(void);

#define PARTY_AWAIT(condition)                                                                     \
	for (const usec until = clock_now() + PATIENCE; !(condition); party_pump(until))           \
	REQUIRE(clock_now() < until, "never: %s\n%.3000s", #condition, party_screens())

bool party_shows(struct rig *rig, const char *text);
#define PARTY_SEES(rig, text) PARTY_AWAIT(party_shows(rig, text))
/* The line of standings has this for the player's own ship. */
#define SEATED "@:YOU"

#define ASKED_NAME "WHO IS FLYING?"
/* Waits for the text, and skips the question of a name if that comes first. */
void party_skip_name(struct rig *rig, const char *text);

/* As a named room's owner does from its warm-up. Returns once the round has begun. */
void party_start_round(struct rig *owner);

/* Expects a call of this player's to be seen by another: the room obeys only one who is there. */
void party_assert_heard(struct rig *caller, const char *name, struct rig *hearer);
/* Leaves a room by its keys, and expects status 0 and the terminal as it was found. */
void party_quit(struct rig *rig);
/* Returns the status as a shell gives it. */
int party_await_exit(struct rig *rig);

#endif
