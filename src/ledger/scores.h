/* The high-score tables. */
#ifndef LEDGER_SCORES_H
#define LEDGER_SCORES_H

#include "base/name.h"
#include "scene/kinds.h"

/* The first three match enum difficulty. */
enum table {
	TABLE_EASY,
	TABLE_NORMAL,
	TABLE_HARD,
	TABLE_DAILY,
	TABLE_COUNT,
	TABLE_PRACTICE = TABLE_COUNT /* where a game that is in no table is kept */
};

enum {
	PAUSES_UNKNOWN = -1,
	SCORES_PLACES = 10, /* shown of a table; the daily one has this many for each day */
	SCORES_DAYS = 30,
	SCORES_CAPACITY = (TABLE_DAILY + SCORES_DAYS) * SCORES_PLACES,
};

struct score {
	enum table table;
	struct name name;
	int32_t points, wave;
	int32_t date; /* YYYYMMDD, UTC */
	uint32_t seed;
	int64_t game;   /* the game's identity, so that none is entered twice */
	int32_t pauses; /* PAUSES_UNKNOWN for a game of release 1.0 */
	bool guest;
};

/* Sorted: by table, then newest daily game first, then best first, then oldest first. */
struct scores {
	struct score list[SCORES_CAPACITY];
	int count;
};

struct date_text {
	char text[16];
};

kind_namer scores_table_name;
enum table scores_table(enum mode mode, enum difficulty difficulty);
struct date_text scores_date(int32_t date);

/* An entry's place among those it competes with, from 1. */
int scores_place(const struct scores *scores, int index);
/* The score to beat in a table; for the daily one, on the day of this seed. */
int32_t scores_best(const struct scores *scores, enum table table, uint32_t seed);

/* The name as tables show it, where a guest's starts with this mark. */
#define GUEST_MARK "~"
struct marked_name {
	char text[sizeof(struct name) + 1];
};
struct marked_name scores_marked_name(const struct score *score);

#endif
