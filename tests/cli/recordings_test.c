/* --record and --replay on the real binary, as a script sees them. */
#include "cli/options.h"
#include "host/arcade.h"
#include "recording/recording.h"

#define SIMULATE "starshrike --simulate 1 --pilot idle --seed 3 "
#define INFO "starshrike --replay game --info"

static struct options parse(char *const *arguments)
{
	static struct options options;

	ck_assert(options_parse(&options, arguments));
	return options;
}

#define PARSE(...) parse((char *const[]){__VA_ARGS__, NULL})

TEST(an_optional_value_is_the_next_word_unless_that_is_an_option)
{
	ck_assert(PARSE("--watch", "--host", "x").launch.watch);
	ck_assert_str_eq(PARSE("--watch", "--host", "x").launch.sought.text, "");
	ck_assert_str_eq(PARSE("--host", "x", "--watch").launch.sought.text, "");
	ck_assert_str_eq(PARSE("--watch", "Ann Lee", "--host", "x").launch.sought.text, "Ann Lee");
	ck_assert_str_eq(PARSE("--watch=-x-", "--host", "x").launch.sought.text, "-x-");
}

TEST(a_cast_takes_its_size_and_times)
{
	const struct cast_options usual = PARSE("--replay", "x", "--cast", "-").cast;
	const struct cast_options chosen =
		PARSE("--replay", "x", "--cast=y", "--size=100X30", "--from=75", "--to=2:05").cast;

	ck_assert(usual.width == 80 && usual.height == 24 && usual.from == 0 && usual.to == 0);
	ck_assert(chosen.width == 100 && chosen.height == 30);
	ck_assert(chosen.from == 75 && chosen.to == 125);
}

TEST(recording_leaves_a_simulation_as_it_was_and_info_agrees_with_it)
{
	ASSERT_SAYS(scratch_run(SIMULATE ">plain && " SIMULATE "--record game | cmp - plain"), 0,
	            "");
	const char *line = scratch_read("plain");
	const char *score = strstr(line, "\"score\"");
	char wanted[128];

	text_format(wanted, sizeof wanted, "{\"name\":\"Autopilot\",%.*s\"complete\":true,",
	            (int)(strstr(line, "\"rescued\"") - score), score);
	ASSERT_SAYS(scratch_run(INFO), 0, wanted);
	ASSERT_SAYS(scratch_run("head -c $(($(wc -c <game) / 2)) game >half &&"
	                        "starshrike --replay half --info"),
	            0, "\"complete\":false");
	ck_assert(!scratch_exists(".local"));
}

TEST(info_is_json_whatever_the_name)
{
	scratch_run(SIMULATE "--record game");
	ck_assert(recording_rename("game", (struct name){"\\\"\033%s鳥\\"}));
	ASSERT_SAYS(scratch_run(INFO), 0, "{\"name\":\"\\\\'?%s鳥\\\\\",\"score\":");
}

TEST(a_cast_needs_no_terminal)
{
	ASSERT_SAYS(scratch_run(SIMULATE "--record game >line && starshrike --replay game --cast - "
	                                 "--size 50x20 --to 1 >cast && head -n 1 cast | tr -d ' '"),
	            0, "{\"version\":2,\"width\":50,\"height\":20");
}

TEST(a_file_that_will_not_do_is_named_before_any_terminal_is_needed_and_left_alone)
{
	scratch_write("game", "Dear diary, today I was eaten by a shrike.\n");
	ASSERT_SAYS(scratch_run("starshrike --replay missing"), 1, "No such file");
	ASSERT_SAYS(scratch_run("starshrike --replay game"), 1, "recording");
	ASSERT_SAYS(scratch_run(INFO), 1, "recording");
	ASSERT_SAYS(scratch_run("starshrike --replay game --cast out"), 1, "recording");
	ASSERT_SAYS(scratch_run(SIMULATE "--record game"), 1, "recording");
	ASSERT_SAYS(scratch_run(SIMULATE "--record missing/game"), 1, "No such file");
	ASSERT_CONTAINS(scratch_read("game"), "Dear diary");
	ck_assert(!scratch_exists("out"));
}

TEST(a_recording_that_cannot_be_written_whole_is_a_failure)
{
	ASSERT_SAYS(scratch_run("(ulimit -f 2; " SIMULATE "--record game)"), 1, "too large");
}

TEST_EACH(a_game_on_a_terminal_is_recorded_and_plays_back, 2)
{
	struct rig *rig = trial_start(nth == 0 ? "exec " PLAY " --record game"
	                                       : "exec starshrike --demo --seed 1 --record game",
	                              (struct rig_options){0});

	AWAIT(rig, "SCORE");
	trial_quit(rig);
	ASSERT_SAYS(scratch_run(INFO), 0, nth == 0 ? "\"mode\":\"practice\"" : "\"mode\":\"demo\"");
	ASSERT_SAYS(scratch_run("starshrike --replay last --info"), nth,
	            nth == 0 ? "\"seed\":1," : "no game of yours");

	rig = trial_start("exec starshrike --replay game", (struct rig_options){0});
	AWAIT(rig, "SCORE");
	rig_type(rig, "q");
	ck_assert_int_eq(trial_await_exit(rig), 0);
	ASSERT_RESTORED(rig);
}

TEST(leaving_before_any_game_says_that_nothing_was_recorded)
{
	struct rig *rig = trial_start("exec starshrike --record game", (struct rig_options){0});

	AWAIT(rig, "> New game");
	rig_type(rig, "q");
	AWAIT(rig, "no solo game was played, so game was not written");
	ck_assert_int_eq(trial_await_exit(rig), 0);
	ck_assert(!scratch_exists("game"));
}

TEST(on_a_host_the_last_game_is_the_named_players)
{
	arcade_record("ann", 1, 700);
	arcade_record("ann", 2, 500);
	arcade_record("bob", 3, 600);
	ASSERT_SAYS(scratch_run(ARCADE_HOST "--player ann --replay last --info"), 0,
	            "{\"name\":\"ann\",\"score\":500,");
	ASSERT_SAYS(scratch_run(ARCADE_HOST "--player carl --replay last --info"), 1,
	            "no game of carl");
	ASSERT_SAYS(scratch_run(ARCADE_HOST "--replay last --info"), 1, "needs --player");
}
