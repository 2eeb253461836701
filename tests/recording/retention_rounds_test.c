/* Which rounds of the arena keep their recordings. */
#include <sqlite3.h>

#include "recording/flown.h"
#include "recording/shelved.h"

static struct store worker;

/* With no points, a run has no place in the table. */
static void fly(int64_t game, int32_t points, const char *pilots)
{
	if (!worker.shared.text[0])
		worker = entries_visitor(0);
	shelved_record(&worker, game, 1);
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
	ck_assert_str_eq(shelved_games(), "1 5-9");
	fly_all(10, 13, 0, "B");
	ck_assert_str_eq(shelved_games(), "1 5-13");
	fly(14, 0, "B");
	ck_assert_str_eq(shelved_games(), "5-14");
}

TEST(rounds_and_solo_games_do_not_push_each_other_out)
{
	struct store ann = entries_visitor(1);

	fly(1, 0, "A");
	for (int64_t game = 2; game <= 7; game++)
		shelved_play(&ann, game, 0);
	ck_assert_str_eq(shelved_games(), "1 3-7");
	fly_all(8, 12, 0, "A");
	ck_assert_str_eq(shelved_games(), "3-12");
}

TEST_EACH(guests_share_twenty_rounds_and_local_terminals_five, 2)
{
	worker = nth ? entries_local() : entries_visitor(0);
	fly_all(1, 22, 0, nth ? "ll" : "gg");
	ck_assert_str_eq(shelved_games(), nth ? "18-22" : "3-22");
}

TEST(a_run_is_kept_until_it_falls_out_of_the_crew_table)
{
	fly(1, 100, "A");
	fly_all(2, 10, 200, "A");
	fly_all(11, 16, 0, "A");
	ck_assert_str_eq(shelved_games(), "1-10 12-16");
	fly(17, 300, "B");
	ck_assert_str_eq(shelved_games(), "2-10 12-17");
}

TEST(rounds_keep_to_the_bound_and_the_table_goes_last_from_its_foot)
{
	worker = entries_visitor(0);
	worker.most_recorded = 3 * SHELVED_BLOCK;
	fly(1, 100, "A");
	fly(2, 300, "A");
	fly(3, 0, "B");
	fly(4, 200, "A");
	ck_assert_str_eq(shelved_games(), "1-2 4");
	fly(5, 400, "A");
	ck_assert_str_eq(shelved_games(), "2 4-5");
}

TEST(a_removed_players_name_is_left_in_no_recording)
{
	fly(1, 500, "AB");
	fly(2, 400, "Bc");
	fly(3, 300, "Ac");
	flown_remove_player(2);
	ck_assert(retention_sweep("data"));
	ck_assert_str_eq(shelved_games(), "3");
}

TEST(a_round_that_waits_keeps_its_recording_through_a_sweep)
{
	sqlite3 *other;

	fly(1, 0, "A");
	sqlite3_open("data/ledger.db", &other);
	ck_assert_int_eq(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
	shelved_record(&worker, 2, 1);
	shelved_backdate(2, 100000);
	flown_crew(2, 0, "gc");
	retention_finish(&worker, 2);
	sqlite3_close(other);
	ck_assert_str_eq(shelved_games(), "1-2");
	ck_assert(retention_sweep("data"));
	ck_assert_str_eq(shelved_games(), "1-2");
}

TEST(a_players_last_recording_may_be_a_round_that_they_flew_in)
{
	struct store ann = entries_visitor(1);
	struct store bob = entries_visitor(2);

	shelved_play(&ann, 1, 100);
	shelved_backdate(1, 20);
	fly(2, 0, "BA");
	shelved_backdate(2, 10);
	fly(3, 0, "B");
	ck_assert(retention_last(&ann) == 2 && retention_last(&bob) == 3);
	shelved_play(&ann, 4, 100);
	ck_assert_int_eq(retention_last(&ann), 4);
}
