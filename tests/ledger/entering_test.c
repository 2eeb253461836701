/* A finished game is entered exactly once, whatever goes wrong. */
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "feed/solo.h"
#include "ledger/entries.h"
#include "ledger/transaction.h"

static struct scores scores;
static struct standing standing;

static void assert_none_waits(void)
{
	ck_assert_str_eq(scratch_run("ls data/waiting | grep -v '[.]new$'")->out, "");
}

TEST(a_hundred_games_that_finish_at_once_are_all_entered)
{
	int gate[2];
	int status;

	ck_assert_int_eq(pipe(gate), 0);
	for (int process = 1; process <= 100; process++) {
		if (fork() != 0)
			continue;
		struct store store = entries_visitor(process);
		const struct result result = result_of(fixture_game(process, process), &store,
		                                       name_from(""), clock_date());
		char byte;

		close(gate[1]);
		const bool kept = read(gate[0], &byte, 1) == 0 &&
		                  ledger_keep(&store, &result, NULL, &store.error);
		/* One try each, as when a link drops at that moment. */
		ledger_enter(&store, &result, &standing, &store.error);
		_exit(!kept);
	}
	close(gate[1]);
	while (wait(&status) > 0)
		ck_assert_int_eq(status, 0);

	struct store last = entries_visitor(101);
	ck_assert_int_eq(entries_finish(&last, 1, "").place, 101);
	ck_assert_int_eq(entries_sql("SELECT sum(points) FROM games WHERE listed"), 5051);
	assert_none_waits();
}

static const struct {
	const char *spoil, *cause;
} obstacles[] = {
	{"mkfifo data/ledger.db", "not a plain file"},
	{"mkfifo data/ledger.db-journal", "journal is not a plain file"},
	{"yes junk | head -99 >data/ledger.db", "not a database"},
	{"cp newer data/ledger.db", "newer version"},
};

TEST_EACH(a_game_waits_while_the_ledger_cannot_be_used, COUNT_OF(obstacles))
{
	struct store store = entries_local();
	const struct result result = entries_result(&store, 300, "Ann");

	scratch_run("mkdir data");
	entries_sql("PRAGMA user_version = 99");
	scratch_run("mv data/ledger.db newer");
	scratch_run(obstacles[nth].spoil);
	scratch_run("find data -type f -exec cp {} before ';'");

	ck_assert(ledger_keep(&store, &result, NULL, &store.error) &&
	          ledger_has(&store, result.game));
	ck_assert(!ledger_enter(&store, &result, &standing, &store.error));
	ASSERT_CONTAINS(store.error.text, obstacles[nth].cause);
	ck_assert(!ledger_scores(&store, &scores, &store.error));
	ck_assert_int_eq(scratch_run("[ ! -f before ] || cmp before data/ledger.db")->status, 0);

	scratch_run("rm data/ledger.db*");
	entries_finish(&store, 200, "Bob");
	ck_assert_str_eq(entries_tables(), "Ann 300, Bob 200");
	assert_none_waits();
}

TEST(a_locked_ledger_is_given_up_on_and_the_next_reader_enters_the_game)
{
	struct store store = entries_local();
	const struct result result = entries_result(&store, 300, "Ann");
	sqlite3 *other;

	entries_finish(&store, 100, "Bob");
	sqlite3_open("data/ledger.db", &other);
	ck_assert_int_eq(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
	ck_assert(ledger_keep(&store, &result, NULL, &store.error) &&
	          !ledger_enter(&store, &result, &standing, &store.error));
	ASSERT_CONTAINS(store.error.text, "locked");
	ck_assert(ledger_scores(&store, &scores, &store.error) && scores.count == 1);
	sqlite3_close(other);

	ck_assert_str_eq(entries_tables(), "Ann 300, Bob 100");
	assert_none_waits();
	ck_assert_int_eq(entries_enter(&store, result).rivals, 2);
}

TEST(after_one_use_has_waited_in_vain_the_screens_next_does_not_wait)
{
	struct store store = entries_local();
	const struct result result = entries_result(&store, 300, "Ann");
	struct ledger ledger;
	sqlite3 *other;

	entries_finish(&store, 100, "Bob");
	ck_assert(ledger_keep(&store, &result, NULL, NULL));
	sqlite3_open("data/ledger.db", &other);
	ck_assert_int_eq(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
	ck_assert(ledger_scores(&store, &scores, NULL));
	transaction_begin(&ledger, "data", LEDGER_READ, LEDGER_MOMENT);
	ck_assert(transaction_end(&ledger, NULL));
	ck_assert_int_eq(ledger.patience, 0);
	sqlite3_close(other);
}

TEST_EACH(a_game_is_kept_whole_with_no_room_for_a_byte, 2)
{
	struct store store = nth ? entries_visitor(1) : entries_local();
	struct result result = entries_result(&store, INT32_MAX, "Ann");
	struct rlimit room;

	result.game = INT64_MAX;
	result.seed = UINT32_MAX;
	result.ticks = result.kills = result.rescued = result.eaten = result.best_chain = INT32_MAX;
	result.pauses = nth ? PAUSES_UNKNOWN : 4;
	signal(SIGXFSZ, SIG_IGN);
	getrlimit(RLIMIT_FSIZE, &room);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, room.rlim_max});
	const bool kept = ledger_keep(&store, &result, NULL, &store.error);
	const bool entered = ledger_enter(&store, &result, &standing, &store.error);
	setrlimit(RLIMIT_FSIZE, &room);

	ck_assert(kept && !entered);
	ASSERT_CONTAINS(store.error.text, "too large");
	ck_assert(ledger_scores(&store, &scores, &store.error) && scores.count == 1);
	ck_assert(scores.list[0].points == INT32_MAX && scores.list[0].game == INT64_MAX);
	ck_assert(scores.list[0].seed == UINT32_MAX && scores.list[0].pauses == result.pauses);
	ck_assert_str_eq(scores.list[0].name.text, nth ? "Pilot 1" : "Player");
}

static void plant_waiting(int game, int points)
{
	char path[128];

	text_format(path, sizeof path, "data/waiting/1,%d,normal,1,20300101,%d,1,1,0,0,0,0,0,local",
	            game, points);
	scratch_write(path, "");
}

/* With no ledger, with one that takes them, and with one that cannot. */
TEST_EACH(a_thousand_waiting_games_all_count_in_the_printed_table, 3)
{
	struct store store = entries_local();

	if (nth > 0)
		entries_finish(&store, 1, "");
	for (int game = 1; game <= 1000; game++)
		plant_waiting(game, game);
	setenv("ROOM", nth == 2 ? "0" : "unlimited", 1);
	ck_assert_str_eq(
		scratch_run(
			"(ulimit -f $ROOM; starshrike --host data --scores) | awk 'NR > 1 { printf \"%s \", $4 }'")
			->out,
		"1000 999 998 997 996 995 994 993 992 991 ");
	ck_assert_str_eq(scratch_run("ls data/waiting | grep -c .")->out,
	                 nth == 1 ? "0\n" : "1000\n");
}

TEST(of_waiting_games_that_tie_the_earlier_ranks_higher)
{
	struct store store = entries_local();
	char command[128];

	for (int game = 1; game <= 9; game++) {
		plant_waiting(game, 100);
		text_format(command, sizeof command, "touch -t 20000101000%d data/waiting/1,%d,*",
		            9 - game, game);
		scratch_run(command);
	}
	ck_assert(ledger_scores(&store, &scores, NULL) && scores.count == 9);
	for (int place = 0; place < scores.count; place++)
		ck_assert_int_eq(scores.list[place].game, 9 - place);
}

TEST(other_files_among_the_waiting_games_are_left_alone)
{
	struct store store = entries_local();

	scratch_write("data/waiting/2,5,normal,1,20300101,9,1,1,0,0,0,0,0,local", "");
	scratch_write("data/waiting/1,5,normal,1,20300101,9,1,1,0,0,0,0,0,local.new", "");
	scratch_write("data/waiting/notes", "");
	entries_finish(&store, 100, "Ann");
	ck_assert_str_eq(entries_tables(), "Ann 100");
	ck_assert_str_eq(scratch_run("ls data/waiting | grep -c .")->out, "3\n");
}

/* Dying. SQLite lets its system calls be replaced, which reaches each of its changes to the disk
 * in turn. The game's own are reached by killing it at many moments. */

static int calls_left;

static void count_call(void)
{
	if (--calls_left == 0)
		raise(SIGKILL);
}

static ssize_t counted_write(int file, const void *data, size_t length, off_t offset)
{
	count_call();
	return pwrite(file, data, length, offset);
}

static int counted_unlink(const char *path)
{
	count_call();
	const int result = unlink(path);
	count_call();
	return result;
}

static void die_at_call(int call)
{
	sqlite3_vfs *system = sqlite3_vfs_find(NULL);

	calls_left = call;
	system->xSetSystemCall(system, "unlink", (sqlite3_syscall_ptr)counted_unlink);
	for (const char *const *name = (const char *const[]){"pwrite", "pwrite64", NULL}; *name;
	     name++)
		if (system->xGetSystemCall(system, *name))
			system->xSetSystemCall(system, *name, (sqlite3_syscall_ptr)counted_write);
}

static void finish_the_saved_game(void)
{
	static struct solo solo;
	struct store store = entries_local();
	struct result result;

	if (solo_continue(&solo, &store, MODE_RANKED) &&
	    solo_finish(&solo, name_from("New"), &result))
		ledger_enter(&store, &result, &standing, &store.error);
	solo_stop(&solo);
}

static void start_from(const char *folder)
{
	ck_assert_int_eq(
		scratch_run(file_path("rm -rf data && cp -R ", folder, " data").text)->status, 0);
}

/* `start` has a `scores` file and a saved game; with `migrated`, a ledger too. */
static void prepare(bool migrated)
{
	struct store store = entries_local();

	scratch_write("data/scores",
	              "format = 1\n[score]\ntable = normal\nname = Old\nscore = 900\n"
	              "wave = 2\ndate = 2030-01-31\nseed = 5\ngame = 77\n");
	if (migrated)
		entries_finish(&store, 0, "");
	fixture_plant("data", fixture_game(1, 100));
	scratch_run("mv data start");
}

static void assert_nothing_lost_or_doubled(void)
{
	struct store store = entries_local();
	const bool saved = saves_peek(&store, MODE_RANKED).exists;

	ck_assert_str_eq(entries_tables(), saved ? "Old 900" : "Old 900, New 100");
	finish_the_saved_game();
	entries_finish(&store, 0, "");
	ck_assert_str_eq(entries_tables(), "Old 900, New 100");
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM games WHERE points > 0"), 2);
	assert_none_waits();
}

TEST_EACH(death_at_each_write_of_a_finish_or_the_migration_loses_and_doubles_nothing, 2)
{
	int status = SIGKILL;
	int call = 0;

	prepare(nth);
	while (status != 0) {
		start_from("start");
		call++;
		if (fork() == 0) {
			die_at_call(call);
			finish_the_saved_game();
			_exit(0);
		}
		wait(&status);
		assert_nothing_lost_or_doubled();
	}
	ck_assert_int_gt(call, 10);
}

TEST(nor_does_death_at_any_other_moment)
{
	int status = SIGKILL;

	prepare(true);
	for (long delay = 20000; status != 0; delay += delay / 6) {
		start_from("start");
		const pid_t child = fork();
		if (child == 0) {
			finish_the_saved_game();
			_exit(0);
		}
		nanosleep(&(struct timespec){delay / 1000000000, delay % 1000000000}, NULL);
		kill(child, SIGKILL);
		wait(&status);
		assert_nothing_lost_or_doubled();
	}
}
