/* The splitter lumbers up to the ship and swells. Burst or shot, it breaks into fast shards. */
#include "core/enemies/enemies.h"
#include "core/enemies/enemy.h"
#include "core/tuning.h"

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

void splitter_hurt(struct game *game, struct unit *splitter, struct blow blow)
{
	enemy_hurt(game, splitter, blow);
	if (splitter->state == STATE_FADING)
		shed_shards(game, splitter);
}

void splitter_act(struct game *game, struct unit *splitter)
{
	if (splitter->state != STATE_WARNING) {
		enemy_stalk(game, splitter, SPLITTER_SIGHT);
		enemy_fly(game, splitter, SPLITTER_SPEED);
		enemy_consider_attack(game, splitter, 0, SPLITTER_FUSE_RANGE);
	} else if (splitter->state_ticks >= SPLITTER_WARNING) {
		splitter_hurt(game, splitter, (struct blow){UNIT_SPLITTER, splitter->health, 0});
	}
}

void splitter_shard_act(struct game *game, struct unit *shard)
{
	enemy_fly(game, shard, SHARD_SPEED);
	if (shard->state_ticks >= SHARD_LIFE)
		unit_enter(shard, STATE_FADING);
}
