/* A leader and its wingmen fly as a V and swoop as one. Without the leader they scatter. */
#include "core/enemies/enemy.h"

enum {
	FORMATION_WINGMEN = 4,
	FORMATION_SPEED = MILLIROWS(190),
	FORMATION_SWOOP_SPEED = MILLIROWS(380),
	FORMATION_SPACING = MILLIROWS(1800),
	FORMATION_SWEEP = DEGREES(125), /* of each wing, from the leader's heading */
	FORMATION_SIGHT = ROWS(34),
	FORMATION_WARNING = MILLISECONDS(900),
	FORMATION_SWOOP_TIME = MILLISECONDS(1800),
	FORMATION_REST = SECONDS(2),
	FORMATION_CATCH_UP_PERCENT = 130, /* of the swoop's speed */
	FORMATION_FLEE_TIME = SECONDS(4),
	WINGMAN_RADIUS = MILLIROWS(450),
};

/* Odd wingmen are on the left, even ones on the right. */
static struct vec station(const struct unit *leader, int32_t nth)
{
	const angle sweep = nth % 2 ? FORMATION_SWEEP : -FORMATION_SWEEP;

	return vec_ahead(leader->body.position, leader->body.heading + sweep,
	                 (nth + 1) / 2 * FORMATION_SPACING);
}

static void muster(struct game *game, struct unit *leader)
{
	for (int32_t nth = 1; nth <= FORMATION_WINGMEN; nth++) {
		struct unit *wingman =
			enemy_spawn(game, UNIT_WINGMAN, station(leader, nth), leader->body.heading);

		if (wingman) {
			wingman->target = unit_handle(game, leader);
			wingman->sibling = nth;
		}
	}
}

static void leader_act(struct game *game, struct unit *leader)
{
	switch (leader->state) {
	case STATE_WARNING:
		if (enemy_has_warned(leader))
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
		vec_offset(wingman->body.position, station(leader, wingman->sibling));
	const fixed top_speed = int_percent(FORMATION_SWOOP_SPEED, FORMATION_CATCH_UP_PERCENT);

	wingman->state = leader->state;
	wingman->body.heading = vec_heading(offset);
	/* Half the gap a tick, so that it settles at any pace rather than overshooting. */
	enemy_fly(game, wingman, int_min(vec_length(offset) / 2, top_speed));
}

static void wingman_act(struct game *game, struct unit *wingman)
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

const struct unit_rules leader_rules = {
	.radius = ENEMY_RADIUS,
	.health = ENEMY_HEALTH,
	.hostile = true,
	.points = 150,
	.first_wave = 11,
	.warning = FORMATION_WARNING,
	.arrive = muster,
	.act = leader_act,
	.hurt = enemy_hurt,
};

const struct unit_rules wingman_rules = {
	.radius = WINGMAN_RADIUS,
	.health = ENEMY_HEALTH,
	.hostile = true,
	.points = 20,
	.warning = FORMATION_WARNING,
	.act = wingman_act,
	.hurt = enemy_hurt,
};
