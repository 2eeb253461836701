/* Renaming a guest, and removing their name. */
#include "host/arcade.h"
#include "ledger/ledger.h"
#include "ledger/pending.h"
#include "recording/retention.h"

static struct result guests_game(const char *name, int64_t game, int32_t points)
{
	struct store store = arcade_store(NULL);

	return result_of(fixture_game(game, points), &store, name_from(name), clock_date());
}

static void enter_guest(const char *name, int64_t game, int32_t points)
{
	struct store store = arcade_store(NULL);
	const struct result result = guests_game(name, game, points);
	struct standing standing;

	ck_assert(ledger_enter(&store, &result, &standing, &store.error));
}

static void enter_old(const char *name, int game, int points)
{
	char sql[256];

	text_format(
		sql, sizeof sql,
		"INSERT INTO games (id, kind, player, name, folded, board, day, listed, points, wave,"
		" date, seed) VALUES (%d, 'old', 0, '%s', '', 'normal', 0, 1, %d, 1, 20200101, 1)",
		game, name, points);
	arcade_sql(sql);
}

static void plant_recording(int64_t game)
{
	const struct store store = arcade_store(NULL);

	ck_assert(file_make_folder("arcade/recordings"));
	scratch_write(retention_path(&store, game).text, "scenes");
}

static const char *rows(void)
{
	return arcade_admin(
		       "scores | awk 'NR > 1 && $2 == \"normal\" { printf \"%s %s;\", $3, $4 }'")
	        ->out;
}

TEST(a_guest_is_renamed_in_every_game_and_round_and_two_names_then_share_a_row)
{
	const struct result waiting = guests_game("c y", 6, 800);

	enter_guest("Cy", 1, 500);
	enter_guest("CY", 2, 300);
	enter_guest("Di", 3, 600);
	enter_guest("Ed", 4, 100);
	arcade_enter_crew("ann", "bob", 5, 900);
	enter_old("cy", 7, 50);
	plant_recording(5);
	plant_recording(1);
	ck_assert(pending_add("arcade", &waiting, NULL));

	ASSERT_SAYS(arcade_admin("rename '~cy' '~Di'"), 0,
	            "Games: 4; rounds, whose recordings keep the old name: 1.");
	ck_assert_str_eq(rows(), "~Di 800;~Ed 100;Di 50;");
	ASSERT_SAYS(arcade_ask(NULL, "scores crew"), 0, "ann, bob, ~Di, Egret (cpu)");
	ck_assert_int_eq(arcade_sql("SELECT count(*) FROM games"), 6);
	ck_assert(arcade_has_recording(5) && arcade_has_recording(1));
	enter_guest("Cy", 8, 200);
	ck_assert_str_eq(rows(), "~Di 800;~Cy 200;~Ed 100;Di 50;");
	ASSERT_SAYS(arcade_admin("remove-name '~Di'"), 0,
	            "rounds, which lose their recordings: 1.");
	ck_assert(!arcade_has_recording(5) && arcade_has_recording(1));
}

TEST(a_removed_name_stays_out_even_of_a_round_in_play_until_the_operator_gives_it)
{
	enter_guest("Cy", 1, 500);
	enter_guest("", 2, 400);
	enter_guest("Di", 3, 300);
	arcade_enter_crew("ann", "bob", 4, 900);
	ASSERT_SAYS(arcade_admin("remove-name '~Cy'"), 0, "~Cy is now ~Guest. Games: 1;");
	ASSERT_SAYS(arcade_admin("rename '~Nobody' Cy"), 1, "no game or round");
	enter_guest("CY", 5, 700);
	arcade_enter_crew("ann", "bob", 6, 800);
	ck_assert_str_eq(rows(), "~Guest 700;~Di 300;");
	ASSERT_SAYS(arcade_ask(NULL, "scores crew"), 0, "ann, bob, ~Guest, Egret");
	ASSERT_SAYS(arcade_ask(NULL, "scores crew"), 0, "ann, bob, (removed), Egret");

	struct store ann = arcade_store("ann");
	ck_assert_int_eq(ledger_sign(&ann, 0, name_from("cy"), &ann.error), NAMING_REFUSED);
	ASSERT_SAYS(arcade_admin("rename ann Cy"), 0, "to Cy");
}

TEST(a_renamed_guests_solo_recording_is_fetched_under_the_new_name)
{
	arcade_record("Cy", 1, 500);
	arcade_sql("UPDATE games SET kind = 'guest', player = 0, name = 'Cy', folded = 'cy'");
	ASSERT_SAYS(arcade_admin("rename '~Cy' Di"), 0, "Games: 1;");
	ASSERT_SAYS(arcade_fetch("~Di"), 0, "Di");
	ck_assert_ptr_null(strstr(arcade_fetch("~Di")->out, "Cy"));
}

TEST(a_players_name_and_old_rows_are_safe_from_a_guests_rename)
{
	enter_guest("ann", 1, 300);
	arcade_enter("ann", 2, 500);
	enter_old("ann", 3, 400);
	ASSERT_SAYS(arcade_admin("rename '~ann' ANN"), 1, "is taken");
	ASSERT_SAYS(arcade_admin("rename '~Guest' Di"), 1, "every guest who gave no name");
	ASSERT_SAYS(arcade_admin("remove-name ann"), 1, "begins with ~");
	ASSERT_SAYS(arcade_admin("remove-name '~'"), 1, "1 to 12");
	ASSERT_SAYS(arcade_admin("rename '~ann' Di"), 0, "Games: 1;");
	ck_assert_str_eq(rows(), "ann 500;ann 400;~Di 300;");
}
