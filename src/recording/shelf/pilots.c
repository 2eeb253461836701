#include "recording/shelf/pilots.h"

#include "ledger/ledger.h"
#include "recording/retention.h"

/* A player, or all the guests, or everyone outside a host. */
struct keeper {
	int64_t player;
	const char *kind;
	int allowance;
	enum reason reason;
};

static sqlite3_stmt *query_keepers(struct ledger *ledger, int64_t round)
{
	return sql_query(ledger,
	                 "SELECT DISTINCT player, kind = 'guest' FROM pilots WHERE round = ?"
	                 " AND kind NOT IN ('computer', 'removed')",
	                 VALUES(NUMBER(round)));
}

static struct keeper keeper_in_row(sqlite3_stmt *query)
{
	const int64_t player = sqlite3_column_int64(query, 0);

	if (sqlite3_column_int(query, 1))
		return (struct keeper){0, "guest", RETENTION_GUESTS_RECENT, REASON_GUEST};
	return (struct keeper){player, player ? "player" : "local", PROFILE_RECENT, REASON_RECENT};
}

/* The latest round that was not among their last few when `round` was their last; 0 for none. */
static int64_t pushed_out(struct ledger *ledger, struct keeper keeper, int64_t round)
{
	return sql_number(ledger,
	                  "SELECT DISTINCT round FROM pilots WHERE player = ? AND kind = ?"
	                  " AND round <= ? ORDER BY round DESC LIMIT 1 OFFSET ?",
	                  VALUES(NUMBER(keeper.player), TEXT(keeper.kind), NUMBER(round),
	                         NUMBER(keeper.allowance)));
}

bool pilots_lost_one(struct ledger *ledger, int64_t round)
{
	return sql_number(ledger, "SELECT 1 FROM pilots WHERE round = ? AND kind = 'removed'",
	                  VALUES(NUMBER(round)));
}

enum reason pilots_reason(struct ledger *ledger, int64_t round)
{
	sqlite3_stmt *query = query_keepers(ledger, round);
	enum reason reason = REASON_NONE;

	while (sql_next(ledger, query)) {
		const struct keeper keeper = keeper_in_row(query);

		if (keeper.reason > reason && round > pushed_out(ledger, keeper, INT64_MAX))
			reason = keeper.reason;
	}
	return reason;
}

void pilots_make_due(struct index *index, struct ledger *ledger, int64_t round)
{
	sqlite3_stmt *query = query_keepers(ledger, round);

	while (sql_next(ledger, query)) {
		const int64_t old = pushed_out(ledger, keeper_in_row(query), round);

		index_make_due(index, sql_number(ledger, "SELECT id FROM rounds WHERE entry = ?",
		                                 VALUES(NUMBER(old))));
	}
}
