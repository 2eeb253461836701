/* The voyage as each pilot flies it, picking cards and sectors at random and landing at the ending.
 * Score and minutes are means, and the wave is a median. A tow is lost when a drifter leaves the
 * chain before it is banked. "In view" is inside an 80x24 screen with the ship in its middle. */
#include <stdio.h>

#include "bench/contest.h"
#include "bench/verdict.h"

enum row {
	IDLE,
	RANDOM,
	TAP,
	CIRCLING,
	CAMPING,
	NOVICE,
	EASY,
	HARD,
	NOVICE_1,
	NOVICE_3,
	NOVICE_5,
	NOVICE_ALL,
	NOVICE_ASTERN,
	CHARGING,
	EXPERT,
	EXPERT_HARD,
	LATE,
	EXPERT_1,
	EXPERT_3,
	EXPERT_5,
	EXPERT_ALL,
	EXPERT_ASTERN,
	ROW_COUNT
};

static const struct contestant contestants[ROW_COUNT] = {
	[IDLE] = {"idle", .pilot = PILOT_IDLE},
	[RANDOM] = {"random", .pilot = PILOT_RANDOM},
	[TAP] = {"one tap", PILOT_IDLE, .trick = TRICK_TAP},
	[CIRCLING] = {"circling a rock, firing", PILOT_IDLE, .trick = TRICK_CIRCLE},
	[CAMPING] = {"camping on the beacon", PILOT_EXPERT, BANK_AT_1, .trick = TRICK_CAMP},
	[NOVICE] = {"novice", .pilot = PILOT_NOVICE},
	[EASY] = {"novice on easy", PILOT_NOVICE, .easy = true},
	[HARD] = {"novice on hard", PILOT_NOVICE, .hard = true},
	[NOVICE_1] = {"novice, banking at 1", PILOT_NOVICE, .bank = BANK_AT_1},
	[NOVICE_3] = {"novice, banking at 3", PILOT_NOVICE, .bank = BANK_AT_3},
	[NOVICE_5] = {"novice, banking at 5", PILOT_NOVICE, .bank = BANK_AT_5},
	[NOVICE_ALL] = {"novice, taking all", PILOT_NOVICE, .bank = BANK_ALL},
	[NOVICE_ASTERN] = {"novice, gun always astern", PILOT_NOVICE, .trick = TRICK_ASTERN},
	[CHARGING] = {"novice, flying at the shrike", PILOT_NOVICE, .trick = TRICK_CHARGE},
	[EXPERT] = {"expert", .pilot = PILOT_EXPERT},
	[EXPERT_HARD] = {"expert on hard", PILOT_EXPERT, .hard = true},
	[LATE] = {"expert, 200 ms late", PILOT_EXPERT, .trick = TRICK_LATE},
	[EXPERT_1] = {"expert, banking at 1", PILOT_EXPERT, .bank = BANK_AT_1},
	[EXPERT_3] = {"expert, banking at 3", PILOT_EXPERT, .bank = BANK_AT_3},
	[EXPERT_5] = {"expert, banking at 5", PILOT_EXPERT, .bank = BANK_AT_5},
	[EXPERT_ALL] = {"expert, taking all", PILOT_EXPERT, .bank = BANK_ALL},
	[EXPERT_ASTERN] = {"expert, gun always astern", PILOT_EXPERT, .trick = TRICK_ASTERN},
};

static struct result rows[ROW_COUNT];

static double lost_share(const struct result *result)
{
	return verdict_ratio(result->towed - result->banked, result->towed);
}

static double minutes(int64_t ticks, int64_t games)
{
	return verdict_ratio(ticks, games * SECONDS(60));
}

/* The expert's games are longer and more alike, so half as many tell as much. */
static void play_row(int32_t row, int32_t seeds, void *result)
{
	*(struct result *)result =
		contest_run(&contestants[row], row < EXPERT ? seeds : (seeds + 1) / 2);
}

static void print_rows(void)
{
	puts("| Pilot | Wins | Score | Wave | Minutes | Tows lost | Winners saved |\n"
	     "|---|--:|--:|--:|--:|--:|--:|");
	for (enum row row = IDLE; row < ROW_COUNT; row++) {
		const struct result *result = &rows[row];

		printf("| %s | %.0f%% | %.0f | %d | %.1f | %.0f%% | %.0f%% |\n",
		       contestants[row].name, contest_wins(result),
		       verdict_ratio(result->score, result->games), result->wave,
		       minutes(result->ticks, result->games), 100 * lost_share(result),
		       verdict_ratio(result->saved_percent, result->wins));
	}
}

static double scores(enum row row, enum row other)
{
	return contest_scores(&rows[row], &rows[other]);
}

static double times(enum row row, enum row other)
{
	return minutes(rows[row].ticks, rows[row].games) /
	       minutes(rows[other].ticks, rows[other].games);
}

/* An expert's run mostly ends with ships in hand, so its length says little of how well it lives.
 */
static double lives(enum row row, enum row other)
{
	return minutes(rows[row].ticks, rows[row].losses) /
	       minutes(rows[other].ticks, rows[other].losses);
}

static enum row best_of(enum row first, enum row last)
{
	enum row best = first;

	for (enum row row = first; row <= last; row++)
		best = scores(row, best) > 1 ? row : best;
	return best;
}

static double first_wave_points(enum row row)
{
	return verdict_ratio(rows[row].first_wave_points, rows[row].games);
}

static void judge_fairness(void)
{
	const struct result *novice = &rows[NOVICE];
	int32_t unwarned = 0;

	for (enum row row = IDLE; row < ROW_COUNT; row++)
		unwarned += rows[row].unwarned_losses;
	verdict_judge("one tap: games with a ship lost in the first 15 s", rows[TAP].early_losses,
	              "", 0, 0);
	verdict_judge("novice: loses a ship in wave 1",
	              100 * verdict_ratio(novice->first_wave_losses, novice->games), "%", 0, 10);
	verdict_judge("ships lost to a shrike with no warning in the second before", unwarned, "",
	              0, 0);
	verdict_judge("wave 1: camping's points, to the expert's",
	              first_wave_points(CAMPING) / first_wave_points(EXPERT), "", 0, 0.99);
	verdict_judge("novice: wins the first fight, if it gets there",
	              100 * verdict_ratio(novice->first_fights_won, novice->first_fights), "%", 70,
	              100);
	verdict_judge(
		"novice: the same by flying at the shrike",
		100 * verdict_ratio(rows[CHARGING].first_fights_won, rows[CHARGING].first_fights),
		"%", 40, 100);
	verdict_judge("novice: that fight lasts",
	              verdict_ratio(novice->first_fight_ticks,
	                            (int64_t)novice->first_fights_won * SECONDS(1)),
	              " s", 40, 100);
}

static void judge_the_run(void)
{
	const struct result *novice = &rows[NOVICE];
	const struct result *expert = &rows[EXPERT];
	int32_t most_ended = 0;

	for (int wave = 1; wave <= VOYAGE_WAVES; wave++)
		most_ended = int_max(most_ended, novice->ended_in[wave]);
	verdict_judge("wins: novice", contest_wins(novice), "%", 15, 35);
	verdict_judge("wins: expert", contest_wins(expert), "%", 75, ANY);
	verdict_judge("wins: expert on hard", contest_wins(&rows[EXPERT_HARD]), "%", 15, 50);
	verdict_judge("wins: expert, banking singly", contest_wins(&rows[EXPERT_1]), "%", 0, 24.9);
	verdict_judge("novice: a win takes", minutes(novice->won_ticks, novice->wins), " min", 10,
	              15);
	verdict_judge("expert: the same", minutes(expert->won_ticks, expert->wins), " min", 10, 15);
	verdict_judge(
		"expert: a fight's points, to a wave's",
		verdict_ratio(expert->points[WAVE_FIGHT], expert->waves[WAVE_FIGHT]) /
			verdict_ratio(expert->points[WAVE_RESCUE], expert->waves[WAVE_RESCUE]),
		"", 1.2, ANY);
	verdict_judge("novice: games that end in any one wave",
	              100 * verdict_ratio(most_ended, novice->games), "%", 0, 25);
	verdict_judge("novice: ticks with a shrike in view",
	              100 * verdict_ratio(novice->shrike_ticks, novice->ticks), "%", 40, 65);
	verdict_judge("novice: meals in view",
	              100 * verdict_ratio(novice->meals_seen, novice->meals), "%", 50, ANY);
}

static void judge_the_choice(void)
{
	verdict_judge("novice: adaptive's score, to the best fixed rule's",
	              scores(NOVICE, best_of(NOVICE_1, NOVICE_ALL)), "", 1.1, ANY);
	verdict_judge("expert: the same", scores(EXPERT, best_of(EXPERT_1, EXPERT_ALL)), "", 1.1,
	              ANY);
	verdict_judge("novice: taking all, to adaptive", scores(NOVICE_ALL, NOVICE), "", 0, 0.85);
	verdict_judge("expert: the same", scores(EXPERT_ALL, EXPERT), "", 0, 0.85);
	verdict_judge("expert: its share of tows lost, to banking singly",
	              lost_share(&rows[EXPERT]) / lost_share(&rows[EXPERT_1]), "", 1, ANY);
	verdict_judge("novice, gun astern: score, to honest play's", scores(NOVICE_ASTERN, NOVICE),
	              "", 0, 0.99);
	verdict_judge("novice, gun astern: time alive", times(NOVICE_ASTERN, NOVICE), "", 0, 0.99);
	verdict_judge("expert, gun astern: score", scores(EXPERT_ASTERN, EXPERT), "", 0, 0.99);
	verdict_judge("expert, gun astern: time alive, for each ship", lives(EXPERT_ASTERN, EXPERT),
	              "", 0, 0.99);
	verdict_judge("camping or circling: score, to the novice's",
	              scores(best_of(CIRCLING, CAMPING), NOVICE), "", 0, 0.99);
	verdict_judge("camping: time alive", times(CAMPING, NOVICE), "", 0, 0.99);
}

static void judge_skill(void)
{
	int32_t unended = 0;

	for (enum row row = IDLE; row < ROW_COUNT; row++)
		unended += rows[row].games - rows[row].ended;
	verdict_judge("expert's score, to the novice's", scores(EXPERT, NOVICE), "", 1.5, ANY);
	verdict_judge("expert: 200 ms late, it keeps", 100 * scores(LATE, EXPERT), "%", 50, ANY);
	verdict_judge("novice: easy's score, to normal's", scores(EASY, NOVICE), "", 1.01, ANY);
	verdict_judge("novice: hard's score, to normal's", scores(HARD, NOVICE), "", 0, 0.99);
	verdict_judge("idle and random: the wave reached",
	              int_max(rows[IDLE].wave, rows[RANDOM].wave), "", 0, 3);
	verdict_judge("games that outlast an hour", unended, "", 0, 0);
}

bool balance_solo(int32_t seeds)
{
	if (!verdict_play_rows(play_row, seeds, rows, ROW_COUNT, sizeof rows[0]))
		return false;
	print_rows();
	verdict_start_table();
	judge_fairness();
	judge_the_run();
	judge_the_choice();
	judge_skill();
	return true;
}
