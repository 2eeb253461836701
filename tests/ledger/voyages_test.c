/* What the ledger keeps of a voyage, and how it stands beside games from earlier rules. */
#include "ledger/entries.h"

static struct profile profile_of(struct store *store)
{
	struct profile profile;

	ck_assert(ledger_profile(store, 20300102, &profile, NULL));
	return profile;
}

static struct result daily(const struct store *store, int32_t points, bool voyage)
{
	struct result result = entries_result(store, points, "");

	result.table = TABLE_DAILY;
	result.seed = 20300102;
	if (!voyage)
		result.voyage = (struct voyage_result){.end = VOYAGE_NONE};
	return result;
}

TEST(a_days_voyages_do_not_compete_with_its_games_from_earlier_rules)
{
	static struct scores scores;
	struct store ann = entries_visitor(1);

	entries_enter(&ann, daily(&ann, 9000, false));

	const struct standing standing = entries_enter(&ann, daily(&ann, 500, true));
	ck_assert(standing.place == 1 && standing.rivals == 1 && standing.own.points == 500);
	ck_assert(standing.best.points == 0 && standing.above.points == 0);
	ck_assert_str_eq(entries_tables(), "Pilot 1 500, Pilot 1 9000");
	ck_assert(ledger_scores(&ann, &scores, NULL));
	ck_assert_int_eq(scores_place(&scores, 1), 1);
	ck_assert_int_eq(scores_best(&scores, TABLE_DAILY, 20300102), 500);
	ck_assert_int_eq(profile_of(&ann).bests[TABLE_DAILY].points, 500);
}

TEST_EACH(a_hull_is_earned_by_its_feat_under_any_rules_but_not_in_practice, HULL_COUNT - 1)
{
	const enum hull hull = (enum hull)(nth + 1);
	const struct feat *feat = &hull_card(hull)->feat;
	struct store ann = entries_visitor(1);
	struct store bob = entries_visitor(2);
	struct result result = daily(&ann, 100, false);

	result.wave = feat->wave - (feat->wave > 0);
	result.best_chain = feat->chain - (feat->chain > 0);
	entries_enter(&ann, result);
	result.game++;
	result.wave = feat->wave;
	result.best_chain = feat->chain;
	result.table = TABLE_PRACTICE;
	entries_enter(&ann, result);
	ck_assert(!profile_of(&ann).hulls[hull]);
	result.game++;
	result.table = TABLE_EASY;
	entries_enter(&ann, result);
	ck_assert(profile_of(&ann).hulls[hull]);
	entries_finish(&bob, 100, "Bob");
	ck_assert(!profile_of(&bob).hulls[hull]);
}

TEST_EACH(the_last_fight_is_a_win_from_the_moment_that_it_ends, 2)
{
	struct store store = entries_local();
	struct save *save = fixture_game(1, 100);

	save->game.wave.number = VOYAGE_WAVES;
	save->game.wave.phase = nth ? PHASE_TALLY : PHASE_FLYING;
	entries_enter(&store, result_of(save, &store, name_from("Ann"), 20300102));
	ck_assert_int_eq(profile_of(&store).recent[0].voyage.end, nth ? VOYAGE_WON : VOYAGE_LOST);
	ck_assert_int_eq(profile_of(&store).medals[MEDAL_VOYAGE], nth);
}
