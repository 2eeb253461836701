/* The command line of the real binary, as a script sees it. */
#include "saves/fixture.h"
#include "trials/trial.h"

static const struct {
	const char *arguments, *named;
} mistakes[] = {
	{"--bogus", "unknown option '--bogus'"},
	{"-x", "'-x'"},
	{"play", "unexpected argument 'play'"},
	{"-- --play", "unexpected argument '--play'"},
	{"--s 1", "ambiguous option '--s'"},
	{"--seed", "--seed needs a value"},
	{"--seed banana", "--seed must be a whole number from 0 to 4294967295, not 'banana'"},
	{"--seed=4294967296", "'4294967296'"},
	{"--seed -1", "'-1'"},
	{"--wave 0", "--wave must be"},
	{"--play=yes", "--play takes no value"},
	{"--difficulty brutal", "easy, normal or hard, not 'brutal'"},
	{"--color=purple", "'purple'"},
	{"--fps 0", "--fps must be"},
	{"--renderer sixel", "auto, curses or direct, not 'sixel'"},
	{"--simulate 0", "--simulate must be"},
	{"--simulate 1 --pilot ace", "'ace'"},
	{"--simulate 1 --bank 2", "adaptive, 1, 3, 5 or all, not '2'"},
	{"--hull yacht", "skiff, dart, barge or warden, not 'yacht'"},
	{"--arena --hull dart", "--arena and --hull"},
	{"--upgrades none", "--upgrades needs --simulate"},
	{"--simulate 1 --upgrades twin,wings", "no upgrade is called 'wings'"},
	{"--simulate 1 --upgrades twin,none", "no upgrade is called 'none'"},
	{"--simulate 1 --upgrades twin,", "no upgrade is called ''"},
	{"--simulate 1 --upgrades twin,whip,Twin", "lists twin twice"},
	{"--simulate 1 --upgrades hush,twin,decoy", "hush and decoy, but a ship holds only one"},
	{"--simulate 1 --upgrades twin,whip,barbs,flare,magnet,aegis,hush,blood",
         "more than the 7"},
	{"--simulate 1 --mode rivals --upgrades none", "no --hull or --upgrades"},
	{"--scores=xml", "'xml'"},
	{"--daily --seed 1", "--daily and --seed"},
	{"--daily --difficulty hard", "--difficulty"},
	{"--player ann", "--player needs --host"},
	{"--info", "--info needs --replay"},
	{"--cast out", "--cast needs --replay"},
	{"--replay x --size 80x24", "--size needs --cast"},
	{"--replay x --info --from 1", "--from needs --cast"},
	{"--replay x --info --cast out", "--info and --cast"},
	{"--replay x --play", "--replay and --play"},
	{"--replay x --seed 1", "--replay and --seed"},
	{"--replay x --record y", "--replay and --record"},
	{"--replay --info", "--replay needs a value"},
	{"--replay - --info", "cannot read standard input"},
	{"--replay x --cast - --size 39x16", "--size must be COLSxROWS, from 40x16"},
	{"--replay x --cast - --size 80x99999", "'80x99999'"},
	{"--replay x --cast - --size 80", "'80'"},
	{"--replay x --cast - --from 1:60", "--from must be whole seconds or M:SS"},
	{"--replay x --cast - --to 1.5", "'1.5'"},
	{"--replay x --cast - --from 1:01 --to 61", "--to must be later"},
	{"--replay x --cast - --to 0", "--to must be later"},
	{"--record --play", "--record needs a value"},
	{"--record - --play", "cannot write to standard output"},
	{"--record x --simulate 2", "--simulate must be 1"},
	{"--record x --scores", "--record and --scores"},
	{"--watch", "--watch needs --host"},
	{"--host x --watch --play", "--watch and --play"},
	{"--host x --watch thirteen-long", "at most 12 characters"},
	{"--max-watchers 1", "--max-watchers needs --host"},
	{"--host x --max-recordings 1G", "--max-recordings must be"},
	{"--arena thirteen-long", "1 to 12 printable characters"},
	{"--arena \"$(printf 'a\\033b')\"", "1 to 12 printable characters"},
	{"--arena ' '", "1 to 12 printable characters"},
	{"--arena --mode daily", "--mode must be crew or rivals, not 'daily'"},
	{"--join ann --arena", "--arena and --join"},
	{"--join ann --mode crew", "--join and --mode"},
	{"--join thirteen-long", "at most 12 characters"},
	{"--join ''", "--join must not be empty"},
	{"--arena --play", "--arena and --play"},
	{"--arena --seed 1", "--arena and --seed"},
	{"--arena --difficulty hard", "its --difficulty is normal"},
	{"--arena --record x", "a room records its own rounds"},
	{"--host x --watch --arena", "--watch and --arena"},
	{"--mode rivals", "--mode needs --arena, --simulate or --scores"},
	{"--month", "--month needs --scores"},
	{"--simulate 1 --ships 2", "--ships needs --mode"},
	{"--simulate 1 --mode crew --ships 9", "--ships must be a whole number from 1 to 8"},
	{"--simulate 1 --mode crew --wave 2", "for the solo game"},
	{"--simulate 1 --pilot idle,idle", "needs --simulate and --mode"},
	{"--simulate 1 --mode crew --pilot idle,", "--pilot must be"},
	{"--simulate 1 --mode crew --style rob,ace,rob", "not 'ace'"},
	{"--simulate 1 --mode crew --ships 1 --style rob,rob", "more ships than --ships"},
	{"--style rob,rob,rob,rob,rob,rob,rob,rob,rob", "more than a room's 8 ships"},
	{"--max-rooms 1", "--max-rooms needs --host"},
	{"--host x --max-rooms 65", "from 0 to 64"},
	{"--host ''", "--host must not be empty"},
	{"--config missing", "missing: No such file"},
	{"--config /dev/zero", "over the limit"},
	{"\"--$(printf '\\033[2J%%n')\"", "'--?[2J%n'"},
};

TEST_EACH(a_bad_option_or_value_is_named_with_status_2, COUNT_OF(mistakes))
{
	const struct outcome *outcome =
		scratch_run(file_path("starshrike", " ", mistakes[nth].arguments).text);

	ck_assert_int_eq(outcome->status, 2);
	ck_assert_str_eq(outcome->out, "");
	ASSERT_CONTAINS(outcome->err, mistakes[nth].named);
}

TEST(help_and_version_go_to_standard_output_even_with_a_broken_settings_file)
{
	scratch_write(".config/starshrike/config", "nonsense");
	ASSERT_CONTAINS(scratch_run("starshrike --help")->out, "Usage: starshrike");
	const struct outcome *outcome = scratch_run("starshrike --vers");
	ck_assert_int_eq(outcome->status, 0);
	ck_assert_str_eq(outcome->out, "starshrike " PACKAGE_VERSION "\n");
}

TEST(output_that_cannot_be_written_is_a_failure)
{
	ck_assert_int_eq(scratch_run("starshrike --version >&-")->status, 1);
}

TEST(a_bad_settings_file_is_named_with_its_line_before_any_terminal_is_needed)
{
	scratch_write("xdg/starshrike/config", "bell = on\nfps = fast\n");
	const struct outcome *outcome = scratch_run("XDG_CONFIG_HOME=$PWD/xdg starshrike");
	ck_assert_int_eq(outcome->status, 2);
	ASSERT_CONTAINS(outcome->err, "/xdg/starshrike/config:2: fps must be");
}

TEST(a_name_in_the_settings_that_poses_as_the_games_text_is_dropped_with_its_cause)
{
	scratch_write("config", "name = YOU\n");
	struct rig *rig = trial_start("exec starshrike --config config", (struct rig_options){0});

	AWAIT(rig, "The name in your settings is one of the game's own words");
}

TEST(the_machines_settings_are_found_and_a_mistake_there_names_that_file)
{
	scratch_write("etc/starshrike/config", "fps = 10\nbell = on\n");
	scratch_write(".config/starshrike/config", "fps = 5\n");
	const struct outcome *outcome =
		scratch_run("XDG_CONFIG_DIRS=$PWD/etc starshrike --print-config");
	ASSERT_CONTAINS(outcome->out, "\nbell = yes\n");
	ASSERT_CONTAINS(outcome->out, "\nfps = 5\n");
	scratch_write("etc/starshrike/config", "fps = fast\n");
	ASSERT_CONTAINS(scratch_run("XDG_CONFIG_DIRS=$PWD/etc starshrike")->err,
	                "/etc/starshrike/config:1: fps");
}

TEST(options_override_the_file_and_print_config_shows_the_result)
{
	scratch_write(".config/starshrike/config", "difficulty = easy\nbell = on\n");
	const struct outcome *outcome = scratch_run(
		"starshrike --print-config --difficulty=HARD --color never --renderer curses >mine &&"
		"starshrike --config mine --print-config | cmp - mine && cat mine");
	ck_assert_int_eq(outcome->status, 0);
	ASSERT_CONTAINS(outcome->out, "\ndifficulty = hard\n");
	ASSERT_CONTAINS(outcome->out, "\nbell = yes\n");
	ASSERT_CONTAINS(outcome->out, "\ncolor = never\n");
	ASSERT_CONTAINS(outcome->out, "\nrenderer = curses\n");
}

TEST(simulate_prints_a_line_for_each_seed_the_same_each_time_and_stores_nothing)
{
	static const char *const fields[] = {
		"seed",        "pilot",      "difficulty", "score",   "wave",  "ticks",
		"rescued",     "eaten",      "kills",      "lost_to", "hash",  "bank",
		"shrike_seen", "eaten_seen", "won",        "hull",    "route", "upgrades"};
	const struct outcome *outcome = scratch_run(
		"starshrike --simulate 3 --seed 7 --pilot novice >three && wc -l <three &&"
		"starshrike --simulate 1 --seed 9 --pilot novice >one && tail -n 1 three | cmp - one && cat one");

	ck_assert_int_eq(outcome->status, 0);
	ASSERT_CONTAINS(outcome->out, "3\n{\"seed\":9,");
	for (size_t i = 0; i < COUNT_OF(fields); i++)
		ASSERT_CONTAINS(outcome->out, file_path("\"", fields[i], "\":").text);
	ck_assert(!scratch_exists(".local"));
}

static long field_of(const char *json, const char *name)
{
	return strtol(strstr(json, name) + strlen(name) + strlen("\":"), NULL, 10);
}

TEST(simulate_takes_a_banking_rule_and_counts_what_was_seen_of_the_shrike)
{
	const char *json = scratch_run("starshrike --simulate 1 --pilot novice --bank all")->out;
	const long score = field_of(json, "score");

	ASSERT_CONTAINS(json, "\"bank\":\"all\"");
	ck_assert(field_of(json, "shrike_seen") > 0 &&
	          field_of(json, "shrike_seen") < field_of(json, "ticks"));
	ck_assert(field_of(json, "eaten_seen") > 0 &&
	          field_of(json, "eaten_seen") <= field_of(json, "eaten"));
	json = scratch_run("starshrike --simulate 1 --pilot novice")->out;
	ASSERT_CONTAINS(json, "\"bank\":\"adaptive\"");
	ck_assert_int_ne(field_of(json, "score"), score);
}

TEST(simulate_stops_at_the_ending_with_a_whole_recording)
{
	const char *json =
		scratch_run(
			"starshrike --simulate 9 --wave 15 --difficulty easy | grep -m 1 '\"won\":true'")
			->out;
	char command[160];

	ASSERT_CONTAINS(json, "\"wave\":15,");
	ASSERT_CONTAINS(json, "\"hull\":\"skiff\",\"route\":[\"shallows\",\"");
	text_format(command, sizeof command,
	            "starshrike --simulate 1 --wave 15 --difficulty easy --seed %ld --record won &&"
	            "starshrike --replay won --info",
	            field_of(json, "seed"));
	ASSERT_CONTAINS(scratch_run(command)->out, "\"complete\":true");
	ASSERT_CONTAINS(
		scratch_run("starshrike --simulate 1 --pilot idle")->out,
		"\"won\":false,\"hull\":\"skiff\",\"route\":[\"shallows\"],\"upgrades\":[]}");
}

TEST_EACH(simulated_pilots_get_the_hull_and_upgrades_that_are_asked_for, 5)
{
	static const char *const cases[][2] = {
		{"--hull Dart", "\"hull\":\"dart\""},
		{"--upgrades none --wave 9", "\"upgrades\":[]"},
		{"--upgrades none --upgrades random", "\"upgrades\":[\""},
		{"--upgrades 'Twin, hush'", "\"upgrades\":[\"twin\",\"hush\"]"},
		{"--mode crew --upgrades magnet", "\"upgrades\":[\"magnet\"]}],\"won\":"}};

	ASSERT_CONTAINS(
		scratch_run(file_path("starshrike --simulate 1 --pilot novice ", cases[nth][0], "")
	                            .text)
			->out,
		cases[nth][1]);
}

TEST(the_daily_seed_is_the_utc_date_in_any_time_zone)
{
	ck_assert_int_eq(
		scratch_run(
			"for TZ in EAST-14 WEST+12; do export TZ; before=$(date -u +%Y%m%d);"
			"starshrike --daily --simulate 1 --pilot idle >out;"
			"grep -e \"seed.:$before,\" -e \"seed.:$(date -u +%Y%m%d),\" out || exit 1; done")
			->status,
		0);
}

TEST(scores_print_as_text_and_as_json)
{
	ck_assert_str_eq(scratch_run("starshrike --scores=json")->out, "[]\n");
	scratch_write(DATA "/scores",
	              "format = 1\n[score]\ntable = hard\nname = é\\\033\nscore = 1200\nwave = 3\n"
	              "date = 2030-01-31\nseed = 5\ngame = 1\n");
	ck_assert_str_eq(scratch_run("starshrike --scores")->out,
	                 "TABLE  PLACE  NAME              SCORE  WAVE  DATE              SEED\n"
	                 "hard       1  é\\?                1200     3  2030-01-31           5"
	                 "  [earlier rules]\n");
	ck_assert_str_eq(
		scratch_run("starshrike --scores=json")->out,
		"[\n{\"table\":\"hard\",\"place\":1,\"name\":\"é\\\\?\",\"score\":1200,\"wave\":3,"
		"\"date\":\"2030-01-31\",\"seed\":5,\"guest\":false,\"pauses\":null,\"voyage\":null}\n]\n");
	scratch_write(DATA "/scores", "format = 2\n");
	ck_assert_int_eq(scratch_run("starshrike --scores")->status, 1);
}
