#include "ledger/players.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#define NAMELESS "Pilot "
#define NAMELESS_FOLDED "pilot"

int64_t players_find(struct ledger *ledger, struct digest key)
{
	return ledger_number(ledger, "SELECT player FROM keys WHERE digest = ?",
	                     VALUES(TEXT(key.hex)));
}

int64_t players_enrol(struct ledger *ledger, struct digest key)
{
	if (!players_find(ledger, key)) {
		ledger_run(ledger, "INSERT INTO players (home, seen) VALUES (?, ?)",
		           VALUES(TEXT(key.hex), NUMBER(time(NULL))));
		ledger_run(ledger,
		           "INSERT INTO keys (digest, player) VALUES (?, last_insert_rowid())",
		           VALUES(TEXT(key.hex)));
	}
	return players_find(ledger, key);
}

/* The number in a name like "Pilot 12", or -1. */
static int64_t nameless_number(struct name folded)
{
	const size_t start = strlen(NAMELESS_FOLDED);
	int64_t number;

	if (strncmp(folded.text, NAMELESS_FOLDED, start) != 0 ||
	    !text_to_number(folded.text + start, 0, INT64_MAX, &number))
		return -1;
	return number;
}

int64_t players_called(struct ledger *ledger, struct name name)
{
	const struct name folded = name_fold(name);

	return ledger_number(ledger,
	                     "SELECT id FROM players WHERE folded = ? OR (id = ? AND name IS NULL)",
	                     VALUES(TEXT(folded.text), NUMBER(nameless_number(folded))));
}

bool players_may_use(struct ledger *ledger, int64_t player, struct name name)
{
	const struct name folded = name_fold(name);

	if (!folded.text[0] || folded.text[0] == GUEST_MARK[0] || nameless_number(folded) >= 0)
		return false;
	/* It is what a guest is called until they choose. */
	if (strcmp(folded.text, "guest") == 0)
		return player == 0;

	const int64_t owner = players_called(ledger, name);
	return owner == 0 || owner == player;
}

bool players_rename(struct ledger *ledger, int64_t player, struct name name)
{
	const struct name folded = name_fold(name);

	return players_may_use(ledger, player, name) &&
	       ledger_run(ledger, "UPDATE players SET name = ?, folded = ? WHERE id = ?",
	                  VALUES(TEXT(name.text), TEXT(folded.text), NUMBER(player)));
}

void players_offer_name(struct ledger *ledger, int64_t player, struct name name)
{
	if (!players_name(ledger, player).text[0])
		players_rename(ledger, player, name);
}

struct name players_name(struct ledger *ledger, int64_t player)
{
	sqlite3_stmt *query = ledger_query(ledger, "SELECT name FROM players WHERE id = ?",
	                                   VALUES(NUMBER(player)));
	struct name name = {""};

	while (ledger_next(ledger, query))
		name = name_from(ledger_text(query, 0));
	return name;
}

struct name players_local_name(struct ledger *ledger)
{
	sqlite3_stmt *query =
		ledger_query(ledger, "SELECT value FROM notes WHERE name = 'name'", NO_VALUES);
	struct name name = name_read(file_path(ledger->folder.text, "/", name_format.file).text);

	while (ledger_next(ledger, query))
		name = name_from(ledger_text(query, 0));
	return name;
}

/* A local game has none if the ledger could not be read as it ended. */
struct name players_unkeyed_name(struct ledger *ledger, enum role role, struct name given)
{
	if (role == ROLE_LOCAL)
		return given.text[0] ? given : players_local_name(ledger);
	if (role == ROLE_GUEST && players_may_use(ledger, 0, given))
		return given;
	return name_from("");
}

struct name players_shown_name(int64_t player, const char *name)
{
	char nameless[32];

	text_format(nameless, sizeof nameless, NAMELESS "%" PRId64, player);
	return name_from(*name ? name : nameless);
}
