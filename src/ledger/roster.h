/* What a host's operator asks of the ledger, and does to it. Times are in Unix seconds. */
#ifndef LEDGER_ROSTER_H
#define LEDGER_ROSTER_H

#include "ledger/score.h"
#include "ledger/sql.h"

enum {
	ROSTER_BATCH = 200 /* players to look at in one transaction, so that no game waits long */
};

struct member {
	int64_t player;   /* 0 if there is none */
	struct name name; /* as tables show it */
	struct digest home;
	bool banned;
	int64_t seen, games;
};

struct member roster_member(struct ledger *ledger, int64_t player);
/* The next player in order, from 0; 0 after the last. */
int64_t roster_next(struct ledger *ledger, int64_t player);
int64_t roster_by_fingerprint(struct ledger *ledger, const char *fingerprint);
/* Whether any player has this folder. */
bool roster_has_home(struct ledger *ledger, const char *home);

/* For sql_next: the identities of a player's games, and of any others under a name. */
sqlite3_stmt *roster_games(struct ledger *ledger, int64_t player, struct name name);
/* 0 for a game that is no player's. */
int64_t roster_player_of(struct ledger *ledger, int64_t game);

/* With their keys and games. Their rounds go as rounds_remove_player says. */
void roster_remove(struct ledger *ledger, int64_t player);
/* Deletes the guests' games and rounds from before a time that are in no table, of all time or of a
 * month, and returns how many. */
int roster_prune_guests(struct ledger *ledger, int64_t before);

#endif
