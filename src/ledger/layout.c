#include "ledger/layout.h"

#define ROUND_TABLES(TABLE)                                                                        \
	"CREATE " TABLE " rounds (entry INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE,"          \
	" mode TEXT NOT NULL, listed INTEGER NOT NULL, points INTEGER NOT NULL,"                   \
	" wave INTEGER NOT NULL, date INTEGER NOT NULL, seed INTEGER NOT NULL,"                    \
	" ticks INTEGER NOT NULL);"                                                                \
	"CREATE INDEX crew_places ON rounds (points DESC, entry) WHERE listed;"                    \
	"CREATE " TABLE " pilots (round INTEGER NOT NULL, number INTEGER NOT NULL,"                \
	" kind TEXT NOT NULL, player INTEGER NOT NULL, name TEXT NOT NULL,"                        \
	" counted INTEGER NOT NULL, won INTEGER NOT NULL, points INTEGER NOT NULL,"                \
	" ticks INTEGER NOT NULL, rescued INTEGER NOT NULL, kills INTEGER NOT NULL,"               \
	" PRIMARY KEY (round, number)) WITHOUT ROWID;"                                             \
	"CREATE INDEX pilots_of_owner ON pilots (player, kind, round, counted, won);"              \
	"CREATE TRIGGER round_removed AFTER DELETE ON rounds"                                      \
	" BEGIN DELETE FROM pilots WHERE round = old.entry; END;"

/* A step brings the ledger from the version of its index to the next. A released one never
 * changes. docs/ledger.md says what the columns mean. */
static const char *const steps[] = {
	"CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, home TEXT NOT NULL,"
	" name TEXT, folded TEXT UNIQUE, banned INTEGER NOT NULL DEFAULT 0, seen INTEGER NOT NULL);"
	"CREATE TABLE keys (digest TEXT PRIMARY KEY, player INTEGER NOT NULL,"
	" fingerprint TEXT NOT NULL DEFAULT '') WITHOUT ROWID;"
	"CREATE INDEX keys_of_player ON keys (player);"
	"CREATE TABLE games (entry INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE,"
	" kind TEXT NOT NULL, player INTEGER NOT NULL, name TEXT NOT NULL, folded TEXT NOT NULL,"
	" board TEXT NOT NULL, day INTEGER NOT NULL, listed INTEGER NOT NULL,"
	" points INTEGER NOT NULL, wave INTEGER NOT NULL, date INTEGER NOT NULL,"
	" seed INTEGER NOT NULL, ticks INTEGER, pauses INTEGER, rescued INTEGER, eaten INTEGER,"
	" kills INTEGER, chain INTEGER);"
	"CREATE INDEX places ON games (board, day, points DESC, entry) WHERE listed;"
	"CREATE INDEX games_of_owner ON games (player, folded, board, day, points DESC);"
	"CREATE TABLE codes (code TEXT PRIMARY KEY, player INTEGER NOT NULL UNIQUE,"
	" expires INTEGER NOT NULL);"
	"CREATE TABLE guesses (digest TEXT NOT NULL, expires INTEGER NOT NULL);"
	"CREATE TABLE imported (id INTEGER PRIMARY KEY);"
	"CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);",
	ROUND_TABLES("TABLE"),
};

static const char *const stand_ins[] = {
	[1] = "PRAGMA temp_store = MEMORY;" ROUND_TABLES("TEMP TABLE"),
};

_Static_assert(sizeof stand_ins == sizeof steps, "a stand-in for each step but the first");

int layout_newest(void)
{
	return (int)(sizeof steps / sizeof steps[0]);
}

const char *layout_step(int version)
{
	return steps[version];
}

const char *layout_stand_in(int version)
{
	return stand_ins[version];
}
