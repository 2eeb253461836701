#include <unistd.h>

#include "host/arcade.h"

#define LONG_AGO "UPDATE players SET seen = seen - 31 * 86400"

static void open_arcade(void)
{
	arcade_enter("ann", 1, 500);
	arcade_enter("ann", 2, 700);
	arcade_enter("bob", 3, 600);
}

static struct rig *start_playing(const char *player)
{
	struct rig *rig =
		trial_start(file_path("exec " ARCADE_HOST, "--play --player ", player).text,
	                    (struct rig_options){0});

	AWAIT(rig, "SCORE");
	return rig;
}

TEST(bad_words_are_refused_and_a_wrong_folder_is_left_alone)
{
	ASSERT_SAYS(arcade_admin("purge"), 2, "must be players, rename");
	ASSERT_SAYS(arcade_admin("rename ann"), 2, "takes PLAYER NAME");
	ASSERT_SAYS(arcade_admin("ban ''"), 2, "takes PLAYER");
	ASSERT_SAYS(arcade_admin("players all"), 2, "takes nothing more");
	ASSERT_SAYS(arcade_admin("prune 0"), 2, "DAYS must be a number from 1");
	ASSERT_SAYS(arcade_admin("players --scores"), 2, "cannot be used together");
	ASSERT_SAYS(scratch_run("starshrike --admin players"), 2, "needs --host");
	ASSERT_SAYS(arcade_admin("prune 30"), 1, "no arcade in arcade");
	ck_assert(!scratch_exists("arcade"));
}

TEST(a_player_is_listed_and_found_by_id_name_or_fingerprint)
{
	open_arcade();
	arcade_sql("UPDATE keys SET fingerprint = 'SHA256:abc' || char(27) WHERE player = 1");
	ASSERT_SAYS(arcade_admin("players"), 0, "     1  ann                2  ");
	ASSERT_SAYS(arcade_admin("players"), 0, "SHA256:abc?\n");
	arcade_sql("UPDATE keys SET fingerprint = 'SHA256:abc' WHERE player = 1");
	ASSERT_SAYS(arcade_admin("rename SHA256:abc Anna"), 0, "from ann to Anna");
	ASSERT_SAYS(arcade_admin("rename ANNA \"';DROP --\""), 0, "to ';DROP --");
	ASSERT_SAYS(arcade_admin("rename 1 BOB"), 1, "taken");
	ASSERT_SAYS(arcade_admin("rename 1 thirteen-long"), 1, "1 to 12");
	ASSERT_SAYS(arcade_admin("rename carl x"), 1, "no player has");
	ASSERT_SAYS(arcade_ask(NULL, "scores"), 0, "1  ';DROP --");
}

TEST(a_rename_follows_the_rules_and_stored_twins_are_told_apart)
{
	open_arcade();
	ASSERT_SAYS(arcade_admin("rename ann YOU"), 1, "'YOU' is one of the game's own words");
	ASSERT_SAYS(arcade_admin("rename ann Zoe\u0308"), 0, "to Zoë.");
	ASSERT_SAYS(arcade_admin("rename bob ZOE\u0308"), 1, "is taken");
	arcade_sql("UPDATE players SET name = 'Zoe\u0308', folded = 'zoe\u0308' WHERE id = 2");
	ASSERT_SAYS(arcade_admin("unban Zoë"), 0, "player 1,");
	ASSERT_SAYS(arcade_admin("unban Zoe\u0308"), 0, "player 2,");
}

TEST(tables_keep_a_right_to_left_name_between_marks_and_it_can_be_pasted_back)
{
#define MARKED "\u200eדנה\u200e"
	open_arcade();
	arcade_enter_crew("ann", "bob", 4, 900);
	ASSERT_SAYS(arcade_admin("rename bob דנה"), 0, "Renamed");
	ASSERT_SAYS(arcade_ask(NULL, "scores"), 0, "2  " MARKED "                 600");
	ASSERT_SAYS(arcade_ask(NULL, "scores"), 0, "1  ann                 700");
	ASSERT_SAYS(arcade_ask(NULL, "scores crew"), 0, MARKED);
	ASSERT_SAYS(arcade_admin("players"), 0, MARKED);
	ASSERT_SAYS(arcade_admin("scores " MARKED), 0, MARKED);
	ASSERT_SAYS(arcade_ask(NULL, "scores json"), 0, "\"דנה\"");
}

TEST(the_list_and_a_prune_go_on_past_one_batch)
{
	open_arcade();
	arcade_sql("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 398)"
	           " INSERT INTO players (home, seen) SELECT printf('%064d', i), 0 FROM n");
	ASSERT_SAYS(arcade_admin("players | grep -c ' - '"), 0, "400\n");
	ASSERT_SAYS(arcade_admin("prune 30"), 0, "players: 398;");
}

TEST(a_name_that_is_anothers_id_draws_no_command)
{
	open_arcade();
	arcade_admin("rename bob 1");
	ASSERT_SAYS(arcade_admin("remove-player 1"), 1, "say id:1 for that number, or id:2");
	arcade_sql("UPDATE players SET name = 'id:1', folded = 'id:1' WHERE id = 2");
	ASSERT_SAYS(arcade_admin("ban id:1"), 0, "player 1, ann");
}

TEST(a_ban_ends_the_visit_and_shuts_the_door_until_it_is_lifted)
{
	open_arcade();
	struct rig *rig = start_playing("ann");

	ASSERT_SAYS(arcade_admin("ban ann"), 0, "Banned");
	AWAIT(rig, "ended by the host's operator");
	rig = trial_start("exec " ARCADE_HOST "--player ann", (struct rig_options){0});
	AWAIT(rig, "has banned you");
	ck_assert_int_eq(trial_await_exit(rig), 1);
	ASSERT_SAYS(arcade_admin("players"), 0, "banned");
	ASSERT_SAYS(arcade_admin("unban ann"), 0, "Unbanned");
	start_playing("ann");
}

TEST(a_removed_score_gives_its_row_to_the_next_best)
{
	open_arcade();
	ASSERT_SAYS(arcade_admin("scores"), 0, " 2  normal    ann                  700");
	ASSERT_LACKS(arcade_admin("scores")->out, " 500");
	ASSERT_SAYS(arcade_admin("scores ann"), 0, " 1  normal    ann                  500");
	ASSERT_SAYS(arcade_admin("remove-score 2"), 0, "ann's 700");
	ASSERT_SAYS(arcade_admin("remove-score 2"), 1, "no score has");
	ASSERT_SAYS(arcade_admin("scores"), 0, " 500");
	arcade_enter(NULL, 4, 50);
	ASSERT_SAYS(arcade_admin("scores '~guest'"), 0, " 4  normal    ~Guest");
}

TEST(a_player_removed_in_play_leaves_nothing)
{
	open_arcade();
	struct rig *rig = start_playing("ann");

	ASSERT_SAYS(arcade_admin("remove-player ann"), 0, "Removed player 1");
	trial_await_exit(rig);
	ck_assert(!scratch_exists(arcade_home("ann").text));
	ck_assert(scratch_exists(arcade_home("bob").text));
	ck_assert_int_eq(arcade_sql("SELECT count(*) FROM games, keys, players"), 1);
}

TEST(a_damaged_ledger_cannot_aim_a_removal_outside_the_players_folders)
{
	open_arcade();
	scratch_write("precious/file", "");
	arcade_sql("UPDATE players SET home = '../../precious'");
	arcade_admin("remove-player ann");
	ck_assert(scratch_exists("precious/file"));
}

TEST(prune_spares_the_recent_the_ranked_the_banned_and_the_seated)
{
	static const char *const unranked[] = {"idle", "pest", "seated", "recent"};

	arcade_enter("ranked", 1, 500);
	for (size_t i = 0; i < COUNT_OF(unranked); i++)
		arcade_enter(unranked[i], 2 + (int64_t)i, 0);
	arcade_enter(NULL, 10, 100);
	arcade_enter(NULL, 11, 200);
	arcade_sql("UPDATE games SET date = 20000101");
	arcade_enter(NULL, 12, 150);
	arcade_admin("ban pest");
	start_playing("seated");
	arcade_sql(LONG_AGO " WHERE name != 'recent'");
	scratch_write(file_path(arcade_home("stray").text, "/", "config").text, "");
	scratch_run("touch -t 200001010000 arcade/players/*");

	ASSERT_SAYS(arcade_admin("prune 30"), 0,
	            "players: 1; guests' games: 1; folders of no player: 1");
	ASSERT_LACKS(arcade_admin("players")->out, "idle");
	ck_assert(!scratch_exists(arcade_home("idle").text));
	ck_assert(scratch_exists(arcade_home("ranked").text));
	ck_assert_int_eq(arcade_sql("SELECT sum(points) FROM games WHERE kind = 'guest'"), 350);
}

TEST(a_backup_taken_in_play_can_be_hosted)
{
	open_arcade();
	scratch_write("arcade/config", "bell = yes\n");
	scratch_write("arcade/welcome", "Mind the shrike\n");
	struct rig *rig = start_playing("ann");
	struct store bob = arcade_store("bob");
	const struct result late =
		result_of(fixture_game(9, 4321), &bob, name_from(""), clock_date());

	rig_type(rig, "p");
	AWAIT(rig, "PAUSED");
	ck_assert(ledger_keep(&bob, &late, NULL, &bob.error));
	ASSERT_SAYS(arcade_admin("backup copy/"), 0, "");
	ASSERT_SAYS(arcade_admin("backup copy"), 1, "exists");
	ASSERT_SAYS(scratch_run("starshrike --host copy --admin scores bob"), 0, " 4321");
	ASSERT_SAYS(scratch_run("starshrike --host copy --admin players"), 0,
	            "bob                2");
	ck_assert_str_eq(scratch_read("copy/config"), "bell = yes\n");

	rig = trial_start("exec starshrike --host copy --player ann", (struct rig_options){0});
	AWAIT(rig, "> Continue");
	AWAIT(rig, "Mind the shrike");
}

/* SQLite's limit of 512 bytes, less the names of the two files and their journals, is in here. */
TEST_EACH(a_folder_of_any_depth_keeps_its_scores_and_is_backed_up, 26)
{
	struct path folder = file_path(getenv("HOME"), "", "");

	while (strlen(folder.text) < 350)
		text_append(folder.text, sizeof folder.text, "/%0100d", 0);
	text_append(folder.text, sizeof folder.text, "/%0*d", 479 + nth - (int)strlen(folder.text),
	            0);
	ck_assert(file_make_folder(folder.text));
	ck_assert_int_eq(symlink(folder.text, "arcade"), 0);
	open_arcade();
	ASSERT_SAYS(arcade_admin("backup arcade/copy"), 0, "");
	ASSERT_SAYS(scratch_run("starshrike --host arcade/copy --admin players"), 0, "bob");
}

TEST(a_folder_too_deep_for_a_players_files_is_refused_with_the_cause)
{
	struct path folder = {"."};

	while (strlen(folder.text) <= 920)
		text_append(folder.text, sizeof folder.text, "/%045d", 0);
	setenv("FOLDER", folder.text, 1);
	AWAIT(trial_start("starshrike --host $FOLDER; read -r line", (struct rig_options){0}),
	      "longer than 920 bytes");
}

TEST(root_leaves_nothing_of_its_own_in_another_users_folders)
{
	if (geteuid() != 0)
		SKIP("only root can write in another user's folders");
	open_arcade();
	scratch_run("chown -R 65534 . && chmod a+x ..");
	ASSERT_SAYS(arcade_admin("backup copy"), 0, "");
	trial_quit(start_playing("carl"));
	trial_quit(trial_play((struct rig_options){0}));
	ck_assert(scratch_exists(DATA));
	ck_assert_str_eq(scratch_run("find arcade copy .local -user 0")->out, "");
}

TEST(recordings_go_with_their_scores_and_players_and_no_others_do)
{
	arcade_record("ann", 1, 500);
	arcade_record("ann", 2, 700);
	arcade_record("bob", 3, 600);
	arcade_record("idle", 4, 0);
	ASSERT_SAYS(arcade_admin("remove-score 2"), 0, "ann's 700");
	ck_assert(!arcade_has_recording(2));
	ASSERT_SAYS(arcade_fetch("ann"), 0, "\"score\":500,");
	ASSERT_SAYS(arcade_admin("remove-player ann"), 0, "Removed");
	ck_assert(!arcade_has_recording(1) && arcade_has_recording(4));
	arcade_sql(LONG_AGO);
	ASSERT_SAYS(arcade_admin("prune 30"), 0, "players: 1;");
	ASSERT_SAYS(arcade_admin("ban bob"), 0, "Banned");
	ck_assert(!arcade_has_recording(4) && arcade_has_recording(3));
}

TEST(a_removed_players_unfinished_recording_goes_too)
{
	struct rig *rig =
		trial_start("exec " ARCADE_HOST "--player ann --play", (struct rig_options){0});

	arcade_enter("ann", 1, 500);
	AWAIT(rig, "SCORE");
	ASSERT_SAYS(scratch_run("ls arcade/recordings"), 0, ".ssr");
	ASSERT_SAYS(arcade_admin("remove-player ann"), 0, "Removed");
	ck_assert_str_eq(scratch_run("ls arcade/recordings")->out, "");
}

TEST(visitors_get_a_recording_under_its_new_name_and_a_backup_has_it)
{
	arcade_record("rude", 1, 500);
	ASSERT_SAYS(arcade_admin("rename rude Polite"), 0, "Renamed");
	ASSERT_SAYS(arcade_admin("backup copy"), 0, "");
	ASSERT_SAYS(scratch_run("diff -r arcade/recordings copy/recordings &&"
	                        "rm -r arcade && mv copy arcade"),
	            0, "");
	ASSERT_SAYS(arcade_admin("prune 30"), 0, "players: 0;");
	ASSERT_SAYS(arcade_fetch("polite"), 0, "{\"name\":\"Polite\",\"score\":500,");
	ck_assert_int_eq(scratch_run("grep -q rude got")->status, 1);
	ASSERT_SAYS(arcade_admin("remove-player polite"), 0, "Removed");
	ck_assert(!arcade_has_recording(1));
}
