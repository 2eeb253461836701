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

struct visitor {
	struct digest key;
	struct digest former;  /* what release 1.0 knew this key by, if that differs */
	char fingerprint[128]; /* for the operator, as ssh prints it */
	struct name name;      /* from --player: theirs if it is free and they have no other */
};

/* A player's folder in a host's. */
static inline struct path visitor_home(const char *folder, struct digest home)
{
	return file_path(folder, "/players/", home.hex);
}

#endif
