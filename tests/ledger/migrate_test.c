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

TEST(version_3_opens_whole)
{
	struct error error = {""};
	struct ledger ledger;

	ck_assert_msg(migrate_newest() == 3, "a new version needs a sample too");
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
