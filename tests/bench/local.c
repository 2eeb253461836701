/* On a local terminal: bytes, CPU, memory and response, beside ninvaders and a bare program.
 *
 * Key to screen is from an arrow key to the ship turning, or in ninvaders moving. The target is
 * ninvaders' figure in the same run. Writes and system calls are counted by strace, start-up
 * included.
 *
 * The ratio of CPU to ninvaders' swings with ninvaders, so its target is loose. The close one is
 * the ratio to bare.c, which writes as many bytes as the game and does nothing else. */
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "bench/bench.h"
#include "rig/scratch.h"

#define SPAN MSEC(30000)

enum {
	KEY_SAMPLES = 41,
	MOST_BYTES_A_SECOND = 14000,
};

struct cost {
	double bytes_a_second, cpu_percent, resident_mib;
	double frames_a_second, wake_ups_a_second;
	int clears;
};

/* Sends the keys in turn, four a second, to keep a game without an autopilot in play. */
static struct cost watch(struct rig *rig, const char *const keys[4])
{
	const size_t from = rig->transcript.length;
	const int frames_before = rig->frames;
	const struct usage before = usage_of(rig->pid);
	const usec start = clock_now();

	for (int turn = 0; clock_now() - start < SPAN; turn++) {
		rig_type(rig, keys ? keys[turn % 4] : "");
		rig_run_for(rig, MSEC(250));
	}
	const double seconds = (double)(clock_now() - start) / 1e6;
	const struct usage after = usage_of(rig->pid);
	return (struct cost){
		.bytes_a_second = (double)(rig->transcript.length - from) / seconds,
		.cpu_percent = 100 * (after.cpu_seconds - before.cpu_seconds) / seconds,
		.resident_mib = after.resident_mib,
		.frames_a_second = (rig->frames - frames_before) / seconds,
		.wake_ups_a_second = (double)(after.wake_ups - before.wake_ups) / seconds,
		.clears = rig_count(rig, from, "\033[2J"),
	};
}

static long position_of(struct rig *rig, const char *sprite)
{
	const char *screen = rig_screen(rig);
	const char *found = strstr(screen + 81, sprite);

	return found ? found - screen : -1;
}

/* Presses left and right in turn, at random moments, until the ship's sprite moves or turns. */
static double median_response(struct rig *rig, const char *left, const char *right,
                              const char *sprite)
{
	struct rng rng = rng_seeded(1, 0);
	struct samples samples = {0};

	for (int i = 0; i < KEY_SAMPLES; i++) {
		rig_run_for(rig, MSEC(rng_between(&rng, 120, 220)));
		const bool turns = strchr(sprite, '@') != NULL;
		const long before = position_of(rig, sprite);
		const usec start = clock_now();

		rig_type(rig, i % 2 ? right : left);
		while (clock_now() - start < MSEC(500) &&
		       (turns ? (position_of(rig, sprite) < 0) != i % 2
		              : position_of(rig, sprite) == before))
			rig_pump(rig, 1, start + MSEC(500));
		samples_add(&samples, (double)(clock_now() - start) / 1000);
	}
	return samples_quantile(&samples, 0.5);
}

struct peer {
	double cpu_percent, response;
};

static struct peer measure_invaders(void)
{
	struct rig rig;

	rig_start(&rig, "exec ninvaders", (struct rig_options){0});
	bench_await(&rig, "SPACE");
	rig_type(&rig, " ");
	bench_await(&rig, "Level");

	const double response = median_response(&rig, "\033OD", "\033OC", "/-^-\\");
	const struct cost cost = watch(&rig, (const char *const[]){"\033OD", " ", "\033OC", " "});
	rig_free(&rig);
	bench_report("ninvaders: output", cost.bytes_a_second, " B/s", BOUND_NONE, 0);
	bench_report("ninvaders: CPU", cost.cpu_percent, "%", BOUND_NONE, 0);
	bench_report("ninvaders: key to screen, median", response, " ms", BOUND_NONE, 0);
	return (struct peer){cost.cpu_percent, response};
}

static struct cost cost_of_demo(const char *command)
{
	struct rig rig;

	rig_start(&rig, command, (struct rig_options){0});
	bench_await(&rig, "DEMO");

	const struct cost cost = watch(&rig, NULL);
	rig_free(&rig);
	return cost;
}

/* They run side by side, since what a wake-up costs changes with the machine from minute to minute.
 */
static double cpu_to_bare(const char *command, double bytes_a_second)
{
	struct rig rigs[2];
	struct rig *game = &rigs[0];
	struct rig *bare = &rigs[1];
	char bare_command[64];

	setenv("BARE", BUILD_FOLDER "/tests/bench/bare", 1);
	text_format(bare_command, sizeof bare_command, "exec \"$BARE\" %.0f",
	            bytes_a_second / TICKS_PER_SECOND);
	rig_start(bare, bare_command, (struct rig_options){0});
	bench_await(bare, "x");
	rig_start(game, command, (struct rig_options){0});
	bench_await(game, "DEMO");

	const double game_before = usage_of(game->pid).cpu_seconds;
	const double bare_before = usage_of(bare->pid).cpu_seconds;
	bench_run_all(rigs, COUNT_OF(rigs), SPAN);

	const double ratio = (usage_of(game->pid).cpu_seconds - game_before) /
	                     (usage_of(bare->pid).cpu_seconds - bare_before);
	rig_free(game);
	rig_free(bare);
	return ratio;
}

static void measure_demo(const char *name, const char *command, struct peer invaders,
                         bool has_targets)
{
	const enum bound at_most = has_targets ? BOUND_AT_MOST : BOUND_NONE;
	const struct cost cost = cost_of_demo(command);
	const double to_bare = cpu_to_bare(command, cost.bytes_a_second);
	const struct {
		const char *what, *unit;
		double value;
		enum bound bound;
		double target;
	} rows[] = {
		{"frames", "/s", cost.frames_a_second, BOUND_NONE, 0},
		{"wake-ups", "/s", cost.wake_ups_a_second, BOUND_NONE, 0},
		{"output", " B/s", cost.bytes_a_second, at_most, MOST_BYTES_A_SECOND},
		{"full clears", "", cost.clears, BOUND_AT_MOST, 0},
		{"CPU", "%", cost.cpu_percent, BOUND_NONE, 0},
		{"CPU, to ninvaders'", "", cost.cpu_percent / invaders.cpu_percent, at_most, 0.5},
		{"CPU, to a bare program's", "", to_bare, at_most, 4},
		{"resident", " MiB", cost.resident_mib, BOUND_AT_MOST, 6},
	};
	for (size_t i = 0; i < COUNT_OF(rows); i++)
		bench_report(file_path(name, ": ", rows[i].what).text, rows[i].value, rows[i].unit,
		             rows[i].bound, rows[i].target);
}

static double count_calls(const char *pattern)
{
	return strtod(scratch_run(file_path("grep -c '", pattern, "' calls").text)->out, NULL);
}

static void measure_calls(const char *name, const char *game)
{
	const struct path writes = file_path(name, ": ", "writes a frame");
	struct rig rig;

	if (!bench_installed("strace")) {
		bench_fail(writes.text, "it needs strace");
		return;
	}
	rig_start(&rig, file_path("exec strace -o calls -s 0 ", game, BUSY_OPTIONS RECORDED).text,
	          (struct rig_options){0});
	bench_await(&rig, "DEMO");
	rig_run_for(&rig, MSEC(10000));
	rig_type(&rig, "qq");
	rig_await_exit(&rig, BENCH_PATIENCE);
	bench_report(writes.text, count_calls("^write(") / rig.frames, "", BOUND_AT_MOST, 2);
	bench_report(file_path(name, ": ", "system calls a frame").text,
	             count_calls("^[a-z]") / rig.frames, "", BOUND_NONE, 0);
	rig_free(&rig);
}

static void measure_response(struct peer invaders)
{
	struct samples first_screen = {0};
	struct rig rig;

	for (int i = 0; i < 21; i++) {
		const usec start = clock_now();

		rig_start(&rig, "exec starshrike", (struct rig_options){.mute = true});
		bench_await(&rig, "Enter select");
		samples_add(&first_screen, (double)(clock_now() - start) / 1000);
		rig_free(&rig);
	}
	bench_report("first screen, no query answered: median",
	             samples_quantile(&first_screen, 0.5), " ms", BOUND_AT_MOST, 30);

	rig_start(&rig, "exec starshrike --play --seed 1", (struct rig_options){0});
	bench_await(&rig, "to fly");
	bench_report("local: key to screen, median",
	             median_response(&rig, "\033[D", "\033[C", "<@="), " ms", BOUND_AT_MOST,
	             invaders.response);

	rig_type(&rig, "p");
	bench_await(&rig, "PAUSED");
	rig_await_quiet(&rig, MSEC(500), BENCH_PATIENCE);
	const size_t sent = rig.transcript.length;
	const struct usage before = usage_of(rig.pid);
	rig_run_for(&rig, MSEC(5000));
	bench_report("paused for 5 s: output", (double)(rig.transcript.length - sent), " B",
	             BOUND_AT_MOST, 0);
	bench_report("paused for 5 s: wake-ups",
	             (double)(usage_of(rig.pid).wake_ups - before.wake_ups), "", BOUND_AT_MOST, 0);
	rig_free(&rig);
}

void local_run(void)
{
	if (!bench_installed("ninvaders")) {
		bench_fail("a local terminal", "it needs ninvaders");
		return;
	}

	const struct peer invaders = measure_invaders();
	measure_demo("from wave 1", "exec " DIRECT "--demo --seed 3" RECORDED, invaders, true);
	measure_demo("wave 12", BUSY_DEMO RECORDED, invaders, true);
	measure_demo("wave 12, curses", "exec " CURSES BUSY_OPTIONS RECORDED, invaders, false);
	measure_calls("wave 12", DIRECT);
	measure_calls("wave 12, curses", CURSES);
	measure_response(invaders);
}
