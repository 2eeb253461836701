/* Chicks wheel round their parent, over rock as it does, and one by one peel off at the ship. */
#include "core/enemies/chick.h"

#include "core/enemies/enemy.h"
#include "core/enemies/shrike.h"

enum {
	BROOD_CHICKS = 6,
	BROOD_RADIUS = ROWS(4),
	BROOD_TURN = DEGREES(2), /* a tick */
	CHICK_SPEED = MILLIROWS(600),
	CHICK_DIVE_SPEED = MILLIROWS(450),
	CHICK_DIVE_TIME = MILLISECONDS(1200),
	CHICK_FIRST_DIVE = SECONDS(3),
	CHICK_DIVE_GAP = SECONDS(1), /* between one chick's and the next's */
};

static struct vec station(const struct unit *parent, int32_t nth, int32_t ticks)
{
	return vec_ahead(parent->body.position,
	                 nth * FULL_TURN / BROOD_CHICKS + ticks % FULL_TURN * BROOD_TURN,
	                 BROOD_RADIUS);
}

void chick_hatch(struct game *game, const struct unit *parent)
{
	for (int32_t nth = 1; nth <= BROOD_CHICKS; nth++) {
		struct unit *chick = unit_spawn(game, UNIT_CHICK, station(parent, nth, 0));

		if (!chick)
			return;
		chick->state = STATE_ARRIVING;
		chick->target = unit_handle(game, parent);
		chick->sibling = nth;
	}
}

static void wheel(const struct game *game, struct unit *chick, const struct unit *parent)
{
	const struct vec offset = vec_offset(chick->body.position,
	                                     station(parent, chick->sibling, chick->state_ticks));

	shrike_fly(chick, vec_heading(offset), int_min(vec_length(offset), CHICK_SPEED));
	if (chick->state_ticks < CHICK_FIRST_DIVE + chick->sibling * CHICK_DIVE_GAP)
		return;
	unit_enter(chick, STATE_WARNING);
	chick->body.heading = enemy_bearing_to_ship(game, chick);
	chick->body.speed = 0;
}

static void act(struct game *game, struct unit *chick)
{
	const struct unit *parent = unit_find(game, chick->target);

	if (!parent || !unit_solid(parent) ||
	    (chick->state == STATE_ATTACKING && chick->state_ticks > CHICK_DIVE_TIME))
		unit_enter(chick, STATE_FADING);
	else if (chick->state == STATE_ATTACKING)
		shrike_fly(chick, chick->body.heading, CHICK_DIVE_SPEED);
	else if (chick->state != STATE_WARNING)
		wheel(game, chick, parent);
	else if (enemy_has_warned(chick))
		unit_enter(chick, STATE_ATTACKING);
}

const struct unit_rules chick_rules = {
	.radius = ENEMY_RADIUS,
	.health = ENEMY_HEALTH,
	.hostile = true,
	.points = 10,
	.warning = MILLISECONDS(800),
	.charge_speed = CHICK_DIVE_SPEED,
	.act = act,
	.hurt = enemy_hurt,
};
