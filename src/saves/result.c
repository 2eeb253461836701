#include "saves/result.h"

#include "core/voyage/voyage.h"
#include "ledger/daily.h"

static struct voyage_result voyage_of(const struct game *game)
{
	struct scene_voyage voyage = voyage_describe(game);

	/* The ending is a moment away, and to leave in that moment is no defeat. */
	voyage.won |= game->wave.number == VOYAGE_WAVES && game->wave.phase == PHASE_TALLY &&
	              game->players[0].ships > 0;
	return scores_voyage(&voyage, game->setup.hull);
}

struct result result_of(const struct save *save, const struct store *store, struct name name,
                        int32_t today)
{
	const struct game *game = &save->game;
	const struct player *player = &game->players[0];
	const bool late = daily_is_late(save->mode, game->setup.seed, store->time());

	return (struct result){
		.game = save->id,
		.table = save->mode == MODE_PRACTICE || late
	                         ? TABLE_PRACTICE
	                         : scores_table(save->mode, game->setup.difficulty),
		.seed = game->setup.seed,
		.date = today,
		.points = player->score,
		.wave = game->wave.number,
		.ticks = game->ticks,
		.pauses = save->pauses,
		.rescued = player->rescued,
		.eaten = game->eaten,
		.kills = player->kills,
		.best_chain = player->best_chain,
		.voyage = voyage_of(game),
		.role = store->role,
		.key = store->role == ROLE_PLAYER ? store->visitor.key : (struct digest){""},
		.name = name,
	};
}
