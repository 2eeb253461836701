/* Whose a game is. */
#ifndef LEDGER_VISITOR_H
#define LEDGER_VISITOR_H

#include "base/name.h"
#include "base/sha256.h"

enum role {
	ROLE_LOCAL,  /* outside a host: every game there is one player's, under any name */
	ROLE_PLAYER, /* a host's visitor, known by a key or by --player */
	ROLE_GUEST,  /* a host's visitor with no folder of their own */
};

enum {
	FINGERPRINT_SIZE = 128
};

struct visitor {
	struct digest key;
	struct digest former; /* of the whole certificate, by which the folder may know it */
	char fingerprint[FINGERPRINT_SIZE]; /* for the operator, as ssh prints it */
	struct name name; /* from --player: theirs if it is free and they have no other */
};

/* A player's folder in a host's. */
static inline struct path visitor_home(const char *folder, struct digest home)
{
	return file_path(folder, "/players/", home.hex);
}

#endif
