/* A seat in a room, as a feed. The room's server sets the time: scenes come when its socket has
 * them, so `feed.step` is NULL. Nothing here waits, once a seat has been asked for. */
#ifndef FEED_REMOTE_H
#define FEED_REMOTE_H

#include <poll.h>

#include "arena/rooms.h"
#include "base/clock.h"
#include "feed/feed.h"
#include "scene/roster.h"

enum remote_state {
	REMOTE_OUT,
	REMOTE_JOINING, /* there is no scene yet */
	REMOTE_SEATED,
	REMOTE_ENDED, /* refused, put out, or the room has gone: see `reason` */
};

/* How the others see this player. */
struct remote_pilot {
	struct name name;
	bool watchable; /* a room can be watched only while all its people are */
	bool record;    /* a round is recorded if any of its people wants that */
};

/* It must start zeroed. */
struct remote {
	struct feed feed;
	enum remote_state state;
	struct error reason;
	struct room_request request; /* as it was made, with `room` and `mode` as they turned out */
	int64_t game;                /* this round's identity, as a recording and in the ledger */
	int32_t idle_in; /* seconds until an idle player is put out; 0 until it is near */
	bool returned;   /* to a ship that was being kept for them */
	struct roster roster;
	struct remote_line *line; /* private; NULL unless it is joining or seated */
};

/* Finds the room, or starts it, and asks for a seat: their own again if one is being kept. The
 * outcome is in `state`, now or after remote_receive. */
void remote_join(struct remote *remote, struct store *store, const struct room_request *request,
                 struct remote_pilot pilot);
bool remote_is_warming_up(const struct remote *remote);
/* Whether it has ended because the one room that was asked for had no seat. */
bool remote_found_full(const struct remote *remote);
/* The room that is keeping a seat for the store's player under this name, if there is one. */
bool remote_seat_kept(struct store *store, struct name name, struct room_request *request);

/* Says what to poll (a negative descriptor for nothing), and returns by when to call
 * remote_receive anyway, or NEVER. */
usec remote_watch(const struct remote *remote, struct pollfd *watch);
/* Takes in one scene, and tells the room that this process is alive. Call until it returns false,
 * and look at each for its events. */
bool remote_receive(struct remote *remote, usec now);

/* At once. The server merges all that reach it within a tick. */
void remote_send(struct remote *remote, const struct command *command);
void remote_act(struct remote *remote, struct room_action action);
/* A key has been pressed, so the player is not idle. Auto-fire does not count. */
void remote_note_key(struct remote *remote);
/* Hands the ship to the autopilot, or takes it back. */
void remote_set_away(struct remote *remote, bool away);
/* The same while the player's link is stalled. Another terminal of theirs can then have the seat.
 */
void remote_set_stalled(struct remote *remote, bool stalled);
/* For the others to see. */
void remote_set_slow(struct remote *remote, bool slow);
/* Not the name: a seat keeps that, unless a host's ledger changes it. */
void remote_set_pilot(struct remote *remote, struct remote_pilot pilot);

enum remote_leaving {
	REMOTE_FOR_GOOD,
	REMOTE_DROPPED, /* the seat is kept for a minute, unless it is a keyless guest's */
};

void remote_leave(struct remote *remote, enum remote_leaving how);

#endif
