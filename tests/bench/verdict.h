/* What the parts of `make balance` share: playing rows side by side, and judging targets. */
#ifndef BENCH_VERDICT_H
#define BENCH_VERDICT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* For a target with no upper bound. */
#define ANY 1e9

/* Fills in one row's result, which starts zeroed. */
typedef void row_player(int32_t row, int32_t seeds, void *result);

/* Plays each row in a process of its own, into an array of results of this size. */
bool verdict_play_rows(row_player *play, int32_t seeds, void *results, int32_t count, size_t size);

/* 0 when there is no whole. */
double verdict_ratio(int64_t part, int64_t whole);

void verdict_start_table(void);
/* Prints a row of that table, and counts a miss. */
void verdict_judge(const char *what, double value, const char *unit, double least, double most);
int verdict_misses(void);

/* The parts. Each prints its tables, and returns false if a row could not be played. */
bool balance_solo(int32_t seeds);
bool balance_hulls(int32_t seeds);
bool balance_upgrades(int32_t seeds);
bool balance_crew(int32_t seeds);
bool balance_rivals(int32_t seeds);

#endif
