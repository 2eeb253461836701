/* A `scores` file, names and player folders from before the ledger, coming into it. */
#include "ledger/entries.h"
#include "ledger/migrate.h"

static struct scores scores;
static struct parse_error parse_error;

#define ENTRY(name, score, game)                                                                   \
	"[score]\ntable = normal\nname = " name "\nscore = " score                                 \
	"\nwave = 2\ndate = 2030-01-31\nseed = 5\ngame = " game "\n"
#define OLD_FILE                                                                                   \
	"format = 1\n" ENTRY("Ann", "300", "9") ENTRY("Bob", "300", "2") ENTRY("Ann", "100", "3")

TEST(the_version_1_sample_comes_over_whole_and_is_left_in_place)
{
	static const struct score old[] = {
		{101, TABLE_EASY, 9150, 7, 20261224, 48151, PAUSES_UNKNOWN, .name = {"Zoë"}},
		{INT64_MAX, TABLE_NORMAL, 31200, 14, 20261225, UINT32_MAX, PAUSES_UNKNOWN,
	         .name = {"Ann Lee"}},
		{103, TABLE_NORMAL, 480, 2, 20261225, 0, PAUSES_UNKNOWN, .name = {"x # y"}},
		{104, TABLE_HARD, 2200, 3, 20261225, 7, PAUSES_UNKNOWN, .name = {"Player"}},
		{105, TABLE_DAILY, 5100, 5, 20261225, 20261225, PAUSES_UNKNOWN, .name = {"Guest"}},
	};
	struct store store = entries_local();
	const struct path sample = scratch_source("tests/samples/scores-1");

	scratch_write("data/scores", scratch_read(sample.text));
	entries_finish(&store, 0, "Ann");
	ck_assert_str_eq(scratch_read("data/scores"), scratch_read(sample.text));
	scratch_run("rm data/scores");
	ck_assert(ledger_scores(&store, &scores, &store.error));
	ck_assert_int_eq(scores.count, COUNT_OF(old));
	for (int i = 0; i < scores.count; i++) {
		const struct score *was = &old[i];
		const struct score *is = &scores.list[i];

		ck_assert_str_eq(is->name.text, was->name.text);
		ck_assert(is->table == was->table && is->points == was->points &&
		          is->wave == was->wave);
		ck_assert(is->date == was->date && is->seed == was->seed && is->game == was->game);
		ck_assert(is->pauses == was->pauses && is->guest == was->guest);
	}
}

TEST(old_rows_keep_their_names_and_places_on_a_host)
{
	struct store store = entries_visitor(1);

	scratch_write("data/scores", OLD_FILE);
	ck_assert_int_eq(entries_finish(&store, 300, "Cy").place, 3);
	ck_assert_str_eq(entries_tables(), "Ann 300, Bob 300, Cy 300, Ann 100");
}

TEST(reading_old_scores_creates_nothing)
{
	scratch_write("data/scores", OLD_FILE);
	ck_assert_str_eq(entries_tables(), "Ann 300, Bob 300, Ann 100");
	ck_assert_str_eq(scratch_run("ls -A data")->out, "scores\n");
}

TEST(old_scores_are_read_once)
{
	struct store store = entries_local();

	scratch_write("data/scores", OLD_FILE);
	entries_finish(&store, 200, "New");
	entries_sql("DELETE FROM games WHERE id = 2");
	scratch_write("data/scores", OLD_FILE ENTRY("Xx", "50", "4"));
	ck_assert_str_eq(entries_tables(), "Ann 300, New 200, Ann 100");
}

static void plant_player(int number, const char *file)
{
	scratch_write(file_path("data/players/", entries_key(number).hex, "/player").text, file);
}

static struct arrival arrive(int number, int former)
{
	struct store store = entries_visitor(number);

	if (former)
		store.visitor.former = entries_key(former);
	return ledger_arrive("data", &store.visitor, &store.error);
}

TEST(an_old_player_keeps_a_name_that_would_be_refused_today)
{
	plant_player(1, "format = 1\nname = *Otto*\n");
	ck_assert_str_eq(arrive(1, 0).name.text, "*Otto*");
}

TEST(an_old_players_name_is_theirs_before_they_come_back)
{
	struct store stranger = entries_visitor(9);

	plant_player(1, "format = 1\nname = Ann\n");
	plant_player(2, "junk");
	ck_assert_int_eq(ledger_sign(&stranger, 0, name_from("ann"), &stranger.error),
	                 NAMING_REFUSED);
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM players"), 3);
	ck_assert_str_eq(arrive(1, 0).name.text, "Ann");

	/* Folders that appear after the first import. */
	plant_player(3, "format = 1\nname = Cy\n");
	plant_player(4, "format = 1\nname = ANN\n");
	ck_assert_str_eq(arrive(3, 0).name.text, "Cy");
	ck_assert_str_eq(arrive(4, 0).name.text, "");
}

TEST_EACH(a_key_that_was_known_by_another_digest_keeps_its_folder, 2)
{
	struct store other = entries_visitor(9);

	if (nth)
		entries_finish(&other, 100, "");
	plant_player(1, "format = 1\nname = Ann\n");
	ck_assert_str_eq(arrive(2, 1).home.hex, entries_key(1).hex);
	ck_assert_str_eq(arrive(2, 7).home.hex, entries_key(1).hex);
	ck_assert_str_eq(arrive(2, 7).name.text, "Ann");
}

TEST(a_stranger_at_the_door_leaves_no_trace)
{
	struct store other = entries_visitor(9);

	ck_assert_str_eq(arrive(1, 0).home.hex, entries_key(1).hex);
	ck_assert(!scratch_exists("data"));
	entries_finish(&other, 100, "");
	arrive(1, 0);
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM keys"), 1);
}

TEST(the_local_name_comes_over_until_another_is_signed)
{
	struct store store = entries_local();

	scratch_write("data/player", "format = 1\nname = Ann\n");
	ck_assert_str_eq(ledger_name(&store, &store.error).text, "Ann");
	ledger_sign(&store, entries_finish(&store, 100, "Ann").own.game, name_from("Bob"),
	            &store.error);
	ck_assert_str_eq(ledger_name(&store, &store.error).text, "Bob");
	ck_assert_str_eq(entries_tables(), "Bob 100");
}

TEST(the_readable_scores_of_a_damaged_file_are_taken_and_the_file_is_left)
{
	static const char damaged[] =
		"format = 1\n" ENTRY("Ann", "300", "1") "\x01 junk\n" ENTRY("Bob", "lots", "2")
			ENTRY("Cy", "100", "3") "[score]\ntable = normal\ndate = 2030-13-01\nna";
	struct store store = entries_local();

	scratch_write("data/scores", damaged);
	entries_finish(&store, 200, "New");
	ASSERT_CONTAINS(store.error.text, "data/scores:10:");
	ck_assert_str_eq(entries_tables(), "Ann 300, New 200, Cy 100");
	ck_assert_str_eq(scratch_read("data/scores"), damaged);
}

TEST_EACH(games_wait_until_the_old_scores_can_be_read, 2)
{
	struct store store = entries_local();
	const struct result result = entries_result(&store, 200, "New");
	struct standing standing;
	struct error error;

	scratch_write(nth ? "data/scores/folder" : "data/scores", "format = 99\n");
	ck_assert(ledger_keep(&store, &result, NULL, NULL));
	ck_assert(!ledger_enter(&store, &result, &standing, &error));
	ASSERT_CONTAINS(error.text, nth ? "Is a directory (data/scores)" : "newer version");
	scratch_run("rm -r data/scores");
	scratch_write("data/scores", OLD_FILE);
	ck_assert_str_eq(entries_tables(), "Ann 300, Bob 300, New 200, Ann 100");
}

TEST(scores_survive_the_loss_of_the_first_lines)
{
	ck_assert_int_eq(fixture_parse(&migrate_scores_format, ENTRY("Ann", "300", "1"), &scores,
	                               &parse_error),
	                 VERDICT_DAMAGED);
	ck_assert_int_eq(scores.count, 1);
}

TEST(escape_codes_in_a_stored_name_are_defused)
{
	ck_assert_int_eq(fixture_parse(&migrate_scores_format,
	                               "format = 1\n" ENTRY("\033]0;x\a\xc2\x9b%n\"", "300", "1"),
	                               &scores, &parse_error),
	                 VERDICT_SOUND);
	ck_assert_str_eq(scores.list[0].name.text, "?]0;x??%n'");
}

TEST(an_unknown_table_or_a_repeated_field_is_damage)
{
	ck_assert_int_eq(fixture_parse(&migrate_scores_format,
	                               "format = 1\n[score]\ntable = brutal\n", &scores,
	                               &parse_error),
	                 VERDICT_DAMAGED);
	ASSERT_CONTAINS(parse_error.cause, "not 'brutal'");
	ck_assert_int_eq(fixture_parse(&migrate_scores_format,
	                               "format = 1\n" ENTRY("' Ann '", "3", "1") "score = 9\n",
	                               &scores, &parse_error),
	                 VERDICT_DAMAGED);
	ck_assert_int_eq(scores.list[0].points, 3);
	ck_assert_str_eq(scores.list[0].name.text, "Ann");
}
