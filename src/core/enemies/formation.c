/* A leader and its wingmen fly as a V and swoop as one. Without the leader they scatter. */
#include "core/enemies/enemies.h"
#include "core/enemies/enemy.h"
#include "core/tuning.h"

/* Odd places are on the left wing, even ones on the right. */
static struct vec station(const struct unit *leader, int32_t place)
{
	const angle sweep = place % 2 ? FORMATION_SWEEP : -FORMATION_SWEEP;

	return vec_ahead(leader->body.position, leader->body.heading + sweep,
	                 (place + 1) / 2 * FORMATION_SPACING);
}

void formation_muster(struct game *game, const struct unit *leader)
{
	for (int32_t place = 1; place <= FORMATION_WINGMEN; place++) {
		struct unit *wingman = enemy_spawn(game, UNIT_WINGMAN, station(leader, place),
		                                   leader->body.heading);

		if (wingman) {
			wingman->target = unit_handle(game, leader);
			wingman->place = place;
		}
	}
}

void formation_leader_act(struct game *game, struct unit *leader)
{
	switch (leader->state) {
	case STATE_WARNING:
		if (leader->state_ticks >= FORMATION_WARNING)
			unit_enter(leader, STATE_ATTACKING);
		break;
	case STATE_ATTACKING:
		enemy_fly(game, leader, FORMATION_SWOOP_SPEED);
		if (leader->state_ticks >= FORMATION_SWOOP_TIME)
			unit_enter(leader, STATE_ROAMING);
		break;
	default:
		enemy_stalk(game, leader, FORMATION_SIGHT);
		enemy_fly(game, leader, FORMATION_SPEED);
		enemy_consider_attack(game, leader, FORMATION_REST, ENEMY_ATTACK_RANGE);
	}
}

static void keep_station(struct game *game, struct unit *wingman, const struct unit *leader)
{
	const struct vec offset =
		vec_offset(wingman->body.position, station(leader, wingman->place));
	const fixed top_speed = int_percent(FORMATION_SWOOP_SPEED, FORMATION_CATCH_UP_PERCENT);

	wingman->state = leader->state;
	wingman->body.heading = vec_heading(offset);
	/* Half the gap a tick, so that it settles at any pace rather than overshooting. */
	enemy_fly(game, wingman, int_min(vec_length(offset) / 2, top_speed));
}

void formation_wingman_act(struct game *game, struct unit *wingman)
{
	const struct unit *leader = unit_find(game, wingman->target);

	if (leader && unit_solid(leader)) {
		keep_station(game, wingman, leader);
		return;
	}
	if (wingman->state != STATE_FLEEING) {
		const angle spread = rng_between(&game->rng, -DEGREES(90), DEGREES(90));

		unit_enter(wingman, STATE_FLEEING);
		wingman->body.heading =
			angle_wrap(enemy_bearing_to_ship(game, wingman) + DEGREES(180) + spread);
	}
	enemy_fly(game, wingman, FORMATION_SPEED);
	if (wingman->state_ticks >= FORMATION_FLEE_TIME)
		unit_enter(wingman, STATE_FADING);
}
