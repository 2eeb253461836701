/* Who may sit in a room, and for how long. It knows no socket and no clock: its time is in ticks.
 */
#ifndef ARENA_ROOM_H
#define ARENA_ROOM_H

#include "arena/protocol.h"
#include "arena/stage.h"

enum {
	ROOM_SILENCE = MILLISECONDS(1500), /* after which a client counts as stalled */
	ROOM_KEEPS_SEAT = SECONDS(60),     /* for someone who is away, for whatever reason */
	ROOM_IDLE_LIMIT = SECONDS(90),     /* with no key */
	ROOM_WARNING = SECONDS(20),        /* before either ends */
};

struct sitting {
	bool taken, dropped, returned;
	uint64_t token;
	enum role role;
	struct pulse pulse;
	struct command command;       /* all that has come in this tick */
	int32_t silent, absent, idle; /* ticks */
	enum farewell ousted;         /* why the last tick took this seat away, if it did */
};

/* Is given each order that the stage is. */
struct room_listener {
	void (*hear)(void *context, const struct order *order);
	void *context;
};

struct room {
	struct stage stage;
	struct sitting sittings[MAX_PLAYERS];
	struct room_listener listener; /* none if zeroed */
};

void room_start(struct room *room, enum mode mode, int64_t identity);

/* Returns the seat that is being kept for them, or a new one, or NOBODY. A kept seat may still have
 * an older connection. */
int32_t room_admit(struct room *room, const struct hello *hello);
void room_command(struct room *room, int32_t player, const struct command *command);
void room_pulse(struct room *room, int32_t player, struct pulse pulse);
/* The connection has gone, but the seat is kept. */
void room_drop(struct room *room, int32_t player);
void room_leave(struct room *room, int32_t player);

/* Nothing moves in a room without people. */
void room_tick(struct room *room);

/* Counting those for whom a seat is kept. */
int32_t room_people(const struct room *room);
/* Whether a hello with this seat's token would be given it. */
bool room_keeps(const struct room *room, int32_t player);
bool room_is_silent(const struct room *room, int32_t player);
/* With no count of watchers. */
struct status room_status(const struct room *room, int32_t player);

#endif
