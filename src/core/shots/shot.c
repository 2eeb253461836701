#include "core/shots/shot.h"

#include <stddef.h>

#include "core/game.h"

struct shot *shot_fire(struct game *game, enum shot_kind kind, const struct unit *source,
                       angle heading)
{
	const struct shot_rules *rules = shot_rules(kind);

	for (int32_t slot = 0; slot < MAX_SHOTS; slot++) {
		struct shot *shot = &game->shots[slot];

		if (shot->kind != SHOT_NONE)
			continue;
		*shot = (struct shot){
			.kind = kind,
			.generation = game_next_generation(game),
			.source = source->kind,
			.owner = source->owner,
			.body = {source->body.position, angle_wrap(heading), rules->speed,
		                 rules->radius},
			.life = rules->life,
			.damage = rules->damage,
		};
		game->shot_slots = int_max(game->shot_slots, slot + 1);
		return shot;
	}
	return NULL;
}

void shot_remove(struct shot *shot)
{
	*shot = (struct shot){.kind = SHOT_NONE};
}

static enum shot_fate take_stride(struct game *game, struct shot *shot,
                                  const struct shot_rules *rules, struct stride stride)
{
	enum shot_fate fate = SHOT_STAYS;
	struct unit_list hit;
	struct contact contact;

	rules->move(game, shot, stride);
	rules->test_units(game, shot, stride, &hit);
	for (int32_t i = 0; i < hit.count && fate == SHOT_STAYS; i++)
		fate = rules->hit_unit(game, shot, hit.units[i]);
	if (rules->test_terrain(game, shot, &contact) &&
	    rules->hit_terrain(game, shot, stride, contact) == SHOT_REMOVED)
		fate = SHOT_REMOVED;
	return fate;
}

void shot_fly(struct game *game, struct shot *shot, const struct shot_rules *rules)
{
	const int32_t strides = motion_strides(&shot->body);
	const fixed length = shot->body.speed / strides;
	enum shot_fate fate = SHOT_STAYS;

	count_down(&shot->life);
	for (int32_t i = 1; i <= strides && fate == SHOT_STAYS; i++)
		fate = take_stride(game, shot, rules,
		                   (struct stride){shot->body.position, length, i == strides});
	if (fate == SHOT_REMOVED || shot->life == 0)
		shot_remove(shot);
}

void shot_fly_all(struct game *game)
{
	for (int32_t slot = 0; slot < game->shot_slots; slot++) {
		struct shot *shot = &game->shots[slot];

		if (shot->kind != SHOT_NONE)
			shot_fly(game, shot, shot_rules(shot->kind));
	}
}
