#include <signal.h>
#include <unistd.h>

#include "ledger/games.h"
#include "ledger/links.h"
#include "ledger/players.h"
#include "ledger/roster.h"
#include "ledger/transaction.h"
#include "recording/recorded.h"

enum {
	DAY = 24 * 60 * 60,
};

static void fill_table(void)
{
	for (int i = 0; i < SCORES_PLACES; i++) {
		struct store rival = entries_visitor(100 + i);

		entries_finish(&rival, 9000, "");
	}
}

static void practise(struct store *store, int64_t game)
{
	struct result result = recorded_result(store, game, 100);

	result.table = TABLE_PRACTICE;
	recorded_play_as(store, result, 1);
}

TEST(outside_a_host_the_table_and_the_last_five_are_kept)
{
	struct store store = entries_local();

	recorded_play_falling(&store, 1, 18, 900);
	ck_assert_str_eq(recorded_games(), "1-10 14-18");
	recorded_play(&store, 19, 1000);
	ck_assert_str_eq(recorded_games(), "1-9 15-19");
	ck_assert_str_eq(store.error.text, "");
}

TEST(a_hosts_player_keeps_their_best_and_last_five_whoever_else_plays)
{
	struct store ann = entries_visitor(1);
	struct store bob = entries_visitor(2);

	fill_table();
	recorded_play_falling(&ann, 1, 8, 900);
	recorded_play_falling(&bob, 11, 18, 500);
	ck_assert_str_eq(recorded_games(), "1 4-8 11 14-18");
	recorded_play(&ann, 9, 1000);
	ck_assert_str_eq(recorded_games(), "5-9 11 14-18");
}

TEST(guests_share_their_last_twenty_and_keep_places_in_tables)
{
	struct store guest = entries_visitor(0);
	struct store ann = entries_visitor(1);

	recorded_play(&ann, 40, 5);
	recorded_play_falling(&guest, 1, 25, 900);
	ck_assert_str_eq(recorded_games(), "1 6-25 40");
	ck_assert_int_eq(lookup_last(&guest), 0);
}

TEST(this_months_table_keeps_its_games_though_older_ones_are_better)
{
	struct store store = entries_local();

	for (int game = 1; game <= SCORES_PLACES; game++) {
		struct result result = recorded_result(&store, game, 9000);

		result.date = 20200101;
		recorded_play_as(&store, result, 1);
	}
	recorded_play_falling(&store, 11, 28, 900);
	ck_assert_str_eq(recorded_games(), "1-20 24-28");
}

TEST(a_daily_table_keeps_its_games_for_as_long_as_it_is_shown)
{
	struct store store = entries_local();

	for (int day = 1; day <= SCORES_DAYS + 2; day++) {
		struct result result = recorded_result(&store, day, day);

		result.table = TABLE_DAILY;
		result.seed = (uint32_t)(20200100 + day);
		recorded_play_as(&store, result, 1);
	}
	ck_assert_str_eq(recorded_games(), "3-32");
}

TEST_EACH(a_saved_game_is_kept_however_old_until_its_save_goes, 2)
{
	struct store store = nth ? entries_visitor(1) : entries_local();

	recorded_save(&store, 1);
	recorded_backdate(1, 400 * DAY);
	for (int game = 2; game <= 9; game++)
		practise(&store, game);
	ck_assert_str_eq(recorded_games(), "1 5-9");
	recorded_save(&store, 10);
	ck_assert_str_eq(recorded_games(), "5-10");
}

TEST(a_save_that_cannot_be_read_may_be_any_of_its_players_games)
{
	struct store store = entries_local();

	entries_finish(&store, 100, "");
	recorded_save(&store, 1);
	recorded_backdate(1, 2 * DAY);
	scratch_write("data/save", "\x01 not a save");
	recorded_tidy(&store);
	ck_assert_str_eq(recorded_games(), "1");
	unlink("data/save");
	recorded_tidy(&store);
	ck_assert_str_eq(recorded_games(), "");
}

TEST(a_game_in_play_is_never_removed_even_if_its_process_is_stopped)
{
	struct store other = entries_visitor(2);
	const pid_t player = recorded_start_playing(entries_visitor(1), 1);

	kill(player, SIGSTOP);
	recorded_backdate(1, 2 * DAY);
	other.most_recorded = 0;
	recorded_play(&other, 2, 100);
	retention_finish(&other, 1);
	ck_assert(retention_sweep("data"));
	ck_assert_str_eq(recorded_games(), "1");
	fixture_kill(player);
	recorded_tidy(&other);
	ck_assert_str_eq(recorded_games(), "");
}

TEST(a_game_handed_to_another_process_is_in_play_until_both_let_go)
{
	struct store store = entries_local();
	const pid_t first = recorded_start_playing(store, 1);

	recorded_record(&store, 1, 1);
	fixture_kill(first);
	ck_assert(retention_sweep("data"));
	ck_assert_str_eq(recorded_games(), "1");
}

TEST_EACH(a_killed_game_is_its_players_last_and_goes_after_a_day, 2)
{
	struct store store = nth ? entries_visitor(1) : entries_local();

	recorded_play(&store, 1, 100);
	recorded_backdate(1, 3 * DAY);
	fixture_kill(recorded_start_playing(store, 2));
	ck_assert_int_eq(lookup_last(&store), 2);
	recorded_tidy(&store);
	ck_assert_int_eq(lookup_last(&store), 2);
	recorded_backdate(2, DAY + 60);
	recorded_tidy(&store);
	ck_assert_str_eq(recorded_games(), "1");
	ck_assert_int_eq(lookup_last(&store), 1);
}

TEST(the_last_game_is_never_anothers)
{
	struct store ann = entries_visitor(1);
	struct store bob = entries_visitor(2);

	ck_assert_int_eq(lookup_last(&ann), 0);
	ck_assert(!scratch_exists("data"));
	recorded_save(&ann, 1);
	recorded_backdate(1, 60);
	recorded_play(&bob, 2, 100);
	recorded_record(&bob, 3, 1);
	ck_assert_int_eq(lookup_last(&ann), 1);
}

TEST(for_room_strays_go_then_recent_saved_and_best_games_then_the_newest_then_tables)
{
	static const char *const left[] = {"1-5", "1-3 5", "1-2 5", "1 5", "1", ""};
	struct store ann = entries_visitor(1);
	struct store bob = entries_visitor(2);
	struct store guest = entries_visitor(0);

	recorded_play(&ann, 1, 10000);
	fill_table();
	recorded_play(&bob, 2, 50);
	recorded_save(&bob, 3);
	recorded_play(&bob, 4, 10);
	recorded_play(&guest, 5, 10);
	fixture_kill(recorded_start_playing(guest, 6));
	for (int i = 0; i < 6; i++) {
		ann.most_recorded = (5 - i) * BLOCK;
		retention_finish(&ann, 9999);
		ck_assert_str_eq(recorded_games(), left[i]);
	}
}

TEST(the_lowest_bests_go_first_but_not_the_newest_quarter_of_the_bound)
{
	fill_table();
	for (int player = 1; player <= 12; player++) {
		struct store store = entries_visitor(player);

		store.most_recorded = 8 * BLOCK;
		recorded_play(&store, player, 1000 - player);
	}
	ck_assert_str_eq(recorded_games(), "1-6 11-12");
}

TEST(earlier_daily_tables_go_before_the_others_from_the_foot_and_the_oldest)
{
	static const char *const left[] = {"1 3-4", "3-4", "4"};
	struct store store = entries_local();

	for (int game = 1; game <= 3; game++) {
		struct result result = recorded_result(&store, game, 1000 - game);

		result.table = TABLE_DAILY;
		result.seed = game == 3 ? 20200102 : 20200101;
		recorded_play_as(&store, result, 1);
	}
	entries_finish(&store, 9000, "");
	entries_finish(&store, 9000, "");
	recorded_play(&store, 4, 1);
	for (int i = 0; i < 3; i++) {
		store.most_recorded = (3 - i) * BLOCK;
		recorded_tidy(&store);
		ck_assert_str_eq(recorded_games(), left[i]);
	}
}

/* Files that no game accounts for. */
static void scatter_strays(int first, int last)
{
	for (int game = first; game <= last; game++)
		scratch_write(files_recording("data", game).text, "x");
}

TEST(a_big_folder_is_reviewed_once_a_hundredth_of_it_is_new)
{
	struct store ann = entries_visitor(1);

	recorded_play_falling(&ann, 1, 6, 100);
	scatter_strays(1001, 1300);
	recorded_tidy(&ann);
	recorded_play_falling(&ann, 7, 8, 50);
	ck_assert_str_eq(recorded_games(), "1-8");
	recorded_play(&ann, 9, 1);
	ck_assert_str_eq(recorded_games(), "1 5-9");
}

TEST(a_big_folder_that_passes_its_bound_is_cut_at_once_to_a_hundredth_under)
{
	struct store ann = entries_visitor(1);

	ann.most_recorded = 300 * BLOCK;
	recorded_play(&ann, 1, 100);
	scatter_strays(1001, 1299);
	recorded_tidy(&ann);
	ck_assert_int_eq(files_total("data"), 300 * BLOCK);
	recorded_play(&ann, 2, 50);
	ck_assert_int_eq(files_total("data"), 297 * BLOCK);
	ck_assert_str_eq(recorded_games(), "1-2");
}

TEST(a_file_that_is_deleted_by_hand_leaves_its_room_to_others)
{
	struct store store = entries_local();

	store.most_recorded = 3 * BLOCK;
	recorded_play_falling(&store, 1, 3, 100);
	ck_assert_int_eq(unlink(retention_path(&store, 1).text), 0);
	recorded_play(&store, 4, 10);
	ck_assert_str_eq(recorded_games(), "2-4");
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM recordings"), 3);
}

TEST(a_recording_larger_than_the_bound_pushes_out_no_other)
{
	struct store store = entries_local();

	store.most_recorded = 4 * BLOCK;
	recorded_play_falling(&store, 1, 3, 100);
	recorded_play_as(&store, recorded_result(&store, 4, 900), 5);
	ck_assert_str_eq(recorded_games(), "1-3");
}

TEST_EACH(the_bound_holds_after_every_game, 2)
{
	uint32_t noise = 7 + (uint32_t)nth;
	const int64_t most = (20 + 40 * nth) * BLOCK;

	for (int game = 1; game <= 36; game++) {
		noise = noise * 1664525 + 1013904223;

		struct store store = entries_visitor((int)(noise >> 8) % 6);
		struct result result = recorded_result(&store, game, (int32_t)(noise >> 22));

		store.most_recorded = most;
		result.table = (enum table)((noise >> 12) % (TABLE_PRACTICE + 1));
		recorded_play_as(&store, result, 1 + (int)(noise >> 16) % 5);
		ck_assert_int_le(files_total("data"), most);
	}
	ck_assert_int_gt(files_total("data"), most / 2);
}

static struct ledger *change_ledger(void)
{
	static struct ledger ledger;

	transaction_begin(&ledger, "data", LEDGER_WRITE, LEDGER_WHILE);
	return &ledger;
}

static void join(const struct store *from, const struct store *into)
{
	struct ledger *ledger = change_ledger();

	links_join(ledger, &from->visitor, players_find(ledger, into->visitor.key));
	ck_assert(transaction_end(ledger, NULL));
}

TEST(joined_players_share_one_allowance_and_keep_a_save_that_moved)
{
	struct store ann = entries_visitor(1);
	struct store laptop = entries_visitor(2);

	recorded_play_falling(&ann, 1, 4, 100);
	recorded_play_falling(&laptop, 5, 8, 50);
	recorded_save(&laptop, 9);
	recorded_backdate(9, 2 * DAY);
	join(&laptop, &ann);
	ck_assert_int_eq(rename(laptop.own.text, ann.own.text), 0);
	recorded_tidy(&ann);
	ck_assert_str_eq(recorded_games(), "1 4-9");
}

TEST_EACH(a_removed_player_leaves_no_recording_even_of_a_joined_key, 2)
{
	struct store ann = entries_visitor(1);
	struct store laptop = entries_visitor(2);
	struct store bob = entries_visitor(3);

	recorded_play(&ann, 1, 100);
	recorded_play(&laptop, 2, 50);
	recorded_save(&ann, 3);
	recorded_play(&bob, 4, 10);
	recorded_save(&bob, 5);
	fixture_kill(recorded_start_playing(ann, 6));
	join(&laptop, &ann);
	if (nth)
		entries_sql("DELETE FROM recordings; DELETE FROM notes");

	struct ledger *ledger = change_ledger();
	roster_remove(ledger, players_find(ledger, ann.visitor.key));
	ck_assert(transaction_end(ledger, NULL));
	ck_assert_int_eq(unlink(file_path(ann.own.text, "/", "save").text), 0);
	ck_assert(retention_sweep("data"));
	ck_assert_str_eq(recorded_games(), "4-5");
}

TEST(a_removed_score_takes_its_recording_and_the_next_best_is_kept_in_its_place)
{
	struct store ann = entries_visitor(1);

	recorded_play_falling(&ann, 1, 3, 100);

	struct ledger *ledger = change_ledger();
	games_remove(ledger, 1);
	ck_assert(transaction_end(ledger, NULL));
	retention_forget_game("data", 1);
	ck_assert_str_eq(recorded_games(), "2-3");
	recorded_play_falling(&ann, 4, 9, 50);
	ck_assert_str_eq(recorded_games(), "2 5-9");
}

static int64_t best_of(struct store *store, const char *asked, const char *spelt)
{
	struct name name = name_from(asked);
	enum audience audience;
	const int64_t game = lookup_best(store, &name, &audience, NULL);

	if (game != 0)
		ck_assert_str_eq(name.text, spelt);
	return game;
}

TEST(the_best_recording_is_found_by_any_spelling_of_a_name)
{
	struct store ann = entries_visitor(1);
	struct store guest = entries_visitor(0);
	struct result visiting = recorded_result(&guest, 4, 900);

	visiting.name = name_from("Ann");
	recorded_play_as(&guest, visiting, 1);
	ck_assert_int_eq(best_of(&guest, "ann", "Ann"), 4);
	entries_finish(&ann, 500, "ANN");
	recorded_play_falling(&ann, 1, 2, 50);
	practise(&ann, 3);
	ck_assert_int_eq(best_of(&guest, "a n n", "ANN"), 1);
	ck_assert_int_eq(best_of(&guest, "~ann", "Ann"), 4);
	for (const char *const *name =
	             (const char *const[]){"", "~", "%", "' OR 1 --", "../1", "\033[2J", NULL};
	     *name; name++)
		ck_assert_int_eq(best_of(&guest, *name, ""), 0);
}

TEST(the_daily_leader_is_the_best_of_that_day_with_a_recording)
{
	struct name name;

	for (int player = 1; player <= 4; player++) {
		struct store store = entries_visitor(player);
		struct result result = recorded_result(&store, player, 100 * player);

		result.table = TABLE_DAILY;
		result.seed = player == 4 ? 20200102 : 20200101;
		if (player == 3)
			entries_enter(&store, result);
		else
			recorded_play_as(&store, result, 1);
	}
	struct store guest = entries_visitor(0);
	ck_assert_int_eq(lookup_daily_leader(&guest, 20200101, &name), 2);
	ck_assert_str_eq(name.text, "Pilot 2");
	ck_assert_int_eq(lookup_daily_leader(&guest, 20200103, &name), 0);
}
