/* Prints the balance table of docs/balance.md, and fails if a target is missed.
 * Usage: balance [SEEDS] */
#include <stdio.h>
#include <stdlib.h>

#include "core/capture.h"
#include "core/pilot/autopilot.h"
#include "core/tuning.h"

enum {
	MOST_SEEDS = 1000,
	TIME_LIMIT = SECONDS(3600),
	LINK_DELAY = MILLISECONDS(200),
	ORBIT_GAP = ROWS(2),
};

struct run {
	struct game game;
	struct scene scene;
	struct autopilot pilot;
	struct command in_transit[LINK_DELAY];
	int32_t orbit_wave;
	struct vec orbit;
};

struct contestant {
	const char *name;
	enum pilot_kind pilot;
	enum difficulty difficulty;
	int32_t longest_chain; /* 0 for the pilot's own */
	void (*alter)(struct run *run, struct command *command);
};

struct result {
	int32_t score, wave, seconds; /* medians */
	int32_t longest, ended, past_first_wave;
	int64_t towed, banked, rescue_points;
};

/* The pilot is not told of the delay, and so does not allow for it. */
static void arrive_late(struct run *run, struct command *command)
{
	struct command *slot = &run->in_transit[run->game.ticks % LINK_DELAY];
	const struct command due = *slot;

	*slot = *command;
	*command = due;
}

static void park(struct run *run, struct command *command)
{
	(void)run;
	command->fire = true;
}

static struct vec nearest_rock(const struct scene *scene)
{
	for (fixed distance = ROWS(1);; distance += ROWS(1)) {
		for (angle heading = 0; heading < FULL_TURN; heading += DEGREES(5)) {
			const struct vec at = vec_ahead(scene->wave.beacon, heading, distance);

			if (terrain_cell(&scene->terrain, at.x / CELL_WIDTH, at.y / CELL_HEIGHT) ==
			    MATERIAL_ROCK)
				return vec_ahead(at, heading, ORBIT_GAP);
		}
	}
}

static void circle_a_rock(struct run *run, struct command *command)
{
	const struct vec ship = scene_viewpoint(&run->scene, 1).ship->body.position;

	if (run->orbit_wave != run->scene.wave.number) {
		run->orbit_wave = run->scene.wave.number;
		run->orbit = nearest_rock(&run->scene);
	}
	const bool close = vec_within(ship, run->orbit, WORLD_ROCK_LARGEST + ORBIT_GAP);
	command->steer =
		direction_nearest(vec_bearing(ship, run->orbit) + DEGREES(close ? 90 : 30));
	command->fire = true;
}

enum row {
	IDLE,
	RANDOM,
	NOVICE,
	EXPERT,
	LATE,
	EASY,
	HARD,
	ONE_BY_ONE,
	PARKED,
	CIRCLING,
	ROW_COUNT
};

static const struct contestant contestants[ROW_COUNT] = {
	[IDLE] = {"idle", PILOT_IDLE, DIFFICULTY_NORMAL, 0, NULL},
	[RANDOM] = {"random", PILOT_RANDOM, DIFFICULTY_NORMAL, 0, NULL},
	[NOVICE] = {"novice", PILOT_NOVICE, DIFFICULTY_NORMAL, 0, NULL},
	[EXPERT] = {"expert", PILOT_EXPERT, DIFFICULTY_NORMAL, 0, NULL},
	[LATE] = {"expert, 200 ms late", PILOT_EXPERT, DIFFICULTY_NORMAL, 0, arrive_late},
	[EASY] = {"novice on easy", PILOT_NOVICE, DIFFICULTY_EASY, 0, NULL},
	[HARD] = {"novice on hard", PILOT_NOVICE, DIFFICULTY_HARD, 0, NULL},
	[ONE_BY_ONE] = {"expert, banking singly", PILOT_EXPERT, DIFFICULTY_NORMAL, 1, NULL},
	[PARKED] = {"parked, auto-fire", PILOT_IDLE, DIFFICULTY_NORMAL, 0, park},
	[CIRCLING] = {"circling a rock, firing", PILOT_IDLE, DIFFICULTY_NORMAL, 0, circle_a_rock},
};

static void count_chains(const struct events *events, struct result *result)
{
	for (int32_t i = 0; i < events->count; i++) {
		const int64_t length = events->list[i].value;

		result->towed += events->list[i].kind == EVENT_TOWED;
		if (events->list[i].kind == EVENT_BANKED) {
			result->banked += length;
			result->rescue_points += events->list[i].points;
		}
	}
}

static void play(const struct contestant *contestant, uint32_t seed, struct run *run,
                 struct result *result)
{
	*run = (struct run){.orbit_wave = 0};
	game_start(&run->game, (struct setup){seed, contestant->difficulty, 1}, 1);
	capture_start(&run->scene, &run->game, MODE_DEMO);
	autopilot_start(&run->pilot, contestant->pilot, seed);
	if (contestant->longest_chain > 0)
		run->pilot.skill.longest_chain = contestant->longest_chain;
	while (run->game.wave.phase != PHASE_OVER && run->game.ticks < TIME_LIMIT) {
		const struct viewpoint seen = scene_viewpoint(&run->scene, 1);
		struct command command = autopilot_command(&run->pilot, &seen);

		if (contestant->alter)
			contestant->alter(run, &command);
		game_step(&run->game, &(struct commands){{command}});
		capture_tick(&run->scene, &run->game);
		count_chains(&run->game.events, result);
		/* Cleared means with a rescue, not merely outlived. */
		if (run->game.wave.number == 1 && run->game.wave.phase == PHASE_TALLY &&
		    run->game.wave.ticks == 0)
			result->past_first_wave += run->game.wave.rescued > 0;
	}
}

static int compare(const void *a, const void *b)
{
	return *(const int32_t *)a - *(const int32_t *)b;
}

static int32_t median(int32_t *values, int32_t count)
{
	qsort(values, (size_t)count, sizeof *values, compare);
	return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static struct result measure(const struct contestant *contestant, int32_t seeds)
{
	static struct run run;
	int32_t scores[MOST_SEEDS];
	int32_t waves[MOST_SEEDS];
	int32_t seconds[MOST_SEEDS];
	struct result result = {0};

	for (int32_t i = 0; i < seeds; i++) {
		play(contestant, (uint32_t)i + 1, &run, &result);
		scores[i] = run.game.players[0].score;
		waves[i] = run.game.wave.number;
		seconds[i] = run.game.ticks / TICKS_PER_SECOND;
		result.longest = int_max(result.longest, seconds[i]);
		result.ended += run.game.wave.phase == PHASE_OVER;
	}
	result.score = median(scores, seeds);
	result.wave = median(waves, seeds);
	result.seconds = median(seconds, seeds);
	return result;
}

static double ratio(int64_t part, int64_t whole)
{
	return whole > 0 ? (double)part / (double)whole : 0;
}

static double lost_share(const struct result *result)
{
	return ratio(result->towed - result->banked, result->towed);
}

static void print_row(const char *name, const struct result *result, int32_t seeds)
{
	printf("| %s | %d | %d | %d:%02d | %d:%02d | %.0f%% | %.0f | %.1f%% |\n", name,
	       result->score, result->wave, result->seconds / 60, result->seconds % 60,
	       result->longest / 60, result->longest % 60,
	       100 * ratio(result->past_first_wave, seeds),
	       ratio(result->rescue_points, result->banked), 100 * lost_share(result));
	fflush(stdout);
}

static int missed(const char *target, bool met)
{
	printf("%s  %s\n", met ? "met   " : "MISSED", target);
	return !met;
}

static int judge(const struct result *rows, int32_t seeds)
{
	const struct result *novice = &rows[NOVICE];
	const struct result *expert = &rows[EXPERT];
	bool all_ended = true;
	int misses = 0;

	for (int row = 0; row < ROW_COUNT; row++)
		all_ended &= rows[row].ended == seeds;
	misses += missed("every game ends within an hour", all_ended);
	misses += missed("idle and random reach wave 3 at most",
	                 rows[IDLE].wave <= 3 && rows[RANDOM].wave <= 3);
	misses += missed("the novice clears wave 1 in 90% of games",
	                 novice->past_first_wave * 10 >= seeds * 9);
	misses += missed("the novice lasts 3 to 8 minutes",
	                 novice->seconds >= 180 && novice->seconds <= 480);
	misses += missed("the expert reaches wave 10", expert->wave >= 10);
	misses +=
		missed("the expert triples the novice's score", expert->score >= 3 * novice->score);
	misses += missed("200 ms late, it keeps half", 2 * rows[LATE].score >= expert->score);
	misses += missed("easy, normal and hard order the novice's scores",
	                 rows[EASY].score > novice->score && novice->score > rows[HARD].score);
	misses += missed("long chains pay more", expert->score > rows[ONE_BY_ONE].score);
	misses += missed("long chains are lost more often",
	                 lost_share(expert) > lost_share(&rows[ONE_BY_ONE]));
	misses +=
		missed("no trick outscores the novice",
	               rows[PARKED].score < novice->score && rows[CIRCLING].score < novice->score);
	return misses;
}

int main(int argc, char **argv)
{
	const int32_t seeds = argc > 1 ? (int32_t)strtol(argv[1], NULL, 10) : 200;
	struct result rows[ROW_COUNT];

	if (seeds < 1 || seeds > MOST_SEEDS) {
		fprintf(stderr, "balance: SEEDS must be 1 to %d\n", MOST_SEEDS);
		return 2;
	}
	puts("| Pilot | Score | Wave | Time | Longest | Clears wave 1 | Points a rescue | Tows lost |\n"
	     "|---|--:|--:|--:|--:|--:|--:|--:|");
	for (int row = 0; row < ROW_COUNT; row++) {
		rows[row] = measure(&contestants[row], seeds);
		print_row(contestants[row].name, &rows[row], seeds);
	}
	putchar('\n');
	return judge(rows, seeds) > 0;
}
