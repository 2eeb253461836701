#include "core/wave.h"

#include "core/enemies/arrivals.h"
#include "core/enemies/shrike.h"
#include "core/ship/pickup.h"
#include "core/ship/score.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/world/world.h"

enum {
	SPOTS_ACROSS = 2 * (WAVE_WIDEST_SPREAD / DRIFTER_GRID_STEP) + 1,
};

struct spots {
	struct vec list[SPOTS_ACROSS * SPOTS_ACROSS];
	int32_t count;
};

int32_t wave_difficulty_pace(enum difficulty difficulty)
{
	static const int32_t percent[DIFFICULTY_COUNT] = {EASY_PACE_PERCENT, 100,
	                                                  HARD_PACE_PERCENT};

	return percent[difficulty];
}

int32_t wave_pace(const struct game *game, enum unit_kind kind)
{
	const int32_t early = WAVE_FIRST_PACE + (game->wave.number - 1) * WAVE_PACE_GAIN;
	const int32_t late = 100 + (early - 100) / WAVE_PACE_GAIN * WAVE_LATE_PACE_GAIN;
	/* A raider's listed speed is a fixed rule: only early waves may change it. */
	const int32_t top = kind == UNIT_RAIDER ? 100 : WAVE_TOP_PACE;

	return int_percent(int_min(early < 100 ? early : late, top),
	                   wave_difficulty_pace(game->setup.difficulty));
}

enum shot_kind wave_draw_special(int32_t number, struct rng *rng)
{
	return (enum shot_kind)(SHOT_FIRST_SPECIAL +
	                        rng_between(rng, 0, int_min(number, SHOT_SPECIALS) - 1));
}

static enum field_kind field_of(int32_t number)
{
	/* One turn for each fight, which needs open space. */
	static const enum field_kind fields[WAVE_FIGHT_EVERY] = {
		FIELD_OPEN, FIELD_PLANETS, FIELD_BELT, FIELD_PLANETS, FIELD_BUMPERS};

	return number == 1 ? FIELD_OPEN : fields[number % WAVE_FIGHT_EVERY];
}

/* Lists the grid positions round the beacon that are clear of terrain, in random order. */
static void shuffle_free_spots(const struct game *game, fixed spread, struct rng *rng,
                               struct spots *spots)
{
	const struct vec beacon = game->wave.beacon;
	const int32_t reach = spread / DRIFTER_GRID_STEP;

	spots->count = 0;
	for (int32_t row = -reach; row <= reach; row++) {
		for (int32_t column = -reach; column <= reach; column++) {
			const struct vec spot =
				vec_move(beacon, (struct vec){column * DRIFTER_GRID_STEP,
			                                      row * DRIFTER_GRID_STEP});

			if (vec_within(beacon, spot, spread) &&
			    !vec_within(beacon, spot, WAVE_DRIFTERS_NEAREST) &&
			    terrain_clear(&game->terrain, spot, 2 * DRIFTER_RADIUS))
				spots->list[spots->count++] = spot;
		}
	}
	for (int32_t last = spots->count - 1; last > 0; last--) {
		const int32_t other = rng_between(rng, 0, last);
		const struct vec spot = spots->list[other];

		spots->list[other] = spots->list[last];
		spots->list[last] = spot;
	}
}

static void lay_pickups(struct game *game, const struct vec *spots, int32_t count, struct rng *rng)
{
	const int32_t number = game->wave.number;
	const enum shot_kind any = wave_draw_special(number, rng);
	const enum shot_kind newest =
		(enum shot_kind)(SHOT_FIRST_SPECIAL + (number - 1) % SHOT_SPECIALS);
	const enum shot_kind cargoes[] = {game->wave.field == FIELD_PLANETS ? SHOT_BOMB : newest,
	                                  any, SHOT_NONE};
	const int32_t wanted = number == 1 ? 1 : (int32_t)(sizeof cargoes / sizeof cargoes[0]);

	for (int32_t i = 0; i < int_min(wanted, count); i++)
		pickup_lay(game, cargoes[i], spots[i]);
}

static void populate(struct game *game, struct rng *rng)
{
	struct wave *wave = &game->wave;
	const fixed spread = int_min(WAVE_FIRST_SPREAD + (wave->number - 1) * WAVE_SPREAD_GAIN,
	                             WAVE_WIDEST_SPREAD);
	struct spots spots;

	shuffle_free_spots(game, spread, rng, &spots);
	wave->drifters = int_min(
		int_min(WAVE_FIRST_DRIFTERS + wave->number - 1, WAVE_MOST_DRIFTERS), spots.count);
	for (int32_t i = 0; i < wave->drifters; i++)
		unit_spawn(game, UNIT_DRIFTER, spots.list[i])->body.heading = rng_heading(rng);
	lay_pickups(game, spots.list + wave->drifters, spots.count - wave->drifters, rng);

	/* Beyond every spot, so no drifter starts where a shrike does. */
	const angle lair = rng_heading(rng);
	for (int32_t nth = 0; nth < (wave->number >= WAVE_SECOND_SHRIKE ? MAX_SHRIKES : 1); nth++)
		shrike_spawn(game, nth,
		             vec_ahead(wave->beacon, lair + nth * DEGREES(180),
		                       spread + SHRIKE_START_GAP));
}

/* Leaves only the ships. */
static void clear_the_world(struct game *game)
{
	int32_t slots = 0;

	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		if (game->units[slot].kind == UNIT_SHIP)
			slots = slot + 1;
		else
			unit_remove(&game->units[slot]);
	}
	game->unit_slots = slots;
	for (int32_t slot = 0; slot < game->shot_slots; slot++)
		shot_remove(&game->shots[slot]);
}

/* A player with no ship left watches from the beacon. */
static void launch_ships(struct game *game)
{
	for (int32_t player = 1; player <= game->player_count; player++) {
		ship_launch(game, ship_of(game, player));
		if (game_player(game, player)->ships == 0)
			unit_enter(ship_of(game, player), STATE_WRECKED);
	}
}

void wave_start(struct game *game, int32_t number)
{
	struct rng rng = rng_seeded(game->setup.seed, (uint32_t)number);

	clear_the_world(game);
	game->wave = (struct wave){
		.number = number,
		.field = field_of(number),
		.kind = number % WAVE_FIGHT_EVERY == 0 ? WAVE_FIGHT : WAVE_RESCUE,
		.beacon = {(WORLD_WIDTH + CELL_WIDTH) / 2, (WORLD_HEIGHT + CELL_HEIGHT) / 2},
	};
	world_generate(&game->terrain, game->wave.field, game->wave.beacon, &rng);
	populate(game, &rng);
	launch_ships(game);
	game_report(game, (struct event){.kind = EVENT_WAVE_STARTED,
	                                 .position = game->wave.beacon,
	                                 .value = number});
}

static void enter_phase(struct wave *wave, enum phase phase)
{
	wave->phase = phase;
	wave->ticks = 0;
}

bool wave_costs_a_ship(const struct wave *wave)
{
	/* If the shrike has just caught a ship, that was the price. */
	return wave->rescued == 0 && wave->hunt != HUNT_OVER;
}

static void settle(struct game *game)
{
	struct wave *wave = &game->wave;

	if (!wave_costs_a_ship(wave) && wave->eaten == 0)
		wave->bonus = POINTS_NO_LOSS * wave->number;
	for (int32_t number = 1; number <= game->player_count; number++) {
		struct player *player = game_player(game, number);

		if (player->ships > 0 && wave_costs_a_ship(wave)) {
			player->ships--;
			player->lost_to = UNIT_NONE;
		} else if (player->ships > 0 && wave->bonus > 0) {
			score_award(game, number, wave->bonus, wave->beacon);
		}
	}
	enter_phase(wave, PHASE_TALLY);
}

/* A last wreck is given its time on the screen first. */
static bool all_are_out(struct game *game)
{
	for (int32_t player = 1; player <= game->player_count; player++) {
		const struct unit *ship = ship_of(game, player);
		const bool burning = game->wave.phase == PHASE_FLYING && !unit_solid(ship) &&
		                     ship->state_ticks < SHIP_WRECK_TIME;

		if (game_player(game, player)->ships > 0 || burning)
			return false;
	}
	return true;
}

static void fly(struct game *game)
{
	struct wave *wave = &game->wave;

	if (all_are_out(game)) {
		enter_phase(wave, PHASE_OVER);
		return;
	}
	arrivals_step(game);
	if (unit_count(game, UNIT_DRIFTER) > 0)
		return;

	const bool fighting = wave->kind == WAVE_FIGHT && wave->hunt != HUNT_OVER &&
	                      unit_count(game, UNIT_SHRIKE) > 0;
	if (fighting)
		wave->hunt = HUNT_SHIPS;
	if (wave->hunt != HUNT_DRIFTERS)
		count_up(&wave->hunt_ticks, 1);
	if (!fighting && ship_at_beacon(game, ship_nearest(game, wave->beacon)))
		settle(game);
}

void wave_step(struct game *game)
{
	struct wave *wave = &game->wave;

	count_up(&wave->ticks, 1);
	if (wave->phase == PHASE_FLYING)
		fly(game);
	else if (wave->ticks >= WAVE_TALLY_TIME && all_are_out(game))
		enter_phase(wave, PHASE_OVER);
	else if (wave->ticks >= WAVE_TALLY_TIME)
		wave_start(game, int_min(wave->number + 1, MAX_WAVE));
}
