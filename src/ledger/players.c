#include "ledger/players.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "base/name_rules.h"
#include "ledger/keys.h"
#include "ledger/score.h"

#define NAMELESS "Pilot "
#define NAMELESS_FOLDED "pilot"
#define BARRED_NOTE "'barred ' || ?"

enum {
	SEEN_GRAIN = 3600 /* seconds; a visit sooner after the last is not written down */
};

int64_t players_find(struct ledger *ledger, struct digest key)
{
	return sql_number(ledger, "SELECT player FROM keys WHERE digest = ?",
	                  VALUES(TEXT(key.hex)));
}

int64_t players_enrol(struct ledger *ledger, struct digest key)
{
	if (!players_find(ledger, key)) {
		sql_run(ledger, "INSERT INTO players (home, seen) VALUES (?, ?)",
		        VALUES(TEXT(key.hex), NUMBER(time(NULL))));
		sql_run(ledger, "INSERT INTO keys (digest, player) VALUES (?, last_insert_rowid())",
		        VALUES(TEXT(key.hex)));
	}
	return players_find(ledger, key);
}

int64_t players_adopt(struct ledger *ledger, struct digest home)
{
	struct stat status;

	if (!home.hex[0] || stat(visitor_home(ledger->folder.text, home).text, &status) != 0)
		return 0;
	const int64_t player = players_enrol(ledger, home);

	sql_run(ledger, "UPDATE players SET seen = ? WHERE id = ?",
	        VALUES(NUMBER(status.st_mtime), NUMBER(player)));
	players_offer_old_name(ledger, player, players_old_name(ledger, home));
	return player;
}

int64_t players_find_visitor(struct ledger *ledger, const struct visitor *visitor)
{
	const int64_t player = players_find(ledger, visitor->key);

	return player ? player : players_find(ledger, visitor->former);
}

bool players_visit_is_noted(struct ledger *ledger, const struct visitor *visitor)
{
	return sql_number(ledger,
	                  "SELECT 1 FROM keys JOIN players ON id = player WHERE digest = ?"
	                  " AND fingerprint = ? AND seen > ? AND (name IS NOT NULL OR ? = '')",
	                  VALUES(TEXT(visitor->key.hex), TEXT(visitor->fingerprint),
	                         NUMBER(time(NULL) - SEEN_GRAIN), TEXT(visitor->name.text)));
}

int64_t players_visit(struct ledger *ledger, const struct visitor *visitor)
{
	const int64_t found = players_find_visitor(ledger, visitor);

	if (players_visit_is_noted(ledger, visitor))
		return found;
	const int64_t player = found ? found : players_enrol(ledger, visitor->key);

	keys_put(ledger, visitor, player);
	sql_run(ledger, "UPDATE players SET seen = ? WHERE id = ?",
	        VALUES(NUMBER(time(NULL)), NUMBER(player)));
	players_offer_name(ledger, player, visitor->name);
	return player;
}

/* The number in a name like "Pilot 12", or -1. */
static int64_t nameless_number(struct name name)
{
	const struct folded_name folded = name_fold(name);
	const size_t start = strlen(NAMELESS_FOLDED);
	int64_t number;

	if (strncmp(folded.text, NAMELESS_FOLDED, start) != 0 ||
	    !text_to_number(folded.text + start, 0, INT64_MAX, &number))
		return -1;
	return number;
}

/* Only an ASCII name's `folded` can be relied on, so the others are folded afresh. Several may
 * then be alike, and each is found by its own spelling. Each half of the union has its indexes. */
int64_t players_called(struct ledger *ledger, struct name name)
{
	const struct folded_name folded = name_fold(name);
	sqlite3_stmt *query = sql_query(
		ledger,
		"SELECT id, name, folded = ?1 OR name IS NULL FROM ("
		"SELECT id, name, folded FROM players"
		" WHERE folded = ?1 OR (id = ?2 AND name IS NULL) OR name = ?3"
		" UNION SELECT id, name, folded FROM players"
		" WHERE length(name) < length(CAST(name AS BLOB)))"
		" ORDER BY name IS ?3 DESC, 3 DESC, id",
		VALUES(TEXT(folded.text), NUMBER(nameless_number(name)), TEXT(name.text)));
	int64_t player = 0;

	while (sql_next(ledger, query))
		if (!player &&
		    (sqlite3_column_int(query, 2) ||
		     strcmp(name_fold(name_from(sql_text(query, 1))).text, folded.text) == 0))
			player = sqlite3_column_int64(query, 0);
	return player;
}

/* Whether it is what tables call a guest, or a player, who has not chosen. */
static bool is_for_the_nameless(struct name name)
{
	return nameless_number(name) >= 0 || name_same(name, name_from("Guest"));
}

bool players_name_is_barred(struct ledger *ledger, struct name name)
{
	const struct folded_name folded = name_fold(name);

	return sql_number(ledger, "SELECT 1 FROM notes WHERE name = " BARRED_NOTE,
	                  VALUES(TEXT(folded.text)));
}

void players_bar_name(struct ledger *ledger, struct name name, bool barred)
{
	const struct folded_name folded = name_fold(name);

	sql_run(ledger,
	        barred ? "REPLACE INTO notes VALUES (" BARRED_NOTE ", '')"
	               : "DELETE FROM notes WHERE name = " BARRED_NOTE,
	        VALUES(TEXT(folded.text)));
}

const char *players_refusal(struct ledger *ledger, int64_t player, struct name name)
{
	if (name.text[0] && strcmp(players_name(ledger, player).text, name.text) == 0)
		return NULL;

	const char *refusal = name_rules_refusal(name);
	if (refusal)
		return refusal;
	if (player == 0 && name_same(name, name_from("Guest")))
		return NULL;
	if (is_for_the_nameless(name) || name_same(name, name_from("Player")))
		return NAME_RULES_RESERVED;
	if (players_name_is_barred(ledger, name))
		return "is not allowed here";

	const int64_t owner = players_called(ledger, name);
	if (owner == 0 || owner == player)
		return NULL;
	return text_same_word(players_name(ledger, owner).text, name.text)
	               ? "is taken"
	               : "looks like one that is taken";
}

const char *players_local_refusal(struct ledger *ledger, struct name name)
{
	const char *refusal = name_rules_refusal(name);

	if (!refusal || strcmp(players_local_name(ledger).text, name.text) == 0 ||
	    sql_number(ledger,
	               "SELECT 1 FROM games WHERE name = ?1"
	               " UNION ALL SELECT 1 FROM pilots WHERE name = ?1 LIMIT 1",
	               VALUES(TEXT(name.text))))
		return NULL;
	return refusal;
}

bool players_may_use(struct ledger *ledger, int64_t player, struct name name)
{
	return !players_refusal(ledger, player, name);
}

/* Of names that are alike, only one can have `folded`. */
static void set_name(struct ledger *ledger, int64_t player, struct name name)
{
	const struct folded_name folded = name_fold(name);

	sql_run(ledger,
	        "UPDATE players SET name = ?1, folded = (SELECT ?2 WHERE NOT EXISTS"
	        " (SELECT 1 FROM players WHERE folded = ?2 AND id != ?3)) WHERE id = ?3",
	        VALUES(TEXT(name.text), TEXT(folded.text), NUMBER(player)));
}

const char *players_rename(struct ledger *ledger, int64_t player, struct name name)
{
	const char *refusal = players_refusal(ledger, player, name);

	if (!refusal)
		set_name(ledger, player, name);
	return refusal;
}

void players_offer_name(struct ledger *ledger, int64_t player, struct name name)
{
	if (!players_name(ledger, player).text[0])
		players_rename(ledger, player, name);
}

void players_inherit_name(struct ledger *ledger, int64_t player, struct name name)
{
	if (name.text[0] && !players_name(ledger, player).text[0])
		set_name(ledger, player, name);
}

void players_offer_old_name(struct ledger *ledger, int64_t player, struct name name)
{
	const char first = name_fold(name).text[0];

	if (first && first != GUEST_MARK[0] && !is_for_the_nameless(name) &&
	    !players_called(ledger, name))
		players_inherit_name(ledger, player, name);
}

struct name players_name(struct ledger *ledger, int64_t player)
{
	sqlite3_stmt *query =
		sql_query(ledger, "SELECT name FROM players WHERE id = ?", VALUES(NUMBER(player)));
	struct name name = {""};

	while (sql_next(ledger, query))
		name = name_from(sql_text(query, 0));
	return name;
}

struct name players_old_name(const struct ledger *ledger, struct digest home)
{
	const struct path folder = visitor_home(ledger->folder.text, home);

	return name_read(file_path(folder.text, "/", name_format.file).text);
}

struct name players_local_name(struct ledger *ledger)
{
	sqlite3_stmt *query =
		sql_query(ledger, "SELECT value FROM notes WHERE name = 'name'", NO_VALUES);
	struct name name = name_read(file_path(ledger->folder.text, "/", name_format.file).text);

	while (sql_next(ledger, query))
		name = name_from(sql_text(query, 0));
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
