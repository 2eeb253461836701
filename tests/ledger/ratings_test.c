/* The rivals table. */
#include <time.h>

#include "host/prune.h"
#include "ledger/links.h"
#include "ledger/players.h"
#include "ledger/transaction.h"
#include "recording/flown.h"

enum {
	NOVEMBER = 203011,
	DECEMBER = 203012
};

static struct round_result round_in(int32_t month, const char *pilots)
{
	static int64_t game;
	struct round_result result = flown_result(++game, MODE_RIVALS, 100, pilots);

	result.date = month * 100 + 9;
	return result;
}

static int64_t fly(int32_t month, const char *pilots)
{
	const struct round_result result = round_in(month, pilots);

	flown_enter(result);
	return result.game;
}

/* As "1 Ann 40, 2 Bob 16". */
static const char *table_of(int32_t month)
{
	static struct boards boards;
	static char text[1024];
	struct store store = entries_local();

	ck_assert_msg(ledger_boards(&store, name_from(""), month, &boards, &store.error), "%s",
	              store.error.text);
	text[0] = '\0';
	for (int i = 0; i < boards.rivals.count; i++)
		text_append(text, sizeof text, "%s%d %s %d", i ? ", " : "",
		            boards.rivals.list[i].place, boards.rivals.list[i].name.text,
		            boards.rivals.list[i].points);
	return text;
}

TEST(each_person_is_worth_the_share_of_rounds_won_with_three_more_lost)
{
	fly(NOVEMBER, "ABC");
	ck_assert_str_eq(table_of(NOVEMBER), "1 Ann 50, 2 Bob 25");
	fly(DECEMBER, "CB");
	fly(DECEMBER, "BC");
	ck_assert_str_eq(table_of(DECEMBER), "1 Bob 20, 1 Cy 20");
	ck_assert_str_eq(table_of(ALL_TIME), "1 Ann 50, 2 Bob 33, 3 Cy 16");
}

TEST(computers_guests_crews_ties_the_idle_and_the_brief_earn_nothing)
{
	struct round_result rounds[] = {round_in(DECEMBER, "AB"), round_in(DECEMBER, "AB"),
	                                round_in(DECEMBER, "AB"), round_in(DECEMBER, "AB")};

	rounds[0].pilots[1].rescued = 0;
	rounds[1].pilots[1].ticks = SECONDS(59);
	rounds[2].pilots[0].ticks = SECONDS(59);
	rounds[3].pilots[1].points = rounds[3].pilots[0].points;
	for (size_t i = 0; i < COUNT_OF(rounds); i++)
		flown_enter(rounds[i]);
	fly(DECEMBER, "Acg");
	fly(DECEMBER, "gA");
	flown_crew(99, 500, "AB");
	ck_assert_str_eq(table_of(ALL_TIME), "");
	/* Of those only the tie was a round together for Ann. */
	fly(DECEMBER, "AB");
	ck_assert_str_eq(table_of(ALL_TIME), "1 Ann 20");
}

TEST(the_table_follows_a_rename_a_removed_round_a_link_and_a_removed_player)
{
	struct store ann = entries_visitor(1);
	const struct store cy = entries_visitor(3);
	const int64_t first = fly(DECEMBER, "BA");
	struct ledger ledger;

	fly(DECEMBER, "ACB");
	ck_assert_int_eq(ledger_sign(&ann, 0, name_from("Annie"), &ann.error), NAMING_DONE);
	ck_assert_str_eq(table_of(DECEMBER), "1 Annie 45, 2 Cy 25, 3 Bob 20");
	transaction_begin(&ledger, "data", LEDGER_WRITE, 0);
	ck_assert(rounds_remove(&ledger, first) && transaction_end(&ledger, NULL));
	ck_assert_str_eq(table_of(DECEMBER), "1 Annie 50, 2 Cy 25");
	transaction_begin(&ledger, "data", LEDGER_WRITE, 0);
	links_join(&ledger, &cy.visitor, players_find(&ledger, entries_key(1)));
	ck_assert(transaction_end(&ledger, NULL));
	/* Both her ships outscored Bob, and neither is the other's rival. */
	ck_assert_str_eq(table_of(DECEMBER), "1 Annie 40");
	flown_remove_player(2);
	ck_assert_str_eq(table_of(ALL_TIME), "");
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM duels"), 0);
}

TEST(pruning_spares_the_rated_and_keeps_the_wins_over_those_who_go)
{
	struct pruned pruned;
	struct error error;

	fly(NOVEMBER, "ABC");
	ck_assert(prune_before("data", time(NULL) + 86400, DECEMBER * 100 + 1, &pruned, &error));
	ck_assert_int_eq(pruned.players, 1);
	ck_assert_str_eq(table_of(NOVEMBER), "1 Ann 50, 2 Bob 25");
}

TEST(outside_a_host_each_name_is_rated)
{
	struct round_result result = round_in(DECEMBER, "ll");
	const struct store store = entries_local();

	result.pilots[0].name = name_from("7");
	flown_enter(result);
	ck_assert_str_eq(table_of(DECEMBER), "1 7 25");
	ck_assert_int_eq(ledger_rating_change(&store, name_from("7"), result.game).gain, 25);
	ck_assert_int_eq(ledger_rating_change(&store, name_from("Lee"), result.game).gain, 0);
}

TEST(a_round_tells_what_it_gained_or_cost)
{
	const struct store ann = entries_visitor(1);

	fly(NOVEMBER, "AB");
	ck_assert_int_eq(ledger_rating_change(&ann, name_from(""), 77).month, 0);
	ck_assert_int_eq(ledger_rating_change(&ann, name_from(""), fly(DECEMBER, "ABC")).gain, 50);

	const struct rating_change change =
		ledger_rating_change(&ann, name_from(""), fly(DECEMBER, "BAc"));
	ck_assert(change.month == DECEMBER && change.now.points == 45 && change.now.beaten == 2);
	ck_assert_int_eq(change.gain, -5);
}

/* Rounds of up to six ships among 14 players, one of whom may have two. */
#define RANDOM_ROUNDS                                                                              \
	"WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 400)"          \
	" INSERT INTO rounds (entry, id, mode, listed, points, wave, date, seed, ticks)"           \
	" SELECT i, i, 'rivals', 0, 0, 1, 20301109 + i % 2 * 100, 0, 5400 FROM n;"                 \
	"WITH seats(seat) AS (VALUES (0), (1), (2), (3), (4), (5)), dice AS (SELECT entry, seat,"  \
	" (entry * 6 + seat) * (entry * 6 + seat) * 48271 % 65537 AS roll FROM rounds, seats"      \
	" WHERE entry >= 100) INSERT INTO pilots (round, number, kind, player, name, counted,"     \
	" won, points, ticks, rescued, kills) SELECT entry, seat, 'player', 1 + roll % 14, '',"    \
	" roll % 11 > 0, 0, roll % 17, 5400, roll % 5, 0 FROM dice ORDER BY roll;"
#define CHANGES                                                                                    \
	"UPDATE pilots SET player = 2 WHERE player = 5;"                                           \
	"UPDATE pilots SET kind = 'removed', player = 0 WHERE player = 7;"                         \
	"DELETE FROM rounds WHERE entry % 9 = 0;"

TEST(old_rounds_count_just_as_those_that_were_entered_and_changed_one_by_one)
{
	char tables[2][3][1024];

	for (int migrated = 0; migrated < 2; migrated++) {
		scratch_write("data/ledger.db", "");
		scratch_run(file_path("cat '", scratch_source("tests/samples/ledger-4").text,
		                      "' >data/ledger.db")
		                    .text);
		if (migrated)
			table_of(ALL_TIME);
		entries_sql(RANDOM_ROUNDS CHANGES);
		for (int i = 0; i < 3; i++)
			text_copy_safe(tables[migrated][i], sizeof tables[0][0],
			               table_of(i ? NOVEMBER + i - 1 : ALL_TIME));
	}
	for (int i = 0; i < 3; i++) {
		ASSERT_CONTAINS(tables[0][i], ", 10 ");
		ck_assert_str_eq(tables[0][i], tables[1][i]);
	}
}
