#include "bench/contest.h"

#include "bench/verdict.h"
#include "core/capture.h"
#include "core/tuning.h"
#include "core/voyage/cards.h"
#include "scene/sightings.h"

enum {
	TIME_LIMIT = SECONDS(3600),
	LINK_DELAY = MILLISECONDS(200),
	ORBIT_GAP = ROWS(2),
	EARLY = SECONDS(15),
};

struct run {
	struct game game;
	struct scene scene;
	struct autopilot pilot;
	struct command in_transit[LINK_DELAY];
	int32_t orbit_wave;
	struct vec orbit;

	struct sightings sightings;
	int32_t wave_began, score_then;
	int32_t last_warning; /* the tick at which a shrike last gave one */
	int32_t first_loss;   /* the tick of a ship's, or 0 */
	int32_t first_loss_wave;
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

			if (terrain_cell(&scene->terrain, at.x / CELL_WIDTH, at.y / CELL_HEIGHT) !=
			    MATERIAL_SPACE)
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

static enum direction toward(const struct viewpoint *seen, struct vec position)
{
	return direction_nearest(vec_bearing(seen->ship->body.position, position));
}

static struct command camp(const struct viewpoint *seen)
{
	struct command command = {.brake = true, .fire = true, .special = true};
	fixed least = WORLD_WIDTH;

	if (scene_distance(seen, seen->scene->wave.beacon) > BEACON_REACH / 2)
		return (struct command){.steer = toward(seen, seen->scene->wave.beacon),
		                        .fire = true};
	for (int32_t i = 0; i < seen->scene->unit_count; i++) {
		const struct scene_unit *unit = &seen->scene->units[i];

		if (unit->hostile && unit->state != STATE_FADING && scene_near(seen, unit, least)) {
			least = scene_distance(seen, unit->body.position);
			command.steer = toward(seen, unit->body.position);
		}
	}
	return command;
}

static struct command command_of(struct run *run, enum trick trick)
{
	const struct viewpoint seen = scene_viewpoint(&run->scene, 1);
	const struct scene_wave *wave = &run->scene.wave;
	struct command command = autopilot_command(&run->pilot, &seen);

	if (trick == TRICK_LATE)
		arrive_late(run, &command);
	if (wave->phase != PHASE_FLYING)
		return command;
	if (trick == TRICK_TAP && run->scene.ticks == 0)
		command.steer = (enum direction)(DIRECTION_EAST + run->scene.setup.seed % 4 * 2);
	if (trick == TRICK_CIRCLE)
		circle_a_rock(run, &command);
	if (trick == TRICK_CAMP && seen.player->rescued > 0)
		return camp(&seen);
	if (trick == TRICK_CHARGE && wave->kind == WAVE_FIGHT && wave->hunt == HUNT_SHIPS &&
	    scene_nearest(&seen, UNIT_SHRIKE))
		return (struct command){
			.steer = toward(&seen, scene_nearest(&seen, UNIT_SHRIKE)->body.position),
			.fire = true};
	command.turn_gun = trick == TRICK_ASTERN && !seen.player->astern;
	return command;
}

/* A thorn is a warning in itself, for as long as it flies. */
static bool a_shrike_warns(const struct game *game)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind == UNIT_SHRIKE &&
		    (game->units[slot].state == STATE_WARNING ||
		     game->units[slot].state == STATE_BRISTLING))
			return true;
	for (int32_t slot = 0; slot < game->shot_slots; slot++)
		if (game->shots[slot].source == UNIT_SHRIKE)
			return true;
	return false;
}

static void count_a_loss(struct run *run, struct result *result)
{
	const struct scene *scene = &run->scene;

	if (run->first_loss == 0) {
		run->first_loss = scene->ticks;
		run->first_loss_wave = scene->wave.number;
	}
	result->losses++;
	result->unwarned_losses += scene->players[0].lost_to == UNIT_SHRIKE &&
	                           scene->ticks - run->last_warning > SECONDS(1);
}

static void count_a_wave(struct run *run, struct result *result)
{
	const struct scene *scene = &run->scene;
	const int32_t points = scene->players[0].score - run->score_then;

	result->points[scene->wave.kind] += points;
	result->waves[scene->wave.kind]++;
	if (scene->wave.number == 1)
		result->first_wave_points += points;
	if (scene->wave.number == SECTOR_WAVES) {
		result->first_fights_won++;
		result->first_fight_ticks += scene->ticks - run->wave_began;
	}
}

static void observe(struct run *run, struct result *result)
{
	const struct scene *scene = &run->scene;
	const struct viewpoint seen = scene_viewpoint(scene, 1);

	sightings_add(&run->sightings, &seen);
	for (int32_t i = 0; i < scene->events.count; i++) {
		const struct event *event = &scene->events.list[i];

		result->towed += event->kind == EVENT_TOWED;
		result->banked += event->kind == EVENT_LINK_HOME;
		if (event->kind == EVENT_DESTROYED && event->value == UNIT_SHIP)
			count_a_loss(run, result);
		if (event->kind == EVENT_WAVE_STARTED) {
			run->wave_began = scene->ticks;
			run->score_then = seen.player->score;
		}
	}
	if (scene->wave.phase == PHASE_TALLY && scene->wave.ticks == 0)
		count_a_wave(run, result);
	if (a_shrike_warns(&run->game))
		run->last_warning = scene->ticks;
}

static enum difficulty difficulty_of(const struct contestant *contestant)
{
	if (contestant->easy)
		return DIFFICULTY_EASY;
	return contestant->hard ? DIFFICULTY_HARD : DIFFICULTY_NORMAL;
}

static void play(const struct contestant *contestant, uint32_t seed, struct run *run,
                 struct result *result)
{
	*run = (struct run){.orbit_wave = 0};
	game_start(&run->game, (struct setup){seed, difficulty_of(contestant), 1, contestant->hull},
	           1);
	capture_start(&run->scene, &run->game, MODE_DEMO);
	autopilot_start(&run->pilot, contestant->pilot, seed);
	run->pilot.bank = contestant->bank;
	while (run->game.wave.phase != PHASE_OVER && run->game.ticks < TIME_LIMIT) {
		if (contestant->built)
			cards_impose(&run->game, 1, contestant->build);
		game_step(&run->game, &(struct commands){{command_of(run, contestant->trick)}});
		capture_tick(&run->scene, &run->game);
		observe(run, result);
	}
}

static void count_a_game(const struct run *run, struct result *result)
{
	const struct scene *scene = &run->scene;
	const bool won = scene->voyage.won;

	result->games++;
	result->ended += scene->wave.phase == PHASE_OVER;
	result->score += scene->players[0].score;
	result->ticks += scene->ticks;
	result->ended_in[scene->wave.number] += !won;
	for (int32_t i = 0; i < VOYAGE_SECTORS; i++) {
		result->chose[i][scene->voyage.route[i]]++;
		result->won_by[i][scene->voyage.route[i]] += won;
	}
	result->shrike_ticks += run->sightings.shrike_ticks;
	result->meals += scene->eaten;
	result->meals_seen += run->sightings.meals;
	result->early_losses += run->first_loss > 0 && run->first_loss <= EARLY;
	result->first_wave_losses += run->first_loss_wave == 1;
	result->first_fights += scene->wave.number >= SECTOR_WAVES;
	if (!won)
		return;
	result->wins++;
	result->won_ticks += scene->ticks;
	result->cards += upgrade_count(scene->players[0].upgrades);
	result->saved_percent += scene->voyage.saved_percent;
}

struct result contest_run(const struct contestant *contestant, int32_t seeds)
{
	static struct run run;
	struct samples waves = {0};
	struct result result = {0};

	for (int32_t seed = 1; seed <= seeds; seed++) {
		play(contestant, (uint32_t)seed, &run, &result);
		count_a_game(&run, &result);
		samples_add(&waves, run.game.wave.number);
	}
	result.wave = samples_median(&waves);
	return result;
}

double contest_scores(const struct result *result, const struct result *other)
{
	return verdict_ratio(result->score * other->games, other->score * result->games);
}

double contest_wins(const struct result *result)
{
	return 100 * verdict_ratio(result->wins, result->games);
}
