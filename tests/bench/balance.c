/* Prints the tables of docs/balance.md, and fails if a target is missed.
 * Usage: balance [SEEDS [PART]] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/contest.h"
#include "bench/verdict.h"

enum row {
	IDLE,
	RANDOM,
	NOVICE,
	EXPERT,
	LATE,
	EASY,
	HARD,
	NOVICE_1,
	NOVICE_3,
	NOVICE_5,
	NOVICE_ALL,
	EXPERT_1,
	EXPERT_3,
	EXPERT_5,
	EXPERT_ALL,
	BOLTS,
	PARKED,
	CIRCLING,
	NOVICE_ASTERN,
	EXPERT_ASTERN,
	ROW_COUNT
};

#define NORMAL(name, pilot, bank, trick)                                                           \
	{                                                                                          \
		name, pilot, bank, DIFFICULTY_NORMAL, trick                                        \
	}

static const struct contestant contestants[ROW_COUNT] = {
	[IDLE] = NORMAL("idle", PILOT_IDLE, BANK_ADAPTIVE, TRICK_NONE),
	[RANDOM] = NORMAL("random", PILOT_RANDOM, BANK_ADAPTIVE, TRICK_NONE),
	[NOVICE] = NORMAL("novice", PILOT_NOVICE, BANK_ADAPTIVE, TRICK_NONE),
	[EXPERT] = NORMAL("expert", PILOT_EXPERT, BANK_ADAPTIVE, TRICK_NONE),
	[LATE] = NORMAL("expert, 200 ms late", PILOT_EXPERT, BANK_ADAPTIVE, TRICK_LATE),
	[EASY] = {"novice on easy", PILOT_NOVICE, BANK_ADAPTIVE, DIFFICULTY_EASY, TRICK_NONE},
	[HARD] = {"novice on hard", PILOT_NOVICE, BANK_ADAPTIVE, DIFFICULTY_HARD, TRICK_NONE},
	[NOVICE_1] = NORMAL("novice, banking at 1", PILOT_NOVICE, BANK_AT_1, TRICK_NONE),
	[NOVICE_3] = NORMAL("novice, banking at 3", PILOT_NOVICE, BANK_AT_3, TRICK_NONE),
	[NOVICE_5] = NORMAL("novice, banking at 5", PILOT_NOVICE, BANK_AT_5, TRICK_NONE),
	[NOVICE_ALL] = NORMAL("novice, taking all", PILOT_NOVICE, BANK_ALL, TRICK_NONE),
	[EXPERT_1] = NORMAL("expert, banking at 1", PILOT_EXPERT, BANK_AT_1, TRICK_NONE),
	[EXPERT_3] = NORMAL("expert, banking at 3", PILOT_EXPERT, BANK_AT_3, TRICK_NONE),
	[EXPERT_5] = NORMAL("expert, banking at 5", PILOT_EXPERT, BANK_AT_5, TRICK_NONE),
	[EXPERT_ALL] = NORMAL("expert, taking all", PILOT_EXPERT, BANK_ALL, TRICK_NONE),
	[BOLTS] = NORMAL("novice, with no specials in fights", PILOT_NOVICE, BANK_ADAPTIVE,
                         TRICK_BOLTS),
	[PARKED] = NORMAL("parked, auto-fire", PILOT_IDLE, BANK_ADAPTIVE, TRICK_FIRE),
	[CIRCLING] = NORMAL("circling a rock, firing", PILOT_IDLE, BANK_ADAPTIVE, TRICK_CIRCLE),
	[NOVICE_ASTERN] =
		NORMAL("novice, taking all, firing astern", PILOT_NOVICE, BANK_ALL, TRICK_ASTERN),
	[EXPERT_ASTERN] =
		NORMAL("expert, taking all, firing astern", PILOT_EXPERT, BANK_ALL, TRICK_ASTERN),
};

static struct result rows[ROW_COUNT];

static double lost_share(const struct result *result)
{
	return verdict_ratio(result->towed - result->banked, result->towed);
}

static void play_row(int32_t row, int32_t seeds, void *result)
{
	*(struct result *)result = contest_run(&contestants[row], seeds);
}

static void print_rows(int32_t seeds)
{
	puts("| Pilot | Score | Wave | Time | Longest | Clears wave 1 | Points a rescue | Tows lost |\n"
	     "|---|--:|--:|--:|--:|--:|--:|--:|");
	for (enum row row = IDLE; row < ROW_COUNT; row++) {
		const struct result *result = &rows[row];

		printf("| %s | %d | %d | %d:%02d | %d:%02d | %.0f%% | %.0f | %.0f%% |\n",
		       contestants[row].name, result->score, result->wave, result->seconds / 60,
		       result->seconds % 60, result->longest / 60, result->longest % 60,
		       100 * verdict_ratio(result->past_first_wave, seeds),
		       verdict_ratio(result->rescue_points, result->banked),
		       100 * lost_share(result));
	}
}

static double scores(enum row row, enum row other)
{
	return verdict_ratio(rows[row].score, rows[other].score);
}

static enum row best_of(enum row first, enum row last)
{
	enum row best = first;

	for (enum row row = first; row <= last; row++)
		best = rows[row].score > rows[best].score ? row : best;
	return best;
}

static void judge_the_choice(void)
{
	verdict_judge("novice: adaptive's score, to the best fixed rule's",
	              scores(NOVICE, best_of(NOVICE_1, NOVICE_ALL)), "", 1.1, ANY);
	verdict_judge("expert: the same", scores(EXPERT, best_of(EXPERT_1, EXPERT_ALL)), "", 1.1,
	              ANY);
	verdict_judge("novice: taking all, to adaptive", scores(NOVICE_ALL, NOVICE), "", 0, 0.8);
	verdict_judge("expert: the same", scores(EXPERT_ALL, EXPERT), "", 0, 0.8);
	verdict_judge("novice: taking all and firing astern, to adaptive",
	              scores(NOVICE_ASTERN, NOVICE), "", 0, 1);
	verdict_judge("expert: the same", scores(EXPERT_ASTERN, EXPERT), "", 0, 1);
	verdict_judge("expert: adaptive's score, to banking singly", scores(EXPERT, EXPERT_1), "",
	              1, ANY);
	verdict_judge("expert: its share of tows lost, to banking singly",
	              lost_share(&rows[EXPERT]) / lost_share(&rows[EXPERT_1]), "", 1, ANY);
	verdict_judge("parking or circling, to the novice's score",
	              scores(best_of(PARKED, CIRCLING), NOVICE), "", 0, 1);
}

static void judge_the_novices_game(int32_t seeds)
{
	const struct result *novice = &rows[NOVICE];
	int32_t most_ended = 0;

	for (int wave = 0; wave < WAVES_COUNTED; wave++)
		most_ended = int_max(most_ended, novice->ended_in[wave]);
	verdict_judge("novice: ticks with a shrike in view",
	              100 * verdict_ratio(novice->shrike_ticks, novice->ticks), "%", 40, 65);
	verdict_judge("novice: meals in view",
	              100 * verdict_ratio(novice->meals_seen, novice->meals), "%", 50, ANY);
	verdict_judge("novice: enemies in view in waves 1 to 3",
	              verdict_ratio(novice->early_enemies, novice->early_ticks), "", 2, ANY);
	verdict_judge("novice: wait for the first enemy, worst",
	              verdict_ratio(novice->slowest_first_enemy, SECONDS(1)), " s", 0, 10);
	verdict_judge("novice: a game's longest stretch with none",
	              verdict_ratio(novice->longest_lull, SECONDS(1)), " s", 0, 5);
	verdict_judge("novice: games that end in any one wave",
	              100 * verdict_ratio(most_ended, seeds), "%", 0, 25);
	verdict_judge("novice: clears wave 1", 100 * verdict_ratio(novice->past_first_wave, seeds),
	              "%", 90, ANY);
	verdict_judge("novice: lasts", novice->seconds / 60.0, " min", 3, 8);
	verdict_judge("novice: wins the first fight, if it gets there",
	              100 * verdict_ratio(novice->wins, novice->fights), "%", 40, 70);
	verdict_judge("novice: the same with no specials",
	              100 * verdict_ratio(rows[BOLTS].wins, rows[BOLTS].fights), "%", 25, 70);
	verdict_judge("novice: that fight, from first hit to kill",
	              verdict_ratio(novice->fight_ticks, SECONDS(1)), " s", 20, 45);
	verdict_judge("expert: the same", verdict_ratio(rows[EXPERT].fight_ticks, SECONDS(1)), " s",
	              20, 45);
}

static void judge_skill(int32_t seeds)
{
	int32_t ended = seeds;

	for (enum row row = IDLE; row < ROW_COUNT; row++)
		ended = int_min(ended, rows[row].ended);
	verdict_judge("expert's score, to the novice's", scores(EXPERT, NOVICE), "", 5, ANY);
	verdict_judge("expert: the wave reached", rows[EXPERT].wave, "", 10, ANY);
	verdict_judge("expert: 200 ms late, it keeps", 100 * scores(LATE, EXPERT), "%", 50, ANY);
	verdict_judge("novice: easy's score, to normal's", scores(EASY, NOVICE), "", 1.01, ANY);
	verdict_judge("novice: hard's score, to normal's", scores(HARD, NOVICE), "", 0, 0.99);
	verdict_judge("idle and random: the wave reached",
	              int_max(rows[IDLE].wave, rows[RANDOM].wave), "", 0, 3);
	verdict_judge("games that end within an hour, in the worst row",
	              100 * verdict_ratio(ended, seeds), "%", 100, ANY);
}

static bool balance_solo(int32_t seeds)
{
	if (!verdict_play_rows(play_row, seeds, rows, ROW_COUNT, sizeof rows[0]))
		return false;
	print_rows(seeds);
	verdict_start_table();
	judge_the_choice();
	judge_the_novices_game(seeds);
	judge_skill(seeds);
	return true;
}

static const struct {
	const char *name;
	bool (*run)(int32_t seeds);
} parts[] = {
	{"solo", balance_solo},
	{"crew", balance_crew},
	{"rivals", balance_rivals},
};

int main(int argc, char **argv)
{
	const int32_t seeds = argc > 1 ? (int32_t)strtol(argv[1], NULL, 10) : 200;
	int played = 0;

	if (seeds < 1 || seeds > MOST_SEEDS) {
		fprintf(stderr, "balance: SEEDS must be 1 to %d\n", MOST_SEEDS);
		return 2;
	}
	for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
		if (argc > 2 && strcmp(argv[2], parts[i].name) != 0)
			continue;
		printf("%s## %s\n\n", played++ > 0 ? "\n" : "", parts[i].name);
		if (!parts[i].run(seeds)) {
			fputs("balance: a row could not be played\n", stderr);
			return EXIT_FAILURE;
		}
	}
	if (played == 0) {
		fputs("balance: PART must be solo, crew or rivals\n", stderr);
		return 2;
	}
	return verdict_misses() > 0;
}
