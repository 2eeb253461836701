#include <fcntl.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "store/ledger/games.h"
#include "store/ledger/links.h"
#include "store/ledger/players.h"
#include "store/ledger/roster.h"
#include "store/shelf/files.h"
#include "store/shelved.h"

enum {
	MIB = 1 << 20,
	DAY = 24 * 60 * 60,
};

static void play_falling(struct store *store, int64_t first, int64_t last, int32_t points)
{
	for (int64_t game = first; game <= last; game++)
		shelved_play(store, game, points--);
}

static void fill_table(void)
{
	for (int i = 0; i < SCORES_PLACES; i++) {
		struct store rival = entries_visitor(100 + i);

		entries_finish(&rival, 9000, "");
	}
}

static void practise(struct store *store, int64_t game)
{
	struct result result = shelved_result(store, game, 100);

	result.table = TABLE_PRACTICE;
	shelved_play_as(store, result, 1);
}

static void save_game(struct store *store, int64_t game)
{
	shelved_record(store, game, 1);
	ck_assert(store_make_home(store));
	fixture_plant(store->own.text, fixture_game(game, 100));
	shelf_finish(store, game);
}

static void backdate(int64_t game, time_t seconds)
{
	const struct timespec then = {time(NULL) - seconds, 0};

	ck_assert_int_eq(utimensat(AT_FDCWD, files_recording("data", game).text,
	                           (struct timespec[]){then, then}, 0),
	                 0);
}

/* As the ends of some games with no recording would. */
static void tidy_often(struct store *store)
{
	for (int i = 0; i < 12; i++)
		shelf_finish(store, 9999);
}

static pid_t start_playing(struct store store, int64_t game)
{
	int news[2];
	char byte;

	ck_assert_int_eq(pipe(news), 0);
	const pid_t child = fixture_fork();
	if (child == 0) {
		shelved_record(&store, game, 1);
		if (write(news[1], "", 1) == 1)
			pause();
		_exit(EXIT_FAILURE);
	}
	close(news[1]);
	ck_assert_int_eq(read(news[0], &byte, 1), 1);
	close(news[0]);
	return child;
}

TEST(outside_a_host_the_table_and_the_last_five_are_kept)
{
	struct store store = entries_local();

	play_falling(&store, 1, 18, 900);
	ck_assert_str_eq(shelved_games(), "1-10 14-18");
	shelved_play(&store, 19, 1000);
	ck_assert_str_eq(shelved_games(), "1-9 15-19");
	ck_assert_str_eq(store.trouble.text, "");
}

TEST(a_hosts_player_keeps_their_best_and_last_five_whoever_else_plays)
{
	struct store ann = entries_visitor(1);
	struct store bob = entries_visitor(2);

	fill_table();
	play_falling(&ann, 1, 8, 900);
	play_falling(&bob, 11, 18, 500);
	ck_assert_str_eq(shelved_games(), "1 4-8 11 14-18");
	shelved_play(&ann, 9, 1000);
	ck_assert_str_eq(shelved_games(), "5-9 11 14-18");
}

TEST(guests_share_their_last_twenty_and_keep_places_in_tables)
{
	struct store guest = entries_visitor(0);
	struct store ann = entries_visitor(1);

	shelved_play(&ann, 40, 5);
	play_falling(&guest, 1, 25, 900);
	ck_assert_str_eq(shelved_games(), "1 6-25 40");
	ck_assert_int_eq(shelf_last(&guest), 0);
}

TEST(a_daily_table_keeps_its_games_for_as_long_as_it_is_shown)
{
	struct store store = entries_local();

	for (int day = 1; day <= SCORES_DAYS + 2; day++) {
		struct result result = shelved_result(&store, day, day);

		result.table = TABLE_DAILY;
		result.seed = (uint32_t)(20200100 + day);
		shelved_play_as(&store, result, 1);
	}
	ck_assert_str_eq(shelved_games(), "3-32");
}

TEST_EACH(a_saved_game_is_kept_however_old_until_its_save_goes, 2)
{
	struct store store = nth ? entries_visitor(1) : entries_local();

	save_game(&store, 1);
	backdate(1, 400 * DAY);
	for (int game = 2; game <= 9; game++)
		practise(&store, game);
	ck_assert_str_eq(shelved_games(), "1 5-9");
	save_game(&store, 10);
	ck_assert_str_eq(shelved_games(), "5-10");
}

TEST(a_save_that_cannot_be_read_may_be_any_of_its_players_games)
{
	struct store store = entries_local();

	save_game(&store, 1);
	backdate(1, 2 * DAY);
	scratch_write("data/save", "\x01 not a save");
	tidy_often(&store);
	ck_assert_str_eq(shelved_games(), "1");
	unlink("data/save");
	tidy_often(&store);
	ck_assert_str_eq(shelved_games(), "");
}

TEST(a_game_in_play_is_never_removed_even_if_its_process_is_stopped)
{
	struct store other = entries_visitor(2);
	const pid_t player = start_playing(entries_visitor(1), 1);

	kill(player, SIGSTOP);
	backdate(1, 2 * DAY);
	other.most_recorded = 0;
	shelved_play(&other, 2, 100);
	shelf_finish(&other, 1);
	ck_assert(shelf_sweep("data"));
	ck_assert_str_eq(shelved_games(), "1");
	fixture_kill(player);
	tidy_often(&other);
	ck_assert_str_eq(shelved_games(), "");
}

TEST(a_game_handed_to_another_process_is_in_play_until_both_let_go)
{
	struct store store = entries_local();
	const pid_t first = start_playing(store, 1);

	shelved_record(&store, 1, 1);
	fixture_kill(first);
	ck_assert(shelf_sweep("data"));
	ck_assert_str_eq(shelved_games(), "1");
}

TEST_EACH(a_killed_game_is_its_players_last_and_goes_after_a_day, 2)
{
	struct store store = nth ? entries_visitor(1) : entries_local();

	shelved_play(&store, 1, 100);
	backdate(1, 3 * DAY);
	fixture_kill(start_playing(store, 2));
	ck_assert_int_eq(shelf_last(&store), 2);
	tidy_often(&store);
	ck_assert_int_eq(shelf_last(&store), 2);
	backdate(2, DAY + 60);
	tidy_often(&store);
	ck_assert_str_eq(shelved_games(), "1");
	ck_assert_int_eq(shelf_last(&store), 1);
}

TEST(the_last_game_is_never_anothers)
{
	struct store ann = entries_visitor(1);
	struct store bob = entries_visitor(2);

	ck_assert_int_eq(shelf_last(&ann), 0);
	ck_assert(!scratch_exists("data"));
	save_game(&ann, 1);
	backdate(1, 60);
	shelved_play(&bob, 2, 100);
	shelved_record(&bob, 3, 1);
	ck_assert_int_eq(shelf_last(&ann), 1);
}

TEST(for_room_strays_go_first_and_tables_last)
{
	static const char *const left[] = {"1-5", "1-4", "1-3", "1-2", "1", ""};
	struct store ann = entries_visitor(1);
	struct store bob = entries_visitor(2);
	struct store guest = entries_visitor(0);

	shelved_play(&ann, 1, 10000);
	fill_table();
	shelved_play(&bob, 2, 50);
	save_game(&bob, 3);
	shelved_play(&bob, 4, 10);
	shelved_play(&guest, 5, 10);
	fixture_kill(start_playing(guest, 6));
	for (int i = 0; i < 6; i++) {
		ann.most_recorded = (5 - i) * SHELVED_BLOCK;
		shelf_finish(&ann, 9999);
		ck_assert_str_eq(shelved_games(), left[i]);
	}
}

TEST(a_host_full_of_bests_still_keeps_a_newcomers_game)
{
	fill_table();
	for (int player = 1; player <= 30; player++) {
		struct store store = entries_visitor(player);

		store.most_recorded = 25 * SHELVED_BLOCK;
		shelved_play(&store, player, 1000 - player);
	}
	/* The last two fit in the tenth that is spared. */
	ck_assert_str_eq(shelved_games(), "1-23 29-30");
}

TEST(a_recording_larger_than_the_bound_pushes_out_no_other)
{
	struct store store = entries_local();

	store.most_recorded = 4 * SHELVED_BLOCK;
	play_falling(&store, 1, 3, 100);
	shelved_play_as(&store, shelved_result(&store, 4, 900), 5);
	ck_assert_str_eq(shelved_games(), "1-3");
}

TEST_EACH(the_bound_holds_after_every_game, 3)
{
	uint32_t noise = 7 + (uint32_t)nth;
	const int64_t most = (20 + 30 * nth) * SHELVED_BLOCK;

	for (int game = 1; game <= 50; game++) {
		noise = noise * 1664525 + 1013904223;

		struct store store = entries_visitor((int)(noise >> 8) % 6);
		struct result result = shelved_result(&store, game, (int32_t)(noise >> 22));

		store.most_recorded = most;
		result.table = (enum table)((noise >> 12) % (TABLE_PRACTICE + 1));
		shelved_play_as(&store, result, 1 + (int)(noise >> 16) % 5);
		ck_assert_int_le(shelved_bytes(), most);
	}
	ck_assert_int_gt(shelved_bytes(), most / 2);
}

TEST_EACH(with_a_damaged_newer_or_locked_ledger_nothing_is_removed, 3)
{
	struct store store = entries_local();
	sqlite3 *db = NULL;

	play_falling(&store, 1, 8, 100);
	if (nth == 0)
		scratch_write("data/ledger.db", "This is no database, nor anything like one.");
	else if (nth == 1)
		entries_sql("PRAGMA user_version = 99");
	else if (sqlite3_open("data/ledger.db", &db) == SQLITE_OK)
		ck_assert_int_eq(sqlite3_exec(db, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
	store.most_recorded = 2 * SHELVED_BLOCK;
	tidy_often(&store);
	ck_assert(db || !shelf_sweep("data"));
	ck_assert_str_eq(shelved_games(), "1-8");
	ck_assert_str_eq(store.trouble.text, "");
	sqlite3_close(db);
}

TEST(recording_stops_while_the_bound_cannot_be_kept)
{
	struct store store = entries_local();

	shelved_play(&store, 1, 100);
	entries_sql("PRAGMA user_version = 99");
	store.most_recorded = 8 * MIB;
	for (int game = 2; game <= 4; game++) {
		shelved_record(&store, game, 6 * MIB / SHELVED_BLOCK);
		shelf_finish(&store, game);
	}
	ck_assert_int_eq(shelf_begin(&store, 5), 0);
	entries_sql("PRAGMA user_version = 1");
	ck_assert_int_gt(shelf_begin(&store, 6), 0);
	ck_assert_str_eq(shelved_games(), "1 4");
}

TEST(a_ledger_that_is_moved_away_and_back_finds_its_recordings)
{
	struct store store = entries_local();

	play_falling(&store, 1, 8, 100);
	for (int game = 1; game <= 8; game++)
		backdate(game, 9 * DAY);
	ck_assert_int_eq(rename("data/ledger.db", "aside"), 0);
	shelf_sweep("data");
	play_falling(&store, 11, 16, 100);
	tidy_often(&store);
	ck_assert_int_eq(rename("aside", "data/ledger.db"), 0);
	ck_assert(shelf_sweep("data"));
	ck_assert_str_eq(shelved_games(), "1-8");
}

TEST(a_game_that_waits_for_the_ledger_is_kept)
{
	struct store store = entries_local();
	const struct result result = shelved_result(&store, 2, 100);
	sqlite3 *db;

	shelved_play(&store, 1, 100);
	sqlite3_open("data/ledger.db", &db);
	ck_assert_int_eq(sqlite3_exec(db, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
	shelved_record(&store, 2, 1);
	backdate(2, 2 * DAY);
	ck_assert(records_keep(&store, &result, NULL));
	shelf_finish(&store, 2);
	ck_assert_str_eq(shelved_games(), "1-2");
	sqlite3_close(db);
}

TEST_EACH(an_index_that_is_lost_damaged_or_newer_is_made_again, 4)
{
	struct store ann = entries_visitor(1);
	sqlite3 *db;

	play_falling(&ann, 1, 6, 100);
	save_game(&ann, 20);
	if (nth == 0) {
		sqlite3_open("data/recordings.db", &db);
		sqlite3_exec(db, "PRAGMA user_version = 99; DELETE FROM kept", NULL, NULL, NULL);
		sqlite3_close(db);
	} else if (nth == 1) {
		scratch_write("data/recordings.db", "This is no database, nor anything like one.");
	} else {
		unlink("data/recordings.db");
		ck_assert(nth == 2 || mkfifo("data/recordings.db", S_IRWXU) == 0);
	}
	shelved_play(&ann, 7, 1);
	ck_assert_str_eq(shelved_games(), "1 3-7 20");
	ck_assert(shelf_sweep("data"));
	ck_assert_str_eq(shelved_games(), "1 3-7 20");
}

TEST(a_stalled_tidier_holds_nobody_up_and_the_next_catches_up)
{
	struct store ann = entries_visitor(1);

	shelved_play(&ann, 1, 900);

	const pid_t stalled = fixture_hold_lock("data/recordings.lock");
	play_falling(&ann, 2, 9, 100);
	ck_assert_str_eq(shelved_games(), "1-9");
	fixture_kill(stalled);
	shelved_play(&ann, 10, 1);
	ck_assert_str_eq(shelved_games(), "1 6-10");
}

TEST(recording_stops_while_a_thousand_games_wait_to_be_counted)
{
	struct store ann = entries_visitor(1);

	shelved_play(&ann, 1, 900);

	const pid_t stalled = fixture_hold_lock("data/recordings.lock");
	for (int game = 2; game <= 1002; game++)
		close(file_open_or_create(files_numbered("data/playing", game, "").text));
	ck_assert_int_eq(shelf_begin(&ann, 2000), 0);
	fixture_kill(stalled);
	shelf_finish(&ann, 2000);
	ck_assert_int_gt(shelf_begin(&ann, 2001), 0);
}

TEST(the_end_of_a_game_does_a_bounded_share_of_a_big_job)
{
	struct store store = entries_local();

	shelved_play(&store, 1, 900);
	for (int game = 2; game <= 300; game++)
		scratch_write(files_recording("data", game).text, "x");
	unlink("data/recordings.db");
	store.most_recorded = SHELVED_BLOCK;
	for (int round = 0; round < 12; round++) {
		const int64_t before = shelved_bytes();

		shelf_finish(&store, 9999);
		ck_assert_int_le(before - shelved_bytes(), 64 * SHELVED_BLOCK);
	}
	ck_assert_str_eq(shelved_games(), "1");
}

TEST(players_who_finish_at_once_leave_what_they_would_have_in_turn)
{
	pid_t players[4];
	int status;

	for (int i = 0; i < 4; i++) {
		struct store store = entries_visitor(i + 1);

		if ((players[i] = fixture_fork()) != 0)
			continue;
		for (int game = 1; game <= 8; game++) {
			const struct result result =
				shelved_result(&store, i * 10 + game, 100 - game);
			struct standing standing;

			shelved_record(&store, result.game, 1);
			while (!records_enter(&store, &result, &standing))
				continue;
			shelf_finish(&store, result.game);
		}
		_exit(EXIT_SUCCESS);
	}
	for (int i = 0; i < 4; i++)
		ck_assert(waitpid(players[i], &status, 0) > 0 && status == 0);

	struct store store = entries_visitor(0);
	tidy_often(&store);
	ck_assert_str_eq(shelved_games(), "1 4-8 11 14-18 21 24-28 31 34-38");
}

static struct ledger *change_ledger(void)
{
	static struct trouble trouble;
	static struct ledger ledger;

	ledger_open(&ledger, "data", LEDGER_WRITE, LEDGER_WHILE, &trouble);
	return &ledger;
}

static void join(const struct store *from, const struct store *into)
{
	struct ledger *ledger = change_ledger();

	links_join(ledger, &from->visitor, players_find(ledger, into->visitor.key));
	ck_assert(ledger_close(ledger));
}

TEST(joined_players_share_one_allowance_and_keep_a_save_that_moved)
{
	struct store ann = entries_visitor(1);
	struct store laptop = entries_visitor(2);

	play_falling(&ann, 1, 4, 100);
	play_falling(&laptop, 5, 8, 50);
	save_game(&laptop, 9);
	backdate(9, 2 * DAY);
	join(&laptop, &ann);
	ck_assert_int_eq(rename(laptop.own.text, ann.own.text), 0);
	tidy_often(&ann);
	ck_assert_str_eq(shelved_games(), "1 4-9");
}

TEST_EACH(a_removed_player_leaves_no_recording_even_of_a_joined_key, 2)
{
	struct store ann = entries_visitor(1);
	struct store laptop = entries_visitor(2);
	struct store bob = entries_visitor(3);

	shelved_play(&ann, 1, 100);
	shelved_play(&laptop, 2, 50);
	save_game(&ann, 3);
	shelved_play(&bob, 4, 10);
	save_game(&bob, 5);
	fixture_kill(start_playing(ann, 6));
	join(&laptop, &ann);
	if (nth)
		unlink("data/recordings.db");

	struct ledger *ledger = change_ledger();
	roster_remove(ledger, players_find(ledger, ann.visitor.key));
	ck_assert(ledger_close(ledger));
	ck_assert_int_eq(unlink(file_path(ann.own.text, "/", "save").text), 0);
	ck_assert(shelf_sweep("data"));
	ck_assert_str_eq(shelved_games(), "4-5");
}

TEST(a_removed_score_takes_its_recording_and_the_next_best_is_kept_in_its_place)
{
	struct store ann = entries_visitor(1);

	play_falling(&ann, 1, 3, 100);

	struct ledger *ledger = change_ledger();
	games_remove(ledger, 1);
	ck_assert(ledger_close(ledger));
	shelf_forget_game("data", 1);
	ck_assert_str_eq(shelved_games(), "2-3");
	play_falling(&ann, 4, 9, 50);
	ck_assert_str_eq(shelved_games(), "2 5-9");
}

TEST(files_that_are_not_the_shelfs_are_left_alone)
{
	static const char *const others[] = {"mine.ssr", "07.ssr", "7.ssr.bak", "-7.ssr", "7"};
	struct store store = entries_local();

	shelved_play(&store, 1, 100);
	for (size_t i = 0; i < COUNT_OF(others); i++)
		scratch_write(file_path("data/recordings", "/", others[i]).text, "x");
	ck_assert_int_eq(mkfifo("data/recordings/8.ssr", S_IRWXU), 0);
	ck_assert(shelf_sweep("data"));
	for (size_t i = 0; i < COUNT_OF(others); i++)
		ck_assert(scratch_exists(file_path("data/recordings", "/", others[i]).text));
	ck_assert(!shelf_has(&store, 8));
	ck_assert_int_eq(shelf_last(&store), 1);
}

TEST(a_recording_gets_a_share_of_the_disk_less_the_room_for_saves)
{
	ck_assert_int_le(files_share(4 * MIB, 0), 0);
	ck_assert_int_eq(files_share(10 * MIB, 0), 3 * MIB);
	ck_assert_int_eq(files_share(10 * MIB, 4), MIB);
}

TEST(with_nowhere_to_write_a_game_goes_unrecorded_and_nothing_is_lost)
{
	struct store store = entries_local();
	struct store nowhere = fixture_store("");
	struct rlimit room;

	play_falling(&store, 1, 3, 100);
	save_game(&store, 4);
	signal(SIGXFSZ, SIG_IGN);
	getrlimit(RLIMIT_FSIZE, &room);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, room.rlim_max});

	const int64_t granted = shelf_begin(&store, 4);
	shelf_finish(&store, 4);
	setrlimit(RLIMIT_FSIZE, &room);
	ck_assert_int_eq(granted, 0);
	ck_assert_str_eq(store.trouble.text, "");
	shelved_play(&store, 5, 1);
	ck_assert(shelf_sweep("data"));
	ck_assert_str_eq(shelved_games(), "1-5");
	ck_assert_int_eq(shelf_begin(&nowhere, 1), 0);
	ck_assert_int_eq(shelf_last(&nowhere), 0);
}

static int64_t best_of(struct store *store, const char *asked, const char *spelt)
{
	struct name name = name_from(asked);
	const int64_t game = shelf_best(store, &name);

	if (game != 0)
		ck_assert_str_eq(name.text, spelt);
	return game;
}

TEST(the_best_recording_is_found_by_any_spelling_of_a_name)
{
	struct store ann = entries_visitor(1);
	struct store guest = entries_visitor(0);
	struct result visiting = shelved_result(&guest, 4, 900);

	visiting.name = name_from("Ann");
	shelved_play_as(&guest, visiting, 1);
	ck_assert_int_eq(best_of(&guest, "ann", "Ann"), 4);
	entries_finish(&ann, 500, "ANN");
	play_falling(&ann, 1, 2, 50);
	practise(&ann, 3);
	ck_assert_int_eq(best_of(&guest, "a n n", "ANN"), 1);
	ck_assert_int_eq(best_of(&guest, "~ann", "Ann"), 4);
	ck_assert_str_eq(shelf_name(&guest, 2).text, "ANN");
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
		struct result result = shelved_result(&store, player, 100 * player);

		result.table = TABLE_DAILY;
		result.seed = player == 4 ? 20200102 : 20200101;
		if (player == 3)
			entries_enter(&store, result);
		else
			shelved_play_as(&store, result, 1);
	}
	struct store guest = entries_visitor(0);
	ck_assert_int_eq(shelf_daily_leader(&guest, 20200101, &name), 2);
	ck_assert_str_eq(name.text, "Pilot 2");
	ck_assert_int_eq(shelf_daily_leader(&guest, 20200103, &name), 0);
}
