/* Where a player's things are kept, and whose they are. saves.h and ledger.h do the keeping. */
#ifndef LEDGER_STORE_H
#define LEDGER_STORE_H

#include "base/address.h"
#include "base/lock_table.h"
#include "ledger/visitor.h"

enum {
	/* The bounds that a store starts with. */
	STORE_USUAL_WATCHERS = 64,
	STORE_USUAL_ROOMS = 12,
	STORE_HOSTED_RECORDINGS_MIB = 1024,
	STORE_LOCAL_RECORDINGS_MIB = 64,
};

/* Private to presence/. The tables are never closed, since that would drop the process's locks. */
struct live_tables {
	struct lock_table games, watchers, slots;
	int64_t announced; /* 0 for no game */
	usec key_noted;    /* in the slot */
};

/* Private to recording/claims.c: the game being recorded. */
struct claim {
	int64_t game; /* 0 for none */
	int file;
};

struct store {
	struct path shared; /* the ledger's folder */
	struct path own;    /* for saves and settings; it need not exist yet */
	enum role role;
	struct visitor visitor; /* for ROLE_PLAYER */
	struct name name;   /* the last that they signed, or else had at the door; may be empty */
	uint64_t address;   /* of a host's visitor, as presence/fair_share.h has it */
	int32_t most_homes; /* that a host may have under `shared`/players */
	int32_t most_watchers; /* that a host may have at once */
	int32_t most_rooms;    /* that may run at once */
	int64_t most_recorded; /* bytes of recordings that may be kept */
	int64_t (*time)(void); /* in Unix seconds; asked each time, as a visit may pass midnight */
	struct error error;    /* the latest; the owner empties it once it has been shown */
	struct address public_address; /* of a host, as far as its operator has given it */
	struct live_tables live;
	struct claim claim;
};

/* An empty path is nowhere: what would be kept there is reported as an error. */
void store_start_local(struct store *store, struct path folder);
/* `visitor` is NULL for a guest. `home` names the player's folder. */
void store_start_hosted(struct store *store, struct path folder, const struct visitor *visitor,
                        struct digest home, int32_t most_homes);

/* YYYYMMDD, UTC. */
int32_t store_today(const struct store *store);

/* The players' folders in a host's; -1 if they cannot be counted. */
int32_t store_count_homes(const char *shared);
/* Makes a newcomer a guest at once if the host is full, so that they know before they play. */
void store_look_for_room(struct store *store);
/* Call before keeping anything of the player's own. On a host it makes their folder; if there is
 * no room for it they become a guest, which is news for the store's error too. False for a guest,
 * and, with an error, if the folder could not be made this time. */
bool store_make_home(struct store *store, struct error *error);
/* Gives a player who has a folder their row in the ledger. store_make_home tries this once. */
bool store_enrol(const struct store *store);

#endif
