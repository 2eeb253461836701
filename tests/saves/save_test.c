#include "core/schema.h"
#include "core/ship/gun.h"
#include "saves/fixture.h"

static struct save loaded;
static struct parse_error error;

/* Byte for byte, so that state which the schemas forgot is caught too. */
static void require_same(const struct game *a, const struct game *b)
{
	REQUIRE(schema_hash(a) == schema_hash(b), "the hashes differ at tick %d", a->ticks);
	for (int32_t i = 0; i < a->player_count; i++)
		REQUIRE(memcmp(&a->players[i].trail, &b->players[i].trail,
		               sizeof a->players[i].trail) == 0,
		        "trail %d differs", i);
	for (int32_t slot = 0; slot < MAX_UNITS; slot++)
		REQUIRE(memcmp(&a->units[slot], &b->units[slot], sizeof a->units[slot]) == 0,
		        "unit %d differs", slot);
	for (int32_t slot = 0; slot < MAX_SHOTS; slot++)
		REQUIRE(memcmp(&a->shots[slot], &b->shots[slot], sizeof a->shots[slot]) == 0,
		        "shot %d differs", slot);
}

TEST_EACH(a_loaded_game_goes_on_exactly_as_if_never_stopped, 20)
{
	static struct save save = {.id = 77, .mode = MODE_DAILY};
	const int32_t players = nth % 5 == 4 ? nth / 5 * 2 + 2 : 1;
	struct autopilot pilots[MAX_PLAYERS];
	struct autopilot twins[MAX_PLAYERS];

	game_start(&save.game,
	           (struct setup){(uint32_t)nth * 200000000, (enum difficulty)(nth % 3),
	                          1 + nth % 11, HULL_SKIFF},
	           players);
	for (int i = 0; i < MAX_PLAYERS; i++)
		autopilot_start(&pilots[i], nth % 2 ? PILOT_EXPERT : PILOT_RANDOM,
		                (uint32_t)(nth + i));
	save.game.players[0].ships = 20;
	gun_stock(&save.game.players[0], (enum shot_kind)(SHOT_FIRST_SPECIAL + nth % 4));
	for (int tick = 0; tick < 137 * nth; tick++)
		sandbox_autoplay(&save.game, pilots);

	char *text = fixture_print(&save_format, &save);
	memset(&loaded, 0x5a, sizeof loaded);
	ck_assert_msg(fixture_parse(&save_format, text, &loaded, &error) == VERDICT_SOUND, "%d: %s",
	              error.line, error.cause);
	free(text);
	ck_assert_int_eq(loaded.id, 77);
	ck_assert_int_eq(loaded.mode, MODE_DAILY);
	require_same(&save.game, &loaded.game);

	memcpy(twins, pilots, sizeof twins);
	for (int tick = 0; tick < 1000; tick++) {
		sandbox_autoplay(&save.game, pilots);
		sandbox_autoplay(&loaded.game, twins);
	}
	require_same(&save.game, &loaded.game);
}

static void reload(struct save *save)
{
	char *text = fixture_print(&save_format, save);

	REQUIRE(fixture_parse(&save_format, text, &loaded, &error) == VERDICT_SOUND,
	        "tick %d, line %d: %s", save->game.ticks, error.line, error.cause);
	free(text);
}

/* One game is never stopped; its twin is replaced by a save often, and in each tick of a choice. */
TEST_EACH(so_does_a_voyage_in_any_phase_with_any_hull_sector_and_build, 8)
{
	static const int32_t waves[] = {1, 4, 5, 9, 10, 14, 15, 15};
	static struct save save = {.id = 77, .mode = MODE_RANKED};
	struct game *game = &save.game;
	struct autopilot pilot;
	bool seen[PHASE_COUNT] = {false};

	game_start(game,
	           (struct setup){(uint32_t)nth, DIFFICULTY_EASY, waves[nth],
	                          (enum hull)(nth % HULL_COUNT)},
	           1);
	sandbox_refit(game, nth);
	game->players[0].upgrades[MAX_UPGRADES - 1] = UPGRADE_NONE;
	game->players[0].ships = 50;
	game->voyage.credit = MAX_COUNT;
	game->voyage.free_cards = 1;
	autopilot_start(&pilot, PILOT_EXPERT, 1);
	reload(&save);
	while (game->wave.number == waves[nth] && game->wave.phase != PHASE_OVER) {
		const struct viewpoint view = sandbox_view(game, 1);
		const struct commands commands = {{autopilot_command(&pilot, &view)}};

		game_step(game, &commands);
		game_step(&loaded.game, &commands);
		REQUIRE(game->ticks < SECONDS(900), "the wave does not end");
		seen[game->wave.phase] = true;
		if (game->ticks % 61 != 0 && scene_options(game->wave.phase) == 0)
			continue;
		require_same(game, &loaded.game);
		reload(&save);
	}
	require_same(game, &loaded.game);
	ck_assert(seen[waves[nth] == VOYAGE_WAVES ? PHASE_ENDING : PHASE_CARDS]);
	ck_assert_int_eq(seen[PHASE_ROUTE], waves[nth] == 5 || waves[nth] == 10);
}

static void push_to_the_limits(void *record, const struct schema *schema, struct rng *rng)
{
	for (size_t i = 0; i < schema->count; i++) {
		const struct property *property = &schema->properties[i];
		const int64_t before = schema_get(record, property);
		const int64_t any = property->lowest +
		                    rng_next(rng) % (property->highest - property->lowest + 1);
		const int64_t choices[] = {property->lowest, property->highest, any};

		if (!rng_chance(rng, 30))
			continue;
		schema_set(record, property, choices[rng_next(rng) % COUNT_OF(choices)]);
		if (schema_inconsistency(&loaded.game))
			schema_set(record, property, before);
	}
}

TEST_EACH(whatever_a_sound_save_says_of_its_voyage_it_plays_on_and_can_be_saved_again, 40)
{
	static struct save save;
	struct rng rng = rng_seeded((uint32_t)nth, 0);
	struct autopilot pilot;

	loaded = (struct save){.id = 1, .mode = MODE_RANKED};
	game_start(&loaded.game,
	           (struct setup){(uint32_t)nth, DIFFICULTY_NORMAL, 1 + nth % 15, HULL_SKIFF}, 1);
	sandbox_refit(&loaded.game, nth);
	push_to_the_limits(&loaded.game, &game_schema, &rng);
	push_to_the_limits(&loaded.game.players[0], &player_schema, &rng);
	save = loaded;
	autopilot_start(&pilot, nth % 2 ? PILOT_RANDOM : PILOT_EXPERT, 1);
	for (int tick = 0; tick < SECONDS(20); tick++) {
		if (tick % SECONDS(4) == 0)
			reload(&save);
		sandbox_autoplay(&save.game, &pilot);
	}
	reload(&save);
}

TEST(a_save_cut_short_anywhere_is_damaged)
{
	char *text = fixture_print(&save_format, fixture_game(1, 0));

	for (size_t length = strlen(text) - 2; length > 61; length -= 61) {
		text[length] = '\0';
		REQUIRE(fixture_parse(&save_format, text, &loaded, &error) == VERDICT_DAMAGED,
		        "took %zu bytes", length);
	}
	free(text);
}

/* Each replaces the first line that starts with `line`. */
static const struct {
	const char *line, *with, *cause;
} harms[] = {
	{"\nships = ", "\nships = -1", "ships must be a whole number"},
	{"\npauses = ", "\npauses = -1", "pauses must be a whole number"},
	{"\npauses = ", "", "'pauses' is missing"},
	{"\nwave = ", "\nwave = 0", "wave must be"},
	{"\nx = ", "\nx = 15728640", "x must be"},
	{"\nradius = ", "\nradius = 0", "radius must be"},
	{"\nmode = ", "\nmode = demo!", "ranked, daily or practice"},
	{"\nkind = drifter", "\nkind = dr#fter", "not 'dr#fter'"},
	{"\nkind = drifter", "\nkind = none", "kind cannot be 'none'"},
	{"\nkind = drifter", "\nkind = ship", "a ship that is not a player's"},
	{"\nkind = drifter", "\nkind = ammo", "a pick-up with no special"},
	{"\nkind = drifter", "\nkind = shrike", "a shrike with no size"},
	{"\nkind = drifter", "\nkind = pod", "a pod, which only the arena has"},
	{"\nkind = ship", "\nkind = raider", "with no ship"},
	{"\nstate = roaming", "\nstate = towed", "outside its chain"},
	{"\nstate = roaming", "\nstate = feeding", "not adrift, in tow or seized"},
	{"\nchain = ", "\nchain = 2", "chain of the wrong length"},
	{"\nslot = 1", "\nslot = 0", "slot must be"},
	{"\nslot = 1", "\nslot = 768", "slot must be"},
	{"\nkills = ", "", "'kills' is missing"},
	{"\nkills = ", "\nscore = 1", "'kills' is missing"},
	{"\nkills = ", "\nkills = 1\nscore = 1", "has one twice"},
	{"\nkills = ", "\nkills = 1\n7luck = 1", "does not belong"},
	{"\nkills = ", "\nkills = 1\nupgrade-2 = magnet", "after an empty slot"},
	{"\nkills = ", "\nkills = 1\nupgrade-1 = magnet\nupgrade-2 = magnet", "an upgrade twice"},
	{"\nkills = ", "\nkills = 1\ncursor = 3", "cursor must be"},
	{"\nsector = ", "", "in no sector"},
	{"\nticks = ", "\nticks = 1\nlearnt = 9999", "learnt must be"},
	{"\nowner = 0", "\nowner = 1", "an owner for what nobody"},
	{"\nkills = ", "\nkills", "expected 'name = value'"},
	{"\nrow = ", "\nrow = 481s", "not a row"},
	{"\nrow = ", "\nrow = 479s", "not a row"},
	{"\nrow = ", "\nrow = 480z", "not a row"},
	{"\n[terrain]", "\n[land]", "expected 'terrain'"},
};

static enum verdict parse_with(const char *line, const char *with)
{
	static char changed[1 << 17];
	char *text = fixture_print(&save_format, fixture_game(1, 0));
	const char *at = strstr(text, line);

	snprintf(changed, sizeof changed, "%.*s%s%s", (int)(at - text), text, with,
	         strchr(at + 1, '\n'));
	free(text);
	return fixture_parse(&save_format, changed, &loaded, &error);
}

TEST_EACH(everything_is_checked_before_the_core_sees_it, COUNT_OF(harms))
{
	ck_assert_int_eq(parse_with(harms[nth].line, harms[nth].with), VERDICT_DAMAGED);
	ASSERT_CONTAINS(error.cause, harms[nth].cause);
}

static const char *const novelties[][2] = {
	{"\nkind = drifter", "\nkind = dragon"},
	{"\nstate = ", "\nstate = cloaked"},
	{"\nspecial = ", "\nspecial = death-ray"},
	{"\nfield = ", "\nfield = nebula"},
	{"\nlost-to = ", "\nlost-to = dragon"},
	{"\nmode = ", "\nmode = league"},
	{"\nkills = ", "\nkills = 1\nluck = 1"},
	{"\nkills = ", "\nkills = 1\nupgrade-8 = magnet"},
	{"\nkills = ", "\nkills = 1\nupgrade-1 = wings"},
	{"\nsector = ", "\nsector = abyss"},
};

TEST_EACH(a_kind_or_property_that_this_release_does_not_know_is_newer_not_damaged,
          COUNT_OF(novelties))
{
	ck_assert_int_eq(parse_with(novelties[nth][0], novelties[nth][1]), VERDICT_NEWER);
	ASSERT_CONTAINS(error.cause, "from a newer version");
}

TEST(a_property_is_saved_only_when_it_differs_from_its_default)
{
	struct save *save = fixture_game(1, 0);
	struct game *game = &save->game;
	struct shot *lance = shot_fire(game, SHOT_LANCE, ship_of(game, 1), 0);

	for (int32_t more = 0; more <= 1; more++) {
		lance->damage = LANCE_DAMAGE + more;
		game->players[0].cursor = more;

		char *text = fixture_print(&save_format, save);
		ck_assert_int_eq(strstr(text, "\ndamage = ") != NULL, more);
		ck_assert_int_eq(strstr(text, "\ncursor = ") != NULL, more);
		ck_assert_int_eq(fixture_parse(&save_format, text, &loaded, &error), VERDICT_SOUND);
		ck_assert_int_eq(loaded.game.shots[lance - game->shots].damage,
		                 LANCE_DAMAGE + more);
		ck_assert_int_eq(loaded.game.players[0].cursor, more);
		free(text);
	}
}

TEST_EACH(a_round_in_the_arena_is_no_saved_game, 2)
{
	ck_assert_int_ne(parse_with("\nmode = ", nth == 0 ? "\nmode = crew" : "\nmode = rivals"),
	                 VERDICT_SOUND);
}

TEST(the_largest_possible_game_fits_within_the_size_limit)
{
	struct save *save = fixture_game(INT64_MAX, MAX_COUNT);

	game_start(&save->game, save->game.setup, MAX_PLAYERS);
	while (unit_spawn(&save->game, UNIT_SPLITTER, AT(100, 70)))
		continue;
	while (shot_fire(&save->game, SHOT_RICOCHET, ship_of(&save->game, 1), 0))
		continue;
	char *text = fixture_print(&save_format, save);
	ck_assert_uint_lt(strlen(text), save_format.limit * 3 / 4);
	free(text);
}
