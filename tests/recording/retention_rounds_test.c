/* Which rounds of the arena keep their recordings. */
#include <sqlite3.h>

#include "recording/flown.h"
#include "recording/recorded.h"

static struct store worker;

/* With no points, a run has no place in the table. */
static void fly(int64_t game, int32_t points, const char *pilots)
{
	if (!worker.shared.text[0])
		worker = entries_visitor(0);
	recorded_record(&worker, game, 1);
	flown_crew(game, points, pilots);
	retention_finish(&worker, game);
}

static void fly_all(int64_t first, int64_t last, int32_t points, const char *pilots)
{
	for (int64_t game = first; game <= last; game++)
		fly(game, points, pilots);
}

TEST(a_round_is_kept_while_it_is_among_any_of_its_pilots_last_five)
{
	fly(1, 0, "ABc");
	fly_all(2, 9, 0, "AAc");
	ck_assert_str_eq(recorded_games(), "1 5-9");
	fly_all(10, 13, 0, "B");
	ck_assert_str_eq(recorded_games(), "1 5-13");
	fly(14, 0, "B");
	ck_assert_str_eq(recorded_games(), "5-14");
}

TEST(rounds_and_solo_games_do_not_push_each_other_out)
{
	struct store ann = entries_visitor(1);

	fly(1, 0, "A");
	for (int64_t game = 2; game <= 7; game++)
		recorded_play(&ann, game, 0);
	ck_assert_str_eq(recorded_games(), "1 3-7");
	fly_all(8, 12, 0, "A");
	ck_assert_str_eq(recorded_games(), "3-12");
}

TEST_EACH(guests_share_twenty_rounds_and_local_terminals_five, 2)
{
	worker = nth ? entries_local() : entries_visitor(0);
	fly_all(1, 22, 0, nth ? "ll" : "gg");
	ck_assert_str_eq(recorded_games(), nth ? "18-22" : "3-22");
}

TEST(a_run_is_kept_while_it_is_in_this_months_table)
{
	sqlite3 *db = NULL;

	fly_all(1, 10, 200, "A");
	ck_assert_int_eq(sqlite3_open("data/ledger.db", &db), SQLITE_OK);
	ck_assert_int_eq(sqlite3_exec(db, "UPDATE rounds SET date = 20200101", NULL, NULL, NULL),
	                 SQLITE_OK);
	sqlite3_close(db);
	fly(11, 100, "A");
	fly_all(12, 18, 0, "A");
	ck_assert_str_eq(recorded_games(), "1-11 14-18");
}

TEST(a_run_is_kept_until_it_falls_out_of_the_crew_table)
{
	fly(1, 100, "A");
	fly_all(2, 10, 200, "A");
	fly_all(11, 16, 0, "A");
	ck_assert_str_eq(recorded_games(), "1-10 12-16");
	fly(17, 300, "B");
	ck_assert_str_eq(recorded_games(), "2-10 12-17");
}

TEST(rounds_keep_to_the_bound_and_the_table_goes_last_from_its_foot)
{
	worker = entries_visitor(0);
	worker.most_recorded = 3 * BLOCK;
	fly(1, 100, "A");
	fly(2, 300, "A");
	fly(3, 0, "B");
	fly(4, 200, "A");
	ck_assert_str_eq(recorded_games(), "1-2 4");
	fly(5, 400, "A");
	ck_assert_str_eq(recorded_games(), "2 4-5");
}

TEST(a_removed_players_name_is_left_in_no_recording)
{
	fly(1, 500, "AB");
	fly(2, 400, "Bc");
	fly(3, 300, "Ac");
	flown_remove_player(2);
	ck_assert(retention_sweep("data"));
	ck_assert_str_eq(recorded_games(), "3");
}

TEST(a_round_whose_pilot_was_removed_in_play_goes_as_it_ends_even_in_a_big_folder)
{
	const struct round_result result = flown_result(2, MODE_CREW, 500, "AB");

	fly(1, 0, "A");
	for (int game = 1001; game <= 1300; game++)
		scratch_write(files_recording("data", game).text, "x");
	recorded_tidy(&worker);
	recorded_record(&worker, 2, 1);
	flown_remove_player(2);
	flown_enter(result);
	retention_finish(&worker, 2);
	ck_assert_str_eq(recorded_games(), "1");
}

TEST(a_round_that_waits_keeps_its_recording_through_a_sweep)
{
	sqlite3 *other;

	fly(1, 0, "A");
	sqlite3_open("data/ledger.db", &other);
	ck_assert_int_eq(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
	recorded_record(&worker, 2, 1);
	recorded_backdate(2, 100000);
	flown_crew(2, 0, "gc");
	retention_finish(&worker, 2);
	sqlite3_close(other);
	ck_assert_str_eq(recorded_games(), "1-2");
	ck_assert(retention_sweep("data"));
	ck_assert_str_eq(recorded_games(), "1-2");
}

TEST(a_players_last_recording_may_be_a_round_that_they_flew_in)
{
	struct store ann = entries_visitor(1);
	struct store bob = entries_visitor(2);

	recorded_play(&ann, 1, 100);
	recorded_backdate(1, 20);
	fly(2, 0, "BA");
	recorded_backdate(2, 10);
	fly(3, 0, "B");
	ck_assert(lookup_last(&ann) == 2 && lookup_last(&bob) == 3);
	recorded_play(&ann, 4, 100);
	ck_assert_int_eq(lookup_last(&ann), 4);
}
