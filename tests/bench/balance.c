/* Prints the tables behind docs/balance.md, and fails if a target is missed.
 * Usage: balance [SEEDS [PART]] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/samples.h"
#include "bench/verdict.h"

static const struct {
	const char *name;
	bool (*run)(int32_t seeds);
} parts[] = {
	{"solo", balance_solo}, {"hulls", balance_hulls},   {"upgrades", balance_upgrades},
	{"crew", balance_crew}, {"rivals", balance_rivals},
};

int main(int argc, char **argv)
{
	const int32_t seeds = argc > 1 ? (int32_t)strtol(argv[1], NULL, 10) : 120;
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
		fputs("balance: PART must be solo, hulls, upgrades, crew or rivals\n", stderr);
		return 2;
	}
	return verdict_misses() > 0;
}
