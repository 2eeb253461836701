#include "ledger/migrate.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "ledger/games.h"
#include "ledger/players.h"
#include "scene/scene.h"

enum {
	SCORES_FORMAT = 1,
	/* Up to this version a ledger followed `scores`, and listed what it took in `imported`. */
	LAST_TO_IMPORT = 2,
};

/* Parts of version 5, in which triggers keep `duels` and `ratings` true to `pilots`. */
#define V5_WHO(row)                                                                                \
	"CASE " row ".kind WHEN 'player' THEN " row ".player"                                      \
	" WHEN 'local' THEN nullif(" row ".name, '') WHEN 'removed' THEN " row ".former END"
#define V5_PILOT V5_WHO("a")
#define V5_RIVAL V5_WHO("b")
#define V5_WORTH "100 * won / (met + 3)"
#define V5_RATING(row)                                                                             \
	"(SELECT sum(worth) FROM (SELECT " V5_WORTH " AS worth FROM duels WHERE won > 0"           \
	" AND month = " row ".month AND pilot = " row ".pilot ORDER BY 1 DESC LIMIT 10))"
#define V5_RATE                                                                                    \
	" DELETE FROM ratings WHERE month = new.month AND pilot = new.pilot;"                      \
	" INSERT INTO ratings SELECT new.month, new.pilot, points"                                 \
	" FROM (SELECT " V5_RATING("new") " AS points) WHERE points > 0;"
#define V5_COUNT(row, sign)                                                                        \
	" BEGIN INSERT INTO duels SELECT month * monthly, pilot, rival, " sign " * won, " sign     \
	" FROM meetings CROSS JOIN (SELECT 0 AS monthly UNION ALL SELECT 1)"                       \
	" WHERE round = " row ".round AND " row ".number IN (number, rival_number)"                \
	" ON CONFLICT (month, pilot, rival)"                                                       \
	" DO UPDATE SET won = won + excluded.won, met = met + excluded.met; END;"
#define V5_ADD V5_COUNT("new", "1")
#define V5_TAKE V5_COUNT("old", "-1")
#define V5_RATING_OF_EACH V5_RATING("rated")

/* A step brings the ledger from the version of its index to the next. A released one never
 * changes. docs/ledger.md says what the columns mean. */
static const struct {
	const char
		*sign; /* a table, or column of games, that it makes and that no later step drops */
	const char *sql;
	const char *triggers; /* or NULL; they come last, so that no old row sets them off */
} steps[] = {
	{"games",
         .sql = "CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, home TEXT NOT NULL,"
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
                "CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);"},
	{"rounds",
         .sql = "CREATE TABLE rounds (entry INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE,"
                " mode TEXT NOT NULL, listed INTEGER NOT NULL, points INTEGER NOT NULL,"
                " wave INTEGER NOT NULL, date INTEGER NOT NULL, seed INTEGER NOT NULL,"
                " ticks INTEGER NOT NULL);"
                "CREATE INDEX crew_places ON rounds (points DESC, entry) WHERE listed;"
                "CREATE TABLE pilots (round INTEGER NOT NULL, number INTEGER NOT NULL,"
                " kind TEXT NOT NULL, player INTEGER NOT NULL, name TEXT NOT NULL,"
                " counted INTEGER NOT NULL, won INTEGER NOT NULL, points INTEGER NOT NULL,"
                " ticks INTEGER NOT NULL, rescued INTEGER NOT NULL, kills INTEGER NOT NULL,"
                " PRIMARY KEY (round, number)) WITHOUT ROWID;"
                "CREATE INDEX pilots_of_owner ON pilots (player, kind, round, counted, won);"
                "CREATE TRIGGER round_removed AFTER DELETE ON rounds"
                " BEGIN DELETE FROM pilots WHERE round = old.entry; END;"},
	{"recordings",
         .sql = "CREATE TABLE recordings (game INTEGER PRIMARY KEY, owner TEXT NOT NULL,"
                " bytes INTEGER NOT NULL, reviewed INTEGER NOT NULL);"
                "INSERT INTO notes SELECT 'made', strftime('%s', 'now')"
                " WHERE NOT EXISTS (SELECT 1 FROM games WHERE kind != 'old' UNION ALL SELECT 1 FROM rounds);"
                "DELETE FROM notes WHERE name = 'old scores';"
                "DROP TABLE imported;"},
	{"voyage", .sql = "ALTER TABLE games ADD COLUMN voyage TEXT NOT NULL DEFAULT '';"
                          "ALTER TABLE games ADD COLUMN hull TEXT;"
                          "ALTER TABLE games ADD COLUMN saved INTEGER;"
                          "ALTER TABLE rounds ADD COLUMN voyage TEXT NOT NULL DEFAULT '';"
                          "ALTER TABLE rounds ADD COLUMN saved INTEGER;"
                          "DROP TABLE guesses;"},
	{"duels",
         .sql = "CREATE INDEX month_places ON games (board, date / 100, points DESC, entry, player, folded);"
                "CREATE INDEX daily_places ON games (day, day != 0 AND voyage = '', points DESC, entry)"
                " WHERE listed AND board = 'daily';"
                "CREATE INDEX crew_month_places ON rounds (date / 100, points DESC, entry) WHERE listed;"
                "CREATE INDEX names ON players (name);"
                "CREATE INDEX names_beyond_ascii ON players (id)"
                " WHERE length(name) < length(CAST(name AS BLOB));"
                "ALTER TABLE pilots ADD COLUMN former INTEGER;"
                "CREATE VIEW meetings AS SELECT entry AS round, max(date / 100, 1) AS month,"
                " a.number AS number, b.number AS rival_number, " V5_PILOT " AS pilot,"
                " " V5_RIVAL " AS rival, a.points > b.points AS won"
                " FROM rounds CROSS JOIN pilots a CROSS JOIN pilots b"
                " WHERE mode = 'rivals' AND a.round = entry AND b.round = entry AND a.counted AND b.counted"
                " AND +a.kind != 'removed' AND b.rescued > 0 AND " V5_PILOT " != " V5_RIVAL ";"
                "CREATE TABLE duels (month INTEGER NOT NULL, pilot NOT NULL, rival NOT NULL,"
                " won INTEGER NOT NULL, met INTEGER NOT NULL, PRIMARY KEY (month, pilot, rival))"
                " WITHOUT ROWID;"
                "INSERT INTO duels SELECT month, pilot, rival, sum(won), count(*) FROM meetings"
                " GROUP BY 1, 2, 3;"
                "INSERT INTO duels SELECT 0, pilot, rival, sum(won), sum(met) FROM duels GROUP BY 2, 3;"
                "CREATE INDEX best_duels ON duels (month, pilot, " V5_WORTH " DESC) WHERE won > 0;"
                "CREATE TABLE ratings (month INTEGER NOT NULL, pilot NOT NULL, points INTEGER NOT NULL,"
                " PRIMARY KEY (month, pilot)) WITHOUT ROWID;"
                "INSERT INTO ratings SELECT month, pilot, " V5_RATING_OF_EACH
                " FROM (SELECT DISTINCT"
                " month, pilot FROM duels WHERE won > 0 AND " V5_WORTH " > 0) rated;"
                "CREATE INDEX rivals_places ON ratings (month, points DESC);",
         .triggers =
                 "DROP TRIGGER round_removed;"
                 "CREATE TRIGGER round_removed BEFORE DELETE ON rounds"
                 " BEGIN DELETE FROM pilots WHERE round = old.entry; END;"
                 "CREATE TRIGGER pilot_added AFTER INSERT ON pilots" V5_ADD
                 "CREATE TRIGGER pilot_removed BEFORE DELETE ON pilots" V5_TAKE
                 "CREATE TRIGGER pilot_changing BEFORE UPDATE ON pilots" V5_TAKE
                 "CREATE TRIGGER pilot_changed AFTER UPDATE ON pilots" V5_ADD
                 "CREATE TRIGGER duel_added AFTER INSERT ON duels BEGIN" V5_RATE " END;"
                 "CREATE TRIGGER duel_changed AFTER UPDATE ON duels BEGIN DELETE FROM duels"
                 " WHERE month = new.month AND pilot = new.pilot AND rival = new.rival AND met = 0;" V5_RATE
                 " END;"},
};

/* Importing the `scores` file. */

enum column {
	COLUMN_TABLE,
	COLUMN_NAME,
	COLUMN_SCORE,
	COLUMN_WAVE,
	COLUMN_DATE,
	COLUMN_SEED,
	COLUMN_GAME,
	COLUMN_COUNT
};

static const char *column_name(int32_t member)
{
	static const char *const names[COLUMN_COUNT] = {"table", "name", "score", "wave",
	                                                "date",  "seed", "game"};

	return names[member];
}

static bool parse_date(const struct entry *entry, int64_t *date, struct parse_error *parse_error)
{
	const char *text = entry->value;
	char digits[sizeof "YYYYMMDD"] = "";

	if (strlen(text) == strlen("YYYY-MM-DD") && text[4] == '-' && text[7] == '-')
		text_format(digits, sizeof digits, "%.4s%.2s%.2s", text, text + 5, text + 8);
	if (text_to_number(digits, 0, INT32_MAX, date) && *date / 100 % 100 >= 1 &&
	    *date / 100 % 100 <= 12 && *date % 100 >= 1 && *date % 100 <= 31)
		return true;
	return READER_FAIL(parse_error, entry->line, "date must be like 2030-01-31, not '%.40s'",
	                   text);
}

/* One [score] section, as far as it has been read. */
struct draft {
	int line;      /* 0 outside a section */
	unsigned seen; /* a bit for each column that has been read soundly */
	int64_t values[COLUMN_COUNT];
	struct name name;
};

static bool parse_value(const struct entry *entry, int32_t column, struct draft *draft,
                        struct parse_error *parse_error)
{
	static const int64_t highest[COLUMN_COUNT] = {[COLUMN_SCORE] = MAX_COUNT,
	                                              [COLUMN_WAVE] = MAX_WAVE,
	                                              [COLUMN_SEED] = UINT32_MAX,
	                                              [COLUMN_GAME] = INT64_MAX};
	int32_t table;

	switch (column) {
	case COLUMN_NAME:
		draft->name = name_from(entry->value);
		return true;
	case COLUMN_DATE:
		return parse_date(entry, &draft->values[column], parse_error);
	case COLUMN_TABLE:
		if (!reader_member(entry, scores_table_name, TABLE_COUNT, &table, parse_error))
			return false;
		draft->values[column] = table;
		return true;
	default:
		return reader_number(entry, column == COLUMN_WAVE, highest[column],
		                     &draft->values[column], parse_error);
	}
}

static bool parse_column(const struct entry *entry, struct draft *draft,
                         struct parse_error *parse_error)
{
	const int32_t column = text_to_member(entry->name, column_name, COLUMN_COUNT);

	if (column < 0 || draft->line == 0 || draft->seen & 1U << column)
		return READER_FAIL(parse_error, entry->line, "'%s' does not belong here",
		                   entry->name);
	if (!parse_value(entry, column, draft, parse_error))
		return false;
	draft->seen |= 1U << column;
	return true;
}

static bool finish_draft(const struct draft *draft, struct scores *scores,
                         struct parse_error *parse_error)
{
	const int64_t *values = draft->values;

	if (draft->line == 0)
		return true;
	for (int32_t column = 0; column < COLUMN_COUNT; column++)
		if (!(draft->seen & 1U << column))
			return READER_FAIL(parse_error, draft->line, "this entry has no %s",
			                   column_name(column));
	/* The file's order settles ties. No game wrote more than there is room for. */
	if (values[COLUMN_SCORE] > 0 && scores->count < SCORES_CAPACITY)
		scores->list[scores->count++] = (struct score){
			.table = (enum table)values[COLUMN_TABLE],
			.name = draft->name,
			.points = (int32_t)values[COLUMN_SCORE],
			.wave = (int32_t)values[COLUMN_WAVE],
			.date = (int32_t)values[COLUMN_DATE],
			.seed = (uint32_t)values[COLUMN_SEED],
			.game = values[COLUMN_GAME],
		};
	return true;
}

/* Returns false for damage, after which reading can go on. */
static bool take_entry(const struct entry *entry, struct draft *draft, struct scores *scores,
                       struct parse_error *parse_error)
{
	if (entry->kind == ENTRY_END || entry->kind == ENTRY_SECTION) {
		const bool whole = finish_draft(draft, scores, parse_error);

		*draft = (struct draft){.line = entry->line};
		return whole;
	}
	return entry->kind == ENTRY_VALUE && parse_column(entry, draft, parse_error);
}

static enum verdict parse(struct reader *reader, void *record, struct parse_error *parse_error)
{
	struct scores *scores = record;
	int format;
	enum verdict verdict = reader_check_format(reader, SCORES_FORMAT, &format, parse_error);
	struct draft draft = {0};
	struct entry entry;
	struct parse_error later;

	scores->count = 0;
	if (verdict == VERDICT_NEWER)
		return verdict;
	do {
		/* The first fault is the one to report. */
		struct parse_error *report = verdict == VERDICT_SOUND ? parse_error : &later;

		reader_next(reader, &entry, report);
		if (!take_entry(&entry, &draft, scores, report))
			verdict = VERDICT_DAMAGED;
	} while (entry.kind != ENTRY_END);
	return verdict;
}

const struct format migrate_scores_format = {
	.file = "scores", .what = "the old high scores", .limit = 256 << 10, .parse = parse};

/* What is in `imported` is in the ledger, or was removed by the operator. */
static void take_score(struct ledger *ledger, const struct score *score)
{
	if (sql_run(ledger, "INSERT OR IGNORE INTO imported VALUES (?)",
	            VALUES(NUMBER(score->game))))
		games_enter_old(ledger, score);
	else
		sql_run(ledger, "UPDATE games SET name = ? WHERE id = ? AND kind = 'old'",
		        VALUES(TEXT(score->name.text), NUMBER(score->game)));
}

/* There is no second chance, so a file that has never been read holds the migration up. */
static void refuse_scores(struct ledger *ledger, const char *path, const char *cause)
{
	if (sql_number(ledger, "SELECT 1 FROM notes WHERE name = 'old scores'", NO_VALUES) ||
	    ledger->failed)
		return;
	error_set(&ledger->error, "Could not read the old high scores: %s (%s)", cause, path);
	ledger->failed = true;
}

static void take_scores(struct ledger *ledger)
{
	const struct path path = file_path(ledger->folder.text, "/", migrate_scores_format.file);
	struct parse_error fault = {0};
	struct file_text text;
	struct reader reader;
	struct scores scores;

	if (!file_read(path.text, migrate_scores_format.limit, &text)) {
		if (errno != ENOENT && errno != ENOTDIR)
			refuse_scores(ledger, path.text, file_cause(errno));
		return;
	}
	reader_start(&reader, text.data, text.length);
	const enum verdict verdict = parse(&reader, &scores, &fault);
	free(text.data);
	if (verdict == VERDICT_NEWER)
		refuse_scores(ledger, path.text, fault.cause);
	else if (verdict == VERDICT_DAMAGED && !ledger->failed)
		error_set(
			&ledger->error,
			"Found damage in the old high scores, and took those that can be read (%s:%d: %s)",
			path.text, fault.line, fault.cause);
	for (int i = 0; i < scores.count; i++)
		take_score(ledger, &scores.list[i]);
}

/* Importing the folders under `players`. */

/* Several folders may have one name. It stays with the better score, or else the later visit. */
static void settle_name(struct ledger *ledger, int64_t player, struct name name)
{
	sql_run(ledger,
	        "UPDATE players SET name = NULL, folded = NULL WHERE id = ?1 AND name IS NOT NULL"
	        " AND ((SELECT coalesce(max(points), 0) FROM games WHERE name = players.name), seen)"
	        " < ((SELECT coalesce(max(points), 0) FROM games WHERE name = ?2),"
	        " (SELECT seen FROM players WHERE id = ?3))",
	        VALUES(NUMBER(players_called(ledger, name)), TEXT(name.text), NUMBER(player)));
	players_offer_old_name(ledger, player, name);
}

static void take_players(struct ledger *ledger)
{
	DIR *folder = opendir(file_path(ledger->folder.text, "/", "players").text);
	struct digest home;

	if (!folder)
		return;
	for (const struct dirent *entry; (entry = readdir(folder));)
		if (sha256_read(entry->d_name, &home))
			settle_name(ledger, players_adopt(ledger, home),
			            players_old_name(ledger, home));
	closedir(folder);
}

/* The versions. */

int migrate_newest(void)
{
	return (int)COUNT_OF(steps);
}

static int version_of(struct ledger *ledger)
{
	int version = (int)sql_number(ledger, "PRAGMA user_version", NO_VALUES);

	if (version < 0 || version > migrate_newest())
		sql_fail(ledger, "the file is from a newer version of Starshrike");
	if (version != 0)
		return version;
	/* `sqlite3 .dump` keeps the tables, but not the number. */
	while (version < migrate_newest() &&
	       sql_number(ledger,
	                  "SELECT 1 FROM sqlite_master WHERE name = ?1"
	                  " UNION SELECT 1 FROM pragma_table_info('games') WHERE name = ?1",
	                  VALUES(TEXT(steps[version].sign))))
		version++;
	if (version == 0 && ledger->lasting)
		sql_fail_as_damaged(ledger, "it has no tables");
	return version;
}

bool migrate_is_due(struct ledger *ledger)
{
	return version_of(ledger) < migrate_newest() && !ledger->failed;
}

static void take_steps(struct ledger *ledger, int from, int to)
{
	for (int version = from; version < to; version++) {
		sql_script(ledger, steps[version].sql);
		if (steps[version].triggers)
			sql_script(ledger, steps[version].triggers);
	}
}

void migrate_ledger(struct ledger *ledger)
{
	char mark[48];

	if (!migrate_is_due(ledger))
		return;
	sql_begin_writing(ledger, false);

	/* Another process may have got there first. */
	const int found = version_of(ledger);
	if (ledger->failed)
		return;
	take_steps(ledger, found, LAST_TO_IMPORT);
	if (found <= LAST_TO_IMPORT)
		take_scores(ledger);
	if (found == 0)
		take_players(ledger);
	take_steps(ledger, int_max(found, LAST_TO_IMPORT), migrate_newest());
	text_format(mark, sizeof mark, "PRAGMA user_version = %d; COMMIT", migrate_newest());
	sql_script(ledger, mark);
}
