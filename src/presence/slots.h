/* A host's slots, of which each visitor who has come to play holds one. */
#ifndef PRESENCE_SLOTS_H
#define PRESENCE_SLOTS_H

#include "ledger/store.h"

#define SLOTS_FILE "slots.lock"

enum {
	SLOTS_MOST = 10000
};

struct occupant {
	bool guest;
	struct digest key; /* empty if the slot does not say whose it is */
	struct name name;  /* that they last signed, or else a player's from --player */
};

struct occupants {
	struct occupant list[SLOTS_MOST];
	int count;
};

/* Makes the host's folder if need be. False sets errno. */
bool slots_open(struct store *store);
/* Takes one of the first `count` for the life of the process. False if all are taken, and
 * fair_share.h makes no room. */
bool slots_take(struct store *store, int32_t count, const struct occupant *occupant);
/* Brings the slot up to date with the store's `name`, and with whether that is now a guest's. */
void slots_note_name(const struct store *store);
/* Of an address's visitors, the one who has gone longest without a key is the first to make room.
 */
void slots_note_key(struct store *store, usec now);
/* Whether this visit must make room. Worth asking when SAVE_LOCK_SIGNAL has come. */
bool slots_must_leave(const struct store *store);
/* Creates nothing. A process that called this with a slot would lose it. False sets errno. */
bool slots_list(const char *folder, struct occupants *occupants);

#endif
