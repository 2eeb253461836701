/* The arena as a script and an operator see it: simulated rounds and the crew table. */
#include "host/arcade.h"
#include "recording/flown.h"

#define RIVALS "starshrike --mode rivals --pilot novice "

static int count_of(const char *text, const char *part)
{
	int count = 0;

	for (; (text = strstr(text, part)); text++)
		count++;
	return count;
}

static long number_after(const char *json, const char *label)
{
	ASSERT_CONTAINS(json, label);
	return strtol(strstr(json, label) + strlen(label), NULL, 10);
}

TEST(a_simulated_round_depends_on_its_seed_alone_and_stores_nothing)
{
	const struct outcome *outcome = scratch_run(
		RIVALS "--simulate 2 --seed 7 >two && wc -l <two && " RIVALS
		       "--simulate 1 --seed 8 >one && tail -n 1 two | cmp - one && cat one");

	ASSERT_SAYS(outcome, 0, "2\n{\"seed\":8,\"mode\":\"rivals\",");
	ck_assert_int_eq(count_of(outcome->out, "\"seat\":"), 4);
	ck_assert(!scratch_exists(".local"));
}

TEST(each_ship_has_its_pilot_and_style_and_the_last_listed_stands_for_the_rest)
{
	const char *json =
		scratch_run(RIVALS
	                    "--simulate 1 --ships 3 --pilot idle,expert,idle --style camp,mixed")
			->out;
	const char *second = strstr(json, "{\"seat\":2,\"pilot\":\"expert\",\"style\":\"mixed\",");

	ASSERT_CONTAINS(json, "[{\"seat\":1,\"pilot\":\"idle\",\"style\":\"camp\",");
	ASSERT_CONTAINS(json, "{\"seat\":3,\"pilot\":\"idle\",\"style\":\"mixed\",");
	ck_assert(second && count_of(json, "\"seat\":") == 3);
	ck_assert(count_of(json, "\"won\":true") == 1 && number_after(second, "\"place\":") == 1);
	ck_assert_int_eq(number_after(json, "\"score\":"), number_after(second, "\"score\":"));
}

TEST(a_crews_score_is_the_sum_of_its_ships_and_its_recording_says_the_same)
{
	const char *json =
		scratch_run("starshrike --simulate 1 --mode crew --pilot random --record run")->out;
	const long score = number_after(json, "\"score\":");
	const long first = number_after(strstr(json, "\"seat\":1"), "\"score\":");
	const long second = number_after(strstr(json, "\"seat\":2"), "\"score\":");

	ck_assert(first > 0 && second > 0 && score == first + second);
	json = scratch_run("starshrike --replay run --info")->out;
	ck_assert_int_eq(number_after(json, "\"score\":"), score);
	ASSERT_CONTAINS(json, "\"complete\":true,\"first_tick\":0,\"mode\":\"crew\"");
	ck_assert_int_eq(count_of(json, "\"seat\":"), 2);
	ck_assert_int_eq(
		number_after(json, "{\"seat\":2,\"name\":\"Bittern\",\"computer\":true,\"score\":"),
		second);
}

TEST(the_crew_table_is_printed_only_when_it_is_asked_for)
{
	ck_assert_str_eq(scratch_run("starshrike --scores=json --mode crew")->out, "[]\n");
	ck_assert_str_eq(arcade_ask(NULL, "scores crew json")->out, "[]\n");
	ck_assert(!scratch_exists(".local") && !scratch_exists("arcade"));
	arcade_enter_crew("ann", "b\\b", 1, 500);
	ck_assert_str_eq(arcade_ask(NULL, "scores json")->out, "[]\n");
	ck_assert_str_eq(
		arcade_ask(NULL, "scores crew json")->out,
		"[\n{\"table\":\"crew\",\"place\":1,\"score\":500,\"wave\":3,\"date\":\"2030-01-31\","
		"\"pilots\":[{\"name\":\"ann\",\"guest\":false,\"computer\":false},"
		"{\"name\":\"b\\\\b\",\"guest\":false,\"computer\":false},"
		"{\"name\":\"Cy\",\"guest\":true,\"computer\":false},"
		"{\"name\":\"Egret\",\"guest\":false,\"computer\":true}],"
		"\"voyage\":{\"hull\":\"skiff\",\"saved_percent\":0,\"won\":false,\"grade\":null}}\n]\n");
	arcade_enter_crew("di", "ann", 2, 900);
	ck_assert_str_eq(scratch_run(ARCADE_HOST "--scores --mode crew")->out,
	                 "PLACE      SCORE  WAVE  DATE        CREW\n"
	                 "    1        900     3  2030-01-31  di, ann, ~Cy, Egret (cpu)\n"
	                 "    2        500     3  2030-01-31  ann, b\\b, ~Cy, Egret (cpu)\n");
	ASSERT_SAYS(arcade_ask(NULL, "scores crew"), 0, "1        900");
}

TEST(the_rivals_table_and_the_months_are_printed_when_they_are_asked_for)
{
	struct round_result old = flown_result(1, MODE_RIVALS, 100, "BAC");

	ck_assert_str_eq(scratch_run("starshrike --scores=json --mode rivals")->out, "[]\n");
	old.date = 20200131;
	flown_enter(old);
	old.game = 2;
	old.mode = MODE_CREW;
	flown_enter(old);
	flown_rivals(3, "AB");
	flown_crew(4, 50, "C");
	scratch_run("mv data arcade");
	ck_assert_str_eq(arcade_ask(NULL, "scores rivals")->out, "PLACE  RATING  BEATEN  NAME\n"
	                                                         "    1      45       2  Bob\n"
	                                                         "    1      45       2  Ann\n");

	const char *month =
		"[\n{\"table\":\"rivals\",\"place\":1,\"name\":\"Ann\",\"rating\":25,\"beaten\":1}\n]\n";
	ck_assert_str_eq(arcade_ask(NULL, "scores rivals month json")->out, month);
	ck_assert_str_eq(arcade_ask(NULL, "Scores  JSON month rivals")->out, month);
	ck_assert_str_eq(scratch_run(ARCADE_HOST "--scores=json --mode rivals --month")->out,
	                 month);
	ASSERT_SAYS(arcade_ask(NULL, "scores crew"), 0, "2         50");
	ASSERT_SAYS(arcade_ask(NULL, "scores crew month"), 0, "1         50");
	ASSERT_SAYS(arcade_ask(NULL, "scores month json"), 0, "[]");
	ck_assert_int_eq(arcade_ask(NULL, "scores crew rivals")->status, 2);
	ck_assert_int_eq(arcade_ask(NULL, "scores months")->status, 2);
}

TEST(an_operator_lists_renames_and_removes_a_crews_run)
{
	arcade_enter_crew("ann", "bob", 1, 500);
	arcade_enter_crew("di", "bob", 2, 900);
	ASSERT_SAYS(arcade_admin("rename bob Rob"), 0, "Renamed");
	ASSERT_SAYS(
		arcade_admin("scores"), 0,
		" 2  crew      di                   900     3  2030-01-31  with Rob, ~Cy, Egret (cpu)\n");
	ASSERT_SAYS(arcade_admin("scores ann"), 0, " 1  crew      ann ");
	ASSERT_LACKS(arcade_admin("scores ann")->out, "900");
	ASSERT_SAYS(arcade_admin("remove-score 2"), 0, "a round of 900 points");
	ASSERT_SAYS(arcade_admin("remove-score 2"), 1, "no score has");
	ASSERT_SAYS(arcade_ask(NULL, "scores crew"), 0,
	            "1        500     3  2030-01-31  ann, Rob,");
}

TEST(a_run_outlasts_a_prune_a_backup_and_the_removal_of_one_of_its_pilots)
{
	arcade_enter_crew("ann", "bob", 1, 500);
	arcade_sql("UPDATE players SET seen = 0");
	ASSERT_SAYS(arcade_admin("prune 30"), 0, "players: 0;");
	ASSERT_SAYS(arcade_admin("remove-player ann"), 0, "Removed");
	ASSERT_SAYS(arcade_admin("backup copy"), 0, "");

	const struct outcome *table = scratch_run("starshrike --host copy --scores --mode crew");
	ASSERT_SAYS(table, 0, "bob");
	ASSERT_LACKS(table->out, "ann");
}
