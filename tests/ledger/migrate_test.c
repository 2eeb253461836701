/* A ledger of each version opens, and is brought up to date. */
#include <sqlite3.h>

#include "ledger/entries.h"
#include "ledger/migrate.h"
#include "ledger/recording_rows.h"
#include "ledger/transaction.h"

#define TABLES_1 "Zoë 40000, Old 900, Pilot 2 500, ~Bob 300, Zoë 700"

static void start_from(const char *sample)
{
	scratch_write("data/ledger.db", "");
	scratch_run(file_path("cat '", scratch_source(sample).text, "' >data/ledger.db").text);
}

static int64_t size_of_layout(void)
{
	return entries_sql("SELECT sum(length(sql)) FROM sqlite_master");
}

TEST(version_1_becomes_what_a_new_ledger_is_and_keeps_its_games)
{
	struct store store = entries_local();

	entries_finish(&store, 100, "Ann");

	const int64_t fresh = size_of_layout();
	start_from("tests/samples/ledger-1");
	ck_assert_int_eq(entries_sql("PRAGMA user_version"), 1);
	ck_assert_str_eq(entries_tables(), TABLES_1);
	ck_assert_int_eq(entries_sql("PRAGMA user_version"), migrate_newest());
	ck_assert_int_eq(size_of_layout(), fresh);
}

TEST(version_1_reads_as_having_no_rounds_while_it_cannot_be_written)
{
	struct error error = {""};
	struct ledger ledger;
	sqlite3 *other;

	start_from("tests/samples/ledger-1");
	sqlite3_open("data/ledger.db", &other);
	ck_assert_int_eq(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
	transaction_begin(&ledger, "data", LEDGER_READ, 0);
	ck_assert_int_eq(sql_number(&ledger, "SELECT 1 + count(*) FROM rounds, pilots", NO_VALUES),
	                 1);
	ck_assert_int_gt(sql_number(&ledger, "SELECT count(*) FROM games", NO_VALUES), 4);
	ck_assert_msg(transaction_end(&ledger, NULL), "%s", error.text);
	sqlite3_close(other);
	ck_assert_int_eq(entries_sql("PRAGMA user_version"), 1);
}

TEST(version_2_becomes_what_a_new_ledger_is_and_keeps_its_games_and_rounds)
{
	struct store store = entries_local();

	entries_finish(&store, 100, "Ann");

	const int64_t fresh = size_of_layout();
	start_from("tests/samples/ledger-2");
	ck_assert_str_eq(entries_tables(), "Ann 300");
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM rounds JOIN pilots ON round = entry"),
	                 13);
	ck_assert_int_eq(size_of_layout(), fresh);
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM sqlite_master WHERE name = 'imported'"),
	                 0);
}

#define OLD_SCORE(name, score, game)                                                               \
	"[score]\ntable = normal\nname = " name "\nscore = " score                                 \
	"\nwave = 2\ndate = 2030-01-31\nseed = 5\ngame = " game "\n"

/* Of the three, the ledger has taken two, and the operator has removed one of those. */
TEST_EACH(old_scores_beside_an_earlier_ledger_are_neither_doubled_lost_nor_brought_back, 2)
{
	start_from(nth ? "tests/samples/ledger-2" : "tests/samples/ledger-1");
	entries_sql(
		"DELETE FROM games; INSERT INTO imported VALUES (901), (902);"
		"INSERT INTO games (id, kind, player, name, folded, board, day, listed, points, wave,"
		" date, seed) VALUES (901, 'old', 0, 'Kept', '', 'normal', 0, 1, 300, 2, 20300131, 5)");
	scratch_write("data/scores",
	              "format = 1\n" OLD_SCORE("Kept", "300", "901")
	                      OLD_SCORE("Removed", "200", "902") OLD_SCORE("Later", "100", "903"));
	ck_assert_str_eq(entries_tables(), "Kept 300, Later 100");
	entries_sql("DELETE FROM games WHERE id = 903");
	ck_assert_str_eq(entries_tables(), "Kept 300");
}

TEST(old_scores_that_were_taken_already_need_not_be_readable)
{
	start_from("tests/samples/ledger-2");
	entries_sql("REPLACE INTO notes VALUES ('old scores', '1 2 3')");
	scratch_run("mkdir data/scores");
	ck_assert_str_eq(entries_tables(), "Ann 300");
}

/* `sqlite3 .dump` leaves the version out. */
TEST_EACH(a_dump_of_any_version_restores_to_the_same_ledger, migrate_newest())
{
	char sample[64];
	char tables[1024];

	text_format(sample, sizeof sample, "tests/samples/ledger-%d", nth + 1);
	start_from(sample);
	text_copy_safe(tables, sizeof tables, entries_tables());

	const int64_t layout = size_of_layout();
	start_from(sample);
	entries_sql("PRAGMA user_version = 0");
	ck_assert_str_eq(entries_tables(), tables);
	ck_assert_int_eq(size_of_layout(), layout);
}

TEST(opening_changes_nothing)
{
	struct ledger ledger;

	start_from("tests/samples/ledger-1");
	scratch_write("data/waiting/1,7,hard,9,20261225,250,2,900,3,4,1,12,2,guest", "");
	scratch_run("cp -R data before");
	sql_open(&ledger, "data", 0);
	ck_assert(migrate_is_due(&ledger));
	sql_close(&ledger);
	ck_assert_int_eq(scratch_run("diff -r before data")->status, 0);
}

TEST(version_3_opens_whole)
{
	struct error error = {""};
	struct ledger ledger;

	start_from("tests/samples/ledger-3");
	ck_assert_ptr_nonnull(strstr(entries_tables(), "Pilot 10 9010, Pilot 9 9009"));
	transaction_begin(&ledger, "data", LEDGER_READ, 0);

	const struct recording_totals totals = recording_rows_totals(&ledger);
	ck_assert(totals.count == 48 && totals.bytes == 196608 && totals.unreviewed == 0);
	ck_assert_int_eq(sql_number(&ledger, "SELECT sum(owner != '') FROM recordings", NO_VALUES),
	                 3);
	ck_assert_int_eq(sql_number(&ledger, "SELECT count(*) FROM games", NO_VALUES), 45);
	ck_assert_int_eq(sql_number(&ledger, "SELECT count(*) FROM pilots", NO_VALUES), 21);
	ck_assert_msg(transaction_end(&ledger, &error), "%s", error.text);
}

TEST(rows_from_before_version_4_are_from_earlier_rules)
{
	start_from("tests/samples/ledger-3");
	entries_tables();
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM games WHERE voyage = ''"), 45);
	ck_assert_int_eq(entries_sql("SELECT min(voyage = '') FROM rounds"), 1);
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM sqlite_master WHERE name = 'guesses'"),
	                 0);
}

static void assert_has_the_sample_voyages(void)
{
	static struct scores scores;
	static struct crew_table crews;
	struct store store = entries_local();

	ck_assert(ledger_scores(&store, &scores, NULL) && ledger_crews(&store, &crews, NULL));
	ck_assert_str_eq(scores.list[0].name.text, "Cy");
	ck_assert_int_eq(scores.list[0].points, 250000);
	ck_assert_int_eq(scores.list[0].voyage.hull, HULL_BARGE);
	ck_assert_int_eq(scores.list[0].voyage.saved_percent, 83);
	ck_assert_str_eq(scores_reach(15, scores.list[0].voyage).text, "won A");
	ck_assert_int_eq(crews.list[0].member_count, 2);
	ck_assert_int_eq(crews.list[0].voyage.end, VOYAGE_LOST);
	ck_assert_int_eq(crews.list[0].voyage.saved_percent, 61);
}

TEST(version_4_opens_whole)
{
	start_from("tests/samples/ledger-4");
	ck_assert_str_eq(entries_tables(), "~Cy 250000, Ann 300");
	assert_has_the_sample_voyages();
}

/* Ann outscored Bob twice and lost to him once, and both outscored a player since pruned. */
TEST(version_5_opens_whole)
{
	static struct boards boards;
	struct store store = entries_local();

	ck_assert_msg(migrate_newest() == 5, "a new version needs a sample too");
	start_from("tests/samples/ledger-5");
	ck_assert_str_eq(entries_tables(), "~Cy 250000, Ann 300");
	assert_has_the_sample_voyages();
	ck_assert(ledger_boards(&store, name_from(""), 203001, &boards, NULL));
	ck_assert_int_eq(boards.rivals.count, 2);
	ck_assert_str_eq(boards.rivals.list[0].name.text, "Ann");
	ck_assert_int_eq(boards.rivals.list[0].points, 100 * 2 / (3 + 3) + 100 / (1 + 3));
	ck_assert_int_eq(boards.rivals.list[1].points, 100 / (3 + 3) + 100 / (1 + 3));
}

TEST(version_2_of_a_waiting_game_and_round_open_whole)
{
	scratch_run(
		file_path("mkdir -p data/waiting && awk '/^== / { to = \"data/waiting/\" $2; next }"
	                  " { print >to }' '",
	                  scratch_source("tests/samples/waiting-2").text, "'")
			.text);
	assert_has_the_sample_voyages();
}
