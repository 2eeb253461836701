/* Prints the tables of docs/balance.md, and fails if a target is missed.
 * Usage: balance [SEEDS] */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/contest.h"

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
static int misses;

static double ratio(int64_t part, int64_t whole)
{
	return whole > 0 ? (double)part / (double)whole : 0;
}

static double lost_share(const struct result *result)
{
	return ratio(result->towed - result->banked, result->towed);
}

/* Each row is played by a process of its own, which writes its result to the pipe returned. */
static FILE *start_row(enum row row, int32_t seeds)
{
	int ends[2];

	if (pipe(ends) != 0)
		return NULL;
	if (fork() == 0) {
		const struct result result = contest_run(&contestants[row], seeds);

		_exit(write(ends[1], &result, sizeof result) != sizeof result);
	}
	close(ends[1]);
	return fdopen(ends[0], "r");
}

static bool play_rows(int32_t seeds)
{
	FILE *pipes[ROW_COUNT];
	bool whole = true;

	for (enum row row = IDLE; row < ROW_COUNT; row++)
		pipes[row] = start_row(row, seeds);
	for (enum row row = IDLE; row < ROW_COUNT; row++) {
		whole &= pipes[row] && fread(&rows[row], sizeof rows[row], 1, pipes[row]) == 1;
		if (pipes[row])
			fclose(pipes[row]);
	}
	return whole;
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
		       100 * ratio(result->past_first_wave, seeds),
		       ratio(result->rescue_points, result->banked), 100 * lost_share(result));
	}
}

#define ANY 1e9

static void judge(const char *what, double value, const char *unit, double least, double most)
{
	const bool missed = value < least || value > most;

	printf("| %s | %.*f%s | ", what, value == (int)value ? 0 : 1 + !unit[0], value, unit);
	if (most == ANY)
		printf("%g%s or more", least, unit);
	else if (least == 0)
		printf("at most %g%s", most, unit);
	else
		printf("%g to %g%s", least, most, unit);
	puts(missed ? ": MISSED |" : " |");
	misses += missed;
}

static double scores(enum row row, enum row other)
{
	return ratio(rows[row].score, rows[other].score);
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
	judge("novice: adaptive's score, to the best fixed rule's",
	      scores(NOVICE, best_of(NOVICE_1, NOVICE_ALL)), "", 1.1, ANY);
	judge("expert: the same", scores(EXPERT, best_of(EXPERT_1, EXPERT_ALL)), "", 1.1, ANY);
	judge("novice: taking all, to adaptive", scores(NOVICE_ALL, NOVICE), "", 0, 0.8);
	judge("expert: the same", scores(EXPERT_ALL, EXPERT), "", 0, 0.8);
	judge("novice: taking all and firing astern, to adaptive", scores(NOVICE_ASTERN, NOVICE),
	      "", 0, 1);
	judge("expert: the same", scores(EXPERT_ASTERN, EXPERT), "", 0, 1);
	judge("expert: adaptive's score, to banking singly", scores(EXPERT, EXPERT_1), "", 1, ANY);
	judge("expert: its share of tows lost, to banking singly",
	      lost_share(&rows[EXPERT]) / lost_share(&rows[EXPERT_1]), "", 1, ANY);
	judge("parking or circling, to the novice's score",
	      scores(best_of(PARKED, CIRCLING), NOVICE), "", 0, 1);
}

static void judge_the_novices_game(int32_t seeds)
{
	const struct result *novice = &rows[NOVICE];
	int32_t most_ended = 0;

	for (int wave = 0; wave < WAVES_COUNTED; wave++)
		most_ended = int_max(most_ended, novice->ended_in[wave]);
	judge("novice: ticks with a shrike in view",
	      100 * ratio(novice->shrike_ticks, novice->ticks), "%", 40, 65);
	judge("novice: meals in view", 100 * ratio(novice->meals_seen, novice->meals), "%", 50,
	      ANY);
	judge("novice: enemies in view in waves 1 to 3",
	      ratio(novice->early_enemies, novice->early_ticks), "", 2, ANY);
	judge("novice: wait for the first enemy, worst",
	      ratio(novice->slowest_first_enemy, SECONDS(1)), " s", 0, 10);
	judge("novice: a game's longest stretch with none", ratio(novice->longest_lull, SECONDS(1)),
	      " s", 0, 5);
	judge("novice: games that end in any one wave", 100 * ratio(most_ended, seeds), "%", 0, 25);
	judge("novice: clears wave 1", 100 * ratio(novice->past_first_wave, seeds), "%", 90, ANY);
	judge("novice: lasts", novice->seconds / 60.0, " min", 3, 8);
	judge("novice: wins the first fight, if it gets there",
	      100 * ratio(novice->wins, novice->fights), "%", 40, 70);
	judge("novice: the same with no specials",
	      100 * ratio(rows[BOLTS].wins, rows[BOLTS].fights), "%", 25, 70);
	judge("novice: that fight, from first hit to kill", ratio(novice->fight_ticks, SECONDS(1)),
	      " s", 20, 45);
	judge("expert: the same", ratio(rows[EXPERT].fight_ticks, SECONDS(1)), " s", 20, 45);
}

static void judge_skill(int32_t seeds)
{
	int32_t ended = seeds;

	for (enum row row = IDLE; row < ROW_COUNT; row++)
		ended = int_min(ended, rows[row].ended);
	judge("expert's score, to the novice's", scores(EXPERT, NOVICE), "", 5, ANY);
	judge("expert: the wave reached", rows[EXPERT].wave, "", 10, ANY);
	judge("expert: 200 ms late, it keeps", 100 * scores(LATE, EXPERT), "%", 50, ANY);
	judge("novice: easy's score, to normal's", scores(EASY, NOVICE), "", 1.01, ANY);
	judge("novice: hard's score, to normal's", scores(HARD, NOVICE), "", 0, 0.99);
	judge("idle and random: the wave reached", int_max(rows[IDLE].wave, rows[RANDOM].wave), "",
	      0, 3);
	judge("games that end within an hour, in the worst row", 100 * ratio(ended, seeds), "%",
	      100, ANY);
}

int main(int argc, char **argv)
{
	const int32_t seeds = argc > 1 ? (int32_t)strtol(argv[1], NULL, 10) : 200;

	if (seeds < 1 || seeds > MOST_SEEDS) {
		fprintf(stderr, "balance: SEEDS must be 1 to %d\n", MOST_SEEDS);
		return 2;
	}
	if (!play_rows(seeds)) {
		fputs("balance: a row could not be played\n", stderr);
		return EXIT_FAILURE;
	}
	print_rows(seeds);
	puts("\n| Measure | Result | Target |\n|---|--:|---|");
	judge_the_choice();
	judge_the_novices_game(seeds);
	judge_skill(seeds);
	return misses > 0;
}
