#include "core/fields.h"
#include "core/ship/gun.h"
#include "store/fixture.h"

static struct save loaded;
static struct fault fault;

/* Byte for byte, so that state which the field tables forgot is caught too. */
static void require_same(const struct game *a, const struct game *b)
{
	REQUIRE(fields_hash(a) == fields_hash(b), "the hashes differ at tick %d", a->ticks);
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
	struct autopilot pilot;

	game_start(&save.game, (struct setup){(uint32_t)nth * 200000000, (enum difficulty)(nth % 3),
	                                      1 + nth % 11});
	autopilot_start(&pilot, nth % 2 ? PILOT_EXPERT : PILOT_RANDOM, (uint32_t)nth);
	save.game.player.ships = 20;
	gun_stock(&save.game.player, (enum shot_kind)(SHOT_FIRST_SPECIAL + nth % 4));
	for (int tick = 0; tick < 137 * nth; tick++)
		arena_autoplay(&save.game, &pilot);

	char *text = fixture_print(&save_format, &save);
	memset(&loaded, 0x5a, sizeof loaded);
	ck_assert_msg(fixture_parse(&save_format, text, &loaded, &fault) == VERDICT_SOUND, "%d: %s",
	              fault.line, fault.cause);
	free(text);
	ck_assert_int_eq(loaded.id, 77);
	ck_assert_int_eq(loaded.mode, MODE_DAILY);
	require_same(&save.game, &loaded.game);

	struct autopilot twin = pilot;
	for (int tick = 0; tick < 1000; tick++) {
		arena_autoplay(&save.game, &pilot);
		arena_autoplay(&loaded.game, &twin);
	}
	require_same(&save.game, &loaded.game);
}

TEST(a_save_cut_short_anywhere_is_damaged)
{
	char *text = fixture_print(&save_format, fixture_game(1, 0));

	for (size_t length = strlen(text) - 2; length > 61; length -= 61) {
		text[length] = '\0';
		REQUIRE(fixture_parse(&save_format, text, &loaded, &fault) == VERDICT_DAMAGED,
		        "took %zu bytes", length);
	}
	free(text);
}

/* Each replaces the first line that starts with `line`. */
static const struct {
	const char *line, *with, *cause;
} harms[] = {
	{"\nships = ", "\nships = -1", "ships must be a whole number"},
	{"\nwave = ", "\nwave = 0", "wave must be"},
	{"\nx = ", "\nx = 15728640", "x must be"},
	{"\nradius = ", "\nradius = 0", "radius must be"},
	{"\nmode = ", "\nmode = cheat", "ranked, daily or practice"},
	{"\nkind = drifter", "\nkind = dragon", "not 'dragon'"},
	{"\nkind = drifter", "\nkind = none", "kind cannot be 'none'"},
	{"\nkind = drifter", "\nkind = ship", "a ship that is not the player's"},
	{"\nkind = drifter", "\nkind = ammo", "a pick-up with no special"},
	{"\nkind = drifter", "\nkind = shrike", "a shrike with no size"},
	{"\nkind = ship", "\nkind = raider", "no ship"},
	{"\nstate = roaming", "\nstate = towed", "outside its chain"},
	{"\nstate = roaming", "\nstate = feeding", "neither adrift nor in tow"},
	{"\nchain = ", "\nchain = 2", "chain of the wrong length"},
	{"\nslot = 1", "\nslot = 0", "slot must be"},
	{"\nslot = 1", "\nslot = 768", "slot must be"},
	{"\nkills = ", "", "'kills' is missing"},
	{"\nkills = ", "\nscore = 1", "'score' does not belong"},
	{"\nkills = ", "\nkills", "expected 'name = value'"},
	{"\nrow = ", "\nrow = 481s", "not a row"},
	{"\nrow = ", "\nrow = 479s", "not a row"},
	{"\nrow = ", "\nrow = 480z", "not a row"},
	{"\n[terrain]", "\n[land]", "expected 'terrain'"},
};

TEST_EACH(everything_is_checked_before_the_core_sees_it, COUNT_OF(harms))
{
	static char harmed[1 << 17];
	char *text = fixture_print(&save_format, fixture_game(1, 0));
	const char *at = strstr(text, harms[nth].line);

	snprintf(harmed, sizeof harmed, "%.*s%s%s", (int)(at - text), text, harms[nth].with,
	         strchr(at + 1, '\n'));
	free(text);
	ck_assert_int_eq(fixture_parse(&save_format, harmed, &loaded, &fault), VERDICT_DAMAGED);
	ASSERT_CONTAINS(fault.cause, harms[nth].cause);
}

TEST(the_largest_possible_game_fits_within_the_size_limit)
{
	struct save *save = fixture_game(INT64_MAX, MAX_COUNT);

	while (unit_spawn(&save->game, UNIT_SPLITTER, AT(100, 70)))
		continue;
	while (shot_fire(&save->game, SHOT_RICOCHET, ship_unit(&save->game), 0))
		continue;
	char *text = fixture_print(&save_format, save);
	ck_assert_uint_lt(strlen(text), save_format.limit * 3 / 4);
	free(text);
}
