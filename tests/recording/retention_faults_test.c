/* Retention when the ledger, the disk or another process lets it down, and after an upgrade. */
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "recording/flown.h"
#include "recording/recorded.h"

enum {
	MIB = 1 << 20,
	DAY = 24 * 60 * 60,
};

TEST_EACH(with_a_damaged_newer_emptied_or_locked_ledger_nothing_is_removed, 4)
{
	struct store store = entries_local();
	sqlite3 *db = NULL;

	recorded_play_falling(&store, 1, 8, 100);
	if (nth == 0)
		scratch_write("data/ledger.db", "This is no database, nor anything like one.");
	else if (nth == 1)
		entries_sql("PRAGMA user_version = 99");
	else if (nth == 2)
		scratch_write("data/ledger.db", "");
	else if (sqlite3_open("data/ledger.db", &db) == SQLITE_OK)
		ck_assert_int_eq(sqlite3_exec(db, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
	store.most_recorded = 2 * BLOCK;
	recorded_tidy(&store);
	ck_assert(db || !retention_sweep("data"));
	ck_assert_str_eq(recorded_games(), "1-8");
	ck_assert_str_eq(store.error.text, "");
	sqlite3_close(db);
}

TEST(recording_stops_while_the_bound_cannot_be_kept)
{
	struct store store = entries_local();

	recorded_play(&store, 1, 100);
	ck_assert_int_eq(rename("data/ledger.db", "aside"), 0);
	store.most_recorded = 8 * MIB;
	for (int game = 2; game <= 4; game++) {
		recorded_record(&store, game, 6 * MIB / BLOCK);
		retention_finish(&store, game);
	}
	ck_assert_int_eq(retention_begin(&store, 5), 0);
	ck_assert_int_eq(rename("aside", "data/ledger.db"), 0);
	ck_assert_int_gt(retention_begin(&store, 6), 0);
	ck_assert_str_eq(recorded_games(), "1 4");
}

TEST(a_ledger_that_is_moved_away_and_back_finds_its_recordings)
{
	struct store store = entries_local();

	recorded_play_falling(&store, 1, 8, 100);
	for (int game = 1; game <= 8; game++)
		recorded_backdate(game, 9 * DAY);
	ck_assert_int_eq(rename("data/ledger.db", "aside"), 0);
	ck_assert(retention_sweep("data"));
	recorded_save(&store, 10);
	ck_assert(!scratch_exists("data/ledger.db"));
	recorded_play_falling(&store, 11, 16, 100);
	ck_assert(retention_sweep("data"));
	ck_assert_str_eq(recorded_games(), "1-8 10-16");
	ck_assert_int_eq(rename("aside", "data/ledger.db"), 0);
	recorded_tidy(&store);
	ck_assert_str_eq(recorded_games(), "1-8 10-16");
}

TEST(a_game_that_waits_for_the_ledger_is_kept)
{
	struct store store = entries_local();
	const struct result result = recorded_result(&store, 2, 100);
	sqlite3 *db;

	recorded_play(&store, 1, 100);
	sqlite3_open("data/ledger.db", &db);
	ck_assert_int_eq(sqlite3_exec(db, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
	recorded_record(&store, 2, 1);
	recorded_backdate(2, 2 * DAY);
	ck_assert(ledger_keep(&store, &result, NULL, &store.error));
	retention_finish(&store, 2);
	ck_assert_str_eq(recorded_games(), "1-2");
	sqlite3_close(db);
}

/* tests/samples/README says what each is. */
#define KEPT_BY_2_0 "1-12 16-20 25-46 49-54 60-64"

static void unpack_arcade(void)
{
	const struct path sample = scratch_source("tests/samples/arcade-2.0.tar.gz");

	ck_assert_int_eq(scratch_run(file_path("tar xzf '", sample.text, "'").text)->status, 0);
	for (int game = 1; game <= 64; game++)
		if (files_size("data", game) > 0)
			recorded_backdate(game, game == 62 || game == 64 ? 60 : 9 * DAY);
	ck_assert_str_eq(recorded_games(), KEPT_BY_2_0);
}

TEST(an_upgrade_removes_nothing_that_release_2_0_kept_even_from_a_full_folder)
{
	struct store guest = entries_visitor(0);
	struct store cy = entries_visitor(3);

	unpack_arcade();
	guest.most_recorded = files_total("data");
	recorded_tidy(&guest);
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM recordings WHERE reviewed"), 50);
	ck_assert_str_eq(recorded_games(), KEPT_BY_2_0);
	ck_assert(!scratch_exists("data/recordings.db") && !scratch_exists("data/recordings.lock"));
	ck_assert_int_eq(lookup_last(&cy), 62);
	ck_assert(retention_sweep("data"));
	ck_assert_str_eq(recorded_games(), "1-12 16-20 25-46 49-54 60-61 63");
}

TEST_EACH(an_upgrade_needs_no_index_from_release_2_0, 3)
{
	struct store guest = entries_visitor(0);

	unpack_arcade();
	ck_assert_int_eq(unlink("data/recordings.db"), 0);
	if (nth == 1)
		scratch_write("data/recordings.db", "This is no database, nor anything like one.");
	else if (nth == 2)
		ck_assert_int_eq(mkfifo("data/recordings.db", S_IRWXU), 0);
	recorded_tidy(&guest);
	ck_assert_str_eq(recorded_games(), KEPT_BY_2_0);
	ck_assert(!scratch_exists("data/recordings.db"));
	ck_assert(retention_sweep("data") && retention_has(&guest, 60));
}

TEST(a_player_who_is_removed_straight_after_an_upgrade_leaves_no_recording)
{
	unpack_arcade();
	flown_remove_player(1);
	ck_assert(retention_sweep("data"));
	ck_assert_str_eq(recorded_games(), "1-10 25-44 54 61 63");
}

TEST(a_locked_ledger_holds_nobody_up_and_the_next_game_catches_up)
{
	struct store ann = entries_visitor(1);
	sqlite3 *db;

	for (int game = 1; game <= 9; game++)
		entries_enter(&ann, recorded_result(&ann, game, 100 - game));
	sqlite3_open("data/ledger.db", &db);
	ck_assert_int_eq(sqlite3_exec(db, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
	for (int game = 1; game <= 9; game++) {
		recorded_record(&ann, game, 1);
		retention_finish(&ann, game);
	}
	ck_assert_str_eq(recorded_games(), "1-9");
	sqlite3_close(db);
	recorded_play(&ann, 10, 1);
	ck_assert_str_eq(recorded_games(), "1 6-10");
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
				recorded_result(&store, i * 10 + game, 100 - game);
			struct standing standing;

			recorded_record(&store, result.game, 1);
			while (!ledger_enter(&store, &result, &standing, &store.error))
				continue;
			retention_finish(&store, result.game);
		}
		_exit(EXIT_SUCCESS);
	}
	for (int i = 0; i < 4; i++)
		ck_assert(waitpid(players[i], &status, 0) > 0 && status == 0);

	struct store store = entries_visitor(0);
	recorded_tidy(&store);
	ck_assert_str_eq(recorded_games(), "1 4-8 11 14-18 21 24-28 31 34-38");
}

TEST(files_that_are_not_recordings_are_left_alone)
{
	static const char *const others[] = {"mine.ssr", "07.ssr", "7.ssr.bak", "-7.ssr", "7"};
	struct store store = entries_local();

	recorded_play(&store, 1, 100);
	for (size_t i = 0; i < COUNT_OF(others); i++)
		scratch_write(file_path("data/recordings", "/", others[i]).text, "x");
	ck_assert_int_eq(mkfifo("data/recordings/8.ssr", S_IRWXU), 0);
	ck_assert(retention_sweep("data"));
	for (size_t i = 0; i < COUNT_OF(others); i++)
		ck_assert(scratch_exists(file_path("data/recordings", "/", others[i]).text));
	ck_assert(!retention_has(&store, 8));
	ck_assert_int_eq(lookup_last(&store), 1);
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

	recorded_play_falling(&store, 1, 3, 100);
	recorded_save(&store, 4);
	signal(SIGXFSZ, SIG_IGN);
	getrlimit(RLIMIT_FSIZE, &room);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, room.rlim_max});

	const int64_t granted = retention_begin(&store, 4);
	retention_finish(&store, 4);
	setrlimit(RLIMIT_FSIZE, &room);
	ck_assert_int_eq(granted, 0);
	ck_assert_str_eq(store.error.text, "");
	recorded_play(&store, 5, 1);
	ck_assert(retention_sweep("data"));
	ck_assert_str_eq(recorded_games(), "1-5");
	ck_assert_int_eq(retention_begin(&nowhere, 1), 0);
	ck_assert_int_eq(lookup_last(&nowhere), 0);
}
