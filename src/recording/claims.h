/* The games that are being recorded, a file each in the folder `playing`. It says whose the game
 * is, and its recorder holds a lock on it. One with no lock has ended, however that came about,
 * and waits to be put in the ledger's table of recordings. */
#ifndef RECORDING_CLAIMS_H
#define RECORDING_CLAIMS_H

#include <dirent.h>

#include "ledger/store.h"

/* Where a game's save would be: a home's digest, or one of these. Empty if that is not known. */
#define OWNER_LOCAL "local"
#define OWNER_GUEST "guest"
struct owner {
	char text[sizeof(struct digest)];
};

struct owner claims_owner_of(const struct store *store);

/* Two processes may claim one game, as they do while it is handed over. */
bool claims_make(struct store *store, int64_t game);
void claims_release(struct store *store);

bool claims_in_play(const char *folder, int64_t game);
struct owner claims_owner(const char *folder, int64_t game);
/* Unless its game is in play. */
void claims_remove(const char *folder, int64_t game);
/* For files_next, with no ending. NULL if there is no folder. */
DIR *claims_list(const char *folder);

#endif
