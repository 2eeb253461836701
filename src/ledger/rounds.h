/* The arena's rounds in the ledger: a crew's runs, which have a table, and the wins of rivals. The
 * calls behave as those of records.h do. */
#ifndef LEDGER_ROUNDS_H
#define LEDGER_ROUNDS_H

#include "ledger/scores.h"
#include "ledger/store.h"

enum {
	ROUNDS_MOST_PILOTS = 32 /* who can have come and gone in one round */
};

struct round_pilot {
	bool computer;
	enum role role;
	struct digest key; /* for ROLE_PLAYER, who must have been through store_make_home */
	struct name name;  /* without a guest's mark */
	int32_t points, rescued, kills;
	int32_t ticks; /* that they flew */
	bool won;      /* a round of rivals */
};

struct round_result {
	int64_t game; /* its identity, so that none is entered twice */
	enum mode mode;
	uint32_t seed;
	int32_t date; /* YYYYMMDD, UTC */
	int32_t points, wave, ticks;
	struct round_pilot pilots[ROUNDS_MOST_PILOTS];
	int pilot_count;
};

/* One pilot's share of a result, which is how a round waits and is entered. */
struct round_part {
	int64_t game;
	enum mode mode;
	uint32_t seed;
	int32_t date, points, wave, ticks;
	int32_t number; /* among the result's pilots */
	struct round_pilot pilot;
};

struct crew_member {
	struct name name;
	bool guest, computer;
};

struct crew_run {
	int64_t game;
	enum mode mode;
	int32_t points, wave, date;
	struct crew_member members[ROUNDS_MOST_PILOTS]; /* people first, then by points */
	int member_count;
};

struct crew_table {
	struct crew_run list[SCORES_PLACES]; /* the best first */
	int count;
};

/* Safe to call again. If the ledger is busy or broken the round waits, as a game does, and the next
 * process to open the ledger enters it; it is false only if the round cannot even wait. One that no
 * person flew in is ignored. */
bool rounds_enter(struct store *store, const struct round_result *result);
bool rounds_crew_table(struct store *store, struct crew_table *table);
/* The same with no screen to keep alive, so it waits longer. */
bool rounds_crew_table_to_print(struct store *store, struct crew_table *table);

/* The name as the table shows it: "Ann", "~Bob" or "Wren (cpu)". */
struct member_name {
	char text[sizeof(struct marked_name) + sizeof COMPUTER_MARK];
};
struct member_name rounds_member_name(const struct crew_member *member);

#endif
