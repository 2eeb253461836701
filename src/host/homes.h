/* The players' folders, as wholes. Each is named by a digest, so nothing that a visitor sends
 * becomes a path. A function that fails leaves the cause in errno. */
#ifndef HOST_HOMES_H
#define HOST_HOMES_H

#include "ledger/store.h"

/* Empty unless `home` is a digest, so that a damaged ledger cannot name another path. */
struct path homes_path(const char *folder, const char *home);

/* Whether both folders have a saved game of one mode, or in one file. It reads the ledger. */
bool homes_clash(const char *folder, struct digest a, struct digest b);
/* Moves the saved games, and the settings unless `to` has its own. It writes over nothing. */
bool homes_move(const char *folder, struct digest from, struct digest to);
/* True if there is none. */
bool homes_remove(const char *folder, const char *home);

#endif
