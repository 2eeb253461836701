#include "core/enemies/hunt.h"

#include <stddef.h>

#include "core/enemies/enemy.h"
#include "core/enemies/shrike.h"
#include "core/modes/mode.h"
#include "core/ship/chain.h"
#include "core/ship/pod.h"
#include "core/ship/score.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/voyage/perk.h"
#include "core/wave.h"

int32_t hunt_frenzy_percent(const struct unit *shrike)
{
	return int_min(shrike->frenzy / (SHRIKE_FULL_FRENZY / 100), 100);
}

static fixed speed_now(const struct game *game, const struct unit *shrike)
{
	const struct wave *wave = &game->wave;
	const fixed own =
		SHRIKE_SPEED + int_percent(SHRIKE_FRENZY_SPEED, hunt_frenzy_percent(shrike)) +
		shrike->size * SHRIKE_SPEED_PER_SIZE + wave->number * SHRIKE_SPEED_PER_WAVE;
	const int64_t overtime = mode_overtime(game);
	const int64_t speed =
		int_percent(own, wave_difficulty_pace(game->setup.difficulty)) +
		(overtime * SHRIKE_OVERTIME_GAIN + (int64_t)wave->hunt_ticks * SHRIKE_HUNT_GAIN) /
			TICKS_PER_SECOND;

	return speed < SHRIKE_TOP_SPEED ? (fixed)speed : SHRIKE_TOP_SPEED;
}

static struct unit *nearest_of(struct game *game, enum unit_kind kind, struct vec position,
                               fixed range)
{
	struct unit *nearest = NULL;

	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (unit->kind == kind && vec_within(position, unit->body.position, range)) {
			nearest = unit;
			range = vec_distance(position, unit->body.position);
		}
	}
	return nearest;
}

bool hunt_is_food(const struct unit *unit)
{
	return unit->kind == UNIT_DRIFTER || unit->kind == UNIT_POD;
}

/* NULL once that drifter or pod is eaten or home. */
static struct unit *target_of(struct game *game, const struct unit *shrike)
{
	struct unit *target = unit_find(game, shrike->target);

	return target && hunt_is_food(target) ? target : NULL;
}

int32_t hunt_frenzy_at(struct game *game, int32_t player)
{
	int32_t wildest = 0;

	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *unit = &game->units[slot];
		const struct unit *prey = unit->kind == UNIT_SHRIKE ? target_of(game, unit) : NULL;

		if (prey && prey->owner == player)
			wildest = int_max(wildest, hunt_frenzy_percent(unit));
	}
	return wildest;
}

static const struct unit *choose_prey(struct game *game, struct unit *shrike)
{
	if (game->wave.hunt != HUNT_DRIFTERS)
		return game->wave.hunt == HUNT_SHIPS ? ship_nearest(game, shrike->body.position)
		                                     : NULL;

	const struct unit *prey = target_of(game, shrike);
	if (prey)
		return prey;
	prey = nearest_of(game, UNIT_POD, shrike->body.position, POD_SCENT);
	if (!prey)
		prey = nearest_of(game, UNIT_DRIFTER, shrike->body.position, SHRIKE_SENSOR_RANGE);
	if (prey)
		shrike->target = unit_handle(game, prey);
	return prey;
}

static bool held_by_a_shrike(struct game *game, const struct unit *drifter)
{
	const struct unit *captor = unit_find(game, drifter->target);

	return drifter->state == STATE_SEIZED && captor && captor->kind == UNIT_SHRIKE;
}

/* Round a ship that is in its way, which it would only throw clear. */
static angle swerve(const struct game *game, const struct unit *shrike, const struct unit *prey,
                    angle heading)
{
	const angle to_ship = enemy_bearing_to_ship(game, shrike);

	if (prey->kind == UNIT_SHIP || !enemy_sees_ship(game, shrike, SHRIKE_SWERVE_RANGE) ||
	    angle_gap(heading, to_ship) >= SHRIKE_SWERVE_ANGLE)
		return heading;
	return to_ship +
	       (angle_turn(to_ship, heading) < 0 ? -SHRIKE_SWERVE_ANGLE : SHRIKE_SWERVE_ANGLE);
}

/* It wheels in on a drifter that is adrift, and dogs a chain until it is in a frenzy. */
static void stalk(struct game *game, struct unit *shrike)
{
	const struct unit *prey = choose_prey(game, shrike);
	const struct vec position = shrike->body.position;
	const fixed speed = speed_now(game, shrike);

	if (!prey) {
		shrike_fly(shrike, SHRIKE_PROWL_HEADING, speed);
		return;
	}
	const angle bearing = vec_bearing(position, prey->body.position);
	if (!vec_within(position, prey->body.position, SHRIKE_LUNGE_RANGE)) {
		const bool wheeling = prey->owner == NOBODY &&
		                      vec_within(position, prey->body.position, SHRIKE_WHEEL_RANGE);

		shrike_fly(
			shrike,
			swerve(game, shrike, prey, bearing + (wheeling ? SHRIKE_WHEEL_ANGLE : 0)),
			speed);
	} else if (prey->state == STATE_TOWED ? shrike->frenzy >= SHRIKE_FULL_FRENZY
	                                      : !held_by_a_shrike(game, prey)) {
		shrike_rear(shrike, &prey->body);
	}
}

static void devour(struct game *game, struct unit *food)
{
	if (food->kind == UNIT_DRIFTER) {
		game_report(game,
		            (struct event){.kind = EVENT_EATEN, .position = food->body.position});
		count_up(&game->wave.eaten, 1);
		count_up(&game->eaten, 1);
	}
	unit_remove(food);
}

/* From this link back. */
static void swallow_the_tail(struct game *game, int32_t player, int32_t link)
{
	for (struct player *tower = game_player(game, player); tower->chain >= link; tower->chain--)
		devour(game, chain_link(game, player, tower->chain));
}

/* The jolt breaks the chain ahead of the prey, so a bite never costs only one. */
static void bite(struct game *game, struct unit *shrike, struct unit *prey)
{
	if (prey->kind == UNIT_POD)
		pod_drop(prey);

	const int32_t owner = prey->owner;
	const int32_t first_lost = int_max(
		prey->link - int_clamp(game->voyage.moults, SHRIKE_BITE_AHEAD, SHRIKE_DEEPEST_BITE),
		1);

	shrike->body.speed = 0;
	shrike->grip = SHRIKE_GRIP + int_min(prey->count, SHRIKE_LARGEST) * SHRIKE_GRIP_PER_RESCUE +
	               int_min(mode_overtime(game) / SHRIKE_OVERTIME_GRIP_EVERY,
	                       SHRIKE_MOST_OVERTIME_GRIP);
	if (owner != NOBODY)
		game_report(game, (struct event){.kind = EVENT_CHAIN_CUT,
		                                 .position = prey->body.position,
		                                 .player = owner,
		                                 .value = game_player(game, owner)->chain -
		                                          first_lost + 1});
	chain_seize(game, prey, shrike);
	if (owner != NOBODY && game->voyage.moults >= SHRIKE_SWALLOWING_MOULT)
		swallow_the_tail(game, owner, first_lost);
	else if (owner != NOBODY)
		chain_cut(game, owner, first_lost);
}

static void lunge(struct game *game, struct unit *shrike)
{
	struct unit *prey = target_of(game, shrike);

	/* It follows its prey for the first moments, as a lancer does. */
	if (shrike->state == STATE_WARNING && shrike->state_ticks <= SHRIKE_AIM_TIME && prey)
		shrike_aim(shrike, &prey->body);
	shrike_lunge(shrike);
	if (shrike->state == STATE_ATTACKING && prey && !held_by_a_shrike(game, prey) &&
	    vec_within(shrike->body.position, prey->body.position,
	               shrike->body.radius + SHRIKE_JAWS + prey->body.radius) &&
	    (prey->owner == NOBODY || !perk_trigger(game, prey->owner, ON_BITE, shrike)))
		bite(game, shrike, prey);
}

static void eat(struct game *game, struct unit *shrike, struct unit *drifter)
{
	devour(game, drifter);
	shrike_resize(game, shrike, shrike->size + 1);
	shrike->target = (struct handle){0};
	unit_enter(shrike, STATE_FEEDING);
	if (unit_count(game, UNIT_DRIFTER) == 0 && game->wave.kind == WAVE_RESCUE)
		game->wave.hunt = HUNT_SHIPS;
}

static void hold(struct game *game, struct unit *shrike)
{
	struct unit *captive = chain_captive(game, shrike);

	if (!captive || !hunt_is_food(captive))
		unit_enter(shrike, STATE_ROAMING);
	else if (shrike->state_ticks >= SHRIKE_HOLD_TIME)
		eat(game, shrike, captive);
}

/* The beacon drives it off for a moment, so that the next trip starts afresh. */
static void notice_a_bank(struct game *game, struct unit *shrike)
{
	const struct vec position = shrike->body.position;

	if (shrike->target.generation == 0 || target_of(game, shrike))
		return;
	shrike->target = (struct handle){0};
	if (game->wave.hunt != HUNT_DRIFTERS ||
	    !vec_within(position, game->wave.beacon, SHRIKE_BALKED_RANGE))
		return;
	shrike_flee(shrike, vec_bearing(game->wave.beacon, position), SHRIKE_BALKED_TIME);
	game_report(game, (struct event){.kind = EVENT_SHRIKE_BALKED, .position = position});
}

static void get_excited(struct game *game, struct unit *shrike)
{
	const struct unit *prey = target_of(game, shrike);

	if (!prey || prey->owner == NOBODY) {
		shrike->frenzy = 0;
		return;
	}

	const int32_t links =
		game_player(game, prey->owner)->chain + (prey->kind == UNIT_POD ? POD_FRENZY : 0);
	shrike->frenzy =
		int_min(shrike->frenzy + links * perk_stats(game, prey->owner).frenzy_percent,
	                SHRIKE_FULL_FRENZY);
}

static void resume_after(struct unit *shrike, int32_t ticks)
{
	if (shrike->state_ticks >= ticks)
		unit_enter(shrike, STATE_ROAMING);
}

void hunt_act(struct game *game, struct unit *shrike)
{
	notice_a_bank(game, shrike);
	get_excited(game, shrike);
	switch (shrike->state) {
	case STATE_WAITING:
		resume_after(shrike, game->wave.number == 1 ? SHRIKE_FIRST_WAIT : SHRIKE_WAIT);
		break;
	case STATE_WARNING:
	case STATE_ATTACKING:
		lunge(game, shrike);
		break;
	case STATE_RESTING:
	case STATE_RAGING:
		resume_after(shrike, SHRIKE_REST);
		break;
	case STATE_HOLDING:
		hold(game, shrike);
		break;
	case STATE_FEEDING:
		resume_after(shrike, SHRIKE_FEED_TIME);
		break;
	default:
		stalk(game, shrike);
	}
}

/* Only a drifter's first rescue pays, and no pod's, or one could be fed to the shrike again and
 * again. */
static void let_go(struct game *game, struct unit *shrike, struct blow blow)
{
	struct unit *captive = chain_captive(game, shrike);

	shrike_flee(shrike, blow.heading, SHRIKE_STARTLED_TIME);
	if (!captive || blow.owner == NOBODY)
		return;
	score_award(game, (struct event){EVENT_FREED, captive->body.position, blow.owner, 0,
	                                 captive->kind == UNIT_DRIFTER && captive->count == 0
	                                         ? POINTS_FREED
	                                         : 0});
	count_up(&captive->count, 1);
}

void hunt_hurt(struct game *game, struct unit *shrike, struct blow blow)
{
	game_report(game, (struct event){.kind = EVENT_SPARK, .position = shrike->body.position});
	if (shrike->state == STATE_HOLDING) {
		shrike->grip = int_max(shrike->grip - blow.damage, 0);
		if (shrike->grip == 0)
			let_go(game, shrike, blow);
		return;
	}
	if (shrike->state == STATE_WAITING)
		unit_enter(shrike, STATE_ROAMING);
	shrike->health -= blow.damage;
	if (shrike->health > 0)
		return;
	if (shrike->size > 1)
		game_report(game, (struct event){.kind = EVENT_SHRIKE_SHRANK,
		                                 .position = shrike->body.position});
	shrike_resize(game, shrike, shrike->size - 1);
	shrike->health = SHRIKE_HEALTH_PER_SIZE;
}
