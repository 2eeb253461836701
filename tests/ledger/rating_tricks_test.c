/* What the laziest ways to a high rating are worth. */
#include "base/rng.h"
#include "ledger/ratings.h"
#include "ledger/transaction.h"
#include "recording/flown.h"

enum {
	MEMBERS = 8,
	MIDDLING = 3, /* the fifth best */
	ROUNDS = 40,  /* a month of club nights */
	MINUTES = 3,
	SEASONS = 5,
};

/* It has no file, and so is quick. */
static struct ledger ledger;

static void start_season(void)
{
	sql_close(&ledger);
	transaction_begin(&ledger, "none", LEDGER_READ, 0);
}

static struct name name_of(int number)
{
	char text[16];

	text_format(text, sizeof text, "p%d", number);
	return name_from(text);
}

static void enter(int round, int pilot, int32_t points, int32_t ticks)
{
	rounds_insert(&ledger, &(struct round_part){.game = round + 1,
	                                            .mode = MODE_RIVALS,
	                                            .date = 20301209,
	                                            .ticks = FLOWN_TICKS,
	                                            .number = pilot,
	                                            .pilot = {.role = ROLE_LOCAL,
	                                                      .name = name_of(pilot),
	                                                      .points = points,
	                                                      .rescued = points / 100,
	                                                      .ticks = ticks}});
	ck_assert_msg(!ledger.failed, "%s", ledger.error.text);
}

static int32_t rating_of(int pilot)
{
	return ratings_of(&ledger, ALL_TIME, &(struct rated){.name = name_of(pilot)}).points;
}

enum farm {
	IDLE_KEY,
	FLOWN_KEY,
	FRESH_KEYS,
	TRADED_WINS,
	FARM_COUNT
};

TEST_EACH(a_hundred_rounds_of_farming_earn_little, FARM_COUNT)
{
	static const int32_t earned[FARM_COUNT] = {0, 97, 250, 48};

	start_season();
	for (int round = 0; round < 100; round++) {
		const bool thrown = nth == TRADED_WINS && round % 2;

		enter(round, 0, thrown ? 100 : 900, FLOWN_TICKS);
		enter(round, nth == FRESH_KEYS ? round + 1 : 1, nth == IDLE_KEY ? 50 : 500,
		      FLOWN_TICKS);
	}
	ck_assert_int_eq(rating_of(0), earned[nth]);
	sql_close(&ledger);
}

enum habit {
	HONEST,
	LEAVES_LATE,  /* after two minutes, if behind */
	LEAVES_EARLY, /* just before the round would count, if behind */
	JOINS_LATE,
	COMES_SELDOM, /* to one round in two */
};

/* A step in skill is worth a little over a third of a minute's usual luck. */
static int32_t minute_of(struct rng *rng, int member)
{
	return 1000 + 150 * member + rng_between(rng, -700, 700);
}

static void play_round(struct rng *rng, int round, int odd_one, enum habit habit)
{
	int32_t scores[MEMBERS][MINUTES + 1] = {{0}};

	for (int member = 0; member < MEMBERS; member++)
		for (int minute = 1; minute <= MINUTES; minute++)
			scores[member][minute] =
				scores[member][minute - 1] + minute_of(rng, member);

	const int32_t *own = scores[odd_one];
	const int look = habit == LEAVES_LATE ? 2 : 1;
	int ahead = 0;

	for (int member = 0; member < MEMBERS; member++) {
		ahead += scores[member][look] > own[look];
		if (member != odd_one)
			enter(round, member, scores[member][MINUTES], FLOWN_TICKS);
	}
	if ((habit == LEAVES_LATE || habit == LEAVES_EARLY) && ahead >= MEMBERS / 2)
		enter(round, odd_one, own[look], SECONDS(60) * look - 1);
	else if (habit == JOINS_LATE)
		enter(round, odd_one, own[2], SECONDS(120));
	else if (habit != COMES_SELDOM || round % 2)
		enter(round, odd_one, own[MINUTES], FLOWN_TICKS);
}

/* The mean over several months, in which the others play honestly. */
static int32_t rating_by(int odd_one, enum habit habit)
{
	int32_t sum = 0;

	for (uint32_t season = 0; season < SEASONS; season++) {
		struct rng rng = rng_seeded(season, 0);

		start_season();
		for (int round = 0; round < ROUNDS; round++)
			play_round(&rng, round, odd_one, habit);
		sum += rating_of(odd_one);
	}
	sql_close(&ledger);
	return sum / SEASONS;
}

TEST(leaving_once_a_round_counts_and_joining_late_only_cost)
{
	const int32_t honest = rating_by(MIDDLING, HONEST);

	ck_assert_int_lt(rating_by(MIDDLING, LEAVES_LATE), honest);
	ck_assert_int_lt(rating_by(MIDDLING, JOINS_LATE), honest);
}

TEST(leaving_before_a_round_counts_gains_less_than_a_step_in_skill)
{
	ck_assert_int_lt(rating_by(MIDDLING, LEAVES_EARLY), rating_by(MIDDLING + 1, HONEST));
}

TEST(the_best_at_half_the_rounds_is_above_the_third_best_at_all)
{
	ck_assert_int_gt(rating_by(MEMBERS - 1, COMES_SELDOM), rating_by(MEMBERS - 3, HONEST));
}
