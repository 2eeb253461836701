#include "core/modes/mode.h"

#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/voyage/voyage.h"

static void give_each_a_ship(struct game *game)
{
	for (int32_t number = 1; number <= game->player_count; number++) {
		struct player *player = game_player(game, number);

		if (player->ships == 0 || player->ships >= SHIPS_AT_MOST)
			continue;
		player->ships++;
		ship_report(game, EVENT_EXTRA_SHIP, number, 0);
	}
}

static const struct mode_rules solo_rules = {
	.company = 1,
	.ships = SHIPS_AT_START,
	.start = voyage_start,
	.step = voyage_step,
	.give_ship = give_each_a_ship,
	.teaches = true,
};

const struct mode_rules *mode_rules_of(enum rules rules)
{
	static const struct mode_rules *const rows[RULES_COUNT] = {[RULES_SOLO] = &solo_rules,
	                                                           [RULES_CREW] = &crew_rules,
	                                                           [RULES_RIVALS] = &rivals_rules,
	                                                           [RULES_WARM_UP] =
	                                                                   &warm_up_rules};

	return rows[rules];
}

int32_t mode_crew_size(const struct game *game)
{
	return mode_rules(game)->size ? mode_rules(game)->size(game) : 1;
}

int32_t mode_overtime(const struct game *game)
{
	const int32_t patience = game->wave.kind == WAVE_FIGHT ? FIGHT_PATIENCE : SHRIKE_PATIENCE;

	return int_max(game->wave.ticks - game->wave.lesson_ticks - patience -
	                       mode_rules(game)->patience,
	               0);
}

bool mode_may_shoot(const struct game *game, int32_t player, const struct unit *unit)
{
	const struct mode_rules *rules = mode_rules(game);

	return unit->kind == UNIT_SHIP && unit->owner != player && rules->may_shoot &&
	       rules->may_shoot(game, player, unit);
}

int32_t mode_price_percent(const struct game *game)
{
	return 100 + (mode_crew_size(game) - 1) * CREW_PRICE_PERCENT;
}
