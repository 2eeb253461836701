#include "bench/contest.h"

#include "core/capture.h"
#include "core/tuning.h"
#include "scene/sightings.h"

enum {
	TIME_LIMIT = SECONDS(3600),
	LINK_DELAY = MILLISECONDS(200),
	ORBIT_GAP = ROWS(2),
	GUN_NEEDED_RANGE = ROWS(12),
	EARLY_WAVES = 3,
};

struct run {
	struct game game;
	struct scene scene;
	struct autopilot pilot;
	struct command in_transit[LINK_DELAY];
	int32_t orbit_wave;
	struct vec orbit;

	struct sightings sightings;
	int32_t first_enemy, first_hit, kill; /* ticks at which they came, or 0 */
	int32_t lull, longest_lull;
};

static void arrive_late(struct run *run, struct command *command)
{
	struct command *slot = &run->in_transit[run->game.ticks % LINK_DELAY];
	const struct command due = *slot;

	*slot = *command;
	*command = due;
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

static bool can_spare_the_gun(const struct viewpoint *seen)
{
	for (int32_t i = 0; i < seen->scene->unit_count; i++) {
		const struct scene_unit *unit = &seen->scene->units[i];

		if (unit->hostile && unit->kind != UNIT_SHRIKE && unit->state != STATE_FADING &&
		    scene_near(seen, unit, GUN_NEEDED_RANGE))
			return false;
	}
	return true;
}

static struct command command_of(struct run *run, enum trick trick)
{
	const struct viewpoint seen = scene_viewpoint(&run->scene, 1);
	struct command command = autopilot_command(&run->pilot, &seen);

	if (trick == TRICK_LATE)
		arrive_late(run, &command);
	if (trick == TRICK_CIRCLE)
		circle_a_rock(run, &command);
	command.special &= trick != TRICK_BOLTS || run->scene.wave.kind != WAVE_FIGHT;
	command.fire |= trick == TRICK_FIRE || trick == TRICK_ASTERN;
	command.turn_gun =
		trick == TRICK_ASTERN &&
		seen.player->astern != (seen.player->chain_hunted && can_spare_the_gun(&seen));
	return command;
}

static void count_events(struct run *run, struct result *result)
{
	const struct scene *scene = &run->scene;

	for (int32_t i = 0; i < scene->events.count; i++) {
		const struct event *event = &scene->events.list[i];
		const enum unit_kind destroyed =
			event->kind == EVENT_DESTROYED ? (enum unit_kind)event->value : UNIT_NONE;

		result->towed += event->kind == EVENT_TOWED;
		result->banked += event->kind == EVENT_LINK_HOME;
		if (event->kind == EVENT_BANKED || event->kind == EVENT_CLOSE_CALL)
			result->rescue_points += event->points;
		result->losses[scene->players[0].lost_to] += destroyed == UNIT_SHIP;
		if (destroyed == UNIT_SHRIKE && scene->wave.number == WAVE_FIGHT_EVERY)
			run->kill = scene->ticks;
	}
}

/* Those that have arrived, and not the shrike. */
static int32_t enemies_in_view(const struct viewpoint *seen)
{
	int32_t count = 0;

	for (int32_t i = 0; i < seen->scene->unit_count; i++) {
		const struct scene_unit *unit = &seen->scene->units[i];

		count += unit->hostile && unit->kind != UNIT_SHRIKE &&
		         unit->state != STATE_FADING && unit->state != STATE_ARRIVING &&
		         scene_in_view(seen, unit->body.position);
	}
	return count;
}

static void observe(struct run *run, struct result *result)
{
	const struct viewpoint seen = scene_viewpoint(&run->scene, 1);
	const struct scene_wave *wave = &run->scene.wave;
	const int32_t enemies = enemies_in_view(&seen);
	const bool flying = wave->phase == PHASE_FLYING && seen.ship->state != STATE_WRECKED;

	sightings_add(&run->sightings, &seen);
	count_events(run, result);
	/* Cleared means with a rescue, not merely outlived. */
	if (wave->number == 1 && wave->phase == PHASE_TALLY && wave->ticks == 0)
		result->past_first_wave += wave->rescued > 0;
	if (wave->number <= EARLY_WAVES && wave->phase == PHASE_FLYING) {
		result->early_ticks++;
		result->early_enemies += enemies;
	}
	if (enemies > 0 && run->first_enemy == 0)
		run->first_enemy = run->scene.ticks;
	if (wave->number == WAVE_FIGHT_EVERY && wave->fight.health_percent < 100 &&
	    run->first_hit == 0)
		run->first_hit = run->scene.ticks;
	run->lull = flying && enemies == 0 && scene_count_in_view(&seen, UNIT_SHRIKE) == 0
	                    ? run->lull + 1
	                    : 0;
	run->longest_lull = int_max(run->longest_lull, run->lull);
}

static void play(const struct contestant *contestant, uint32_t seed, struct run *run,
                 struct result *result)
{
	*run = (struct run){.orbit_wave = 0};
	game_start(&run->game, (struct setup){seed, contestant->difficulty, 1}, 1);
	capture_start(&run->scene, &run->game, MODE_DEMO);
	autopilot_start(&run->pilot, contestant->pilot, seed);
	run->pilot.bank = contestant->bank;
	while (run->game.wave.phase != PHASE_OVER && run->game.ticks < TIME_LIMIT) {
		game_step(&run->game, &(struct commands){{command_of(run, contestant->trick)}});
		capture_tick(&run->scene, &run->game);
		observe(run, result);
	}
}

struct result contest_run(const struct contestant *contestant, int32_t seeds)
{
	static struct run run;
	const struct game *game = &run.game;
	struct samples scores = {0};
	struct samples waves = {0};
	struct samples seconds = {0};
	struct samples lulls = {0};
	struct samples fights = {0};
	struct result result = {0};

	for (int32_t seed = 1; seed <= seeds; seed++) {
		play(contestant, (uint32_t)seed, &run, &result);
		samples_add(&scores, game->players[0].score);
		samples_add(&waves, game->wave.number);
		samples_add(&seconds, game->ticks / TICKS_PER_SECOND);
		samples_add(&lulls, run.longest_lull);
		if (run.kill > 0)
			samples_add(&fights, run.kill - run.first_hit);
		result.longest = int_max(result.longest, game->ticks / TICKS_PER_SECOND);
		result.ended += game->wave.phase == PHASE_OVER;
		result.ended_in[int_min(game->wave.number, WAVES_COUNTED - 1)]++;
		result.ticks += game->ticks;
		result.shrike_ticks += run.sightings.shrike_ticks;
		result.meals += game->eaten;
		result.meals_seen += run.sightings.meals;
		result.slowest_first_enemy = int_max(result.slowest_first_enemy, run.first_enemy);
		result.fights += game->wave.number >= WAVE_FIGHT_EVERY;
	}
	result.score = samples_median(&scores);
	result.wave = samples_median(&waves);
	result.seconds = samples_median(&seconds);
	result.longest_lull = samples_median(&lulls);
	result.wins = fights.count;
	result.fight_ticks = samples_median(&fights);
	return result;
}
