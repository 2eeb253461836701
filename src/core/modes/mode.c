#include "core/modes/mode.h"

#include "core/ship/score.h"
#include "core/tuning.h"
#include "core/wave.h"

static const struct mode_rules solo_rules = {
	.company = 1,
	.ships = SHIPS_AT_START,
	.start = wave_start_first,
	.step = wave_step,
	.earned = score_earn_ships,
};

const struct mode_rules *mode_rules_of(enum rules rules)
{
	static const struct mode_rules *const rows[RULES_COUNT] = {[RULES_SOLO] = &solo_rules,
	                                                           [RULES_CREW] = &crew_rules,
	                                                           [RULES_RIVALS] = &rivals_rules};

	return rows[rules];
}

int32_t mode_overtime(const struct game *game)
{
	return int_max(game->wave.ticks - SHRIKE_PATIENCE - mode_rules(game)->patience, 0);
}

bool mode_may_shoot(const struct game *game, int32_t player, const struct unit *unit)
{
	const struct mode_rules *rules = mode_rules(game);

	return unit->kind == UNIT_SHIP && unit->owner != player && rules->may_shoot &&
	       rules->may_shoot(game, player, unit);
}
