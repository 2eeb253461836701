#include "ledger/entries.h"

/* The refusal, or "" if it was signed. */
static const char *sign(struct store *store, const char *name)
{
	store->error.text[0] = '\0';
	const enum naming naming = ledger_sign(store, 0, name_from(name), &store->error);

	ck_assert_int_eq(naming, store->error.text[0] ? NAMING_REFUSED : NAMING_DONE);
	return store->error.text;
}

/* With `folded` as it was stored, perhaps by another rule. */
static struct store stored_player(int number, const char *name, const char *folded)
{
	struct store store = entries_visitor(number);
	char sql[256];

	entries_finish(&store, 10, "");
	snprintf(sql, sizeof sql, "UPDATE players SET name = '%s', folded = '%s' WHERE id = %d",
	         name, folded, number);
	entries_sql(sql);
	return store;
}

TEST_EACH(a_player_or_a_guest_is_told_why_a_name_is_refused, 2)
{
	struct store store = entries_visitor(nth ? 9 : 0);

	stored_player(1, "Mira", "mira");
	stored_player(2, "Zoë", "zoë");
	stored_player(3, "Արամ", "Արամ");
	ASSERT_CONTAINS(sign(&store, "MIRA"), "That name is taken");
	ASSERT_CONTAINS(sign(&store, "ԱՐԱՄ"), "That name is taken");
	ASSERT_CONTAINS(sign(&store, "Zoe\u0308"), "looks like one that is taken");
	ASSERT_CONTAINS(sign(&store, "Mi\U000e0041ra"), "invisible");
	ASSERT_CONTAINS(sign(&store, "*Otto*"), "signs");
	ASSERT_CONTAINS(sign(&store, "Pilot 7"), "the game's own words");
	ASSERT_CONTAINS(sign(&store, "Player"), "the game's own words");
	ck_assert_str_eq(sign(&store, "Zoe"), "");
}

TEST(a_name_that_comes_with_a_game_is_held_to_the_same_rules)
{
	struct store player = entries_visitor(1);
	struct store guest = entries_visitor(0);

	player.visitor.name = name_from("YOU");
	entries_finish(&player, 200, "YOU");
	entries_finish(&guest, 100, "*Otto*");
	ck_assert_str_eq(entries_tables(), "Pilot 1 200, ~Guest 100");
}

TEST(stored_names_stay_with_their_owners_who_play_on_under_them)
{
	static const char *const names[][2] = {
		{"Zoë", "zoë"}, {"Zoe\u0308", "zoe\u0308"}, {"YOU", "you"}};

	for (int i = 0; i < 3; i++)
		stored_player(i + 1, names[i][0], names[i][1]);
	for (int i = 0; i < 3; i++) {
		struct store owner = entries_visitor(i + 1);

		ck_assert_str_eq(sign(&owner, names[i][0]), "");
		entries_finish(&owner, 300 - i, names[i][0]);
	}
	ck_assert_str_eq(entries_tables(), "Zoë 300, Zoe\u0308 299, YOU 298");

	struct store first = entries_visitor(1);
	struct store stranger = entries_visitor(9);
	ck_assert_str_eq(sign(&first, "Cy"), "");
	ASSERT_CONTAINS(sign(&stranger, "Zoë"), "taken");
}

TEST(a_guests_stored_name_keeps_its_one_row)
{
	struct store guest = entries_visitor(0);

	entries_finish(&guest, 100, "Straße");
	entries_sql("UPDATE games SET folded = 'straße'");
	entries_finish(&guest, 200, "Straße");
	ck_assert_str_eq(entries_tables(), "~Straße 200");
}

TEST(outside_a_host_a_posing_name_is_refused_unless_it_is_stored)
{
	struct store store = entries_local();

	ASSERT_CONTAINS(sign(&store, "*Otto*"), "signs");
	entries_finish(&store, 100, "Otto");
	entries_sql("UPDATE games SET name = '*Otto*'");
	ck_assert_str_eq(sign(&store, "*Otto*"), "");
}
