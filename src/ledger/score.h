/* Finished games and rounds as plain data: as they go into the ledger, and as tables show them. */
#ifndef LEDGER_SCORE_H
#define LEDGER_SCORE_H

#include "ledger/visitor.h"
#include "scene/scene.h"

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
	ROUNDS_MOST_PILOTS = 32, /* who can have come and gone in one round */
	ALL_TIME = 0,            /* in place of a month, which is YYYYMM, UTC */
};

enum voyage_end {
	VOYAGE_NONE, /* a game from earlier rules, or a round of rivals */
	VOYAGE_LOST, /* or given up */
	VOYAGE_WON,
	VOYAGE_END_COUNT
};

/* All zero for what was no voyage. */
struct voyage_result {
	enum voyage_end end;
	enum hull hull;
	int32_t saved_percent; /* of drifters, which grades a win */
};

struct result {
	int64_t game; /* its identity, so that none is entered twice */
	enum table table;
	uint32_t seed;
	int32_t date; /* YYYYMMDD, UTC */
	int32_t points, wave, ticks, pauses;
	int32_t rescued, eaten, kills, best_chain;
	struct voyage_result voyage;
	enum role role;
	struct digest key; /* for ROLE_PLAYER */
	struct name name;  /* a player's own name in the ledger comes before this one */
};

struct round_pilot {
	bool computer;
	enum role role;
	struct digest key; /* for ROLE_PLAYER, who must have been through store_make_home */
	struct name name;  /* without a guest's mark */
	int32_t points, rescued, kills;
	int32_t ticks; /* that they flew */
	bool won;      /* a round of rivals */
};

struct round_result {
	int64_t game; /* its identity, so that none is entered twice */
	enum mode mode;
	uint32_t seed;
	int32_t date; /* YYYYMMDD, UTC */
	int32_t points, wave, ticks;
	struct voyage_result voyage;
	struct round_pilot pilots[ROUNDS_MOST_PILOTS];
	int pilot_count;
};

/* One pilot's share of a result, which is how a round waits and is entered. */
struct round_part {
	int64_t game;
	enum mode mode;
	uint32_t seed;
	int32_t date, points, wave, ticks;
	struct voyage_result voyage;
	int32_t number; /* among the result's pilots */
	struct round_pilot pilot;
};

struct score {
	int64_t game; /* the game's identity, so that none is entered twice */
	enum table table;
	int32_t points, wave;
	int32_t date; /* YYYYMMDD, UTC */
	uint32_t seed;
	int32_t pauses;     /* PAUSES_UNKNOWN for an imported game */
	int32_t try_number; /* of a daily voyage among its player's that day, from 1; or 0 */
	struct voyage_result voyage;
	bool guest;
	struct name name;
};

/* Sorted: by table, then newest daily game first, then best first, then oldest first. A day's
 * games from earlier rules were in another world, so they follow its voyages as a table apart. */
struct scores {
	struct score list[SCORES_CAPACITY];
	int count;
};

/* Where a game stands among those of the month in which it ended. */
struct month_standing {
	int32_t place, rivals; /* no place for a daily game, or without points */
	int64_t game; /* what has that place: for a host's player, their best of the month */
};

/* Where one game leaves its player. */
struct standing {
	int32_t place, rivals; /* among all the rows of its table; no place without points */
	int32_t try_number;    /* of this game, as a score has it */
	struct score own;      /* what has that place: for a host's player, their best */
	struct score above;    /* the row just above; no points if there is none */
	struct score best;     /* the player's best there before this game; no points if none */
	struct month_standing month;
};

struct crew_member {
	struct name name;
	bool guest, computer;
};

struct crew_run {
	int64_t game;
	enum mode mode;
	int32_t points, wave, date;
	struct voyage_result voyage;
	struct crew_member members[ROUNDS_MOST_PILOTS]; /* people first, then by points */
	int member_count;
};

struct crew_table {
	struct crew_run list[SCORES_PLACES]; /* the best first */
	int count;
};

struct rating {
	struct name name;
	int32_t points;
	int32_t place;  /* which equal ratings share; 0 without points */
	int32_t beaten; /* how many different people */
};

struct rivals_table {
	struct rating list[SCORES_PLACES]; /* the best first */
	int count;
};

struct date_text {
	char text[16];
};

kind_namer scores_table_name, scores_end_name;
enum table scores_table(enum mode mode, enum difficulty difficulty);
struct date_text scores_date(int32_t date);
int32_t scores_month(int32_t date);
/* "December", or "all time". */
const char *scores_month_name(int32_t month);
struct voyage_result scores_voyage(const struct scene_voyage *voyage, enum hull hull);
/* From the ledger's columns, whatever they hold. */
struct voyage_result scores_read_voyage(const char *end, const char *hull, int32_t saved_percent);

/* For a table's column of waves: "7", or "won A" with the grade, or "(7)" under earlier rules. */
struct reach_text {
	char text[16];
};
struct reach_text scores_reach(int32_t wave, struct voyage_result voyage);

/* An entry's place among those it competes with, from 1. */
int scores_place(const struct scores *scores, int index);
/* The score to beat in a table; for the daily one, among the voyages of this seed. */
int32_t scores_best(const struct scores *scores, enum table table, uint32_t seed);

/* The name as tables show it, where a guest's starts with this mark. */
#define GUEST_MARK "~"
struct marked_name {
	char text[sizeof(struct name) + 1];
};
struct marked_name scores_marked_name(const struct score *score);

/* The name as the table shows it: "Ann", "~Bob" or "Wren (cpu)". */
struct member_name {
	char text[sizeof(struct marked_name) + sizeof COMPUTER_MARK];
};
struct member_name scores_member_name(const struct crew_member *member);

#endif
