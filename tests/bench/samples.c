#include "bench/samples.h"

#include <stdlib.h>

void samples_add(struct samples *samples, int32_t value)
{
	samples->values[samples->count++] = value;
}

static int compare(const void *a, const void *b)
{
	return *(const int32_t *)a - *(const int32_t *)b;
}

int32_t samples_median(struct samples *samples)
{
	const int32_t count = samples->count;

	qsort(samples->values, (size_t)count, sizeof samples->values[0], compare);
	return count > 0 ? (samples->values[(count - 1) / 2] + samples->values[count / 2]) / 2 : 0;
}
