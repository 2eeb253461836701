/* A match, and who has flown in it. Nothing but orders change it, and the same orders always leave
 * the same state: that is how the worker follows the server. */
#ifndef ARENA_ROOM_STATE_H
#define ARENA_ROOM_STATE_H

#include "core/room/match.h"
#include "ledger/score.h"

/* A host's player, whom the operator has given another name. */
struct renaming {
	struct digest key; /* empty for nobody */
	struct name name;
};

struct order {
	enum {
		ORDER_JOIN, /* there must be a seat */
		ORDER_LEAVE,
		ORDER_DISOWN, /* someone who has been removed, and has left */
		ORDER_RENAME,
		ORDER_STEP,
	} kind;
	union {
		struct round_pilot person; /* who joins */
		int32_t player;            /* who leaves */
		struct {
			struct round_pilot person;
			int32_t spares; /* that they spent */
		} disowned;
		struct renaming renaming;
		struct {
			struct commands commands;
			bool away[MAX_PLAYERS];
			bool record, watchable;
			bool start; /* ends a warm-up */
		} step;
	};
};

/* What each pilot has done in this round, whether or not they are still in the room. */
struct tally {
	struct round_pilot seated[MAX_PLAYERS]; /* since they sat down */
	struct round_pilot gone[ROUNDS_MOST_PILOTS];
	int gone_count;
};

struct room_state {
	struct match match;
	struct round_pilot people[MAX_PLAYERS];
	struct tally tally;
	int64_t room;
	bool record, watchable; /* as the people there wish */
	bool just_ended;        /* the last order ended a round */
};

/* The room's identity decides the seed and the identity of each round. */
void room_state_start(struct room_state *state, enum mode mode, int64_t room);
/* Returns the number of a person who has joined, or else NOBODY. */
int32_t room_state_apply(struct room_state *state, const struct order *order);

bool room_state_has_person(const struct room_state *state, int32_t player);
/* The identity of this round. */
int64_t room_state_game(const struct room_state *state);
/* Neither on the podium nor in a warm-up. */
bool room_state_in_round(const struct room_state *state);
/* The round as it stands. */
void room_state_result(const struct room_state *state, int32_t date, struct round_result *result);

#endif
