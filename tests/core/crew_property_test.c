/* What must hold at every tick of a crew's room, whoever comes, goes and presses what. */
#include "core/room.h"
#include "core/schema.h"
#include "core/ship/pod.h"
#include "core/voyage/sectors.h"
#include "scene/stream/fields.h"

enum {
	ROOMS = 12,
	TICKS = SECONDS(150),
	LONGEST_RUN = SECONDS(1200),
};

struct visitors {
	struct rng rng;
	struct autopilot hands[MAX_PLAYERS];
	int32_t calm; /* ticks between comings and goings, on average */
};

static void start(struct match *match, struct visitors *visitors, int nth)
{
	const uint32_t seed = (uint32_t)nth;

	match_start(match, MODE_CREW,
	            (struct setup){seed, (enum difficulty)(nth % 3), 1 + nth % 12, HULL_SKIFF});
	visitors->rng = rng_seeded(seed, 0);
	visitors->calm = nth % 2 ? SECONDS(4) : 5;
	for (uint32_t i = 0; i < MAX_PLAYERS; i++)
		autopilot_start(&visitors->hands[i], i % 3 == 1 ? PILOT_NOVICE : PILOT_RANDOM,
		                seed + i);
}

static void come_or_go(struct match *match, struct rng *rng)
{
	const int32_t player = rng_between(rng, 1, MAX_PLAYERS);
	const enum seat seat = match->entrants[player - 1].seat;

	if (seat == SEAT_EMPTY || seat == SEAT_COMPUTER)
		match_join(match, (struct pilot_name){"Ann"});
	else if (rng_chance(rng, 50))
		match_leave(match, player);
	else
		match_set_away(match, player, seat == SEAT_PERSON);
}

static void step(struct match *match, struct visitors *visitors)
{
	struct commands commands;

	while (rng_between(&visitors->rng, 0, visitors->calm) == 0)
		come_or_go(match, &visitors->rng);
	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		const struct viewpoint seen = scene_viewpoint(&match->scene, i + 1);

		commands.of[i] = autopilot_command(&visitors->hands[i], &seen);
		if (rng_chance(&visitors->rng, 1))
			commands.of[i].call =
				(enum call)rng_between(&visitors->rng, 1, CALL_COUNT - 1);
	}
	match_step(match, &commands);
}

static void check_units(struct game *game)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *unit = &game->units[slot];

		if (unit->kind == UNIT_NONE || unit->kind == UNIT_SHRIKE ||
		    unit->kind == UNIT_CHICK)
			continue;
		REQUIRE(!terrain_contact(&game->terrain, unit->body.position, unit->body.radius,
		                         NULL),
		        "a %s is in terrain at tick %d", unit_kind_name(unit->kind), game->ticks);
		REQUIRE(unit->state != STATE_TOWED || unit_solid(ship_of(game, unit->owner)),
		        "a %s is towed by no ship at tick %d", unit_kind_name(unit->kind),
		        game->ticks);
		REQUIRE(unit->kind != UNIT_POD || (pod_of(game, unit->passenger) == unit &&
		                                   !room_flies(unit->passenger)),
		        "a pod has nobody in it at tick %d", game->ticks);
	}
	REQUIRE(unit_count(game, UNIT_DRIFTER) + game->wave.rescued + game->wave.eaten ==
	                game->wave.drifters,
	        "a drifter is unaccounted for at tick %d", game->ticks);
}

static void check_pilot(int32_t number, int32_t score_before)
{
	const struct player *player = game_player(&room.game, number);

	REQUIRE(player->ships == room_flies(number), "a ship and its count disagree");
	REQUIRE(player->pilot.seat != SEAT_EMPTY || !room_flies(number), "an empty seat flies");
	REQUIRE(!player->pilot.absent || player->score <= score_before, "an absent pilot scored");
	REQUIRE(room_seen(number)->pilot.back_in <= SECONDS(35), "a wait is too long");
}

/* In a tick that began in this phase: one for a fight won, and what a new sector gives. */
static int32_t spares_due(const struct game *game, enum phase before)
{
	if (before == PHASE_ROUTE && game->wave.phase != PHASE_ROUTE)
		return sectors_rules(game->voyage.sector)->ships;
	return before == PHASE_FLYING && game->wave.phase == PHASE_TALLY &&
	       game->wave.kind == WAVE_FIGHT;
}

TEST_EACH(a_crews_rules_hold_at_every_tick, ROOMS)
{
	struct game *game = &room.game;
	struct visitors visitors;

	start(&room, &visitors, nth);
	for (int tick = 0; tick < TICKS; tick++) {
		const int32_t spares = game->crew.spares;
		const enum phase phase = game->wave.phase;
		int32_t scores[MAX_PLAYERS];

		for (int32_t i = 0; i < MAX_PLAYERS; i++)
			scores[i] = game->players[i].score;
		step(&room, &visitors);
		REQUIRE(!schema_inconsistency(game), "the game has %s", schema_inconsistency(game));
		REQUIRE(fields_agree(&room.scene), "a client would refuse tick %d", game->ticks);
		REQUIRE(game->crew.spares >= 0 &&
		                (game->ticks == 0 ||
		                 game->crew.spares <= spares + spares_due(game, phase)),
		        "a spare came from nowhere at tick %d", game->ticks);
		check_units(game);
		for (int32_t number = 1; number <= MAX_PLAYERS; number++)
			check_pilot(number, scores[number - 1]);
	}
}

TEST_EACH(no_coming_and_going_keeps_a_run_alive, ROOMS / 2)
{
	struct visitors visitors;

	start(&room, &visitors, nth);
	while (room.scene.wave.phase != PHASE_OVER) {
		REQUIRE(room.scene.ticks < LONGEST_RUN, "the run goes on, in wave %d",
		        room.scene.wave.number);
		step(&room, &visitors);
	}
}

TEST_EACH(the_same_seed_visitors_and_commands_give_the_same_state, 2)
{
	static struct match twin;
	struct visitors visitors;
	struct visitors twin_visitors;

	memset(&twin, 0x5a, sizeof twin);
	start(&room, &visitors, nth);
	start(&twin, &twin_visitors, nth);
	for (int tick = 0; tick < TICKS / 2; tick++) {
		step(&room, &visitors);
		step(&twin, &twin_visitors);
	}
	ck_assert(schema_hash(&room.game) == schema_hash(&twin.game));
	twin.game.crew.spares++;
	ck_assert(schema_hash(&room.game) != schema_hash(&twin.game));
}
