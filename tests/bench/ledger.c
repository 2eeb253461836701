/* A host that has been popular for years. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "bench/bench.h"
#include "store/ledger/games.h"
#include "store/ledger/players.h"
#include "store/records.h"

#define FOLDER "arcade"
#define VISIT "exec starshrike --host " FOLDER " --max-saves 200000 --player visitor"

enum {
	PLAYERS = 100000,
	GAMES = 1000000,
	RUNS = 21,
};

static void require(bool done, const struct trouble *trouble)
{
	if (done)
		return;
	fprintf(stderr, "bench: %s\n", trouble->text);
	exit(EXIT_FAILURE);
}

/* The worst case: every player has a row on normal. A tenth of the games are daily ones. */
static void fill(void)
{
	struct trouble trouble;
	struct ledger ledger;

	ledger_open(&ledger, FOLDER, LEDGER_WRITE, 0, &trouble);
	ledger_run(
		&ledger,
		"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
		" INSERT INTO players SELECT i, printf('%064x', i), 'p' || i, 'p' || i, 0, 0 FROM n",
		VALUES(NUMBER(PLAYERS)));
	ledger_run(&ledger,
	           "INSERT INTO keys SELECT home, id, printf('SHA256:%043x', id) FROM players",
	           NO_VALUES);
	ledger_run(
		&ledger,
		"WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?1)"
		" INSERT INTO games SELECT i + 1, i * 2654435761, 'player', i % ?2 + 1, '', '',"
		" CASE WHEN i < ?2 THEN 'daily' ELSE 'normal' END,"
		" CASE WHEN i < ?2 THEN 20300101 + i % 31 ELSE 0 END, 0,"
		" 10 + i * 2654435761 % 200003, 7, 20300101, i, 9000, 1, 30, 20, 90, 5 FROM n",
		VALUES(NUMBER(GAMES), NUMBER(PLAYERS)));
	for (int player = 1; player <= PLAYERS; player++)
		games_relist(&ledger, player);
	require(ledger_close(&ledger), &trouble);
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
		                              .points = 1,
		                              .role = ROLE_PLAYER,
		                              .key = store.visitor.key};
		const usec start = clock_now();
		require(records_keep(&store, &result, NULL) &&
		                records_enter(&store, &result, &standing),
		        &store.trouble);
		samples_add(&times, (double)(clock_now() - start) / 1000);
	}
	bench_report("a million games: last place", standing.place, "", BOUND_AT_LEAST, PLAYERS);
	bench_report("a million games: entering one and ranking it, median",
	             samples_quantile(&times, 0.5), " ms", BOUND_AT_MOST, 50);
}

static void time_title(void)
{
	struct samples times = {0};

	for (int run = 0; run < RUNS; run++) {
		const usec start = clock_now();
		struct rig rig;

		rig_start(&rig, VISIT, (struct rig_options){0});
		bench_await(&rig, "New game");
		samples_add(&times, (double)(clock_now() - start) / 1000);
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
		bench_report("a million games, 100,000 players: the ledger",
		             (double)status.st_size / (1 << 20), " MiB", BOUND_NONE, 0);
	time_ranks();
	time_title();
}
