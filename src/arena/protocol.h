/* What a room's server and its clients say to each other. Both are of one build, so any of it may
 * change. Either end may be handed any bytes, and anything unsound or out of turn ends the
 * connection.
 *
 * A message is a kind (1 byte), a length (3) and a body, whose fields are in the order that its
 * protocol_put function gives. Numbers have their highest byte first, and text has its length in
 * front. */
#ifndef ARENA_PROTOCOL_H
#define ARENA_PROTOCOL_H

#include "base/bytes.h"
#include "ledger/store.h"
#include "scene/command.h"
#include "scene/roster.h"
#include "scene/stream/bits.h"

enum {
	PROTOCOL_HEADER = 4, /* bytes, as are the next two */
	PROTOCOL_LONGEST_REQUEST = 256,
	PROTOCOL_LONGEST_PIECE = 128 << 10,
	PROTOCOL_MOST_SWITCHES = 15, /* of special weapon, in one command */
};

enum message_kind {
	/* From a client. */
	MESSAGE_HELLO = 'H', /* first, and once */
	MESSAGE_COMMAND = 'C',
	MESSAGE_PULSE = 'P',
	MESSAGE_ACTION = 'A',
	MESSAGE_BYE = 'B', /* no body; a hang-up without it keeps the seat */
	/* From the server. */
	MESSAGE_STATUS = 'S',  /* on each change */
	MESSAGE_TERRAIN = 'T', /* this and the next two are pieces of the stream, uncompressed */
	MESSAGE_KEYFRAME = 'K',
	MESSAGE_DELTA = 'D',
	MESSAGE_FAREWELL = 'F',
};

struct protocol_message {
	int kind; /* an enum message_kind, if the sender is sound */
	struct bits_in body;
};

/* Sent four times a second, and when it changes. */
struct pulse {
	bool away;
	bool stalled; /* the player cannot see the screen, and may connect again */
	bool keyed;   /* since the last pulse */
	bool watchable, record;
	bool slow; /* the link to the player's terminal */
};

struct hello {
	int64_t room;
	uint64_t token; /* the same for all of one person's connections; 0 if nothing tells them */
	uint64_t address; /* as presence/fair_share.h has it */
	enum role role;
	struct digest key; /* for ROLE_PLAYER */
	struct name name;
	struct pulse pulse;
	bool only_to_return; /* to a kept seat, as they have not given the room's name */
};

struct status {
	int64_t game;
	int32_t player;
	int32_t idle_in; /* seconds, or 0 */
	int32_t watchers;
	bool returned;
	struct roster roster;
};

enum farewell {
	FAREWELL_NONE,
	FAREWELL_FULL,
	FAREWELL_ELSEWHERE, /* this is not the room that was asked for */
	FAREWELL_IDLE,
	FAREWELL_AWAY,
	FAREWELL_REPLACED, /* by another connection of the same person's */
	FAREWELL_CLOSED,
	FAREWELL_GARBLED,
	FAREWELL_MADE_ROOM, /* the room has closed for that of another address */
	FAREWELL_LOCKED,
	FAREWELL_REMOVED,
	FAREWELL_VOTED_OUT,
	FAREWELL_KEPT_OUT,         /* having been removed */
	FAREWELL_ADDRESS_KEPT_OUT, /* they have no key, like someone there who was removed */
	FAREWELL_COUNT
};

/* Each adds a whole message. `body` may be NULL. */
void protocol_put(struct bytes *out, enum message_kind kind, const struct bits_out *body);
void protocol_put_hello(struct bytes *out, const struct hello *hello);
void protocol_put_command(struct bytes *out, const struct command *command);
void protocol_put_pulse(struct bytes *out, struct pulse pulse);
void protocol_put_action(struct bytes *out, struct room_action action);
void protocol_put_status(struct bytes *out, const struct status *status);
void protocol_put_farewell(struct bytes *out, enum farewell farewell);

bool protocol_same_status(const struct status *a, const struct status *b);

/* The size of a message, header and all, from its header. */
size_t protocol_size(const char *header);
/* All of it must have come. */
struct protocol_message protocol_open(const char *data);

/* Each makes the body fail unless it is sound and has no byte to spare. */
struct hello protocol_get_hello(struct bits_in *body);
struct command protocol_get_command(struct bits_in *body);
struct pulse protocol_get_pulse(struct bits_in *body);
struct room_action protocol_get_action(struct bits_in *body);
struct status protocol_get_status(struct bits_in *body);
enum farewell protocol_get_farewell(struct bits_in *body);

#endif
