#include "core/enemies/arrivals.h"

#include "core/enemies/enemies.h"
#include "core/enemies/enemy.h"
#include "core/ship/ship.h"
#include "core/tuning.h"

/* In order of appearance. */
static const struct debut {
	int32_t wave;
	enum unit_kind kind;
} debuts[] = {
	{1, UNIT_RAIDER}, {2, UNIT_LANCER}, {3, UNIT_SPLITTER}, {4, UNIT_GUNNER}, {6, UNIT_LEADER},
};

enum {
	DEBUTS = sizeof debuts / sizeof debuts[0]
};

enum unit_kind arrivals_newcomer(int32_t wave)
{
	for (int32_t i = 0; i < DEBUTS; i++)
		if (debuts[i].wave == wave)
			return debuts[i].kind;
	return UNIT_NONE;
}

static enum unit_kind draw_kind(struct game *game)
{
	const enum unit_kind newcomer = arrivals_newcomer(game->wave.number);
	int32_t known = 0;

	while (known < DEBUTS && debuts[known].wave <= game->wave.number)
		known++;
	if (newcomer != UNIT_NONE && rng_chance(&game->rng, WAVE_NEWCOMER_PERCENT))
		return newcomer;
	if (known == 1 || rng_chance(&game->rng, WAVE_RAIDER_PERCENT))
		return UNIT_RAIDER;
	return debuts[rng_between(&game->rng, 1, known - 1)].kind;
}

static int32_t quota(const struct game *game)
{
	static const int32_t percent[DIFFICULTY_COUNT] = {EASY_CROWD_PERCENT, 100,
	                                                  HARD_CROWD_PERCENT};
	const struct wave *wave = &game->wave;
	const int32_t planned = WAVE_FIRST_ENEMIES + (wave->number - 1) * WAVE_ENEMIES_GAIN +
	                        int_max(wave->number - WAVE_LATE, 0) * WAVE_LATE_ENEMIES_GAIN;
	/* The crowd grows in overtime, so a wave cannot be farmed even with the shrike dead. */
	const int32_t overtime =
		int_max(wave->ticks - SHRIKE_PATIENCE, 0) / WAVE_OVERTIME_ENEMY_EVERY;

	return int_min(
		int_percent(wave->fight ? planned / 2 : planned, percent[game->setup.difficulty]) +
			overtime,
		WAVE_MOST_ENEMIES);
}

/* Returns how many remain. */
static int32_t withdraw_stragglers(struct game *game, struct vec ship)
{
	int32_t remaining = 0;

	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (!unit_hostile(unit) || unit->kind == UNIT_SHRIKE || unit->state == STATE_FADING)
			continue;
		if (vec_within(ship, unit->body.position, WAVE_WITHDRAW_RANGE))
			remaining++;
		else
			unit_enter(unit, STATE_FADING);
	}
	return remaining;
}

/* Mostly ahead of the ship, which would soon leave any others behind. */
static struct vec draw_position(struct game *game)
{
	const struct body *ship = &ship_unit(game)->body;
	const angle widest =
		rng_chance(&game->rng, WAVE_AHEAD_PERCENT) ? WAVE_AHEAD_CONE : DEGREES(180);
	const angle side = rng_between(&game->rng, -widest, widest);
	const fixed distance = rng_between(&game->rng, WAVE_ARRIVAL_NEAREST, WAVE_ARRIVAL_FURTHEST);

	return vec_ahead(ship->position, ship->heading + side, distance);
}

void arrivals_step(struct game *game)
{
	const struct vec ship = ship_unit(game)->body.position;
	const int32_t wanted = quota(game);

	/* A wreck is about to jump to the beacon, where a new arrival could be waiting. */
	if (!unit_solid(ship_unit(game)) || game->wave.ticks % (WAVE_REFILL_TIME / wanted) != 0 ||
	    withdraw_stragglers(game, ship) >= wanted)
		return;

	const enum unit_kind kind = draw_kind(game);
	const struct vec position = draw_position(game);
	const angle spread = rng_between(&game->rng, -WAVE_ARRIVAL_SPREAD, WAVE_ARRIVAL_SPREAD);
	const struct unit *enemy =
		enemy_spawn(game, kind, position, vec_bearing(position, ship) + spread);

	if (enemy && kind == UNIT_LEADER)
		formation_muster(game, enemy);
}
