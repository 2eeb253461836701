/* The solo game's voyage, scaled to a crew that has one score. */
#include "core/enemies/shrike.h"
#include "core/modes/crew_help.h"
#include "core/modes/crew_lives.h"
#include "core/modes/mode.h"
#include "core/room/seat.h"
#include "core/ship/pod.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/voyage/voyage.h"
#include "core/wave.h"

static bool takes_part(const struct player *player)
{
	return player->pilot.seat != SEAT_EMPTY && player->pilot.absence <= ROOM_AWAY_DELAY;
}

/* Those who are down count too: their share of the enemies falls on the rest. */
static int32_t size_of(const struct game *game)
{
	int32_t size = 0;

	for (int32_t i = 0; i < game->player_count; i++)
		size += takes_part(&game->players[i]);
	return int_max(size, 1);
}

static int32_t crowd(const struct game *game)
{
	const struct crew *crew = &game->crew;
	const int32_t stands = int_min(crew->stands, CREW_FIERCEST_STAND);
	const int32_t each = int_min(CREW_CROWD_PERCENT + game->wave.number * CREW_CROWD_GAIN,
	                             CREW_MOST_CROWD_PERCENT);

	return int_percent(100 + (size_of(game) - 1) * each,
	                   100 + (crew->stand > 0 ? stands * CREW_STAND_CROWD_PERCENT : 0));
}

/* Only for a size that the wave has not yet seen, so that to leave and rejoin brings nothing. */
static void scale_the_wave(struct game *game)
{
	const int32_t size = size_of(game);
	const int32_t newcomers = size - game->crew.largest;

	if (newcomers <= 0 || game->wave.kind != WAVE_RESCUE || unit_count(game, UNIT_DRIFTER) == 0)
		return;
	game->crew.largest = size;
	wave_add_drifters(game, newcomers * CREW_DRIFTERS_PER_SHIP, size * CREW_SPREAD_PER_SHIP);
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *first = &game->units[slot];

		if (first->kind == UNIT_SHRIKE && size >= CREW_SECOND_SHRIKE &&
		    unit_count(game, UNIT_SHRIKE) < MAX_SHRIKES)
			shrike_enter(game, 1, first->body.heading + DEGREES(180),
			             WAVE_WIDEST_SPREAD + SHRIKE_LAIR_GAP);
	}
}

static void open_the_wave(struct game *game)
{
	for (int32_t player = 1; player <= game->player_count; player++)
		if (game_player(game, player)->ships > 0)
			crew_lives_launch(game, player);
	game->crew.largest = 1;
	scale_the_wave(game);
}

static void start(struct game *game)
{
	game->crew.spares = CREW_SPARES;
	voyage_start(game);
	open_the_wave(game);
}

static void fly(struct game *game, const struct commands *commands)
{
	for (int32_t player = 1; player <= game->player_count; player++)
		if (pod_of(game, player))
			pod_obey(pod_of(game, player), &commands->of[player - 1]);
	game_fly(game, commands);
	crew_help_step(game);
	crew_lives_step(game);
	scale_the_wave(game);
}

static void step(struct game *game)
{
	voyage_step(game);
	if (game->wave.phase == PHASE_FLYING && game->wave.ticks == 0)
		open_the_wave(game);
}

static void settle(struct game *game)
{
	crew_lives_bring_all_home(game);
	if (wave_costs_a_ship(&game->wave))
		count_down(&game->crew.spares);
	else
		game->crew.unattended = 0;
	wave_share_bonus(game);
}

static void earned(struct game *game, struct event event)
{
	count_up(&game->score, event.points);
}

static void leave(struct game *game, int32_t player)
{
	crew_help_forget(game, player);
	crew_lives_leave(game, player);
}

static void describe(const struct game *game, struct scene *scene)
{
	scene->round.score = game->score;
	scene->round.ticks_left = game->wave.phase == PHASE_FLYING ? game->crew.stand : 0;
	for (int32_t i = 0; i < game->player_count; i++) {
		const struct pilot *pilot = &game->players[i].pilot;
		struct scene_player *shown = &scene->players[i];

		if (pilot->seat == SEAT_EMPTY)
			continue;
		shown->ships += game->crew.spares;
		shown->pilot.in_pod = unit_is(&game->units[pilot->pod.slot], pilot->pod);
		shown->pilot.air = shown->pilot.in_pod ? pilot->air : 0;
		shown->pilot.back_in = crew_lives_back_in(game, i + 1);
	}
}

const struct mode_rules crew_rules = {
	.company = 2,
	.ships = 1,
	.start = start,
	.step = step,
	.begin_tick = seat_step,
	.board = crew_lives_board,
	.describe = describe,
	.waits_for_people = true,
	.give_ship = crew_lives_give_spare,
	.choice_time = CREW_CHOICE_TIME,
	.size = size_of,
	.crowd = crowd,
	.earned = earned,
	.fly = fly,
	.bank = crew_help_bank,
	.leave = leave,
	.wreck = crew_lives_wreck,
	.hit = crew_help_hit,
	.is_lost = crew_lives_are_spent,
	.settle = settle,
};
