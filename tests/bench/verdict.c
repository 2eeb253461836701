#include "bench/verdict.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static int misses;

/* The result comes by the pipe that is returned. */
static FILE *start_row(row_player *play, int32_t row, int32_t seeds, void *result, size_t size)
{
	int ends[2];

	if (pipe(ends) != 0)
		return NULL;
	if (fork() == 0) {
		play(row, seeds, result);
		_exit(write(ends[1], result, size) != (ssize_t)size);
	}
	close(ends[1]);
	return fdopen(ends[0], "r");
}

bool verdict_play_rows(row_player *play, int32_t seeds, void *results, int32_t count, size_t size)
{
	FILE **pipes = calloc((size_t)count, sizeof(FILE *));
	char *first = results;
	bool whole = true;

	if (!pipes)
		return false;
	for (int32_t row = 0; row < count; row++)
		pipes[row] = start_row(play, row, seeds, first + (size_t)row * size, size);
	for (int32_t row = 0; row < count; row++) {
		whole &= pipes[row] && fread(first + (size_t)row * size, size, 1, pipes[row]) == 1;
		if (pipes[row])
			fclose(pipes[row]);
	}
	free(pipes);
	while (wait(NULL) > 0)
		continue;
	return whole;
}

double verdict_ratio(int64_t part, int64_t whole)
{
	return whole > 0 ? (double)part / (double)whole : 0;
}

void verdict_start_table(void)
{
	puts("\n| Measure | Result | Target |\n|---|--:|---|");
}

int verdict_misses(void)
{
	return misses;
}

void verdict_judge(const char *what, double value, const char *unit, double least, double most)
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
