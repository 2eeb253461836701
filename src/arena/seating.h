/* Who may sit in a room, and for how long. It knows no socket and no clock: its time is in ticks.
 *
 * A warm-up's countdown runs while at least two are there and all are ready, or once the owner has
 * ordered it. When most have been ready for SEATING_PATIENCE, nobody is waited for who has pressed
 * no key in that time. */
#ifndef ARENA_SEATING_H
#define ARENA_SEATING_H

#include "arena/members.h"
#include "arena/room_state.h"

enum {
	SEATING_SILENCE = MILLISECONDS(1500),     /* after which a client counts as stalled */
	SEATING_KEEPS_SEAT = SECONDS(60),         /* for someone who is away, for whatever reason */
	SEATING_IDLE_LIMIT = SECONDS(90),         /* with no key */
	SEATING_WARM_UP_LIMIT = SECONDS(30 * 60), /* with no key, in place of those two */
	SEATING_WARNING = SECONDS(20),            /* before any of them ends */
	SEATING_PATIENCE = SECONDS(60), /* of those who are ready, with one who is silent */
	SEATING_COUNTDOWN = SECONDS(5), /* at the end of a warm-up */
};

struct held_seat {
	bool taken, dropped, returned;
	bool ready;     /* to end the warm-up */
	int32_t member; /* an index into the members' list */
	uint64_t token, address;
	enum role role;
	struct pulse pulse;
	struct command command;       /* all that has come in this tick */
	int32_t silent, absent, idle; /* ticks */
	enum farewell lost_for; /* why it has been taken away, until someone else sits there */
};

/* Is given each order that is applied. */
struct seating_listener {
	void (*hear)(void *context, const struct order *order);
	void *context;
};

struct seating {
	struct room_state state;
	struct held_seat seats[MAX_PLAYERS];
	struct members members;
	struct name name;                 /* the room's; empty for a public one */
	int32_t countdown;                /* ticks, or 0 */
	int32_t waited;                   /* ticks for which most have been ready */
	bool start_ordered;               /* by the owner, whoever is ready */
	int32_t removals, refunded;       /* as in the roster */
	struct seating_listener listener; /* none if zeroed */
};

void seating_start(struct seating *seating, enum mode mode, int64_t identity);
/* Before anyone comes. The room then has an owner, and a warm-up before each round. */
void seating_name_room(struct seating *seating, struct name name);

/* Returns the seat that is being kept for them, or a new one, or NOBODY. A kept seat may still have
 * an older connection. */
int32_t seating_admit(struct seating *seating, const struct hello *hello);
/* Why that has returned NOBODY. */
enum farewell seating_refusal(const struct seating *seating, const struct hello *hello);
/* In a warm-up, to confirm is to be ready, or no longer to be. */
void seating_command(struct seating *seating, int32_t player, const struct command *command);
void seating_pulse(struct seating *seating, int32_t player, struct pulse pulse);
/* What the pilot has no right to is ignored. */
void seating_act(struct seating *seating, int32_t player, struct room_action action);
void seating_rename(struct seating *seating, const struct renaming *renaming);
/* The connection has gone, but the seat is kept if it has a token. */
void seating_drop(struct seating *seating, int32_t player);
void seating_leave(struct seating *seating, int32_t player);

/* Nothing moves in a room without people. */
void seating_tick(struct seating *seating);

/* Counting those for whom a seat is kept. */
int32_t seating_people(const struct seating *seating);
/* The address that the room counts against: `last` for as long as it has a seat, so that nobody can
 * put a room at risk by joining it. */
uint64_t seating_address(const struct seating *seating, uint64_t last);
/* Those who are flying their own ships. */
int32_t seating_present(const struct seating *seating);
/* Whether a hello with this seat's token would be given it. */
bool seating_keeps(const struct seating *seating, int32_t player);
bool seating_is_silent(const struct seating *seating, int32_t player);
/* With no count of watchers. */
struct status seating_status(const struct seating *seating, int32_t player);

#endif
