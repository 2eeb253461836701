/* What a recording costs to make, to keep, to open and to export.
 *
 * A size is a whole file from --simulate over its length, and a KB is 1,000 bytes. The hour's
 * recording is opened from the system's cache. An export is the real binary writing the expert's
 * last game to a file.
 *
 * CPU is the user and kernel time of encoding and writing and, on a host, of listing the game and
 * counting its watchers. That leaves out what recording evicts from the caches. Whole processes
 * include it: 64 scripted games of 12 s took 7% more when recorded than 64 that were not, and 9%
 * more on a host, each with a standard error of 2 points on a busy machine. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#include "bench/bench.h"
#include "feed/broadcast.h"
#include "feed/demo.h"
#include "feed/replay.h"
#include "recording/recorder.h"
#include "rig/scratch.h"

enum {
	SEEDS = 8,
	BUSY_WAVE = 12, /* as in BUSY_OPTIONS */
	CPU_TICKS = SECONDS(20),
	OPENINGS = 21,
	SEEKS = 300,
};

static struct replay replay;

static void open_or_exit(const char *path)
{
	struct error error;

	if (replay_open(&replay, AUDIENCE_OWNER, path, &error))
		return;
	fprintf(stderr, "bench: %s\n", error.text);
	exit(EXIT_FAILURE);
}

static double seconds_in(const char *path)
{
	open_or_exit(path);

	const struct contents *contents = replay_contents(&replay);
	return (double)(contents->last_tick - contents->first_tick) / TICKS_PER_SECOND;
}

static double kilobytes_in(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 ? (double)status.st_size / 1000 : 0;
}

/* Leaves the last seed's recording in a file named for the pilot. */
static void measure_size(const char *pilot, double target)
{
	struct samples rates = {0};
	char command[128];

	for (int seed = 1; seed <= SEEDS; seed++) {
		text_format(command, sizeof command,
		            "starshrike --simulate 1 --seed %d --pilot %s --record %s", seed, pilot,
		            pilot);
		remove(pilot);
		scratch_run(command);
		samples_add(&rates, kilobytes_in(pilot) * 60 / seconds_in(pilot));
	}
	bench_report(file_path("a minute's recording, ", pilot, ": median").text,
	             samples_quantile(&rates, 0.5), " KB", BOUND_AT_MOST, target);
	bench_report(file_path("a minute's recording, ", pilot, ": largest").text,
	             samples_quantile(&rates, 1), " KB", BOUND_AT_MOST, target);
}

static struct recorder *start_recording(struct demo *demo, const char *path)
{
	demo_start(demo, (struct setup){3, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, PILOT_EXPERT,
	           BANK_ADAPTIVE);

	struct recorder *recorder = recorder_open(path, &(struct recording_label){.game = 1},
	                                          &demo->feed.scene, RECORDING_LARGEST);
	if (recorder)
		return recorder;
	perror("bench: cannot record");
	exit(EXIT_FAILURE);
}

static double own_cpu_seconds(void)
{
	struct timespec used;

	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
	return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

/* As a host's player, or with no folder as a local one. */
static void start_broadcast(struct broadcast *broadcast, struct store *store, const char *host,
                            struct feed *feed)
{
	if (host)
		store_start_hosted(store, file_path(host, "", ""), NULL, (struct digest){""}, 0);
	else
		store_start_local(store, file_path("local", "", ""));
	broadcast_share(broadcast, (struct sharing){true, true, name_from("Pilot")});
	broadcast_begin(broadcast, store, feed, clock_unique(), false);
}

/* Two processes that play one game differ by as much as a recording costs, so all that a played
 * game does for its recording and its watchers in a tick is timed by itself. It runs in real time,
 * to meet caches as cold as a game's, beside the binary playing the same game. */
static void measure_cpu(const char *what, const char *host, bool watched)
{
	static struct demo demo;
	struct broadcast broadcast = {0};
	struct store store;
	double recording = 0;
	struct rig rigs[2];

	demo_start(&demo, (struct setup){3, DIFFICULTY_NORMAL, BUSY_WAVE, HULL_SKIFF}, PILOT_EXPERT,
	           BANK_ADAPTIVE);
	start_broadcast(&broadcast, &store, host, &demo.feed);
	if (watched) {
		rig_start(&rigs[1],
		          file_path("exec starshrike --watch Pilot --host ", host, "").text,
		          (struct rig_options){0});
		bench_await(&rigs[1], "LIVE");
	}
	rig_start(rigs, BUSY_DEMO, (struct rig_options){0});
	bench_await(rigs, "DEMO");

	const double before = usage_of(rigs->pid).cpu_seconds;
	const usec start = clock_now();
	for (int32_t tick = 1; tick <= CPU_TICKS; tick++) {
		bench_run_all(rigs, watched ? 2 : 1,
		              start + tick * MSEC(1000) / TICKS_PER_SECOND - clock_now());
		demo_step(&demo);
		recording -= own_cpu_seconds();
		broadcast_tick(&broadcast);
		recording += own_cpu_seconds();
	}

	const double game = usage_of(rigs->pid).cpu_seconds - before;
	const bool recorded =
		broadcast.recorder && recorder_close(broadcast.recorder, RECORDER_COMPLETE) == 0;

	broadcast.recorder = NULL;
	if (!recorded)
		bench_fail(what, "the recording could not be written");
	else if (demo.feed.watchers != watched)
		bench_fail(what, "the watcher was not counted");
	else
		bench_report(what, 100 * recording / game, "%", BOUND_AT_MOST, 10);
	broadcast_end(&broadcast, RECORDER_COMPLETE);
	broadcast_finish(&broadcast);
	rig_free(rigs);
	if (watched)
		rig_free(&rigs[1]);
}

/* No pilot lasts an hour, so this one flies on at the ending, and never runs out of ships. */
static void record_endless(const char *path, int32_t ticks)
{
	static struct demo demo;
	struct recorder *recorder = start_recording(&demo, path);

	while (demo.feed.scene.ticks < ticks && demo.feed.scene.wave.phase != PHASE_OVER) {
		demo.game.players[0].ships = 3;
		if (demo.game.wave.phase == PHASE_ENDING)
			demo.game.players[0].cursor = ENDING_FLY_ON;
		demo_step(&demo);
		recorder_add(recorder, &demo.feed.scene);
	}
	recorder_close(recorder, RECORDER_COMPLETE);
	if (seconds_in(path) * TICKS_PER_SECOND < ticks)
		bench_fail(path, "the recording is too short");
}

static double milliseconds_since(usec start)
{
	return (double)(clock_now() - start) / 1000;
}

static void time_an_hour(void)
{
	struct rng rng = rng_seeded(1, 0);
	struct samples openings = {0};
	struct samples seeks = {0};

	for (int i = 0; i < OPENINGS; i++) {
		const usec start = clock_now();

		open_or_exit("hour");
		samples_add(&openings, milliseconds_since(start));
	}
	for (int i = 0; i < SEEKS; i++) {
		const int32_t tick = rng_between(&rng, 0, SECONDS(3600));
		const usec start = clock_now();

		replay_seek(&replay, tick);
		samples_add(&seeks, milliseconds_since(start));
		if (replay.feed.scene.ticks != tick)
			bench_fail("an hour's recording: seeking", "it went to another tick");
	}
	bench_report("an hour's recording: opening, worst", samples_quantile(&openings, 1), " ms",
	             BOUND_AT_MOST, 50);
	bench_report("an hour's recording: seeking, worst", samples_quantile(&seeks, 1), " ms",
	             BOUND_AT_MOST, 50);
}

/* Of the viewer, once it has jumped to each tenth. */
static double resident_mib(const char *path)
{
	struct rig rig;

	rig_start(&rig, file_path("exec " DIRECT, "--replay ", path).text, (struct rig_options){0});
	bench_await(&rig, "REPLAY");
	for (int digit = '0'; digit <= '9'; digit++) {
		rig_type(&rig, (char[]){(char)digit, '\0'});
		rig_run_for(&rig, MSEC(100));
	}
	const double resident = usage_of(rig.pid).resident_mib;
	rig_free(&rig);
	return resident;
}

static void measure_an_hour(void)
{
	record_endless("minute", SECONDS(60));
	record_endless("hour", SECONDS(3600));
	bench_report("an hour's recording: the file", kilobytes_in("hour") / 1000, " MB",
	             BOUND_NONE, 0);
	time_an_hour();

	const double brief = resident_mib("minute");
	bench_report("a minute's recording: the viewer, resident", brief, " MiB", BOUND_NONE, 0);
	bench_report("an hour's recording: the viewer, resident", resident_mib("hour"), " MiB",
	             BOUND_AT_MOST, 1.1 * brief);
}

static void measure_export(const char *size)
{
	const struct path what = file_path("--cast at ", size, ", over real time");
	const usec start = clock_now();
	const struct outcome *outcome = scratch_run(
		file_path("starshrike --replay expert --cast cast", " --size ", size).text);
	const double seconds = milliseconds_since(start) / 1000;

	if (outcome->status == 0)
		bench_report(what.text, seconds_in("expert") / seconds, " times", BOUND_AT_LEAST,
		             100);
	else
		bench_fail(what.text, "the export failed");
}

void recordings_run(void)
{
	measure_size("novice", 30);
	measure_size("expert", 70);
	measure_export("80x24");
	measure_export("200x60");
	measure_an_hour();
	measure_cpu("wave 12: recording's CPU, to the game's", NULL, false);
	measure_cpu("the same on a host", "unwatched", false);
	measure_cpu("the same while watched", "watched", true);
	replay_close(&replay);
}
