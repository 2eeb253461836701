/* What goes on in a room: round after round, for the people who are there and for the computer
 * pilots that make up the number. A room's server and --simulate both run it. */
#ifndef CORE_ROOM_MATCH_H
#define CORE_ROOM_MATCH_H

#include "core/game.h"
#include "core/pilot/autopilot.h"

/* Who has a seat, from round to round. */
struct entrant {
	enum seat seat;
	struct pilot_name name;
	struct autopilot autopilot; /* flies unless the seat is SEAT_PERSON */
	int32_t wins;
	int32_t spares_spent; /* of a crew's, in this run */
	bool fresh;           /* the game has yet to hear of them */
};

struct match {
	struct game game;
	struct scene scene; /* the latest. A round's first has no ticks */
	struct entrant entrants[MAX_PLAYERS];
	int32_t company;         /* computer pilots make up this many ships */
	bool visited;            /* by a person, at any time */
	bool warms_up;           /* before each round */
	int32_t spares_refunded; /* in this run */
	int32_t round;
	int32_t podium_ticks; /* since the round ended */
};

/* With a mode of the arena, and computer pilots in its usual number of seats. */
void match_start(struct match *match, enum mode mode, struct setup setup);
/* With computer pilots alone, each as given, and so with nobody to join. */
void match_start_unseen(struct match *match, enum mode mode, struct setup setup,
                        const struct autopilot *pilots, int32_t count);

/* From now on each round waits in a warm-up. Call it before anyone has joined. */
void match_use_warm_ups(struct match *match);
static inline bool match_is_warming_up(const struct match *match)
{
	return match->game.rules == RULES_WARM_UP;
}

/* In place of a step. */
void match_end_warm_up(struct match *match);

/* These four show from the next step on. */

/* Seats a person, and returns their number; NOBODY if people have all the seats. */
int32_t match_join(struct match *match, struct pilot_name name);
void match_leave(struct match *match, int32_t player);
/* While a person is away their commands are ignored, and their ship earns nothing, and it is soon
 * safe (away.h). */
void match_set_away(struct match *match, int32_t player, bool away);
/* Gives a crew back spares that a pilot has wasted. A run is given no more than it can hold at
 * once, or pilots could be used up and removed for ever. */
void match_refund(struct match *match, int32_t spares);

/* Advances one tick. After a round and its podium, that starts the next, or its warm-up. */
void match_step(struct match *match, const struct commands *commands);

#endif
