/* What a player's process puts in the ledger and asks of it. No call waits for another process
 * for more than a moment, and one that fails leaves the cause in the store's error. */
#ifndef LEDGER_RECORDS_H
#define LEDGER_RECORDS_H

#include "ledger/result.h"

enum {
	RECORDS_RECENT = 5
};

/* Where one game leaves its player. */
struct standing {
	int32_t place, rivals; /* among all the rows of its table; no place without points */
	struct score own;      /* what has that place: for a host's player, their best */
	struct score above;    /* the row just above; no points if there is none */
	struct score best;     /* the player's best there before this game; no points if none */
};

enum medal {
	MEDAL_FIRST_HOME,
	MEDAL_CHAIN,
	MEDAL_LONG_CHAIN,
	MEDAL_FEW_EATEN,
	MEDAL_KILLS,
	MEDAL_SLAYER,
	MEDAL_NO_PAUSE,
	MEDAL_HARD_SLAYER,
	MEDAL_SECOND_FIGHT,
	MEDAL_POINTS,
	MEDAL_WEEK,
	MEDAL_THOUSAND_HOME,
	MEDAL_COUNT
};

struct recent_round {
	struct score score; /* its game, date and wave, and the crew's points or a rival's own */
	enum mode mode;
	bool won;
};

struct profile {
	struct name name;                /* empty until one has been chosen */
	struct score bests[TABLE_COUNT]; /* the daily one is today's; no points if there is none */
	int32_t places[TABLE_COUNT];
	int64_t games, ticks, rescued, kills;
	int32_t streak,
		longest_streak; /* days in a row with a daily game, up to today or yesterday */
	struct score recent[RECORDS_RECENT]; /* the latest first, practice included */
	int recent_count;
	bool medals[MEDAL_COUNT];
	int32_t rounds, wins; /* as a rival; those wins are over other people */
	int32_t lone_wins;    /* with only computers in the running */
	int32_t crew_runs;
	int32_t crew_best, crew_place; /* points, and their place among all runs; 0 for none */
	struct recent_round recent_rounds[RECORDS_RECENT]; /* the latest first, however brief */
	int recent_round_count;
};

enum naming {
	NAMING_DONE,
	NAMING_TAKEN, /* it is another player's, or has the form of a guest's or a nameless one's */
	NAMING_FAILED, /* see the error */
};

struct arrival {
	struct digest home; /* the player's folder; the key's own if the ledger knows no other */
	struct name name;   /* empty if they have none */
	bool banned;
	bool unplaced; /* the ledger could not be read, and the key has no folder of its own */
};

/* Looks a visitor up at the door, and notes the visit of one who has a folder or a row. */
struct arrival records_arrive(const char *folder, const struct visitor *visitor,
                              struct error *error);
/* Gives the store's player a row, as their folder is made. */
void records_enrol(struct store *store);

/* Puts a result where it is safe until it has been entered, which takes no room on the disk. Only
 * if that fails does it take the place of the file at `spare`, which may be NULL. */
bool records_keep(struct store *store, const struct result *result, const char *spare);
/* Whether a game has been kept or entered, so that its save is no longer to be played. */
bool records_has(struct store *store, int64_t game);
/* Enters a result, kept or not, and any others that wait. It is safe to call again. */
bool records_enter(struct store *store, const struct result *result, struct standing *standing);

/* The player's name; outside a host, the last one signed. Empty if there is none, or on
 * failure. */
struct name records_name(struct store *store);
/* A host's player as the tables show them, named or not. Empty if they have no row yet. */
struct name records_shown_name(struct store *store);
/* Names a host's player, whatever `game` is. For anyone else, names that entered game. */
enum naming records_sign(struct store *store, int64_t game, struct name name);

/* The first ten rows of each table. False if there are scores that it could not read. */
bool records_scores(struct store *store, struct scores *scores);
/* The same with no screen to keep alive, so it waits longer. */
bool records_scores_to_print(struct store *store, struct scores *scores);
/* False, and empty, if the ledger could not be read. A guest's is empty. */
bool records_profile(struct store *store, struct profile *profile);

#endif
