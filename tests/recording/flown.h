/* Rounds of the arena for tests, all in the folder `data`. */
#ifndef TESTS_FLOWN_H
#define TESTS_FLOWN_H

#include "ledger/entries.h"
#include "ledger/rounds.h"

enum {
	FLOWN_TICKS = SECONDS(180)
};

/* `pilots` has a letter for each, with the best first: A is the player with key 1, called Ann, and
 * B and C likewise; g is the guest Gus, l the local Lee and c the computer Wren. All flew the whole
 * round, and among rivals the first won. It gives the players their folders. */
struct round_result flown_result(int64_t game, enum mode mode, int32_t points, const char *pilots);
/* As a room's worker would. They fail the test if the round is not kept. */
void flown_enter(struct round_result result);
void flown_crew(int64_t game, int32_t points, const char *pilots);
void flown_rivals(int64_t game, const char *pilots);

/* The crew table, as "300 Ann ~Gus; 200 Bob". Valid until the next call. */
const char *flown_table(void);
/* Of the player with this key. */
struct profile flown_profile(int number);
/* As the operator would, but for the recordings. */
void flown_remove_player(int number);

#endif
