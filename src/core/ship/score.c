#include "core/ship/score.h"

#include "core/modes/mode.h"
#include "core/tuning.h"

static int64_t next_extra_ship(const struct player *player)
{
	return (int64_t)POINTS_EXTRA_SHIP * (player->extra_ships + 1);
}

void score_earn_ships(struct game *game, struct event event)
{
	struct player *scorer = game_player(game, event.player);

	while (scorer->score >= next_extra_ship(scorer)) {
		scorer->extra_ships++;
		if (scorer->ships < SHIPS_AT_MOST) {
			scorer->ships++;
			game_report(game, (struct event){.kind = EVENT_EXTRA_SHIP,
			                                 .position = event.position,
			                                 .player = event.player});
		}
	}
}

void score_award(struct game *game, struct event event)
{
	struct player *scorer = game_player(game, event.player);

	if (scorer->pilot.absent)
		return;
	count_up(&scorer->score, event.points);
	game_report(game, event);
	if (mode_rules(game)->earned)
		mode_rules(game)->earned(game, event);
}

void score_kill(struct game *game, int32_t player, const struct unit *enemy)
{
	struct player *killer = game_player(game, player);
	const struct vec where = enemy->body.position;

	if (killer->pilot.absent)
		return;
	count_up(&killer->kills, 1);
	score_award(game, (struct event){EVENT_POINTS, where, player, 0,
	                                 unit_rules(enemy->kind)->points});
	count_up(&killer->streak, 1);
	killer->streak_ticks = STREAK_GAP;
	if (killer->streak % STREAK_STEP == 0)
		score_award(game, (struct event){EVENT_STREAK, where, player, killer->streak,
		                                 POINTS_STREAK * int_min(killer->streak,
		                                                         STREAK_LONGEST_PAID)});
}

void score_tick(struct player *player)
{
	count_down(&player->streak_ticks);
	if (player->streak_ticks == 0)
		player->streak = 0;
}
