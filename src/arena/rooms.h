/* The rooms of a host, or of one user's terminals. A room is listed for as long as its process
 * holds a lock, so one that has died leaves nothing that counts. */
#ifndef ARENA_ROOMS_H
#define ARENA_ROOMS_H

#include "ledger/store.h"
#include "scene/scene.h"

enum {
	ROOMS_MOST = 64 /* whatever the store allows */
};

/* Where someone wants to fly. */
struct room_request {
	enum mode mode;
	struct name name; /* of a room for those who know it; empty for a public one */
	int64_t room;     /* a public one chosen from the list, or 0 for the fullest with a seat */
};

struct room_listing {
	int64_t room; /* its identity, for as long as it runs */
	enum mode mode;
	bool named; /* the name itself is never listed */
	int32_t people;
	struct pilot_name pilots[MAX_PLAYERS]; /* the first `people`; safe to show */
	int32_t round, wave, score;            /* the crew's score, or the leader's */
	int64_t game;                          /* to watch, through live.h; 0 if it cannot be */
};

/* Those that can be joined come first, the fullest first. */
struct rooms {
	struct room_listing list[ROOMS_MOST];
	int count;
};

/* From the list, that is, and without its name. */
bool rooms_can_join(const struct room_listing *room);
/* Only a named room does, and there is then nothing to watch. */
bool rooms_is_warming_up(const struct room_listing *room);
/* The identity of a room's round, as a recording and in the ledger. */
int64_t rooms_game(int64_t room, int32_t round);

/* These create nothing and wait for nothing, so that a screen can call them each second. */

/* A named room's `game` is left out. */
void rooms_list(const struct store *store, struct rooms *rooms);
/* False if no room has that name. */
bool rooms_find_named(const struct store *store, struct name name, struct room_listing *room);
/* The one room that a request names, or has from the list. False if it is not running. */
bool rooms_find(const struct store *store, const struct room_request *request,
                struct room_listing *room);
/* The room where `game` was that round, as it is now; all zeros if it has closed. */
struct room_listing rooms_of_round(const struct store *store, int64_t game, int32_t round);

#endif
