/* What a host's operator can see of each visit, and how they end one. None of it needs the ledger.
 */
#ifndef PRESENCE_VISITS_H
#define PRESENCE_VISITS_H

#include <sys/types.h>

#include "ledger/store.h"

#define VISITS_FILE "status.lock"

enum {
	VISITS_MOST = 11264 /* every slot and every pass */
};

enum pastime {
	PASTIME_UNKNOWN,
	PASTIME_TITLE, /* or a page that opens from it */
	PASTIME_SOLO,
	PASTIME_ROOM,
	PASTIME_WATCHING,
	PASTIME_COUNT
};

/* Those that its command gave. */
struct visit_limits {
	int32_t players, watchers, rooms, saves;
};

/* A visit that could not write, as on a full disk, has only its process. Its text is safe to show.
 */
struct visit {
	pid_t process;
	int64_t since;          /* Unix seconds */
	struct visitor visitor; /* with no key, it has no fingerprint */
	char address[64];
	struct visit_limits limits;
	struct name name; /* as the store has it; may be empty */
	int32_t role;     /* enum role */
	int32_t pastime;  /* enum pastime */
	int64_t room;     /* for PASTIME_ROOM */
};

struct visits {
	struct visit list[VISITS_MOST]; /* the oldest first */
	int count;
};

/* Lists this process for as long as it lives. `connection` is SSH_CONNECTION's value, or NULL. */
void visits_begin(const struct store *store, const struct visitor *visitor, const char *connection,
                  struct visit_limits limits);
/* Cheap unless something has changed. `room` is 0 outside one. */
void visits_update(const struct store *store, int64_t room);
/* Whether the operator is ending this visit. Worth asking when SAVE_LOCK_SIGNAL has come. */
bool visits_is_kicked(void);

/* These two are not for a visit, which would lose its row. */

/* Creates nothing. False sets errno. */
bool visits_list(const char *folder, struct visits *visits);
/* Asks the process to save and go, and kills it after three seconds, but only while it is one of
 * this host's visits. Returns whether it no longer is. */
bool visits_kick(const char *folder, pid_t process);

#endif
