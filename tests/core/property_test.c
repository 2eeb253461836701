/* What must hold at every tick of any game, over many seeded worlds. */
#include "core/sandbox.h"
#include "core/schema.h"
#include "core/ship/gun.h"
#include "scene/stream/fields.h"

enum {
	WORLDS = UPGRADE_COUNT - 1,
	TICKS = SECONDS(100),
};

static struct game game, before;

/* Among the worlds is every hull and sector, and every upgrade in several builds. */
static void start(struct game *started, struct autopilot *pilot, int nth)
{
	game_start(started,
	           (struct setup){(uint32_t)nth, (enum difficulty)(nth % 3), 1 + nth % 16,
	                          (enum hull)(nth % HULL_COUNT)},
	           1);
	sandbox_refit(started, nth);
	autopilot_start(pilot, nth % 3 ? PILOT_NOVICE : PILOT_RANDOM, (uint32_t)nth);
	started->players[0].ships = 50;
	for (int kind = SHOT_FIRST_SPECIAL; kind < SHOT_KIND_COUNT; kind++)
		for (int i = 0; i < 5; i++)
			gun_stock(&started->players[0], (enum shot_kind)kind);
}

static void require_clear(const struct body *body, const char *name)
{
	REQUIRE(!terrain_contact(&game.terrain, body->position, body->radius, NULL) &&
	                terrain_cell(&game.terrain, body->position.x / CELL_WIDTH,
	                             body->position.y / CELL_HEIGHT) == MATERIAL_SPACE,
	        "a %s is in terrain at tick %d", name, game.ticks);
}

static void require_in_range(const void *record, const struct schema *schema)
{
	for (size_t i = 0; i < schema->count; i++) {
		const struct property *property = &schema->properties[i];
		const int64_t value = schema_get(record, property);

		REQUIRE(value >= property->lowest && value <= property->highest,
		        "%s could not be saved at tick %d", property->name, game.ticks);
	}
}

static void check_unit(const struct unit *unit, const struct unit *was)
{
	const struct unit *ship = ship_of(&game, 1);

	require_in_range(unit, &unit_schema);
	if (unit->kind != UNIT_SHRIKE && unit->kind != UNIT_CHICK)
		require_clear(&unit->body, unit_kind_name(unit->kind));
	if (unit->kind == UNIT_RAIDER && game.setup.difficulty == DIFFICULTY_NORMAL)
		REQUIRE(unit->body.speed <= MILLIROWS(280), "a raider is too fast");
	if (unit->kind == UNIT_SHRIKE && unit->generation == was->generation &&
	    unit_find(&game, was->target))
		REQUIRE(unit->target.generation == was->target.generation,
		        "a shrike gave up its prey at tick %d", game.ticks);
	if (unit_hostile(unit) && unit->generation != was->generation)
		REQUIRE(unit->kind == UNIT_SHRIKE || !unit_solid(unit), "a %s came unannounced",
		        unit_kind_name(unit->kind));
	if (unit_hostile(unit) && unit->generation != was->generation &&
	    unit_rules(unit->kind)->first_wave > 0)
		REQUIRE(!vec_within(unit->body.position, ship->body.position, ROWS(16)),
		        "a %s came too close", unit_kind_name(unit->kind));
}

static void check_shot(const struct shot *shot, const struct shot *was)
{
	require_in_range(shot, &shot_schema);

	require_clear(&shot->body, shot_kind_name(shot->kind));
	if (shot->kind == SHOT_BOLT)
		REQUIRE(shot->body.speed == MILLIROWS(800) && shot->life <= SECONDS(3),
		        "a bolt flies wrongly");
	if (shot->kind == SHOT_RICOCHET && shot->generation == was->generation)
		REQUIRE(shot->body.speed == RICOCHET_SPEED, "a bounce changed a ricochet's speed");
}

TEST_EACH(the_rules_hold_at_every_tick, WORLDS)
{
	struct autopilot pilot;
	int32_t since_launch = 0;

	start(&game, &pilot, nth);
	for (int tick = 0; tick < TICKS && game.wave.phase != PHASE_OVER; tick++) {
		memcpy(before.units, game.units, (size_t)game.unit_slots * sizeof game.units[0]);
		memcpy(before.shots, game.shots, (size_t)game.shot_slots * sizeof game.shots[0]);
		sandbox_autoplay(&game, &pilot);

		for (int32_t slot = 0; slot < game.unit_slots; slot++)
			if (game.units[slot].kind != UNIT_NONE)
				check_unit(&game.units[slot], &before.units[slot]);
		for (int32_t slot = 0; slot < game.shot_slots; slot++)
			if (game.shots[slot].kind != SHOT_NONE)
				check_shot(&game.shots[slot], &before.shots[slot]);
		require_in_range(&game, &game_schema);
		require_in_range(&game.players[0], &player_schema);
		REQUIRE(!schema_inconsistency(&game), "the game has %s",
		        schema_inconsistency(&game));
		REQUIRE(unit_count(&game, UNIT_DRIFTER) + game.wave.rescued + game.wave.eaten ==
		                game.wave.drifters,
		        "a drifter is unaccounted for at tick %d", game.ticks);

		const struct unit *ship = ship_of(&game, 1);
		REQUIRE(ship->body.speed == 0 || (ship->body.speed >= SHIP_SPEED / 3 &&
		                                  ship->body.speed <= MILLIROWS(800)),
		        "the ship crawls, or outruns its bolts");
		REQUIRE(fields_agree(sandbox_view(&game, 1).scene), "a client would refuse tick %d",
		        game.ticks);
		since_launch = ship->state == STATE_WAITING && ship->state_ticks == 0
		                       ? 0
		                       : since_launch + 1;
		REQUIRE(ship->state != STATE_WRECKED || since_launch >= SECONDS(3),
		        "killed on arrival");
	}
}

TEST_EACH(the_same_seed_and_commands_give_the_same_state, 8)
{
	static struct game twin;
	struct autopilot pilot;
	struct autopilot twin_pilot;

	memset(&twin, 0x5a, sizeof twin);
	start(&game, &pilot, nth);
	start(&twin, &twin_pilot, nth);
	for (int tick = 0; tick < TICKS; tick++) {
		sandbox_autoplay(&game, &pilot);
		sandbox_autoplay(&twin, &twin_pilot);
	}
	ck_assert(schema_hash(&game) == schema_hash(&twin));
	twin.units[twin.players[0].ship.slot].body.position.x ^= 1;
	ck_assert(schema_hash(&game) != schema_hash(&twin));
}

TEST(the_grid_finds_exactly_what_a_search_of_every_unit_finds)
{
	struct game *sandbox = sandbox_open();
	struct rng rng = rng_seeded(1, 0);
	const struct vec seam = {0, 0};
	static struct unit_list found;

	for (int i = 0; i < 400; i++)
		unit_spawn(sandbox, i % 2 ? UNIT_SPLITTER : UNIT_SHARD,
		           rng_around(&rng, seam, 0, ROWS(30)));
	grid_build(sandbox);
	for (int trial = 0; trial < 500; trial++) {
		const struct vec centre = rng_around(&rng, seam, 0, ROWS(30));
		const struct body circle = {.position = centre,
		                            .radius = rng_between(&rng, 1, ROWS(8))};
		int32_t expected = 0;

		for (int32_t slot = 0; slot < sandbox->unit_slots; slot++)
			expected += motion_touching(&circle, &sandbox->units[slot].body);
		grid_touching(sandbox, circle.position, circle.radius, &found);
		REQUIRE(found.count == expected, "found %d of %d", found.count, expected);
	}
}
