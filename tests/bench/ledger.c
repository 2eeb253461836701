/* A host that has been popular for years. Its games and rounds are spread evenly over four, so a
 * rank reads all of its month's 21,000 games. The time to enter one includes its writes to the
 * disk. The title is timed from starting the real binary, with the ledger in the system's cache.
 * The recordings are empty files that belong to those games, and fill the host's bound. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bench/bench.h"
#include "ledger/games.h"
#include "ledger/ledger.h"
#include "ledger/players.h"
#include "ledger/transaction.h"
#include "recording/retention.h"
#include "rig/scratch.h"

#define FOLDER "arcade"
#define VISIT "exec starshrike --host " FOLDER " --max-saves 200000 --player visitor"

enum {
	PLAYERS = 100000,
	GAMES = 1000000,
	ROUNDS = 250000,
	RUNS = 21,
	RECORDINGS = 20000,
	RECORDED_GAMES = 101,       /* enough for room to be made more than once */
	RECORDING_BYTES = 52 << 10, /* so that together they nearly meet the usual bound */
};

static void require(bool done, const struct error *error)
{
	if (done)
		return;
	fprintf(stderr, "bench: %s\n", error->text);
	exit(EXIT_FAILURE);
}

static double msec_since(usec start)
{
	return (double)(clock_now() - start) / 1000;
}

/* In SQL, the date of the `i`th of ?1 things that are spread over the four years up to this
 * month's end. */
#define SPREAD_DATE "strftime('%Y%m01', 'now', 'start of month', ((i - ?1) * 48 / ?1) || ' months')"

/* The worst case: every player has a row on normal. A tenth of the games are daily ones. */
static void fill_games(struct ledger *ledger)
{
	sql_run(ledger,
	        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
	        " INSERT INTO players SELECT i, printf('%064x', i), 'p' || i, 'p' || i, 0, 0 FROM n",
	        VALUES(NUMBER(PLAYERS)));
	sql_run(ledger, "INSERT INTO keys SELECT home, id, printf('SHA256:%043x', id) FROM players",
	        NO_VALUES);
	sql_run(ledger,
	        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?1)"
	        " INSERT INTO games SELECT i + 1, i * 2654435761, 'player', i % ?2 + 1, '', '',"
	        " CASE WHEN i < ?2 THEN 'daily' ELSE 'normal' END,"
	        " CASE WHEN i < ?2 THEN 20300101 + i % 31 ELSE 0 END, 0,"
	        " 10 + i * 2654435761 % 200003, 7, " SPREAD_DATE ", i, 9000, 1, 30, 20, 90, 5,"
	        " 'lost', 'skiff', 60 FROM n",
	        VALUES(NUMBER(GAMES), NUMBER(PLAYERS)));
	for (int player = 1; player <= PLAYERS; player++)
		games_relist(ledger, player);
}

/* Half are crews' runs. Each has four pilots, who seldom meet again, and player 1 is in one in 25,
 * and wins. */
static void fill_rounds(struct ledger *ledger)
{
	sql_run(ledger,
	        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)"
	        " INSERT INTO rounds SELECT i, i * 2654435761 + 1,"
	        " CASE i % 2 WHEN 1 THEN 'crew' ELSE 'rivals' END, i % 2,"
	        " 10 + i * 2654435761 % 200003 * (i % 25 != 0), 7, " SPREAD_DATE ", i, 5400,"
	        " 'lost', 60 FROM n",
	        VALUES(NUMBER(ROUNDS)));
	sql_run(ledger,
	        "WITH seats(seat) AS (VALUES (0), (1), (2), (3)) INSERT INTO pilots"
	        " SELECT entry, seat, 'player', CASE WHEN entry % 25 + seat = 0 THEN 1"
	        " ELSE 2 + (entry * 4 + seat) % (? - 1) END, '', 1, seat = 0, 100 - seat, 5400, 9, 9"
	        " FROM rounds CROSS JOIN seats",
	        VALUES(NUMBER(PLAYERS)));
}

/* It is filled as version 4, so that bringing it up to date can be timed. */
static void fill(void)
{
	struct error error;
	struct ledger ledger;

	scratch_run(file_path("mkdir " FOLDER " && cat '",
	                      scratch_source("tests/samples/ledger-4").text,
	                      "' >" FOLDER "/" LEDGER_FILE)
	                    .text);
	sql_open(&ledger, FOLDER, 0);
	sql_script(&ledger, "DELETE FROM games; DELETE FROM rounds; DELETE FROM keys;"
	                    " DELETE FROM players; PRAGMA page_size = 4096; VACUUM; BEGIN");
	fill_games(&ledger);
	fill_rounds(&ledger);
	require(transaction_end(&ledger, &error), &error);

	const usec start = clock_now();
	transaction_begin(&ledger, FOLDER, LEDGER_WRITE, 0);
	require(transaction_end(&ledger, &error), &error);
	bench_report("a million games, 250,000 rounds: migrating from version 4",
	             msec_since(start) / 1000, " s", BOUND_NONE, 0);
}

/* Each is a new player with the lowest score of all, so that every row is counted. */
static void time_ranks(void)
{
	struct samples times = {0};
	struct standing standing;

	for (int run = 1; run <= RUNS; run++) {
		struct store store = {.shared = file_path(FOLDER, "", ""), .role = ROLE_PLAYER};

		snprintf(store.visitor.key.hex, sizeof store.visitor.key.hex, "f%063x",
		         (unsigned)run);
		const struct result result = {.game = run,
		                              .table = TABLE_NORMAL,
		                              .date = clock_date(),
		                              .points = 1,
		                              .role = ROLE_PLAYER,
		                              .key = store.visitor.key};
		const usec start = clock_now();
		require(ledger_keep(&store, &result, NULL, &store.error) &&
		                ledger_enter(&store, &result, &standing, &store.error),
		        &store.error);
		samples_add(&times, msec_since(start));
	}
	bench_report("a million games: last place", standing.place, "", BOUND_AT_LEAST, PLAYERS);
	bench_report("a million games: entering one and ranking it, median",
	             samples_quantile(&times, 0.5), " ms", BOUND_AT_MOST, 50);
}

static void time_rounds(void)
{
	static struct boards boards;
	struct samples entries = {0};
	struct samples tables = {0};
	struct samples podiums = {0};
	struct samples profiles = {0};
	struct store store = {.shared = file_path(FOLDER, "", ""), .role = ROLE_PLAYER};
	struct round_result result = {.mode = MODE_RIVALS, .date = clock_date(), .pilot_count = 8};
	struct profile profile;
	struct honours honours;

	snprintf(store.visitor.key.hex, sizeof store.visitor.key.hex, "%064x", 1U);
	for (int i = 0; i < result.pilot_count; i++) {
		result.pilots[i] =
			(struct round_pilot){.role = ROLE_PLAYER, .points = 100 - i, .rescued = 1};
		snprintf(result.pilots[i].key.hex, sizeof(struct digest), "%064x",
		         1000U * (unsigned)i + 1);
	}
	for (int run = 0; run < RUNS; run++) {
		usec start = clock_now();

		result.game = ROUNDS + run;
		require(ledger_enter_round(&store, &result, &store.error), &store.error);
		samples_add(&entries, msec_since(start));
		start = clock_now();
		require(ledger_rating_change(&store, name_from(""), result.game).now.points > 0,
		        &(struct error){"the winner has no rating"});
		samples_add(&podiums, msec_since(start));
		start = clock_now();
		require(ledger_boards(&store, name_from(""), ALL_TIME, &boards, &store.error) &&
		                ledger_boards(&store, name_from(""), scores_month(clock_date()),
		                              &boards, &store.error),
		        &store.error);
		samples_add(&tables, msec_since(start));
		start = clock_now();
		require(ledger_profile(&store, clock_date(), &profile, &store.error) &&
		                ledger_honours(&store, name_from(""), clock_date(), &honours,
		                               &store.error),
		        &store.error);
		samples_add(&profiles, msec_since(start));
	}
	bench_report("250,000 rounds: entering one of eight rivals, median",
	             samples_quantile(&entries, 0.5), " ms", BOUND_AT_MOST, 50);
	bench_report("250,000 rounds: the podium's rating, median", samples_quantile(&podiums, 0.5),
	             " ms", BOUND_AT_MOST, 10);
	bench_report("250,000 rounds: every table, of the month and all time, median",
	             samples_quantile(&tables, 0.5), " ms", BOUND_AT_MOST, 100);
	bench_report("250,000 rounds: a profile with 10,000 of them, median",
	             samples_quantile(&profiles, 0.5), " ms", BOUND_AT_MOST, 100);
}

static void plant_recording(const struct store *store, int64_t game, off_t bytes)
{
	const int file = file_open_or_create(retention_path(store, game).text);

	require(file >= 0 && ftruncate(file, bytes) == 0, &(struct error){"no room to record"});
	close(file);
}

/* The folder is full, and each new game takes the room of five older ones. */
static void time_retention(void)
{
	struct samples starts = {0};
	struct samples ends = {0};
	struct store store = {.shared = file_path(FOLDER, "", ""),
	                      .time = clock_time,
	                      .role = ROLE_GUEST,
	                      .most_recorded = (int64_t)RECORDINGS * RECORDING_BYTES};
	struct standing standing;

	file_make_folder(file_folder(retention_path(&store, 1).text).text);
	for (int64_t i = 1; i <= RECORDINGS; i++)
		plant_recording(&store, (GAMES - i) * 2654435761, RECORDING_BYTES);

	usec start = clock_now();
	retention_finish(&store, 1);
	bench_report("20,000 recordings: finding them all after an upgrade", msec_since(start),
	             " ms", BOUND_NONE, 0);
	start = clock_now();
	require(retention_sweep(FOLDER), &(struct error){"the sweep did not finish"});
	bench_report("20,000 recordings: the operator's sweep", msec_since(start), " ms",
	             BOUND_NONE, 0);
	for (int64_t game = RUNS + 1; game <= RUNS + RECORDED_GAMES; game++) {
		const struct result result = {
			.game = game, .table = TABLE_NORMAL, .points = 1, .role = ROLE_GUEST};

		start = clock_now();
		require(retention_begin(&store, game) > 0,
		        &(struct error){"no recording was allowed"});
		samples_add(&starts, msec_since(start));
		plant_recording(&store, game, (off_t)5 * RECORDING_BYTES);
		require(ledger_enter(&store, &result, &standing, &store.error), &store.error);
		start = clock_now();
		retention_finish(&store, game);
		samples_add(&ends, msec_since(start));
	}
	bench_report("20,000 recordings: at a game's start, median", samples_quantile(&starts, 0.5),
	             " ms", BOUND_AT_MOST, 5);
	bench_report("20,000 recordings: at a game's end, median", samples_quantile(&ends, 0.5),
	             " ms", BOUND_AT_MOST, 30);
	bench_report("20,000 recordings: at a game's end, worst", samples_quantile(&ends, 1), " ms",
	             BOUND_NONE, 0);
}

static void time_title(void)
{
	struct samples times = {0};

	for (int run = 0; run < RUNS; run++) {
		const usec start = clock_now();
		struct rig rig;

		rig_start(&rig, VISIT, (struct rig_options){0});
		bench_await(&rig, "New game");
		samples_add(&times, msec_since(start));
		rig_free(&rig);
	}
	bench_report("a million games: start to the title, median", samples_quantile(&times, 0.5),
	             " ms", BOUND_AT_MOST, 100);
}

void ledger_bench_run(void)
{
	struct stat status;

	fill();
	if (stat(FOLDER "/" LEDGER_FILE, &status) == 0)
		bench_report("a million games, 250,000 rounds: the ledger",
		             (double)status.st_size / (1 << 20), " MiB", BOUND_NONE, 0);
	time_ranks();
	time_rounds();
	time_retention();
	time_title();
}
