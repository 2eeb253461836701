#include "core/ship/score.h"

#include "core/modes/mode.h"
#include "core/tuning.h"
#include "core/voyage/perk.h"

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

void score_kill(struct game *game, int32_t player, struct unit *enemy)
{
	struct player *killer = game_player(game, player);
	const struct vec where = enemy->body.position;

	if (killer->pilot.absent)
		return;
	count_up(&killer->kills, 1);
	/* Or dragging a wave out would pay. */
	if (mode_overtime(game) > 0 && enemy->kind != UNIT_SHRIKE)
		return;
	perk_trigger(game, player, ON_KILL, enemy);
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
