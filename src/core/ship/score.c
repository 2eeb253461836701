#include "core/ship/score.h"

#include "core/tuning.h"

static int64_t next_extra_ship(const struct player *player)
{
	const int64_t nth = player->extra_ships + 1;

	return POINTS_EXTRA_SHIP * nth * (nth + 1) / 2;
}

void score_award(struct game *game, int32_t player, int32_t points, struct vec where)
{
	struct player *scorer = game_player(game, player);

	count_up(&scorer->score, points);
	game_report(game, (struct event){.kind = EVENT_POINTS,
	                                 .position = where,
	                                 .player = player,
	                                 .points = points});
	while (scorer->score >= next_extra_ship(scorer)) {
		scorer->extra_ships++;
		if (scorer->ships < SHIPS_AT_MOST) {
			scorer->ships++;
			game_report(game, (struct event){.kind = EVENT_EXTRA_SHIP,
			                                 .position = where,
			                                 .player = player});
		}
	}
}
