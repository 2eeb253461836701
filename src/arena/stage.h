/* A match, and who has flown in it. Nothing but orders change it, and the same orders always leave
 * the same stage: that is how the clerk follows the server. */
#ifndef ARENA_STAGE_H
#define ARENA_STAGE_H

#include "arena/tally.h"
#include "core/room/match.h"

struct order {
	enum {
		ORDER_JOIN, /* there must be a seat */
		ORDER_LEAVE,
		ORDER_STEP,
	} kind;
	union {
		struct round_pilot person; /* who joins */
		int32_t player;            /* who leaves */
		struct {
			struct commands commands;
			bool away[MAX_PLAYERS];
			bool record, watchable;
		} step;
	};
};

struct stage {
	struct match match;
	struct round_pilot people[MAX_PLAYERS];
	struct tally tally;
	int64_t room;
	bool record, watchable; /* as the people there wish */
	bool just_ended;        /* the last order ended a round */
};

/* The room's identity decides the seed and the identity of each round. */
void stage_start(struct stage *stage, enum mode mode, int64_t room);
/* Returns the number of a person who has joined, or else NOBODY. */
int32_t stage_obey(struct stage *stage, const struct order *order);

bool stage_has_person(const struct stage *stage, int32_t player);
/* The identity of this round. */
int64_t stage_game(const struct stage *stage);
bool stage_in_round(const struct stage *stage);
/* The round as it stands. */
void stage_result(const struct stage *stage, int32_t date, struct round_result *result);

#endif
