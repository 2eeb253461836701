/* A month's tables, and the honours of a finished one. */
#include "host/prune.h"
#include "recording/flown.h"

enum {
	OCTOBER = 203010,
	NOVEMBER,
	DECEMBER,
	TODAY = DECEMBER * 100 + 9,
};

#define FAR_FUTURE INT64_C(4000000000)

/* Player 0 is a guest. */
static struct standing play(int player, const char *name, int32_t month, int32_t points)
{
	struct store store = entries_visitor(player);
	struct result result = entries_result(&store, points, name);

	result.date = month * 100 + 5;
	return entries_enter(&store, result);
}

static void fly_crew(int64_t game, int32_t month, int32_t points, const char *pilots)
{
	struct round_result result = flown_result(game, MODE_CREW, points, pilots);

	result.date = month * 100 + 5;
	flown_enter(result);
}

/* As "Ann 300, ~Gus 200, crew 900". */
static const char *tables_of(int32_t month)
{
	static struct boards boards;
	static char text[2048];
	struct store store = entries_local();

	ck_assert(ledger_boards(&store, name_from(""), month, &boards, &store.error));
	text[0] = '\0';
	for (int i = 0; i < boards.scores.count; i++)
		text_append(text, sizeof text, "%s%s %d", i ? ", " : "",
		            scores_marked_name(&boards.scores.list[i]).text,
		            boards.scores.list[i].points);
	for (int i = 0; i < boards.crews.count; i++)
		text_append(text, sizeof text, ", crew %d", boards.crews.list[i].points);
	return text;
}

static const struct honours *honours_of(struct store store)
{
	static struct honours honours;

	ck_assert(ledger_honours(&store, name_from(""), TODAY, &honours, &store.error));
	return &honours;
}

TEST(a_months_row_is_the_best_of_that_month)
{
	play(1, "Ann", NOVEMBER, 900);
	play(1, "Ann", DECEMBER, 200);
	play(1, "Ann", DECEMBER, 300);
	play(2, "Bob", DECEMBER, 300);
	play(0, "Gus", DECEMBER, 500);
	play(0, "gus", DECEMBER, 400);
	play(3, "Cy", DECEMBER, 0);
	fly_crew(1, NOVEMBER, 800, "A");
	fly_crew(2, DECEMBER, 700, "B");
	ck_assert_str_eq(tables_of(DECEMBER), "~Gus 500, Ann 300, Bob 300, crew 700");
	ck_assert_str_eq(tables_of(ALL_TIME), "Ann 900, ~Gus 500, Bob 300, crew 800, crew 700");
}

TEST(a_game_is_ranked_in_its_month_among_people_and_not_games)
{
	play(1, "Ann", NOVEMBER, 900);
	play(2, "Bob", DECEMBER, 600);
	play(2, "Bob", DECEMBER, 500);

	const struct standing best = play(3, "Cy", DECEMBER, 600);
	ck_assert(best.place == 3 && best.month.place == 2 && best.month.rivals == 2);
	ck_assert_int_eq(play(3, "Cy", DECEMBER, 100).month.game, best.own.game);

	const struct standing ann = play(1, "Ann", DECEMBER, 100);
	ck_assert(ann.place == 1 && ann.month.place == 3 && ann.month.rivals == 3);
	play(0, "Gus", DECEMBER, 50);

	const struct standing gus = play(0, "Gus", DECEMBER, 40);
	ck_assert(gus.month.place == 5 && gus.month.rivals == 5);
	ck_assert_int_eq(play(4, "Di", DECEMBER, 0).month.place, 0);
}

TEST(outside_a_host_each_game_has_a_row_and_the_profile_has_the_best)
{
	struct store store = entries_local();

	for (int32_t points = 100; points <= 200; points += 100) {
		struct result result = entries_result(&store, points, "Lee");

		result.date = NOVEMBER * 100 + 30;
		ck_assert_int_eq(entries_enter(&store, result).month.rivals, points / 100);
	}
	ck_assert_str_eq(tables_of(NOVEMBER), "Lee 200, Lee 100");
	ck_assert_int_eq(honours_of(store)->past[0].places[TABLE_NORMAL], 1);
}

TEST(an_honour_is_one_of_the_first_three_places_in_a_finished_month)
{
	for (int player = 1; player <= 4; player++) {
		play(player, "", OCTOBER, 100 * player);
		play(player, "", DECEMBER, 100 * player);
	}
	fly_crew(1, NOVEMBER, 800, "C");
	fly_crew(2, NOVEMBER, 700, "CB");

	const struct honours *honours = honours_of(entries_visitor(2));
	ck_assert_int_eq(honours->count, 2);
	ck_assert(honours->past[0].month == NOVEMBER && honours->past[0].places[HONOURS_CREW] == 2);
	ck_assert(honours->past[1].month == OCTOBER && honours->past[1].places[TABLE_NORMAL] == 3);
	honours = honours_of(entries_visitor(1));
	ck_assert(honours->count == 0 && honours->running.places[TABLE_NORMAL] == 4);
}

TEST(pruning_leaves_honours_and_this_months_rows)
{
	struct pruned pruned;
	struct error error;

	/* These fill the tables of all time. */
	for (int player = 11; player <= 20; player++) {
		play(player, "", OCTOBER, 9000);
		fly_crew(player, OCTOBER, 9000, "g");
	}
	play(0, "Gus", OCTOBER, 8000);
	play(0, "Gus", NOVEMBER, 400);
	play(0, "Gus", NOVEMBER, 350);
	play(1, "Ann", NOVEMBER, 300);
	play(2, "Bob", NOVEMBER, 200);
	play(3, "Cy", NOVEMBER, 100);
	play(4, "Di", DECEMBER, 10);
	fly_crew(1, NOVEMBER, 70, "g");
	ck_assert(prune_before("data", FAR_FUTURE, TODAY, &pruned, &error));
	ck_assert(pruned.players == 1 && pruned.guests_games == 1);
	ck_assert_str_eq(tables_of(NOVEMBER), "~Gus 400, Ann 300, Bob 200, crew 70");
	ck_assert_str_eq(tables_of(DECEMBER), "Di 10");
}
