/* A round waits, whatever is wrong with the ledger. */
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ledger/ledger.h"
#include "ledger/pending.h"
#include "recording/flown.h"

static void assert_none_waits(void)
{
	ck_assert_str_eq(scratch_run("ls data/waiting 2>/dev/null")->out, "");
}

static const char *const obstacles[] = {
	"mkfifo data/ledger.db",
	"yes junk | head -99 >data/ledger.db",
	"cp newer data/ledger.db",
};

TEST_EACH(rounds_wait_while_the_ledger_cannot_be_used, COUNT_OF(obstacles))
{
	const struct round_result run = flown_result(1, MODE_CREW, 500, "gAc");

	scratch_run("mv data/ledger.db sound");
	entries_sql("PRAGMA user_version = 99");
	scratch_run("mv data/ledger.db newer");
	scratch_run(obstacles[nth]);
	flown_enter(run);
	flown_enter(run);
	flown_rivals(2, "Ag");
	scratch_run("rm data/ledger.db; mv sound data/ledger.db");
	ck_assert_str_eq(flown_table(), "500 ~Gus Ann Wren (cpu)");
	ck_assert_int_eq(flown_profile(1).wins, 1);
	assert_none_waits();
}

TEST(a_locked_ledger_is_given_up_on_and_the_next_reader_enters_the_round)
{
	const struct round_result run = flown_result(1, MODE_CREW, 500, "AB");
	sqlite3 *other;

	sqlite3_open("data/ledger.db", &other);
	ck_assert_int_eq(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
	flown_enter(run);
	sqlite3_close(other);
	ck_assert_str_eq(flown_table(), "500 Ann Bob");
	flown_enter(run);
	ck_assert_str_eq(flown_table(), "500 Ann Bob");
	assert_none_waits();
}

TEST(the_largest_round_is_kept_with_no_room_for_a_byte)
{
	struct round_result run =
		flown_result(INT64_MAX, MODE_CREW, INT32_MAX, "Agcccccccccccccccccccccccccccccc");
	struct store worker = entries_visitor(0);
	struct round_pilot *ann = &run.pilots[0];
	struct rlimit room;

	run.seed = UINT32_MAX;
	run.ticks = ann->points = ann->ticks = ann->rescued = ann->kills = INT32_MAX;
	signal(SIGXFSZ, SIG_IGN);
	getrlimit(RLIMIT_FSIZE, &room);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, room.rlim_max});
	const bool kept = ledger_enter_round(&worker, &run, &worker.error);
	setrlimit(RLIMIT_FSIZE, &room);

	ck_assert(kept);
	ASSERT_CONTAINS(flown_table(), "2147483647 Pilot 1 ~Guest Pilot (cpu)");
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM pilots"), ROUNDS_MOST_PILOTS);
	ck_assert_int_eq(entries_sql("SELECT min(kills, rescued) FROM pilots WHERE player"),
	                 INT32_MAX);
}

TEST(a_round_that_cannot_even_wait_is_reported)
{
	const struct round_result run = flown_result(1, MODE_CREW, 500, "g");
	struct store worker = entries_visitor(0);

	scratch_write("data", "");
	ck_assert(!ledger_enter_round(&worker, &run, &worker.error));
	ASSERT_CONTAINS(worker.error.text, "Could not keep the round");
}

TEST(a_dozen_rooms_that_finish_at_once_are_all_entered_whole)
{
	struct round_result run = flown_result(0, MODE_CREW, 500, "ABgggggg");
	int status;

	for (run.game = 1; run.game <= 12; run.game++) {
		struct store worker = entries_visitor(0);

		if (fork() == 0)
			_exit(!ledger_enter_round(&worker, &run, &worker.error));
	}
	while (wait(&status) > 0)
		ck_assert_int_eq(status, 0);
	flown_table();
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM pilots"), 96);
	ck_assert_int_eq(flown_profile(2).crew_runs, 12);
}

TEST(version_1_of_a_waiting_round_opens_whole)
{
	struct store ann = entries_visitor(1);

	ck_assert(store_make_home(&ann, &ann.error));
	scratch_run(
		file_path(
			"mkdir data/waiting && awk '/^== / { to = \"data/waiting/\" $2; next } { print >to }' '",
			scratch_source("tests/samples/round-1").text, "'")
			.text);
	ck_assert_str_eq(flown_table(), "9000 Ann ~Gus Wren (cpu)");
	ck_assert(
		entries_sql("SELECT 1 FROM rounds JOIN pilots ON round = entry WHERE id = 7"
	                    " AND seed = 9 AND date = 20261225 AND wave = 3 AND rounds.ticks = 5400"
	                    " AND number = 1 AND pilots.points = 99 AND pilots.ticks = 2000"
	                    " AND rescued = 12 AND kills = 34 AND NOT won"));
	assert_none_waits();
}

TEST(a_name_that_is_not_quite_a_rounds_is_passed_over)
{
	static const char *const others[] = {
		"round-2,7,crew,9,20261225,9,3,54,1,9,20,1,3,0,guest",
		"round-1,7,crew,9,20261225,9,3,54,1,9,20,1,3,0,guest.new",
		"round-1,7,daily,9,20261225,9,3,54,1,9,20,1,3,0,guest",
		"round-1,7,crew,9,20261225,9,3,54,32,9,20,1,3,0,guest",
		"round-1,7,crew,9,20261225,-1,3,54,1,9,20,1,3,0,guest",
		"round-1,7,crew,9,20261225,9,3,54,1,9,20,1,3,0,guest,,,,",
		"round-1,7,crew",
		"round-1",
	};

	for (size_t i = 0; i < COUNT_OF(others); i++) {
		scratch_write(file_path("data/waiting/", others[i], "").text, "");
		ck_assert_msg(!pending_any("data"), "%s", others[i]);
	}
	scratch_write("data/waiting/round-1,7,crew,9,20261225,9,3,54,1,9,20,1,3,0,guest", "");
	ck_assert(pending_any("data"));
}
