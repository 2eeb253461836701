#include "core/wave.h"

#include <stddef.h>

#include "core/enemies/arrivals.h"
#include "core/enemies/fight.h"
#include "core/enemies/shrike.h"
#include "core/modes/mode.h"
#include "core/ship/pickup.h"
#include "core/ship/score.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/voyage/lesson.h"
#include "core/voyage/sectors.h"
#include "core/world/world.h"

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

int32_t wave_fights(const struct wave *wave)
{
	return int_max(wave->number / SECTOR_WAVES, 1);
}

void wave_shuffle_spots(const struct game *game, fixed spread, struct rng *rng, struct spots *spots)
{
	const struct vec beacon = game->wave.beacon;
	const int32_t reach = spread / DRIFTER_GRID_STEP;

	spots->count = 0;
	for (int32_t row = -reach; row <= reach; row++) {
		for (int32_t column = -reach; column <= reach; column++) {
			const struct vec spot =
				vec_move(beacon, (struct vec){column * DRIFTER_GRID_STEP,
			                                      row * DRIFTER_GRID_STEP});

			/* The field is an oval, as a screen is wider than it is tall. */
			const struct vec stretched = {column * DRIFTER_GRID_STEP,
			                              row * DRIFTER_GRID_STEP /
			                                      WAVE_HEIGHT_PERCENT * 100};

			if (vec_length(stretched) < spread &&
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
	const enum shot_kind local = field_kind_recipe(game->wave.field)->special;
	const enum shot_kind cargoes[] = {local != SHOT_NONE ? local : newest, any, SHOT_NONE};
	/* The first wave has enough to teach. */
	const int32_t wanted = number == 1 ? 0 : (int32_t)(sizeof cargoes / sizeof cargoes[0]);

	for (int32_t i = 0; i < int_min(wanted, count); i++)
		pickup_lay(game, cargoes[i], spots[i]);
}

static fixed spread_of(const struct wave *wave)
{
	return wave->kind == WAVE_FIGHT
	               ? WAVE_FIGHT_SPREAD
	               : int_min(WAVE_FIRST_SPREAD + (wave->number - 1) * WAVE_SPREAD_GAIN,
	                         WAVE_WIDEST_SPREAD);
}

static bool is_vacant(const struct game *game, struct vec spot)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind != UNIT_NONE &&
		    vec_within(spot, game->units[slot].body.position, DRIFTER_GRID_STEP / 2))
			return false;
	return true;
}

void wave_add_drifters(struct game *game, int32_t count, fixed further)
{
	struct spots spots;

	wave_shuffle_spots(game, int_min(spread_of(&game->wave) + further, WAVE_WIDEST_SPREAD),
	                   &game->rng, &spots);
	for (int32_t i = 0; i < spots.count && count > 0; i++) {
		struct unit *drifter = is_vacant(game, spots.list[i])
		                               ? unit_spawn(game, UNIT_DRIFTER, spots.list[i])
		                               : NULL;

		if (!drifter)
			continue;
		drifter->body.heading = rng_heading(&game->rng);
		count_up(&game->wave.drifters, 1);
		count--;
	}
}

void wave_bring_shrikes(struct game *game, struct rng *rng)
{
	/* Across the screen, which is wider than it is tall; and from beyond every spot, so that no
	 * drifter starts where a shrike does. */
	const angle slant = rng_between(rng, -SHRIKE_ENTRANCE_SLANT, SHRIKE_ENTRANCE_SLANT);
	const angle heading = slant + (rng_chance(rng, 50) ? DEGREES(180) : 0);
	const bool pair = game->wave.kind == WAVE_RESCUE &&
	                  (sectors_rules(game->voyage.sector)->two_shrikes ||
	                   game->wave.number > VOYAGE_WAVES);

	for (int32_t nth = 0; nth < (pair ? MAX_SHRIKES : 1); nth++)
		shrike_enter(game, nth, heading + nth * DEGREES(180),
		             spread_of(&game->wave) + SHRIKE_LAIR_GAP);
}

static void populate(struct game *game, struct rng *rng)
{
	struct wave *wave = &game->wave;
	struct spots spots = {.count = 0};

	wave_shuffle_spots(game, spread_of(wave), rng, &spots);
	if (wave->kind == WAVE_RESCUE)
		wave->drifters = int_min(
			int_min(WAVE_FIRST_DRIFTERS + wave->number - 1, WAVE_MOST_DRIFTERS) +
				sectors_rules(game->voyage.sector)->drifters,
			spots.count);
	for (int32_t i = 0; i < wave->drifters; i++)
		unit_spawn(game, UNIT_DRIFTER, spots.list[i])->body.heading = rng_heading(rng);
	lay_pickups(game, spots.list + wave->drifters, spots.count - wave->drifters, rng);
	if (wave->lesson == LESSON_NONE)
		wave_bring_shrikes(game, rng);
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
		memset(game_player(game, player)->rests, 0, sizeof game->players[0].rests);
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
		.field = sectors_rules(game->voyage.sector)->field,
		.kind = number % SECTOR_WAVES == 0 ? WAVE_FIGHT : WAVE_RESCUE,
		.beacon = wave_middle(),
		.lesson = number == 1 && mode_rules(game)->teaches ? LESSON_STEER : LESSON_NONE,
	};
	world_generate(&game->terrain, game->wave.field, game->wave.beacon, &rng);
	populate(game, &rng);
	launch_ships(game);
	game_report(game, (struct event){.kind = EVENT_WAVE_STARTED,
	                                 .position = game->wave.beacon,
	                                 .value = number});
}

void wave_enter(struct wave *wave, enum phase phase)
{
	wave->phase = phase;
	wave->ticks = 0;
}

bool wave_costs_a_ship(const struct wave *wave)
{
	/* If the shrike has just caught a ship, that was the price. */
	return wave->kind == WAVE_RESCUE && wave->rescued == 0 && wave->hunt != HUNT_OVER;
}

void wave_share_bonus(struct game *game)
{
	int32_t left = game->wave.bonus;
	int32_t sharers = 0;

	for (int32_t player = 1; player <= game->player_count; player++)
		sharers += ship_in_play(game, ship_of(game, player));
	for (int32_t player = 1; player <= game->player_count && left > 0 && sharers > 0;
	     player++) {
		if (!ship_in_play(game, ship_of(game, player)))
			continue;
		const int32_t share = left / sharers--;

		score_award(game, (struct event){EVENT_POINTS, ship_of(game, player)->body.position,
		                                 player, 0, share});
		left -= share;
	}
}

static void settle_with_each(struct game *game)
{
	const struct wave *wave = &game->wave;

	for (int32_t number = 1; number <= game->player_count; number++) {
		struct player *player = game_player(game, number);

		if (player->ships > 0 && wave_costs_a_ship(wave)) {
			player->ships--;
			player->lost_to = UNIT_NONE;
		} else if (player->ships > 0 && wave->bonus > 0) {
			score_award(game, (struct event){EVENT_POINTS, wave->beacon, number, 0,
			                                 wave->bonus});
		}
	}
}

static void settle(struct game *game)
{
	struct wave *wave = &game->wave;

	if (wave->kind == WAVE_FIGHT)
		mode_rules(game)->give_ship(game);
	if (wave->rescued > 0 && wave->eaten == 0)
		wave->bonus = POINTS_NO_LOSS * wave->number;
	(mode_rules(game)->settle ? mode_rules(game)->settle : settle_with_each)(game);
	wave_enter(wave, PHASE_TALLY);
}

/* A last wreck is given its time on the screen first. */
bool wave_all_are_out(struct game *game)
{
	if (mode_rules(game)->is_lost)
		return mode_rules(game)->is_lost(game);
	for (int32_t player = 1; player <= game->player_count; player++) {
		const struct unit *ship = ship_of(game, player);
		const bool burning = game->wave.phase == PHASE_FLYING && !unit_solid(ship) &&
		                     ship->state_ticks < SHIP_WRECK_TIME;

		if (game_player(game, player)->ships > 0 || burning)
			return false;
	}
	return true;
}

/* Even one that is fading, so that its end is seen. */
static bool shrike_remains(const struct game *game)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind == UNIT_SHRIKE)
			return true;
	return false;
}

/* A fight ends with the shrike, wherever the ship is; any other wave, when the ship is home. */
static bool ends_the_wave(const struct game *game, const struct unit *ship)
{
	if (game->wave.kind == WAVE_RESCUE)
		return ship_at_beacon(game, ship);
	return ship_in_play(game, ship) && !shrike_remains(game);
}

static bool wave_is_done(struct game *game)
{
	for (int32_t player = 1; player <= game->player_count; player++)
		if (ends_the_wave(game, ship_of(game, player)))
			return true;
	return false;
}

void wave_step(struct game *game)
{
	struct wave *wave = &game->wave;

	if (wave_all_are_out(game)) {
		wave_enter(wave, PHASE_OVER);
		return;
	}
	if (wave->lesson != LESSON_NONE)
		lesson_step(game);
	if (wave->kind == WAVE_FIGHT)
		fight_step(game);
	arrivals_step(game);
	if (unit_count(game, UNIT_DRIFTER) > 0)
		return;
	if (wave->kind == WAVE_RESCUE && wave->hunt != HUNT_DRIFTERS)
		count_up(&wave->hunt_ticks, 1);
	if (wave_is_done(game))
		settle(game);
}
