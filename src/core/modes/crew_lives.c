#include "core/modes/crew_lives.h"

#include "core/ship/pod.h"
#include "core/ship/ship.h"
#include "core/tuning.h"

static bool is_down(const struct player *player)
{
	return player->pilot.seat != SEAT_EMPTY && player->ships == 0;
}

static void leave_the_pod(struct game *game, int32_t player)
{
	struct unit *pod = pod_of(game, player);

	if (pod)
		unit_remove(pod);
	game_player(game, player)->pilot.pod = (struct handle){0};
}

static void set_down(struct game *game, int32_t player)
{
	/* The first two face across the screen, which is wider than it is tall. */
	static const angle headings[MAX_PLAYERS] = {DEGREES(0),   DEGREES(180), DEGREES(90),
	                                            DEGREES(270), DEGREES(45),  DEGREES(225),
	                                            DEGREES(135), DEGREES(315)};
	const angle heading = headings[player - 1];

	ship_place(game, ship_of(game, player), vec_ahead(game->wave.beacon, heading, CREW_BERTH),
	           heading);
}

void crew_lives_launch(struct game *game, int32_t player)
{
	leave_the_pod(game, player);
	game_player(game, player)->ships = 1;
	ship_launch(game, ship_of(game, player));
	set_down(game, player);
}

static void take_a_spare(struct game *game, int32_t player)
{
	game->crew.spares--;
	crew_lives_launch(game, player);
}

void crew_lives_wreck(struct game *game, int32_t player)
{
	game_player(game, player)->pilot.air = POD_AIR;
	pod_eject(game, player);
}

void crew_lives_give_spare(struct game *game)
{
	if (game->crew.spares == CREW_MOST_SPARES)
		return;
	game->crew.spares++;
	game_report(game, (struct event){.kind = EVENT_EXTRA_SHIP, .position = game->wave.beacon});
}

/* One who has been away during a last stand, or has joined it, cannot be the one to outlast it. */
static bool someone_holds_out(const struct game *game)
{
	for (int32_t i = 0; i < game->player_count; i++) {
		const struct player *player = &game->players[i];

		if (player->ships > 0 && player->pilot.absence <= ROOM_AWAY_DELAY &&
		    !player->pilot.sat_out)
			return true;
	}
	return false;
}

static bool someone_attends(const struct game *game)
{
	for (int32_t i = 0; i < game->player_count; i++)
		if (game->players[i].pilot.seat != SEAT_EMPTY && !game->players[i].pilot.absent)
			return true;
	return false;
}

/* A last wreck is given its time on the screen first. */
static bool someone_burns(struct game *game)
{
	for (int32_t player = 1; player <= game->player_count; player++)
		if (is_down(game_player(game, player)) &&
		    ship_of(game, player)->state_ticks < SHIP_WRECK_TIME)
			return true;
	return false;
}

static bool someone_has_a_ship(const struct game *game)
{
	for (int32_t i = 0; i < game->player_count; i++)
		if (game->players[i].ships > 0)
			return true;
	return false;
}

bool crew_lives_are_spent(struct game *game)
{
	if (game->crew.spares > 0 || game->wave.phase != PHASE_FLYING)
		return false;
	if (!someone_attends(game) && someone_has_a_ship(game))
		return game->crew.unattended >= CREW_UNATTENDED_TIME;
	return !someone_holds_out(game) && !someone_burns(game);
}

/* The next to sit down takes the place as it then stands, so that to rejoin neither spends a spare
 * nor saves one. */
static void leave_a_debt(struct game *game, int32_t number)
{
	struct crew *crew = &game->crew;
	const struct unit *pod = pod_of(game, number);

	crew->debts++;
	crew->left_tower = pod ? pod->owner : NOBODY;
	crew->left_at = ship_of(game, number)->body.position;
	crew->left_air =
		pod && pod->state != STATE_SEIZED ? game_player(game, number)->pilot.air : 0;
}

void crew_lives_leave(struct game *game, int32_t number)
{
	struct crew *crew = &game->crew;
	const struct player *player = game_player(game, number);

	if (is_down(player))
		leave_a_debt(game, number);
	if (player->pilot.seat == SEAT_COMPUTER)
		crew->yielded_ship = player->ships > 0 && !player->pilot.sat_out;
	else
		crew->just_left = CREW_REJOIN_TIME;
	leave_the_pod(game, number);
	for (int32_t passenger = 1; passenger <= game->player_count; passenger++)
		if (pod_of(game, passenger) && pod_of(game, passenger)->owner == number)
			pod_drop(pod_of(game, passenger));
}

static void board_down(struct game *game, int32_t number)
{
	struct crew *crew = &game->crew;
	struct player *player = game_player(game, number);
	struct unit *ship = ship_of(game, number);

	crew->debts--;
	player->ships = 0;
	ship->body.position = crew->left_at;
	unit_enter(ship, STATE_WRECKED);
	/* It has burnt already, or a lost run could be kept from ending. */
	ship->state_ticks = SHIP_WRECK_TIME;
	player->pilot.air = crew->left_air;
	crew->left_air = 0;
	if (player->pilot.air > 0)
		pod_eject(game, number);
	if (pod_of(game, number) && crew->left_tower != NOBODY)
		pod_tow(game, pod_of(game, number), crew->left_tower);
}

/* A launch is guarded and clears the beacon, which must not be had by leaving and rejoining. */
static void board_again(struct game *game, int32_t number)
{
	set_down(game, number);
	unit_enter(ship_of(game, number), STATE_ROAMING);
	game_player(game, number)->guard = ROOM_RETURN_GUARD_TIME;
}

void crew_lives_board(struct game *game, int32_t number)
{
	struct crew *crew = &game->crew;
	struct pilot *pilot = &game_player(game, number)->pilot;

	/* For the moment, so as not to count itself. */
	pilot->sat_out = true;
	const bool too_late = crew->spares == 0 && someone_burns(game) && !someone_holds_out(game);
	pilot->sat_out = !crew->yielded_ship && (crew->stand > 0 || too_late);

	if (crew->debts > 0 && !crew->yielded_ship)
		board_down(game, number);
	else if (crew->just_left > 0)
		board_again(game, number);
	else
		crew_lives_launch(game, number);
	crew->yielded_ship = false;
}

static void bring_home(struct game *game, int32_t player, int32_t tower)
{
	ship_report(game, EVENT_SAVED, player, tower);
	if (tower != NOBODY)
		count_up(&game_player(game, tower)->pilot.saves, 1);
	crew_lives_launch(game, player);
}

static void end_the_stand(struct game *game)
{
	game->crew.stand = 0;
	for (int32_t i = 0; i < game->player_count; i++)
		game->players[i].pilot.sat_out = false;
}

void crew_lives_bring_all_home(struct game *game)
{
	for (int32_t player = 1; player <= game->player_count; player++) {
		const struct unit *pod = pod_of(game, player);

		if (is_down(game_player(game, player)))
			bring_home(game, player, pod ? pod->owner : NOBODY);
	}
	game->crew.debts = game->crew.left_air = 0;
	end_the_stand(game);
}

static void tend_pod(struct game *game, int32_t player, struct unit *pod)
{
	struct pilot *pilot = &game_player(game, player)->pilot;

	ship_of(game, player)->body.position = pod->body.position;
	if (pod->owner != NOBODY && !ship_in_play(game, ship_of(game, pod->owner)))
		pod_drop(pod);
	if (pod->owner != NOBODY && ship_at_beacon(game, ship_of(game, pod->owner))) {
		bring_home(game, player, pod->owner);
	} else if (pod->state == STATE_ROAMING && game->crew.spares > 0 &&
	           vec_within(pod->body.position, game->wave.beacon, BEACON_REACH / 2)) {
		game->crew.spares--;
		bring_home(game, player, NOBODY);
	} else if (--pilot->air == 0) {
		unit_remove(pod);
	}
}

static void tend(struct game *game, int32_t number)
{
	struct crew *crew = &game->crew;
	struct player *player = game_player(game, number);
	struct unit *pod = pod_of(game, number);

	if (pod)
		tend_pod(game, number, pod);
	if (!is_down(player) || pod_of(game, number))
		return;
	if (player->pilot.pod.generation != 0)
		ship_report(game, EVENT_POD_LOST, number, 0);
	leave_the_pod(game, number);
	if (crew->spares > 0) {
		take_a_spare(game, number);
	} else if (crew->stand == 0 && someone_holds_out(game)) {
		crew->stand = CREW_STAND_TIME;
		count_up(&crew->stands, 1);
		ship_report(game, EVENT_LAST_STAND, number, crew->stands);
	}
}

/* With nobody to tow them, there is nothing to wait for. */
static void send_a_rescuer(struct game *game)
{
	int32_t longest_down = NOBODY;
	int32_t ticks = SHIP_WRECK_TIME - 1;

	for (int32_t player = 1; player <= game->player_count; player++) {
		const struct unit *ship = ship_of(game, player);

		if (is_down(game_player(game, player)) && ship->state_ticks > ticks &&
		    !game_player(game, player)->pilot.absent) {
			longest_down = player;
			ticks = ship->state_ticks;
		}
	}
	if (longest_down == NOBODY)
		return;
	take_a_spare(game, longest_down);
	game_player(game, longest_down)->pilot.sat_out = false;
}

static bool someone_is_down(const struct game *game)
{
	for (int32_t i = 0; i < game->player_count; i++)
		if (is_down(&game->players[i]))
			return true;
	return false;
}

static void go_on_with_the_stand(struct game *game)
{
	for (int32_t i = 0; i < game->player_count; i++)
		game->players[i].pilot.sat_out |= game->players[i].pilot.absence > ROOM_AWAY_DELAY;
	if (!someone_holds_out(game))
		return;
	if (game->crew.stand == 1)
		crew_lives_bring_all_home(game);
	else if (!someone_is_down(game))
		end_the_stand(game);
	else
		game->crew.stand--;
}

/* Away ships cannot be hit, so it is time that ends a run with nobody there. A last stand waits. */
static void charge_for_absence(struct crew *crew)
{
	if (++crew->unattended < CREW_UNATTENDED_TIME || crew->spares == 0)
		return;
	crew->unattended = 0;
	crew->spares--;
}

void crew_lives_step(struct game *game)
{
	count_down(&game->crew.just_left);
	count_down(&game->crew.left_air);
	game->crew.left_tower = NOBODY;
	if (game->crew.stand > 0 && someone_attends(game))
		go_on_with_the_stand(game);
	for (int32_t player = 1; player <= game->player_count; player++)
		if (is_down(game_player(game, player)))
			tend(game, player);
	if (!someone_attends(game))
		charge_for_absence(&game->crew);
	else if (game->crew.spares > 0 && !someone_holds_out(game))
		send_a_rescuer(game);
}

int32_t crew_lives_back_in(const struct game *game, int32_t number)
{
	const struct crew *crew = &game->crew;
	const struct player *player = &game->players[number - 1];

	if (!is_down(player) || game->wave.phase == PHASE_OVER)
		return 0;
	if (crew->stand > 0)
		return crew->stand;
	return player->pilot.air + (crew->spares > 0 ? 0 : CREW_STAND_TIME);
}
