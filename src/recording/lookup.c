#include "recording/lookup.h"

#include <string.h>

#include "ledger/games.h"
#include "ledger/ledger.h"
#include "ledger/players.h"
#include "ledger/recording_rows.h"
#include "ledger/tables.h"
#include "ledger/transaction.h"
#include "recording/claims.h"
#include "recording/files.h"
#include "recording/retention.h"

enum {
	MOST_LEADERS = 100 /* to try for one with a recording */
};

struct latest {
	int64_t game;
	usec when;
};

static void consider(const struct store *store, int64_t game, struct latest *latest)
{
	const usec when = file_written_at(retention_path(store, game).text);

	if (when > latest->when && retention_has(store, game))
		*latest = (struct latest){game, when};
}

/* A game goes from a claim to a row, so they are looked at in that order. */
static void consider_owned(const struct store *store, struct latest *latest)
{
	const struct owner owner = claims_owner_of(store);
	DIR *claims = claims_list(store->shared.text);
	struct ledger ledger;

	for (int64_t game; (game = files_next(claims, ""));)
		if (strcmp(claims_owner(store->shared.text, game).text, owner.text) == 0)
			consider(store, game, latest);
	transaction_begin(&ledger, store->shared.text, LEDGER_READ, LEDGER_MOMENT);

	sqlite3_stmt *query = recording_rows_owned_by(&ledger, owner.text);
	while (sql_next(&ledger, query))
		consider(store, sqlite3_column_int64(query, 0), latest);
	transaction_end(&ledger, NULL);
}

static void consider_profile(const struct store *store, struct latest *latest)
{
	struct profile profile;

	ledger_profile(store, store_today(store), &profile, NULL);
	for (int i = 0; i < profile.recent_count; i++)
		consider(store, profile.recent[i].game, latest);
	for (int i = 0; i < profile.recent_round_count; i++)
		consider(store, profile.recent_rounds[i].score.game, latest);
}

int64_t lookup_last(const struct store *store)
{
	struct latest latest = {0};

	if (store->role == ROLE_PLAYER) {
		consider_owned(store, &latest);
		consider_profile(store, &latest);
	} else if (store->role == ROLE_LOCAL) {
		DIR *listing = opendir(files_folder(store->shared.text).text);

		for (int64_t game; (game = files_next(listing, FILES_ENDING));)
			consider(store, game, &latest);
	}
	return latest.game;
}

/* The first of a query's games to have a recording for this audience. */
static int64_t first_recorded(const struct store *store, enum audience audience,
                              struct ledger *ledger, sqlite3_stmt *query, struct name *name)
{
	while (sql_next(ledger, query)) {
		const int64_t game = sqlite3_column_int64(query, 0);

		if (retention_has(store, game) &&
		    (audience == AUDIENCE_OWNER ||
		     !recording_is_private(retention_path(store, game).text))) {
			sqlite3_finalize(query);
			*name = tables_score(ledger, game).name;
			return game;
		}
	}
	return 0;
}

int64_t lookup_best(const struct store *store, struct name *name, enum audience *audience,
                    struct error *error)
{
	const bool marked = name->text[0] == GUEST_MARK[0] && store->role != ROLE_LOCAL;
	const struct name wanted = name_from(name->text + marked);
	struct ledger ledger;

	if (!name_fold(wanted).text[0])
		return 0;
	transaction_begin(&ledger, store->shared.text, LEDGER_READ, LEDGER_WHILE);

	const int64_t player = marked ? 0 : players_called(&ledger, wanted);
	const bool local = store->role == ROLE_LOCAL;
	const bool own = local || (store->role == ROLE_PLAYER && player != 0 &&
	                           player == players_find_visitor(&ledger, &store->visitor));
	const struct folded_name folded =
		player || local ? (struct folded_name){""} : games_guest_group(&ledger, wanted);
	sqlite3_stmt *query = sql_query(
		&ledger,
		"SELECT id FROM games WHERE player = ? AND folded = ?"
		" AND (NOT ? OR name = ? COLLATE NOCASE) ORDER BY board = 'practice', points DESC, entry",
		VALUES(NUMBER(player), TEXT(folded.text), NUMBER(local), TEXT(wanted.text)));

	*audience = own ? AUDIENCE_OWNER : AUDIENCE_ANYONE;
	const int64_t game = first_recorded(store, *audience, &ledger, query, name);

	return transaction_end(&ledger, error) ? game : 0;
}

int64_t lookup_daily_leader(const struct store *store, int32_t date, struct name *name)
{
	struct ledger ledger;

	transaction_begin(&ledger, store->shared.text, LEDGER_READ, LEDGER_MOMENT);

	sqlite3_stmt *query =
		sql_query(&ledger,
	                  "SELECT id FROM games WHERE listed AND board = 'daily' AND day = ?"
	                  " AND voyage != '' ORDER BY points DESC, entry LIMIT ?",
	                  VALUES(NUMBER(date), NUMBER(MOST_LEADERS)));
	const int64_t game = first_recorded(store, AUDIENCE_ANYONE, &ledger, query, name);

	return transaction_end(&ledger, NULL) ? game : 0;
}
