#include "core/game.h"
#include "core/modes/mode.h"
#include "core/tuning.h"

#include <stddef.h>

static void foes_within(struct game *game, const struct shot *shot, fixed radius,
                        struct unit_list *hit)
{
	int32_t kept = 0;

	grid_touching(game, shot->body.position, radius, hit);
	for (int32_t i = 0; i < hit->count; i++) {
		struct unit *unit = hit->units[i];
		const bool foe =
			shot->owner == NOBODY
				? unit->kind == UNIT_SHIP
				: unit_hostile(unit) || mode_may_shoot(game, shot->owner, unit);

		if (foe && unit->pierced_by != shot->generation)
			hit->units[kept++] = unit;
	}
	hit->count = kept;
}

static void burst(struct game *game, const struct shot *bomb)
{
	struct unit_list caught;

	game_report(game, (struct event){.kind = EVENT_BLAST,
	                                 .position = bomb->body.position,
	                                 .value = BOMB_BLAST_RADIUS});
	foes_within(game, bomb, BOMB_BLAST_RADIUS, &caught);
	for (int32_t i = 0; i < caught.count; i++) {
		const angle outward =
			vec_bearing(bomb->body.position, caught.units[i]->body.position);

		unit_hurt(game, caught.units[i],
		          (struct blow){bomb->source, bomb->owner, bomb->damage, outward});
	}
}

static bool fuse_ends(const struct shot *bomb, struct stride stride)
{
	return stride.last && bomb->life == 0;
}

/* Moving */

static void fly_straight(struct game *game, struct shot *shot, struct stride stride)
{
	(void)game;
	shot->body.position = vec_ahead(stride.from, shot->body.heading, stride.length);
}

static void coast(struct game *game, struct shot *shot, struct stride stride)
{
	fly_straight(game, shot, stride);
	if (stride.last)
		shot->body.speed = int_percent(shot->body.speed, STORM_DRAG_PERCENT);
}

static void fall(struct game *game, struct shot *shot, struct stride stride)
{
	fly_straight(game, shot, stride);
	if (stride.last)
		motion_accelerate(&shot->body, terrain_gravity(&game->terrain, shot->body.position),
		                  BOMB_TOP_SPEED);
	if (fuse_ends(shot, stride))
		burst(game, shot);
}

/* Testing against units */

static void foes_touched(struct game *game, const struct shot *shot, struct stride stride,
                         struct unit_list *hit)
{
	(void)stride;
	foes_within(game, shot, shot->body.radius, hit);
}

/* Once a tick, so that a moving cloud does no more harm than a still one. */
static void foes_in_cloud(struct game *game, const struct shot *shot, struct stride stride,
                          struct unit_list *hit)
{
	hit->count = 0;
	if (stride.last)
		foes_within(game, shot, shot_rules(shot->kind)->cloud, hit);
}

/* A bomb whose fuse has ended has burst already, and must not burst again. */
static void foes_near_bomb(struct game *game, const struct shot *shot, struct stride stride,
                           struct unit_list *hit)
{
	hit->count = 0;
	if (!fuse_ends(shot, stride))
		foes_within(game, shot, BOMB_TRIGGER_RADIUS, hit);
}

/* Testing against terrain */

static bool rim_touches(const struct game *game, const struct shot *shot, struct contact *contact)
{
	return terrain_contact(&game->terrain, shot->body.position, shot->body.radius, contact);
}

/* Reacting to a unit */

static enum shot_fate harm(struct game *game, struct shot *shot, struct unit *unit)
{
	unit_hurt(game, unit,
	          (struct blow){shot->source, shot->owner, shot->damage, shot->body.heading});
	return SHOT_STAYS;
}

static enum shot_fate strike(struct game *game, struct shot *shot, struct unit *unit)
{
	harm(game, shot, unit);
	return SHOT_REMOVED;
}

static enum shot_fate pierce(struct game *game, struct shot *shot, struct unit *unit)
{
	unit->pierced_by = shot->generation;
	return harm(game, shot, unit);
}

static enum shot_fate detonate(struct game *game, struct shot *shot, struct unit *unit)
{
	(void)unit;
	burst(game, shot);
	return SHOT_REMOVED;
}

/* Reacting to terrain */

static enum shot_fate shatter(struct game *game, struct shot *shot, struct stride stride,
                              struct contact contact)
{
	(void)shot;
	(void)contact;
	game_report(game, (struct event){.kind = EVENT_SPARK, .position = stride.from});
	return SHOT_REMOVED;
}

static enum shot_fate bounce(struct game *game, struct shot *shot, struct stride stride,
                             struct contact contact)
{
	motion_rebound(&game->terrain, &shot->body, stride.from, stride.length, contact);
	return SHOT_STAYS;
}

/* clang-format off */
static const struct shot_rules kinds[SHOT_KIND_COUNT] = {
	/* speed, radius, life, damage, ammo, cloud,
	 * move, test_units, test_terrain, hit_unit, hit_terrain */
	[SHOT_NONE] = {0, 0, 0, 0, 0, 0,
		NULL, NULL, NULL, NULL, NULL},
	[SHOT_BOLT] = {BOLT_SPEED, BOLT_RADIUS, BOLT_LIFE, BOLT_DAMAGE, 0, 0,
		fly_straight, foes_touched, rim_touches, strike, shatter},
	[SHOT_PELLET] = {PELLET_SPEED, PELLET_RADIUS, PELLET_LIFE, BOLT_DAMAGE, 0, 0,
		fly_straight, foes_touched, rim_touches, strike, shatter},
	[SHOT_RICOCHET] = {RICOCHET_SPEED, BOLT_RADIUS, RICOCHET_LIFE, RICOCHET_DAMAGE,
		RICOCHET_AMMO, 0,
		fly_straight, foes_touched, rim_touches, strike, bounce},
	[SHOT_STORM] = {STORM_SPEED, BOLT_RADIUS, STORM_LIFE, STORM_DAMAGE, STORM_AMMO,
		STORM_RADIUS,
		coast, foes_in_cloud, rim_touches, harm, bounce},
	[SHOT_BOMB] = {BOMB_SPEED, BOMB_RADIUS, BOMB_LIFE, BOMB_DAMAGE, BOMB_AMMO, 0,
		fall, foes_near_bomb, rim_touches, detonate, bounce},
	[SHOT_LANCE] = {LANCE_SPEED, BOLT_RADIUS, LANCE_LIFE, LANCE_DAMAGE, LANCE_AMMO, 0,
		fly_straight, foes_touched, rim_touches, pierce, shatter},
};
/* clang-format on */

const struct shot_rules *shot_rules(enum shot_kind kind)
{
	return &kinds[kind];
}
