#include <time.h>

#include "host/arcade.h"
#include "host/request.h"
#include "ledger/links.h"
#include "ledger/transaction.h"

/* The command that a player is told to run with their other key. */
static struct path offer(const char *player)
{
	const struct outcome *outcome = arcade_ask(player, "link");
	struct path command;

	ASSERT_CONTAINS(outcome->out, "HOST link ");
	text_format(command.text, sizeof command.text, "%.24s",
	            strstr(outcome->out, "HOST link ") + strlen("HOST "));
	return command;
}

/* The command that a key with something to lose is told to confirm with. */
static struct path confirmed(const char *player, struct path command)
{
	const struct outcome *outcome = arcade_ask(player, command.text);

	ASSERT_SAYS(outcome, 1, "HOST link ");
	const char *start = strstr(outcome->err, "HOST link ") + strlen("HOST ");

	text_format(command.text, sizeof command.text, "%.*s", (int)strcspn(start, "\n"), start);
	return command;
}

static const struct outcome *link_to_ann(const char *player)
{
	return arcade_ask(player, confirmed(player, offer("ann")).text);
}

static struct arrival arrive(const char *player)
{
	const struct store store = arcade_store(player);

	return ledger_arrive("arcade", &store.visitor, NULL);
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
	ck_assert_str_eq(arrive("laptop").home.hex, arcade_store("ann").visitor.key.hex);
}

TEST(a_code_lasts_ten_minutes_or_until_the_next)
{
	arcade_enter("ann", 1, 500);
	const struct path first = offer("ann");
	const struct path second = offer("ann");

	ASSERT_SAYS(arcade_ask("laptop", first.text), 1, "wrong");
	arcade_sql("UPDATE codes SET expires = expires - 600");
	ASSERT_SAYS(arcade_ask("laptop", second.text), 1, "out of date");

	const struct path third = offer("ann");
	arcade_sql("UPDATE codes SET expires = expires - 480");
	ASSERT_SAYS(arcade_ask("laptop", third.text), 0, "now plays");
}

TEST(a_code_forgives_how_it_is_typed)
{
	struct link_code code;

	ck_assert(links_read_code(request_parse(" LINK  oil2 x9qd-40tbhw6e ").operand, &code));
	ck_assert_str_eq(code.text, "0112-X9QD-40TB-HW6E");
	ck_assert(!links_read_code("0112-X9QD-40TB-HW6", &code));
	ck_assert(!links_read_code("0112-X9QD-40TB-HW6EE", &code));
	ck_assert(!links_read_code("0112-X9QD-40TB-HW6\xc3", &code));
	ASSERT_SAYS(arcade_ask("ann", "link %s; ls"), 1, "sixteen letters");
}

TEST(wrong_codes_from_many_keys_stop_no_valid_one_and_leave_nothing)
{
	struct ledger ledger;
	int64_t player;

	arcade_enter("ann", 1, 500);
	const struct path command = offer("ann");

	scratch_run("cp arcade/ledger.db before");
	transaction_begin(&ledger, "arcade", LEDGER_WRITE, LEDGER_WHILE);
	for (int i = 0; i < 2000; i++) {
		const struct visitor thief = {.key = sha256(&i, sizeof i)};
		struct link_code guess;

		text_format(guess.text, sizeof guess.text, "0000-0000-0000-%04d", i);
		ck_assert_int_eq(links_try(&ledger, &thief, guess, time(NULL), &player),
		                 LINK_WRONG);
	}
	ck_assert(transaction_end(&ledger, NULL));
	for (int i = 0; i < 6; i++)
		ASSERT_SAYS(arcade_ask("laptop", "link 0000-0000-0000-0000"), 1, "is wrong");
	ASSERT_SAYS(scratch_run("cmp before arcade/ledger.db"), 0, "");
	ASSERT_SAYS(arcade_ask("laptop", command.text), 0, "now plays");
}

/* A fair place misses one of its 32 digits in 1,000 codes about once in 10^12 runs. */
TEST(a_code_takes_any_of_32_digits_in_each_of_16_places)
{
	bool seen[sizeof(struct link_code)][128] = {{false}};
	struct ledger ledger;
	int count = 0;

	transaction_begin(&ledger, "arcade", LEDGER_WRITE, LEDGER_WHILE);
	for (int i = 0; i < 1000; i++) {
		const struct link_code code = links_offer(&ledger, 1, 0);

		for (size_t at = 0; code.text[at]; at++) {
			count += code.text[at] != '-' && !seen[at][(int)code.text[at]];
			seen[at][(int)code.text[at]] = true;
		}
	}
	ck_assert(transaction_end(&ledger, NULL));
	ck_assert_int_eq(count, 16 * 32);
}

TEST(a_key_with_something_to_lose_is_told_who_would_gain_what_and_must_confirm)
{
	arcade_enter("stranger", 1, 500);
	arcade_enter("di", 2, 900);
	arcade_enter("di", 3, 100);
	plant("di", MODE_RANKED, 4);
	const struct path command = offer("stranger");
	const struct outcome *warning = arcade_ask("di", command.text);

	ASSERT_SAYS(warning, 1, "is from stranger, who has these keys:\n\n  --player stranger\n");
	ASSERT_SAYS(warning, 1, "all that is di's:\nfinished games (2), saved games (1)");
	ck_assert_str_eq(arrive("di").name.text, "di");
	ASSERT_SAYS(arcade_ask("di", confirmed("di", command).text), 0, "now plays as stranger");
}

TEST(a_folder_alone_is_something_to_lose)
{
	arcade_enter("stranger", 1, 500);
	plant("di", MODE_RANKED, 2);
	ASSERT_SAYS(arcade_ask("di", offer("stranger").text), 1, "saved games (1)");
}

TEST(the_giver_of_a_code_cannot_supply_its_confirmation)
{
	arcade_enter("stranger", 1, 500);
	arcade_enter("accomplice", 2, 500);
	arcade_enter("di", 3, 900);
	const struct path command = offer("stranger");
	const struct path forged[] = {
		file_path(command.text, " confirm", ""),
		file_path(command.text, " confirm yes", ""),
		confirmed("accomplice", command),
	};

	for (size_t i = 0; i < COUNT_OF(forged); i++)
		ASSERT_SAYS(arcade_ask("di", forged[i].text), 1, "nothing is linked yet");

	/* The key and the code, which the giver may know, do not decide it. */
	const struct path real = confirmed("di", command);
	arcade_sql("UPDATE notes SET value = 'another' WHERE name = 'link secret'");
	ASSERT_SAYS(arcade_ask("di", real.text), 1, "nothing is linked yet");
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
	ASSERT_SAYS(link_to_ann("laptop"), 0, "now plays as ann");

	struct store ann = arcade_store("ann");
	ck_assert_int_eq(saves_list(&ann).count, 2);
	ck_assert(scratch_exists(file_path(ann.own.text, "/", "config").text));
	ck_assert(!scratch_exists(arcade_home("laptop").text));
	ck_assert_int_eq(arcade_sql("SELECT count(*) FROM players"), 1);
	ck_assert_int_eq(arcade_sql("SELECT sum(points) FROM games WHERE player = 1"), 1400);
	ck_assert_int_eq(arcade_sql("SELECT sum(points) FROM games WHERE listed"), 900);
}

/* The second time, one is in `save`, which may be found to hold a game of any mode. */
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

	const struct path command = confirmed("laptop", offer("ann"));
	ASSERT_SAYS(arcade_ask("laptop", command.text), 1, "one would be lost");
	ck_assert_int_eq(remove(practice.text), 0);
	ASSERT_SAYS(arcade_ask("laptop", command.text), 0, "now plays");
}

TEST_EACH(a_daily_save_from_release_1_and_a_ranked_save_are_both_kept, 2)
{
	const char *old = nth == 0 ? "laptop" : "ann";
	struct store ann = arcade_store("ann");

	arcade_enter("ann", 1, 500);
	plant(old, MODE_DAILY, 2);
	scratch_run(file_path("cd ", arcade_home(old).text, " && mv save-daily save").text);
	plant(nth == 0 ? "ann" : "laptop", MODE_RANKED, 3);
	ASSERT_SAYS(link_to_ann("laptop"), 0, "now plays");
	ck_assert_int_eq(saves_peek(&ann, MODE_DAILY).id, 2);
	ck_assert_int_eq(saves_peek(&ann, MODE_RANKED).id, 3);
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
	ASSERT_SAYS(link_to_ann("laptop"), 0, "now plays");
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

static void give_ann_a_laptop(void)
{
	arcade_enter("ann", 1, 500);
	ASSERT_SAYS(arcade_ask("laptop", offer("ann").text), 0, "now plays");
}

TEST(a_player_lists_their_keys_and_can_remove_any_but_the_one_in_use)
{
	give_ann_a_laptop();
	arcade_enter("bob", 2, 900);
	ck_assert_str_eq(arcade_ask("ann", "keys")->out,
	                 "--player ann  (this key)\n--player laptop\n");
	ASSERT_SAYS(arcade_ask("ann", "unlink --player ann"), 1, "the key that you came with");
	ASSERT_SAYS(arcade_ask("bob", "unlink --player laptop"), 1, "no key with that");
	ASSERT_SAYS(arcade_ask("ann", "unlink"), 2, "unlink KEY");
	ASSERT_SAYS(arcade_ask("stranger", "keys"), 1, "no player yet");
	ASSERT_SAYS(arcade_ask(NULL, "keys"), 1, "without an SSH key");
	ASSERT_SAYS(arcade_ask("ann", "unlink --player laptop"), 0, "no longer yours");
	ck_assert_str_eq(arcade_ask("ann", "keys")->out, "--player ann  (this key)\n");
}

/* The first time, it is the key that the folder was named after. */
TEST_EACH(a_removed_key_loses_its_visit_and_its_code_and_takes_nothing_along, 2)
{
	const char *gone = nth == 0 ? "ann" : "laptop";
	const char *kept = nth == 0 ? "laptop" : "ann";

	give_ann_a_laptop();
	const struct path code = offer(gone);
	struct rig *rig = trial_start(file_path("exec " ARCADE_HOST, "--play --player ", gone).text,
	                              (struct rig_options){0});

	AWAIT(rig, "SCORE");
	ASSERT_SAYS(arcade_ask(kept, file_path("unlink --player ", gone, "").text), 0, "no longer");
	AWAIT(rig, "to change keys");
	ASSERT_SAYS(arcade_ask(gone, code.text), 1, "wrong");
	ASSERT_SAYS(arcade_ask(gone, "keys"), 1, "no player yet");
	ck_assert(!scratch_exists(arcade_home(gone).text));
	ck_assert_str_eq(arrive(kept).name.text, "ann");

	const struct saved_games saved =
		saves_glance(visitor_home("arcade", arrive(kept).home).text);
	ck_assert_int_eq(saved.count, 1);
	ck_assert_int_eq(arcade_sql("SELECT game FROM recordings JOIN players ON owner = home"),
	                 saved.list[0]);
}
