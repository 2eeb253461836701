#include <sys/wait.h>
#include <unistd.h>

#include "store/fixture.h"

static struct scores scores;
static struct fault fault;

static bool add(enum table table, int32_t points, uint32_t seed)
{
	static int64_t games;

	return scores_add(&scores,
	                  &(struct score){table, {"Ann"}, points, 1, 20300131, seed, ++games});
}

TEST(a_table_keeps_its_best_ten_and_the_earlier_of_a_tie_ranks_higher)
{
	for (int32_t points = 100; points <= 1000; points += 100)
		ck_assert(add(TABLE_NORMAL, points, 1));
	ck_assert(!add(TABLE_NORMAL, 100, 2));
	ck_assert(!add(TABLE_HARD, 0, 2));
	ck_assert(add(TABLE_EASY, 1, 2));
	ck_assert(add(TABLE_NORMAL, 1000, 2));
	ck_assert_int_eq(scores.count, 11);
	ck_assert_int_eq(scores.list[2].seed, 2);
	ck_assert_int_eq(scores_place(&scores, 2), 2);
	ck_assert_int_eq(scores.list[10].points, 200);
	ck_assert_int_eq(scores_best(&scores, TABLE_NORMAL, 9), 1000);
	ck_assert(!scores_add(
		&scores,
		&(struct score){TABLE_HARD, {""}, 5, 1, 20300131, 1, scores.list[0].game}));
}

TEST(each_of_the_latest_thirty_days_has_its_own_ten_places)
{
	for (uint32_t day = 1; day <= 31; day++)
		for (int32_t points = 1; points <= 11; points++)
			ck_assert(add(TABLE_DAILY, 1000 - 20 * (int32_t)day + points,
			              20300100 + day));
	ck_assert_int_eq(scores.count, 300);
	ck_assert_int_eq(scores.list[0].seed, 20300131);
	ck_assert_int_eq(scores_best(&scores, TABLE_DAILY, 20300102), 971);
	ck_assert_int_eq(scores_best(&scores, TABLE_DAILY, 20300101), 0);
}

#define ENTRY(name, score, game)                                                                   \
	"[score]\ntable = normal\nname = " name "\nscore = " score                                 \
	"\nwave = 2\ndate = 2030-01-31\nseed = 5\ngame = " game "\n"

TEST(the_readable_scores_of_a_damaged_file_are_kept_and_the_file_is_set_aside)
{
	static const char damaged[] =
		"format = 1\n" ENTRY("Ann", "300", "1") "\x01 junk\n" ENTRY("Bob", "lots", "2")
			ENTRY("Cy", "100", "3") "[score]\ntable = normal\ndate = 2030-13-01\nna";
	struct store store = fixture_store("data");

	scratch_write("data/scores", damaged);
	scratch_write("data/scores.damaged-1", "an earlier one");
	ck_assert(store_scores(&store, &scores));
	ck_assert_int_eq(scores.count, 2);
	ASSERT_CONTAINS(store.trouble.text, "data/scores.damaged-2 (line 10:");
	ck_assert_str_eq(scratch_read("data/scores.damaged-1"), "an earlier one");
	ck_assert_str_eq(scratch_read("data/scores.damaged-2"), damaged);
	ck_assert_int_eq(
		fixture_parse(&scores_format, scratch_read("data/scores"), &scores, &fault),
		VERDICT_SOUND);
	ck_assert_str_eq(scores.list[1].name.text, "Cy");
}

TEST(scores_survive_the_loss_of_the_first_lines)
{
	ck_assert_int_eq(fixture_parse(&scores_format, ENTRY("Ann", "300", "1"), &scores, &fault),
	                 VERDICT_DAMAGED);
	ck_assert_int_eq(scores.count, 1);
}

TEST(escape_codes_in_a_stored_name_are_defused)
{
	ck_assert_int_eq(fixture_parse(&scores_format,
	                               "format = 1\n" ENTRY("\033]0;x\a\xc2\x9b%n\"", "300", "1"),
	                               &scores, &fault),
	                 VERDICT_SOUND);
	ck_assert_str_eq(scores.list[0].name.text, "?]0;x??%n'");
}

TEST(fifty_processes_that_finish_at_once_lose_no_qualifying_entry)
{
	int gate[2];
	int status;

	ck_assert_int_eq(pipe(gate), 0);
	for (int process = 0; process < 50; process++) {
		if (fork() != 0)
			continue;
		struct store store = fixture_store("data");
		struct save *save = fixture_game(process + 1, 100 + process);
		char byte;

		/* Ten in each of five tables, so that all of them qualify. */
		save->mode = process % 5 >= 3 ? MODE_DAILY : MODE_RANKED;
		save->game.setup = (struct setup){(uint32_t)process % 5,
		                                  (enum difficulty)(process % 5 % 3), 1};
		close(gate[1]);
		const bool released = read(gate[0], &byte, 1) == 0;
		store_save(&store, save);
		const int place = store_finish(&store, save, name_from("first"));
		store_sign(&store, save->id, name_from("signed"));
		_exit(!released || place == 0);
	}
	close(gate[1]);
	while (wait(&status) > 0)
		ck_assert_int_eq(status, 0);

	struct store store = fixture_store("data");
	ck_assert(store_scores(&store, &scores));
	ck_assert_int_eq(scores.count, 50);
	for (int i = 0; i < scores.count; i++)
		ck_assert_str_eq(scores.list[i].name.text, "signed");
}

TEST(an_unknown_table_or_a_repeated_field_is_damage)
{
	ck_assert_int_eq(fixture_parse(&scores_format, "format = 1\n[score]\ntable = brutal\n",
	                               &scores, &fault),
	                 VERDICT_DAMAGED);
	ASSERT_CONTAINS(fault.cause, "not 'brutal'");
	ck_assert_int_eq(fixture_parse(&scores_format,
	                               "format = 1\n" ENTRY("' Ann '", "3", "1") "score = 9\n",
	                               &scores, &fault),
	                 VERDICT_DAMAGED);
	ck_assert_int_eq(scores.list[0].points, 3);
	ck_assert_str_eq(scores.list[0].name.text, "Ann");
}
