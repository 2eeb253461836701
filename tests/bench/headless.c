/* With no terminal: how a tick's cost grows, how fast --simulate runs, and whether memory grows. A
 * tick's cost is the median over many worlds. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/bench.h"
#include "core/capture.h"
#include "core/enemies/enemy.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "rig/scratch.h"
#include "term/painter_direct.h"
#include "ui/app/app.h"

#define TICKS_FIELD "\"ticks\":"

enum {
	/* A busy wave. */
	USUAL_UNITS = 50,
	USUAL_SHOTS = 15,
	CROWD_TICKS = 10,
	CROWDS = 300,
};

/* Ten times as many stand in the same space, so the grid gets no help from spreading out. */
static double tick_microseconds(int32_t times)
{
	static const enum unit_kind kinds[] = {UNIT_RAIDER, UNIT_RAIDER, UNIT_LANCER, UNIT_SPLITTER,
	                                       UNIT_GUNNER};
	static struct game game;
	static struct scene scene;
	struct samples samples = {0};

	for (uint32_t seed = 0; seed < CROWDS; seed++) {
		struct rng rng = rng_seeded(seed, 0);

		game_start(&game, (struct setup){seed, DIFFICULTY_NORMAL, 12, HULL_SKIFF}, 1);
		while (game.unit_slots < times * USUAL_UNITS) {
			const struct vec at = rng_around(&rng, game.wave.beacon, ROWS(5), ROWS(45));
			struct unit *enemy = enemy_spawn(&game, kinds[game.unit_slots % 5], at,
			                                 rng_heading(&rng));

			if (enemy)
				enemy->state = STATE_ROAMING;
		}
		while (game.shot_slots < times * USUAL_SHOTS)
			shot_fire(&game, SHOT_BOLT, ship_of(&game, 1), rng_heading(&rng))
				->body.position = rng_around(&rng, game.wave.beacon, 0, ROWS(30));
		const usec start = clock_now();
		for (int tick = 0; tick < CROWD_TICKS; tick++) {
			game_step(&game, &(struct commands){{{.fire = true}}});
			capture_tick(&scene, &game);
		}
		samples_add(&samples, (double)(clock_now() - start) / CROWD_TICKS);
	}
	return samples_quantile(&samples, 0.5);
}

/* The game's own screens and renderer, run flat out rather than in real time. */
static void measure_an_hour(void)
{
	static struct app app;
	static struct painter_direct painter;
	struct settings settings;
	struct store store;

	struct canvas canvas = {0};
	struct bytes output = {0};
	double early = 0;

	setlocale(LC_CTYPE, "");
	settings_default(&settings);
	store_start_local(&store, file_path("", "", ""));
	app_start(&app, &settings,
	          &(struct launch){.demo = true, .seed_given = true, .pilot = PILOT_EXPERT}, &store,
	          launch_fresh_seed);
	if (!painter_direct_open(&painter, "xterm-256color", COLOURING_SKY) ||
	    !canvas_resize(&canvas, 80, 24)) {
		bench_fail("an hour of game time", "the display did not open");
		return;
	}
	app_resize(&app, 80, 24);
	for (int32_t tick = 0; tick < SECONDS(3600); tick++) {
		app_tick(&app, 0);
		app_draw(&app, &canvas, DETAIL_FULL);
		output.length = 0;
		painter_direct_paint(&painter, &canvas, false, &output);
		/* Twice: the first reading itself touches new pages. */
		if (tick == 0 || tick == SECONDS(300))
			early = usage_of(getpid()).resident_mib;
	}
	bench_report("resident growth from minute 5 to minute 60",
	             1024 * (usage_of(getpid()).resident_mib - early), " KiB", BOUND_AT_MOST, 64);
	painter_direct_close(&painter);
	canvas_free(&canvas);
	bytes_free(&output);
}

static void measure_simulation(void)
{
	const usec start = clock_now();
	const struct outcome *outcome = scratch_run("starshrike --simulate 20 --pilot expert");
	const double seconds = (double)(clock_now() - start) / 1e6;
	double ticks = 0;

	for (const char *at = outcome->out; (at = strstr(at, TICKS_FIELD)); at++)
		ticks += strtod(at + strlen(TICKS_FIELD), NULL);
	bench_report("--simulate, over real time", ticks / TICKS_PER_SECOND / seconds, " times",
	             BOUND_AT_LEAST, 1000);
}

void headless_run(void)
{
	const double usual = tick_microseconds(1);

	bench_report("a tick with 50 units and 15 shots", usual, " us", BOUND_NONE, 0);
	bench_report("a tick with ten times as many", tick_microseconds(10) / usual, " times",
	             BOUND_AT_MOST, 15);
	measure_simulation();
	measure_an_hour();
}
