#include "core/enemies/enemies.h"
#include "core/enemies/enemy.h"
#include "core/enemies/shrike.h"
#include "core/ship/chain.h"
#include "core/ship/pickup.h"
#include "core/ship/ship.h"
#include "core/tuning.h"

#include <stddef.h>

/* clang-format off */
static const struct unit_rules kinds[UNIT_KIND_COUNT] = {
	/* name, radius, health, points, hostile,
	 * act, touch, hurt */
	[UNIT_NONE] = {"none", 0, 0, 0, false,
		NULL, NULL, NULL},
	[UNIT_SHIP] = {"ship", SHIP_RADIUS, 0, 0, false,
		ship_act, ship_touch, ship_hurt},
	[UNIT_DRIFTER] = {"drifter", DRIFTER_RADIUS, 0, 0, false,
		chain_drifter_act, NULL, NULL},
	[UNIT_SHRIKE] = {"shrike", SHRIKE_RADIUS, SHRIKE_HEALTH_PER_SIZE, POINTS_SHRIKE, true,
		shrike_act, shrike_touch, shrike_hurt},
	[UNIT_RAIDER] = {"raider", ENEMY_RADIUS, ENEMY_HEALTH, POINTS_RAIDER, true,
		raider_act, NULL, enemy_hurt},
	[UNIT_LANCER] = {"lancer", ENEMY_RADIUS, ENEMY_HEALTH, POINTS_LANCER, true,
		lancer_act, NULL, enemy_hurt},
	[UNIT_SPLITTER] = {"splitter", SPLITTER_RADIUS, SPLITTER_HEALTH, POINTS_SPLITTER, true,
		splitter_act, NULL, splitter_hurt},
	[UNIT_SHARD] = {"shard", SHARD_RADIUS, ENEMY_HEALTH, POINTS_SHARD, true,
		splitter_shard_act, NULL, enemy_hurt},
	[UNIT_GUNNER] = {"gunner", ENEMY_RADIUS, GUNNER_HEALTH, POINTS_GUNNER, true,
		gunner_act, NULL, enemy_hurt},
	[UNIT_LEADER] = {"leader", ENEMY_RADIUS, ENEMY_HEALTH, POINTS_LEADER, true,
		formation_leader_act, NULL, enemy_hurt},
	[UNIT_WINGMAN] = {"wingman", WINGMAN_RADIUS, ENEMY_HEALTH, POINTS_WINGMAN, true,
		formation_wingman_act, NULL, enemy_hurt},
	[UNIT_AMMO] = {"ammo", PICKUP_RADIUS, 0, 0, false,
		pickup_act, NULL, NULL},
	[UNIT_SHIELD] = {"shield", PICKUP_RADIUS, 0, 0, false,
		pickup_act, NULL, NULL},
};
/* clang-format on */

const struct unit_rules *unit_rules(enum unit_kind kind)
{
	return &kinds[kind];
}

const char *unit_kind_name(int32_t member)
{
	return kinds[member].name;
}
