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
	bool fresh; /* the game has yet to hear of them */
};

struct match {
	struct game game;
	struct scene scene; /* the latest. A round's first has no ticks */
	struct entrant entrants[MAX_PLAYERS];
	int32_t company; /* computer pilots make up this many ships */
	bool visited;    /* by a person, at any time */
	int32_t round;
	int32_t podium_ticks; /* since the round ended */
};

/* With a mode of the arena, and computer pilots in its usual number of seats. */
void match_start(struct match *match, enum mode mode, struct setup setup);
/* With computer pilots alone, each as given, and so with nobody to join. */
void match_start_unseen(struct match *match, enum mode mode, struct setup setup,
                        const struct autopilot *pilots, int32_t count);

/* These three show from the next step on. */

/* Seats a person, and returns their number; NOBODY if people have all the seats. */
int32_t match_join(struct match *match, struct pilot_name name);
void match_leave(struct match *match, int32_t player);
/* While a person is away their commands are ignored, and their ship earns nothing, and it is soon
 * safe (away.h). */
void match_set_away(struct match *match, int32_t player, bool away);

/* Advances one tick. After a round and its podium, that starts the next. */
void match_step(struct match *match, const struct commands *commands);

#endif
