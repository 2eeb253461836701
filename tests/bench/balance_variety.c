/* That no hull, sector or upgrade is the one to take, or not worth taking. The novice flies them
 * all, since the expert wins with almost anything. A sector's rate of wins is higher than a hull's,
 * since only runs that got so far chose one. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/contest.h"
#include "bench/verdict.h"

enum {
	STRONGEST = 5, /* upgrades, whose pairs are tried: pairs roughly multiply */
	PAIR_COUNT = STRONGEST * (STRONGEST - 1) / 2,
};

static struct result singles[UPGRADE_COUNT];
static struct contestant pairs[PAIR_COUNT];

struct range {
	double least, most;
};

static void widen(struct range *range, double value)
{
	range->least = value < range->least ? value : range->least;
	range->most = value > range->most ? value : range->most;
}

static void play_hull(int32_t row, int32_t seeds, void *result)
{
	*(struct result *)result =
		contest_run(&(struct contestant){.pilot = PILOT_NOVICE, .hull = (enum hull)row},
	                    int_min(2 * seeds, MOST_SEEDS));
}

/* Of the runs in any hull that chose it: the mean of its rates as the second sector and the third.
 */
static double sector_wins(const struct result hulls[HULL_COUNT], enum sector sector)
{
	double sum = 0;

	for (int32_t nth = 1; nth < VOYAGE_SECTORS; nth++) {
		int32_t chose = 0;
		int32_t won = 0;

		for (int32_t hull = 0; hull < HULL_COUNT; hull++) {
			chose += hulls[hull].chose[nth][sector];
			won += hulls[hull].won_by[nth][sector];
		}
		sum += verdict_ratio(won, chose);
	}
	return 100 * sum / (VOYAGE_SECTORS - 1);
}

bool balance_hulls(int32_t seeds)
{
	static struct result hulls[HULL_COUNT];
	struct range of_hulls = {ANY, 0};
	struct range of_sectors = {ANY, 0};

	if (!verdict_play_rows(play_hull, seeds, hulls, HULL_COUNT, sizeof hulls[0]))
		return false;
	puts("| Hull | Wins | Score, to the first's |\n|---|--:|--:|");
	for (int32_t hull = 0; hull < HULL_COUNT; hull++) {
		printf("| %s | %.0f%% | %.2f |\n", hull_name(hull), contest_wins(&hulls[hull]),
		       contest_scores(&hulls[hull], hulls));
		widen(&of_hulls, contest_wins(&hulls[hull]));
	}
	puts("\n| Sector | Wins |\n|---|--:|");
	for (enum sector sector = SECTOR_SHALLOWS + 1; sector < SECTOR_COUNT; sector++) {
		printf("| %s | %.0f%% |\n", sector_name((int32_t)sector),
		       sector_wins(hulls, sector));
		widen(&of_sectors, sector_wins(hulls, sector));
	}
	verdict_start_table();
	verdict_judge("the hulls' win rates, from worst to best", of_hulls.most - of_hulls.least,
	              " points", 0, 15);
	verdict_judge("the sectors': the same", of_sectors.most - of_sectors.least, " points", 0,
	              15);
	return true;
}

/* Every ratio depends on the row with none, so that one plays the most seeds. */
static void play_single(int32_t row, int32_t seeds, void *result)
{
	*(struct result *)result = contest_run(
		&(struct contestant){
			.pilot = PILOT_NOVICE, .built = true, .build = {(enum upgrade)row}},
		row == UPGRADE_NONE ? int_min(4 * seeds, MOST_SEEDS) : seeds);
}

static void play_pair(int32_t row, int32_t seeds, void *result)
{
	*(struct result *)result = contest_run(&pairs[row], seeds);
}

static double power(const struct result *result)
{
	return contest_scores(result, &singles[UPGRADE_NONE]);
}

static int by_power(const void *a, const void *b)
{
	const int64_t first = singles[*(const enum upgrade *)a].score;
	const int64_t second = singles[*(const enum upgrade *)b].score;

	return (first < second) - (first > second);
}

static void pair_the_strongest(void)
{
	enum upgrade ranked[UPGRADE_COUNT - 1];
	int32_t count = 0;

	for (int32_t i = 1; i < UPGRADE_COUNT; i++)
		ranked[i - 1] = (enum upgrade)i;
	qsort(ranked, UPGRADE_COUNT - 1, sizeof ranked[0], by_power);
	for (int32_t i = 0; i < STRONGEST; i++)
		for (int32_t j = i + 1; j < STRONGEST; j++)
			pairs[count++] = (struct contestant){.pilot = PILOT_NOVICE,
			                                     .built = true,
			                                     .build = {ranked[i], ranked[j]}};
}

bool balance_upgrades(int32_t seeds)
{
	static struct result paired[PAIR_COUNT];
	struct range of_singles = {ANY, 0};
	struct range of_pairs = {ANY, 0};

	if (!verdict_play_rows(play_single, seeds, singles, UPGRADE_COUNT, sizeof singles[0]))
		return false;
	pair_the_strongest();
	if (!verdict_play_rows(play_pair, seeds, paired, PAIR_COUNT, sizeof paired[0]))
		return false;
	puts("| Upgrades | Score, to none | Wins |\n|---|--:|--:|");
	for (int32_t row = 0; row < UPGRADE_COUNT; row++) {
		printf("| %s | %.2f | %.0f%% |\n", upgrade_name(row), power(&singles[row]),
		       contest_wins(&singles[row]));
		if (row != UPGRADE_NONE)
			widen(&of_singles, power(&singles[row]));
	}
	for (int32_t row = 0; row < PAIR_COUNT; row++) {
		printf("| %s, %s | %.2f | %.0f%% |\n", upgrade_name((int32_t)pairs[row].build[0]),
		       upgrade_name((int32_t)pairs[row].build[1]), power(&paired[row]),
		       contest_wins(&paired[row]));
		widen(&of_pairs, power(&paired[row]));
	}
	verdict_start_table();
	verdict_judge("the weakest upgrade's score, to none", of_singles.least, "", 1.1, 1.8);
	verdict_judge("the strongest's", of_singles.most, "", 1.1, 1.8);
	verdict_judge("the strongest pair's", of_pairs.most, "", 0, 3);
	return true;
}
