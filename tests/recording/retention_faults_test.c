/* The shelf when the ledger, the index, the disk or another process lets it down. */
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "recording/shelf/files.h"
#include "recording/shelved.h"

enum {
	MIB = 1 << 20,
	DAY = 24 * 60 * 60,
};

TEST_EACH(with_a_damaged_newer_or_locked_ledger_nothing_is_removed, 3)
{
	struct store store = entries_local();
	sqlite3 *db = NULL;

	shelved_play_falling(&store, 1, 8, 100);
	if (nth == 0)
		scratch_write("data/ledger.db", "This is no database, nor anything like one.");
	else if (nth == 1)
		entries_sql("PRAGMA user_version = 99");
	else if (sqlite3_open("data/ledger.db", &db) == SQLITE_OK)
		ck_assert_int_eq(sqlite3_exec(db, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
	store.most_recorded = 2 * SHELVED_BLOCK;
	shelved_tidy_often(&store);
	ck_assert(db || !retention_sweep("data"));
	ck_assert_str_eq(shelved_games(), "1-8");
	ck_assert_str_eq(store.error.text, "");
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
		retention_finish(&store, game);
	}
	ck_assert_int_eq(retention_begin(&store, 5), 0);
	entries_sql("PRAGMA user_version = 0");
	ck_assert_int_gt(retention_begin(&store, 6), 0);
	ck_assert_str_eq(shelved_games(), "1 4");
}

TEST(a_ledger_that_is_moved_away_and_back_finds_its_recordings)
{
	struct store store = entries_local();

	shelved_play_falling(&store, 1, 8, 100);
	for (int game = 1; game <= 8; game++)
		shelved_backdate(game, 9 * DAY);
	ck_assert_int_eq(rename("data/ledger.db", "aside"), 0);
	retention_sweep("data");
	shelved_play_falling(&store, 11, 16, 100);
	shelved_tidy_often(&store);
	ck_assert_int_eq(rename("aside", "data/ledger.db"), 0);
	ck_assert(retention_sweep("data"));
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
	shelved_backdate(2, 2 * DAY);
	ck_assert(ledger_keep(&store, &result, NULL, &store.error));
	retention_finish(&store, 2);
	ck_assert_str_eq(shelved_games(), "1-2");
	sqlite3_close(db);
}

TEST_EACH(an_index_that_is_lost_damaged_or_newer_is_made_again, 4)
{
	struct store ann = entries_visitor(1);
	sqlite3 *db;

	shelved_play_falling(&ann, 1, 6, 100);
	shelved_save(&ann, 20);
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
	ck_assert(retention_sweep("data"));
	ck_assert_str_eq(shelved_games(), "1 3-7 20");
}

TEST(a_stalled_tidier_holds_nobody_up_and_the_next_catches_up)
{
	struct store ann = entries_visitor(1);

	shelved_play(&ann, 1, 900);

	const pid_t stalled = fixture_hold_lock("data/recordings.lock");
	shelved_play_falling(&ann, 2, 9, 100);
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
	ck_assert_int_eq(retention_begin(&ann, 2000), 0);
	fixture_kill(stalled);
	retention_finish(&ann, 2000);
	ck_assert_int_gt(retention_begin(&ann, 2001), 0);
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

		retention_finish(&store, 9999);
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
			while (!ledger_enter(&store, &result, &standing, &store.error))
				continue;
			retention_finish(&store, result.game);
		}
		_exit(EXIT_SUCCESS);
	}
	for (int i = 0; i < 4; i++)
		ck_assert(waitpid(players[i], &status, 0) > 0 && status == 0);

	struct store store = entries_visitor(0);
	shelved_tidy_often(&store);
	ck_assert_str_eq(shelved_games(), "1 4-8 11 14-18 21 24-28 31 34-38");
}

TEST(files_that_are_not_the_shelfs_are_left_alone)
{
	static const char *const others[] = {"mine.ssr", "07.ssr", "7.ssr.bak", "-7.ssr", "7"};
	struct store store = entries_local();

	shelved_play(&store, 1, 100);
	for (size_t i = 0; i < COUNT_OF(others); i++)
		scratch_write(file_path("data/recordings", "/", others[i]).text, "x");
	ck_assert_int_eq(mkfifo("data/recordings/8.ssr", S_IRWXU), 0);
	ck_assert(retention_sweep("data"));
	for (size_t i = 0; i < COUNT_OF(others); i++)
		ck_assert(scratch_exists(file_path("data/recordings", "/", others[i]).text));
	ck_assert(!retention_has(&store, 8));
	ck_assert_int_eq(retention_last(&store), 1);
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

	shelved_play_falling(&store, 1, 3, 100);
	shelved_save(&store, 4);
	signal(SIGXFSZ, SIG_IGN);
	getrlimit(RLIMIT_FSIZE, &room);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, room.rlim_max});

	const int64_t granted = retention_begin(&store, 4);
	retention_finish(&store, 4);
	setrlimit(RLIMIT_FSIZE, &room);
	ck_assert_int_eq(granted, 0);
	ck_assert_str_eq(store.error.text, "");
	shelved_play(&store, 5, 1);
	ck_assert(retention_sweep("data"));
	ck_assert_str_eq(shelved_games(), "1-5");
	ck_assert_int_eq(retention_begin(&nowhere, 1), 0);
	ck_assert_int_eq(retention_last(&nowhere), 0);
}
