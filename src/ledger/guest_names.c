#include "ledger/guest_names.h"

#include <stdlib.h>
#include <string.h>

#include "ledger/games.h"
#include "ledger/players.h"

static void add_id(struct ledger *ledger, struct game_ids *ids, int64_t id)
{
	if (ids->count > 0 && ids->list[ids->count - 1] == id)
		return;
	int64_t *longer = realloc(ids->list, (ids->count + 1) * sizeof *longer);

	if (!longer) {
		sql_fail(ledger, "out of memory");
		return;
	}
	ids->list = longer;
	ids->list[ids->count++] = id;
}

/* Names are folded afresh, since pilots have no stored fold and a game's may be out of date. An
 * imported name may itself begin with the guest's mark. */
static bool is_alike(const char *stored, const struct folded_name *folded)
{
	if (strncmp(stored, GUEST_MARK, strlen(GUEST_MARK)) == 0)
		stored += strlen(GUEST_MARK);
	return strcmp(name_fold(name_from(stored)).text, folded->text) == 0;
}

/* Each row of the query is an identity and a name. */
static void find_alike(struct ledger *ledger, sqlite3_stmt *query, struct name name,
                       struct game_ids *ids)
{
	const struct folded_name folded = name_fold(name);

	while (sql_next(ledger, query))
		if (is_alike(sql_text(query, 1), &folded))
			add_id(ledger, ids, sqlite3_column_int64(query, 0));
}

static void change_game(struct ledger *ledger, int64_t game, struct name to)
{
	games_sign(ledger, game, to);
	sql_run(ledger,
	        "UPDATE games SET name = coalesce(nullif(?, ''), 'Guest')"
	        " WHERE id = ? AND kind = 'old'",
	        VALUES(TEXT(to.text), NUMBER(game)));
}

static void change_round(struct ledger *ledger, int64_t round, struct name from, struct name to)
{
	struct game_ids pilots = {0};

	find_alike(ledger,
	           sql_query(ledger,
	                     "SELECT number, name FROM rounds JOIN pilots ON round = entry"
	                     " WHERE id = ? AND kind = 'guest'",
	                     VALUES(NUMBER(round))),
	           from, &pilots);
	for (size_t i = 0; i < pilots.count; i++)
		sql_run(ledger,
		        "UPDATE pilots SET name = ? WHERE number = ?"
		        " AND round = (SELECT entry FROM rounds WHERE id = ?)",
		        VALUES(TEXT(to.text), NUMBER(pilots.list[i]), NUMBER(round)));
	free(pilots.list);
}

void guest_names_change(struct ledger *ledger, struct name from, struct name to,
                        struct game_ids *games, struct game_ids *rounds)
{
	const bool is_a_players = players_called(ledger, from) != 0;

	find_alike(ledger,
	           sql_query(ledger,
	                     "SELECT id, name FROM games WHERE player = 0 AND name != ''"
	                     " AND (kind = 'guest' OR (kind = 'old' AND NOT ?))",
	                     VALUES(NUMBER(is_a_players))),
	           from, games);
	find_alike(ledger,
	           sql_query(ledger,
	                     "SELECT id, name FROM pilots JOIN rounds ON entry = round"
	                     " WHERE player = 0 AND kind = 'guest' AND name != '' ORDER BY round",
	                     NO_VALUES),
	           from, rounds);
	for (size_t i = 0; i < games->count; i++)
		change_game(ledger, games->list[i], to);
	for (size_t i = 0; i < rounds->count; i++)
		change_round(ledger, rounds->list[i], from, to);
}
