#include "store/ledger/layout.h"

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
};

int layout_newest(void)
{
	return (int)(sizeof steps / sizeof steps[0]);
}

const char *layout_step(int version)
{
	return steps[version];
}
