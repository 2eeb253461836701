/* A full house: many players at once through the real sshd. Each has their own key, ssh and
 * emulator, all on the server's cores. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "rig/scratch.h"
#include "rig/server.h"

#define SPAN MSEC(8000)
/* The game's own shell is to expand it, not the one that starts the server. */
#define RECORDED_OVER_SSH " '" RECORDED "'"

enum {
	PLAYERS = 100
};

static struct rig rigs[PLAYERS];

/* Each game holds the lock on its own slot. */
static int find_games(pid_t games[PLAYERS])
{
	const struct outcome *holders = scratch_run(
		"inode=$(stat -c %i server/home/arcade/slots.lock) && awk -v inode=\":$inode$\" '$6 ~ inode && !seen[$5]++ { print $5 }' /proc/locks");
	const char *next = holders->out;
	int count = 0;

	for (char *end; count < PLAYERS && (games[count] = (pid_t)strtol(next, &end, 10)) > 0;
	     next = end)
		count++;
	return count;
}

/* The average over the games, or over the sshd processes that carry them. */
static struct usage average(const pid_t games[PLAYERS], bool carriers)
{
	struct usage mean = {0};

	for (int i = 0; i < PLAYERS; i++) {
		const struct usage usage =
			usage_of(carriers ? usage_of(games[i]).parent : games[i]);

		mean.cpu_seconds += usage.cpu_seconds / PLAYERS;
		mean.resident_mib += usage.resident_mib / PLAYERS;
		mean.proportional_mib += usage.proportional_mib / PLAYERS;
	}
	return mean;
}

static void measure(const pid_t games[PLAYERS])
{
	const usec start = clock_now();
	const struct usage game_before = average(games, false);
	const struct usage sshd_before = average(games, true);
	struct samples rates = {0};

	bench_run_all(rigs, PLAYERS, MSEC(200));
	for (int i = 0; i < PLAYERS; i++)
		rigs[i].frames = 0;
	bench_run_all(rigs, PLAYERS, SPAN);
	/* The first to connect reach their wave's tally, which stands still and sends no frames. */
	for (int i = PLAYERS / 2; i < PLAYERS; i++)
		samples_add(&rates, rigs[i].frames / (SPAN / 1e6));

	const double seconds = (double)(clock_now() - start) / 1e6;
	const struct usage game = average(games, false);
	const struct usage sshd = average(games, true);
	const double game_cpu = 100 * (game.cpu_seconds - game_before.cpu_seconds) / seconds;
	const double sshd_cpu = 100 * (sshd.cpu_seconds - sshd_before.cpu_seconds) / seconds;

	bench_report("100 players: frames, slowest of the last 50", samples_quantile(&rates, 0),
	             "/s", BOUND_AT_LEAST, 28);
	bench_report("100 players: frames, their median", samples_quantile(&rates, 0.5), "/s",
	             BOUND_NONE, 0);
	bench_report("each player's game: CPU", game_cpu, "%", BOUND_NONE, 0);
	bench_report("each player's sshd: CPU", sshd_cpu, "%", BOUND_NONE, 0);
	bench_report("each player's game and sshd: CPU", game_cpu + sshd_cpu, "%", BOUND_AT_MOST,
	             1);
	bench_report("each player's game: resident", game.resident_mib, " MiB", BOUND_AT_MOST, 6);
	bench_report("each player's game: proportional share", game.proportional_mib, " MiB",
	             BOUND_AT_MOST, 1.5);
	bench_report("each player's sshd: proportional share", sshd.proportional_mib, " MiB",
	             BOUND_NONE, 0);
}

void arcade_run(void)
{
	struct server sshd;
	pid_t games[PLAYERS];
	char command[128];

	if (!server_start_sshd(&sshd, 300, PLAYERS,
	                       "--max-players 100 " BUSY_OPTIONS RECORDED_OVER_SSH)) {
		bench_fail("100 players", "it needs openssh-server and libnss-wrapper");
		return;
	}
	for (size_t i = 0; i < PLAYERS; i++) {
		text_format(command, sizeof command,
		            "exec ssh -F server/ssh_config -i server/key%zu arcade", i + 1);
		rig_start(&rigs[i], command, (struct rig_options){0});
		for (const usec deadline = clock_now() + BENCH_PATIENCE;
		     rigs[i].transcript.length == 0 && clock_now() < deadline;)
			rig_pump(rigs, i + 1, deadline);
	}
	bench_run_all(rigs, PLAYERS, MSEC(3000));
	if (find_games(games) == PLAYERS)
		measure(games);
	else
		bench_fail("100 players", "not all of them got in");
	for (size_t i = 0; i < PLAYERS; i++)
		rig_free(&rigs[i]);
	server_stop(&sshd);
}
