/* The splitter lumbers up to the ship and swells. Burst or shot, it breaks into fast shards. */
#include "core/enemies/enemy.h"

enum {
	SPLITTER_RADIUS = MILLIROWS(1300),
	SPLITTER_SPEED = MILLIROWS(110),
	SPLITTER_SIGHT = ROWS(24),
	SPLITTER_FUSE_RANGE = ROWS(7),
	SPLITTER_SHARDS = 5,
	SHARD_RADIUS = MILLIROWS(400),
	SHARD_SPEED = MILLIROWS(420),
	SHARD_LIFE = SECONDS(3),
};

static void shed_shards(struct game *game, const struct unit *splitter)
{
	const angle first = rng_heading(&game->rng);

	for (int32_t i = 0; i < SPLITTER_SHARDS; i++) {
		const angle heading = first + i * FULL_TURN / SPLITTER_SHARDS;
		/* Inside the splitter's own rim, and spread enough to show where each will fly. */
		const struct vec position =
			vec_ahead(splitter->body.position, heading, SPLITTER_RADIUS - SHARD_RADIUS);

		enemy_spawn(game, UNIT_SHARD, position, heading);
	}
}

static void hurt(struct game *game, struct unit *splitter, struct blow blow)
{
	enemy_hurt(game, splitter, blow);
	if (splitter->state == STATE_FADING)
		shed_shards(game, splitter);
}

static void act(struct game *game, struct unit *splitter)
{
	if (splitter->state != STATE_WARNING) {
		enemy_stalk(game, splitter, SPLITTER_SIGHT);
		enemy_fly(game, splitter, SPLITTER_SPEED);
		enemy_consider_attack(game, splitter, 0, SPLITTER_FUSE_RANGE);
	} else if (enemy_has_warned(splitter)) {
		hurt(game, splitter, (struct blow){UNIT_SPLITTER, NOBODY, splitter->health, 0});
	}
}

static void shard_act(struct game *game, struct unit *shard)
{
	enemy_fly(game, shard, SHARD_SPEED);
	if (shard->state_ticks >= SHARD_LIFE)
		unit_enter(shard, STATE_FADING);
}

const struct unit_rules splitter_rules = {
	.radius = SPLITTER_RADIUS,
	.health = 3 * BOLT_DAMAGE,
	.hostile = true,
	.points = 60,
	.first_wave = 4,
	.warning = SECONDS(1),
	.act = act,
	.hurt = hurt,
};

const struct unit_rules shard_rules = {
	.radius = SHARD_RADIUS,
	.health = ENEMY_HEALTH,
	.hostile = true,
	.points = 10,
	.act = shard_act,
	.hurt = enemy_hurt,
};
