#include "host/arcade.h"
#include "host/request.h"
#include "ledger/links.h"

/* The command that a player is told to run with their other key. */
static struct path offer(const char *player)
{
	const struct outcome *outcome = arcade_ask(player, "link");
	struct path command;

	ASSERT_CONTAINS(outcome->out, "HOST link ");
	text_format(command.text, sizeof command.text, "%.14s",
	            strstr(outcome->out, "HOST link ") + strlen("HOST "));
	return command;
}

static void plant(const char *player, enum mode mode, int64_t game)
{
	struct save *save = fixture_game(game, 100);

	save->mode = mode;
	fixture_plant(arcade_home(player).text, save);
}

TEST(a_code_joins_one_key_once)
{
	arcade_enter("ann", 1, 500);
	const struct path command = offer("ann");

	ASSERT_SAYS(arcade_ask("ann", command.text), 1, "already");
	ASSERT_SAYS(arcade_ask("laptop", command.text), 0, "now plays as ann");
	ASSERT_SAYS(arcade_ask("thief", command.text), 1, "wrong, used or out of date");

	struct store laptop = arcade_store("laptop");
	ck_assert_str_eq(ledger_arrive("arcade", &laptop.visitor, &laptop.error).home.hex,
	                 arcade_store("ann").visitor.key.hex);
}

TEST(a_code_lasts_ten_minutes_or_until_the_next)
{
	arcade_enter("ann", 1, 500);
	const struct path first = offer("ann");
	const struct path second = offer("ann");

	ASSERT_SAYS(arcade_ask("laptop", first.text), 1, "wrong");
	arcade_sql("UPDATE codes SET expires = expires - 600");
	ASSERT_SAYS(arcade_ask("laptop", second.text), 1, "out of date");
	ck_assert_int_eq(arcade_sql("SELECT count(*) FROM codes"), 0);

	const struct path third = offer("ann");
	arcade_sql("UPDATE codes SET expires = expires - 480");
	ASSERT_SAYS(arcade_ask("laptop", third.text), 0, "now plays");
}

TEST(a_code_forgives_how_it_is_typed)
{
	struct link_code code;

	ck_assert(links_read_code(request_parse(" LINK  oil2 x9qd ").code, &code));
	ck_assert_str_eq(code.text, "0112-X9QD");
	ck_assert(!links_read_code("0112-X9Q", &code));
	ck_assert(!links_read_code("0112-X9QDD", &code));
	ck_assert(!links_read_code("0112-X9Q\xc3", &code));
	ASSERT_SAYS(arcade_ask("ann", "link %s; ls"), 1, "eight letters");
}

TEST(guesses_are_limited_for_a_key_and_for_the_host)
{
	arcade_enter("ann", 1, 500);
	const struct path command = offer("ann");

	for (int i = 0; i < 5; i++)
		ASSERT_SAYS(arcade_ask("thief", "link 0000-0000"), 1, "that code is wrong");
	ASSERT_SAYS(arcade_ask("thief", command.text), 1, "from this key");

	arcade_sql("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 995)"
	           " INSERT INTO guesses SELECT i, (SELECT max(expires) FROM guesses) FROM n");
	ASSERT_SAYS(arcade_ask("fresh", command.text), 1, "on this host");
	ck_assert_int_eq(arcade_sql("SELECT count(*) FROM guesses"), 1000);

	arcade_sql("UPDATE guesses SET expires = expires - 600");
	ASSERT_SAYS(arcade_ask("laptop", command.text), 0, "now plays");
}

TEST(a_player_has_at_most_sixteen_keys)
{
	arcade_enter("ann", 1, 500);
	arcade_sql("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 14)"
	           " INSERT INTO keys SELECT i, 1, '' FROM n");
	ASSERT_SAYS(arcade_ask("sixteenth", offer("ann").text), 0, "now plays");
	ASSERT_SAYS(arcade_ask("another", offer("ann").text), 1, "more than 16 keys");
}

TEST(a_key_that_has_played_brings_its_games_and_saves)
{
	arcade_enter("ann", 1, 500);
	arcade_enter("laptop", 2, 900);
	plant("ann", MODE_RANKED, 3);
	plant("laptop", MODE_PRACTICE, 4);
	scratch_write(file_path(arcade_home("laptop").text, "/", "config").text, "bell = yes\n");
	ASSERT_SAYS(arcade_ask("laptop", offer("ann").text), 0, "now plays as ann");

	struct store ann = arcade_store("ann");
	ck_assert_int_eq(saves_list(&ann).count, 2);
	ck_assert(scratch_exists(file_path(ann.own.text, "/", "config").text));
	ck_assert(!scratch_exists(arcade_home("laptop").text));
	ck_assert_int_eq(arcade_sql("SELECT count(*) FROM players"), 1);
	ck_assert_int_eq(arcade_sql("SELECT sum(points) FROM games WHERE player = 1"), 1400);
	ck_assert_int_eq(arcade_sql("SELECT sum(points) FROM games WHERE listed"), 900);
}

/* The second time, one is where release 1.0 kept a game of any mode. */
TEST_EACH(two_saves_of_a_kind_refuse_the_link_and_keep_the_code, 2)
{
	const struct path practice = file_path(arcade_home("laptop").text, "/", "save-practice");
	const struct path save =
		nth == 0 ? practice : file_path(arcade_home("laptop").text, "/", "save");

	arcade_enter("ann", 1, 500);
	arcade_enter("laptop", 2, 900);
	plant("ann", MODE_PRACTICE, 3);
	plant("laptop", MODE_PRACTICE, 4);
	ck_assert_int_eq(rename(practice.text, save.text), 0);

	const struct path command = offer("ann");
	ASSERT_SAYS(arcade_ask("laptop", command.text), 1, "one would be lost");
	ck_assert_int_eq(remove(practice.text), 0);
	ASSERT_SAYS(arcade_ask("laptop", command.text), 0, "now plays");
}

TEST(an_old_save_that_waits_for_its_file_moves_with_the_rest)
{
	const struct path laptop = arcade_home("laptop");
	struct store ann = arcade_store("ann");

	arcade_enter("ann", 1, 500);
	plant("ann", MODE_RANKED, 2);
	arcade_enter("laptop", 3, 900);
	plant("laptop", MODE_PRACTICE, 4);
	scratch_run(file_path("cd ", laptop.text, " && mv save-practice aside").text);
	plant("laptop", MODE_PRACTICE, 5);
	scratch_run(file_path("cd ", laptop.text, " && mv aside save").text);
	ASSERT_SAYS(arcade_ask("laptop", offer("ann").text), 0, "now plays");
	ck_assert_int_eq(saves_glance(ann.own.text).count, 3);
}

TEST(a_guest_a_stranger_and_a_banned_player_cannot_link)
{
	arcade_enter("ann", 1, 500);
	arcade_enter("bob", 2, 900);
	const struct path anns = offer("ann");
	const struct path bobs = offer("bob");

	ASSERT_SAYS(arcade_ask(NULL, anns.text), 1, "without an SSH key");
	ASSERT_SAYS(arcade_ask("stranger", "link"), 1, "no player yet");
	arcade_admin("ban bob");
	ASSERT_SAYS(arcade_ask("bob", "link"), 1, "banned");
	ASSERT_SAYS(arcade_ask("bob", anns.text), 1, "banned");
	ASSERT_SAYS(arcade_ask("stranger", bobs.text), 1, "wrong");
}
