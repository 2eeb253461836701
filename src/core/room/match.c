#include "core/room/match.h"

#include <string.h>

#include "core/capture.h"
#include "core/modes/mode.h"
#include "core/room/seat.h"
#include "core/tuning.h"

/* The screen says which pilots are the computer's, so a name need not. */
static const struct pilot_name computer_names[MAX_PLAYERS] = {{"Avocet"}, {"Bittern"}, {"Curlew"},
                                                              {"Dunlin"}, {"Egret"},   {"Fulmar"},
                                                              {"Gannet"}, {"Heron"}};

static int32_t count_seated(const struct match *match)
{
	int32_t count = 0;

	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		count += match->entrants[i].seat != SEAT_EMPTY;
	return count;
}

static struct entrant *first_with(struct match *match, enum seat seat)
{
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		if (match->entrants[i].seat == seat)
			return &match->entrants[i];
	return NULL;
}

static void seat_entrant(struct match *match, struct entrant *entrant, enum seat seat)
{
	const int32_t index = (int32_t)(entrant - match->entrants);

	*entrant = (struct entrant){.seat = seat, .name = computer_names[index], .fresh = true};
	autopilot_start(&entrant->autopilot, seat == SEAT_PERSON ? PILOT_EXPERT : PILOT_NOVICE,
	                match->game.setup.seed + (uint32_t)index);
}

static void make_up_the_number(struct match *match)
{
	while (count_seated(match) < match->company)
		seat_entrant(match, first_with(match, SEAT_EMPTY), SEAT_COMPUTER);
}

static int32_t place_of(const struct game *game, const struct player *player)
{
	int32_t place = 1;

	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		place += game->players[i].score > player->score;
	return player->pilot.seat == SEAT_EMPTY ? 0 : place;
}

static void describe(struct match *match)
{
	const struct game *game = &match->game;
	struct scene *scene = &match->scene;

	scene->round = (struct scene_round){.number = match->round};
	if (game->wave.phase == PHASE_OVER)
		scene->round.next_in = ROOM_PODIUM_TIME - match->podium_ticks;
	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		const struct pilot *pilot = &game->players[i].pilot;

		scene->players[i].pilot = (struct scene_pilot){
			.seat = pilot->seat,
			.name = match->entrants[i].name,
			.call = pilot->call,
			.place = place_of(game, &game->players[i]),
			.wrecks = pilot->wrecks,
			.assists = pilot->assists,
			.saves = pilot->saves,
			.stolen = pilot->stolen,
			.robbed = pilot->robbed,
			.wins = match->entrants[i].wins,
		};
	}
	mode_rules(game)->describe(game, scene);
}

static void start_game(struct match *match, enum mode mode, struct setup setup, enum rules rules)
{
	enum seat seats[MAX_PLAYERS];

	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		seats[i] = match->entrants[i].seat;
		match->entrants[i].fresh = false;
		match->entrants[i].spares_spent = 0;
	}
	game_start_round(&match->game, setup, rules, seats);
	match->podium_ticks = match->spares_refunded = 0;
	capture_start(&match->scene, &match->game, mode);
	describe(match);
}

static void start_round(struct match *match, enum mode mode, struct setup setup)
{
	count_up(&match->round, 1);
	start_game(match, mode, setup, mode_usual_rules(mode));
}

static void start_warm_up(struct match *match, struct setup setup)
{
	match->company = 0;
	while (first_with(match, SEAT_COMPUTER))
		*first_with(match, SEAT_COMPUTER) = (struct entrant){.seat = SEAT_EMPTY};
	start_game(match, match->scene.mode, setup, RULES_WARM_UP);
}

static void prepare(struct match *match, struct setup setup, int32_t company)
{
	memset(match, 0, sizeof *match);
	match->game.setup = setup;
	match->company = company;
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		match->entrants[i].seat = SEAT_EMPTY;
	make_up_the_number(match);
}

void match_start(struct match *match, enum mode mode, struct setup setup)
{
	prepare(match, setup, mode_rules_of(mode_usual_rules(mode))->company);
	start_round(match, mode, setup);
}

void match_start_unseen(struct match *match, enum mode mode, struct setup setup,
                        const struct autopilot *pilots, int32_t count)
{
	prepare(match, setup, count);
	for (int32_t i = 0; i < count; i++)
		match->entrants[i].autopilot = pilots[i];
	start_round(match, mode, setup);
}

void match_use_warm_ups(struct match *match)
{
	match->warms_up = true;
	match->round = 0;
	start_warm_up(match, match->game.setup);
}

void match_end_warm_up(struct match *match)
{
	const enum mode mode = match->scene.mode;

	match->company = mode_rules_of(mode_usual_rules(mode))->company;
	make_up_the_number(match);
	start_round(match, mode, match->game.setup);
}

int32_t match_join(struct match *match, struct pilot_name name)
{
	struct entrant *entrant = first_with(match, SEAT_COMPUTER);

	if (!entrant)
		entrant = first_with(match, SEAT_EMPTY);
	if (!entrant)
		return NOBODY;
	seat_entrant(match, entrant, SEAT_PERSON);
	entrant->name = name;
	match->visited = true;
	return (int32_t)(entrant - match->entrants) + 1;
}

void match_leave(struct match *match, int32_t player)
{
	match->entrants[player - 1] = (struct entrant){.seat = SEAT_EMPTY, .fresh = true};
	make_up_the_number(match);
}

void match_set_away(struct match *match, int32_t player, bool away)
{
	struct entrant *entrant = &match->entrants[player - 1];

	/* Or it would press the keys that it chose at the end of the last absence. */
	if (entrant->seat == SEAT_PERSON)
		memset(entrant->autopilot.decided, 0, sizeof entrant->autopilot.decided);
	entrant->seat = away ? SEAT_AWAY : SEAT_PERSON;
}

void match_refund(struct match *match, int32_t spares)
{
	struct crew *crew = &match->game.crew;
	const int32_t given =
		int_min(spares, CREW_MOST_SPARES - int_max(crew->spares, match->spares_refunded));

	if (match->game.wave.phase == PHASE_OVER)
		return;
	crew->spares += given;
	match->spares_refunded += given;
}

static bool is_absent(struct match *match, enum seat seat)
{
	if (seat != SEAT_COMPUTER)
		return seat == SEAT_AWAY;
	return mode_rules(&match->game)->waits_for_people && match->visited &&
	       !first_with(match, SEAT_PERSON);
}

static void tell_the_game(struct match *match, int32_t number)
{
	struct entrant *entrant = &match->entrants[number - 1];
	struct pilot *pilot = &game_player(&match->game, number)->pilot;

	if (entrant->fresh && pilot->seat != SEAT_EMPTY)
		seat_empty(&match->game, number);
	if (entrant->fresh && entrant->seat != SEAT_EMPTY)
		seat_take(&match->game, number, entrant->seat);
	entrant->fresh = false;
	pilot->seat = entrant->seat;
	pilot->absent = is_absent(match, entrant->seat);
}

static struct command command_of(struct match *match, int32_t number, struct command sent)
{
	struct entrant *entrant = &match->entrants[number - 1];
	const struct viewpoint seen = scene_viewpoint(&match->scene, number);

	if (entrant->seat == SEAT_PERSON)
		return sent;
	return entrant->seat == SEAT_EMPTY ? (struct command){0}
	                                   : autopilot_command(&entrant->autopilot, &seen);
}

/* A spare that goes in flight has gone to someone who was down, and now is not. */
static void advance(struct match *match, const struct commands *commands)
{
	struct game *game = &match->game;
	int32_t spares = game->crew.spares;
	bool down[MAX_PLAYERS];

	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		down[i] = game->players[i].ships == 0;
	game_advance(game, commands);
	for (int32_t i = 0; i < MAX_PLAYERS && spares > game->crew.spares; i++) {
		if (down[i] && game->players[i].ships > 0 && game->wave.phase == PHASE_FLYING) {
			count_up(&match->entrants[i].spares_spent, 1);
			spares--;
		}
	}
}

void match_step(struct match *match, const struct commands *commands)
{
	struct game *game = &match->game;
	struct commands obeyed;

	if (game->wave.phase == PHASE_OVER && ++match->podium_ticks >= ROOM_PODIUM_TIME) {
		struct setup setup = game->setup;

		setup.seed++;
		if (match->warms_up)
			start_warm_up(match, setup);
		else
			start_round(match, match->scene.mode, setup);
		return;
	}
	game->events.count = 0;
	/* The podium shows those who flew, whoever has come or gone since. */
	if (game->wave.phase == PHASE_OVER) {
		match->scene.events.count = 0;
		match->scene.round.next_in = ROOM_PODIUM_TIME - match->podium_ticks;
		return;
	}
	for (int32_t number = 1; number <= MAX_PLAYERS; number++) {
		tell_the_game(match, number);
		obeyed.of[number - 1] = command_of(match, number, commands->of[number - 1]);
	}
	advance(match, &obeyed);
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		count_up(&match->entrants[i].wins, game->players[i].pilot.won);
	capture_tick(&match->scene, game);
	describe(match);
}
