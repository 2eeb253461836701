/* A figure from each seed. */
#ifndef BENCH_SAMPLES_H
#define BENCH_SAMPLES_H

#include <stdint.h>

enum {
	MOST_SEEDS = 1000
};

struct samples {
	int32_t values[MOST_SEEDS];
	int32_t count;
};

void samples_add(struct samples *samples, int32_t value);
/* 0 if there are none. It sorts them. */
int32_t samples_median(struct samples *samples);

#endif
