#include "core/enemies/arrivals.h"

#include <stddef.h>

#include "core/enemies/enemy.h"
#include "core/modes/mode.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/voyage/sectors.h"
#include "core/wave.h"

_Static_assert((int)ROOM_MOST_ENEMIES <= WAVE_REFILL_TIME, "no more than one can arrive in a tick");

enum unit_kind arrivals_newcomer(int32_t wave)
{
	for (enum unit_kind kind = UNIT_NONE; kind < UNIT_KIND_COUNT; kind++)
		if (unit_rules(kind)->first_wave == wave)
			return kind;
	return UNIT_NONE;
}

static enum unit_kind draw_kind(struct game *game)
{
	const enum unit_kind newcomer = arrivals_newcomer(game->wave.number);
	const enum unit_kind native = sectors_rules(game->voyage.sector)->native;
	enum unit_kind others[UNIT_KIND_COUNT];
	int32_t count = 0;

	for (enum unit_kind kind = UNIT_NONE; kind < UNIT_KIND_COUNT; kind++) {
		const int32_t first_wave = unit_rules(kind)->first_wave;

		if (kind != UNIT_RAIDER && first_wave > 0 && first_wave <= game->wave.number)
			others[count++] = kind;
	}
	if (newcomer != UNIT_NONE && rng_chance(&game->rng, WAVE_NEWCOMER_PERCENT))
		return newcomer;
	if (native != UNIT_NONE && rng_chance(&game->rng, WAVE_NATIVE_PERCENT))
		return native;
	if (count == 0 || rng_chance(&game->rng, WAVE_RAIDER_PERCENT))
		return UNIT_RAIDER;
	return others[rng_between(&game->rng, 0, count - 1)];
}

static int32_t quota(const struct game *game)
{
	static const int32_t percent[DIFFICULTY_COUNT] = {EASY_CROWD_PERCENT, 100,
	                                                  HARD_CROWD_PERCENT};
	const struct wave *wave = &game->wave;
	const int32_t planned =
		wave->kind == WAVE_FIGHT
			? wave_fights(wave) * WAVE_FIGHT_ENEMIES
			: int_min(WAVE_FIRST_ENEMIES + (wave->number - 1) * WAVE_ENEMIES_GAIN,
	                          WAVE_USUAL_ENEMIES);
	const int32_t late = int_max(wave->number - VOYAGE_WAVES, 0) * WAVE_LATE_ENEMIES_GAIN;
	/* The crowd grows in overtime, so that no wave can be dragged out for ever. */
	const int32_t overtime = mode_overtime(game) / WAVE_OVERTIME_ENEMY_EVERY;

	if (wave->lesson != LESSON_NONE)
		return wave->lesson == LESSON_FIRE ? LESSON_RAIDERS : 0;
	return int_min(int_percent(planned + (wave->kind == WAVE_FIGHT ? 0 : late),
	                           percent[game->setup.difficulty] +
	                                   sectors_rules(game->voyage.sector)->more_crowd_percent) +
	                       overtime,
	               WAVE_MOST_ENEMIES);
}

/* Returns how many remain. */
static int32_t withdraw_stragglers(struct game *game)
{
	const fixed range = game->wave.lesson != LESSON_NONE ? LESSON_RAIDER_RANGE * 3 / 2
	                                                     : WAVE_WITHDRAW_RANGE;
	int32_t remaining = 0;

	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (!unit_hostile(unit) || unit->kind == UNIT_SHRIKE || unit->state == STATE_FADING)
			continue;
		if (enemy_sees_ship(game, unit, range))
			remaining++;
		else
			unit_enter(unit, STATE_FADING);
	}
	return remaining;
}

/* Mostly ahead of the ship, which would soon leave any others behind. */
static struct vec draw_position(struct game *game, const struct body *ship)
{
	const angle widest =
		rng_chance(&game->rng, WAVE_AHEAD_PERCENT) ? WAVE_AHEAD_CONE : DEGREES(180);
	const angle side = rng_between(&game->rng, -widest, widest);
	const fixed distance = rng_between(&game->rng, WAVE_ARRIVAL_NEAREST, WAVE_ARRIVAL_FURTHEST);

	return vec_ahead(ship->position, ship->heading + side, distance);
}

/* Not on top of another player. */
static bool at_a_safe_distance(const struct game *game, struct vec position,
                               const struct unit *from)
{
	const struct unit *nearest = ship_nearest(game, position);

	return nearest == from ||
	       !vec_within(position, nearest->body.position, WAVE_ARRIVAL_NEAREST);
}

/* The ships in flight take turns; NULL if there is none. A wreck is about to jump to the beacon,
 * where a new arrival could be waiting. */
static const struct unit *whose_turn(struct game *game, int32_t turn)
{
	const struct unit *flying[MAX_PLAYERS];
	int32_t count = 0;

	for (int32_t player = 1; player <= game->player_count; player++)
		if (unit_solid(ship_of(game, player)))
			flying[count++] = ship_of(game, player);
	return count > 0 ? flying[turn % count] : NULL;
}

void arrivals_step(struct game *game)
{
	const int32_t crowd = mode_rules(game)->crowd ? mode_rules(game)->crowd(game) : 100;
	const int32_t wanted = int_min(int_percent(quota(game), crowd), ROOM_MOST_ENEMIES);
	const int32_t interval = WAVE_REFILL_TIME / int_max(wanted, 1);
	const struct unit *ship = whose_turn(game, game->wave.ticks / interval);

	if (!ship || game->wave.ticks % interval != 0 || withdraw_stragglers(game) >= wanted)
		return;

	/* Straight at the gun, so that to press the key is to learn what it does. */
	if (game->wave.lesson != LESSON_NONE &&
	    enemy_spawn(game, UNIT_RAIDER,
	                vec_ahead(ship->body.position, ship->body.heading, LESSON_RAIDER_RANGE),
	                ship->body.heading + DEGREES(180)))
		return;

	const enum unit_kind kind = draw_kind(game);
	const struct vec position = draw_position(game, &ship->body);
	const angle spread = rng_between(&game->rng, -WAVE_ARRIVAL_SPREAD, WAVE_ARRIVAL_SPREAD);
	if (!at_a_safe_distance(game, position, ship))
		return;
	struct unit *enemy = enemy_spawn(game, kind, position,
	                                 vec_bearing(position, ship->body.position) + spread);

	if (enemy && unit_rules(kind)->arrive)
		unit_rules(kind)->arrive(game, enemy);
}
