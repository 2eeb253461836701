/* A round of rivals: its countdown and clock, where ships are launched, who leads and who wins. */
#include "core/enemies/arrivals.h"
#include "core/modes/mode.h"
#include "core/modes/rivals_supply.h"
#include "core/modes/rivals_theft.h"
#include "core/room/seat.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/wave.h"
#include "core/world/world.h"

enum {
	BERTH_STEP = DEGREES(45),
};

static bool seated(const struct player *player)
{
	return player->pilot.seat != SEAT_EMPTY;
}

/* Nothing is cleared away for it, or a wreck or a newcomer could rid another ship of the shrike. */
static void launch(struct game *game, int32_t number, angle outward)
{
	struct player *player = game_player(game, number);
	struct pilot *pilot = &player->pilot;

	ship_place(game, ship_of(game, number), vec_ahead(game->wave.beacon, outward, RIVALS_BERTH),
	           angle_wrap(outward));
	player->ships = 1;
	pilot->stun = pilot->steady = pilot->mending = pilot->loiter = 0;
}

/* To the nearest other ship or shrike. */
static fixed elbow_room(const struct game *game, struct vec berth)
{
	fixed room = RIVALS_LOITER_RANGE;

	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *unit = &game->units[slot];

		if (unit_solid(unit) && (unit->kind == UNIT_SHIP || unit->kind == UNIT_SHRIKE))
			room = int_min(room, vec_distance(berth, unit->body.position));
	}
	return room;
}

static void relaunch(struct game *game, int32_t player)
{
	const angle first = rng_between(&game->rng, 0, FULL_TURN / BERTH_STEP - 1) * BERTH_STEP;
	angle best = first;
	fixed most = 0;

	for (angle outward = first; outward < first + FULL_TURN; outward += BERTH_STEP) {
		const fixed room =
			elbow_room(game, vec_ahead(game->wave.beacon, outward, RIVALS_BERTH));

		if (room > most) {
			most = room;
			best = outward;
		}
	}
	launch(game, player, best);
}

/* Evenly round the beacon, in an order drawn by lot. */
static void line_up(struct game *game)
{
	int32_t order[MAX_PLAYERS] = {0};
	int32_t count = 0;

	for (int32_t player = 1; player <= game->player_count; player++) {
		struct unit *ship = ship_of(game, player);

		ship->body.position = game->wave.beacon;
		unit_enter(ship, STATE_WRECKED);
		if (!seated(game_player(game, player)))
			continue;
		const int32_t place = rng_between(&game->rng, 0, count);
		order[count++] = order[place];
		order[place] = player;
	}

	const angle first = rng_between(&game->rng, 0, FULL_TURN / BERTH_STEP - 1) * BERTH_STEP;
	for (int32_t place = 0; place < count; place++)
		launch(game, order[place], first + place * FULL_TURN / count);
}

static void start(struct game *game)
{
	struct wave *wave = &game->wave;

	*wave = (struct wave){
		.number = RIVALS_WAVE,
		.field = (enum field_kind)(game->setup.seed % FIELD_KIND_COUNT),
		.beacon = wave_middle(),
	};
	game->starts_in = RIVALS_COUNTDOWN;
	world_generate(&game->terrain, wave->field, wave->beacon, &game->rng);
	line_up(game);
	rivals_supply_shrikes(game);
	rivals_supply_start(game);
	game_report(game, (struct event){.kind = EVENT_WAVE_STARTED,
	                                 .position = wave->beacon,
	                                 .value = wave->number});
}

/* A ship that is steered during the countdown sets off that way when it ends. */
static void await_the_start(struct game *game, struct unit *ship, enum direction steer)
{
	if (!unit_solid(ship))
		return;
	if (steer != DIRECTION_NONE) {
		ship->body.heading = direction_heading(steer);
		unit_enter(ship, STATE_ROAMING);
	}
	if (game->starts_in == 1 && ship->state == STATE_ROAMING)
		ship->body.speed = ship_cruise(game, ship->owner);
}

static void fly(struct game *game, const struct commands *commands)
{
	if (game->starts_in == 0) {
		game_fly(game, commands);
		return;
	}
	for (int32_t player = 1; player <= game->player_count; player++)
		await_the_start(game, ship_of(game, player), commands->of[player - 1].steer);
}

/* Shooting raiders alone neither leads nor wins, until someone has banked. */
static bool on_top(const struct game *game, const struct player *player)
{
	return game->wave.rescued > 0 && player->score > 0 && player->score == game->top_score;
}

/* Drawing level does not take the mark. */
static void mark_the_leader(struct game *game)
{
	int32_t challenger = NOBODY;
	int32_t level = 0;

	game->top_score = 0;
	for (int32_t i = 0; i < game->player_count; i++)
		game->top_score = int_max(game->top_score, game->players[i].score);
	if (game->leader != NOBODY && on_top(game, game_player(game, game->leader)))
		return;
	for (int32_t player = 1; player <= game->player_count; player++) {
		if (on_top(game, game_player(game, player))) {
			challenger = player;
			level++;
		}
	}
	game->leader = level == 1 ? challenger : NOBODY;
	if (game->leader != NOBODY)
		ship_report(game, EVENT_LEADS, challenger, 0);
}

static void finish(struct game *game)
{
	for (int32_t i = 0; i < game->player_count; i++)
		game->players[i].pilot.won = on_top(game, &game->players[i]);
	game->wave.phase = PHASE_OVER;
	game->wave.ticks = 0;
}

static void step(struct game *game)
{
	if (game->starts_in > 0) {
		game->starts_in--;
		return;
	}
	count_up(&game->wave.ticks, 1);
	/* There are always more drifters to come. */
	game->wave.hunt = HUNT_DRIFTERS;
	rivals_theft_step(game);
	for (int32_t player = 1; player <= game->player_count; player++) {
		const struct unit *ship = ship_of(game, player);

		if (seated(game_player(game, player)) && ship->state == STATE_WRECKED &&
		    ship->state_ticks >= SHIP_WRECK_TIME)
			relaunch(game, player);
	}
	rivals_supply_shrikes(game);
	rivals_supply_step(game);
	arrivals_step(game);
	mark_the_leader(game);
	if (game->wave.ticks >= RIVALS_ROUND_TIME)
		finish(game);
}

static void describe_rival(const struct game *game, int32_t number, struct scene_player *shown)
{
	const struct player *player = &game->players[number - 1];
	const struct unit *ship = &game->units[player->ship.slot];

	shown->chain_worth += rivals_theft_bounties(game, number) * RIVALS_BOUNTY;
	shown->pilot.leader = game->leader == number;
	shown->pilot.won = player->pilot.won;
	if (player->chain == RIVALS_LONGEST_CHAIN)
		shown->next_link_worth = 0;
	if (ship->state == STATE_WRECKED) {
		shown->pilot.back_in = SHIP_WRECK_TIME - ship->state_ticks;
		return;
	}
	shown->pilot.stunned = player->pilot.stun > 0;
	shown->pilot.mending = player->pilot.mending > 0;
	shown->pilot.loitering = rivals_theft_loitering(&player->pilot);
}

static void describe(const struct game *game, struct scene *scene)
{
	scene->wave.newcomer = UNIT_NONE;
	scene->round.starts_in = game->starts_in;
	scene->round.haven = RIVALS_HAVEN;
	if (game->wave.phase != PHASE_OVER)
		scene->round.ticks_left = RIVALS_ROUND_TIME - game->wave.ticks;
	for (int32_t number = 1; number <= game->player_count; number++)
		if (seated(&game->players[number - 1]))
			describe_rival(game, number, &scene->players[number - 1]);
}

const struct mode_rules rivals_rules = {
	.company = 4,
	.ships = 1,
	.start = start,
	.step = step,
	.begin_tick = seat_step,
	.board = relaunch,
	.describe = describe,
	.patience = RIVALS_ROUND_TIME - RIVALS_LAST_STRETCH - SHRIKE_PATIENCE,
	.crowd = rivals_supply_crowd,
	.leave = rivals_theft_leave,
	.fly = fly,
	.may_collect = rivals_theft_may_collect,
	.bank = rivals_theft_bank,
	.may_shoot = rivals_theft_may_shoot,
	.shoot = rivals_theft_shoot,
};
