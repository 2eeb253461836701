/* A player's places in each month's tables. One of the first three in a finished month is an
 * honour. */
#ifndef LEDGER_HONOURS_H
#define LEDGER_HONOURS_H

#include "ledger/ratings.h"

enum {
	HONOURS_PLACES = 3,
	HONOURS_MONTHS = 240, /* the latest in which any was won */
	/* The tables that have months: the difficulties', and then these. */
	HONOURS_CREW = DIFFICULTY_COUNT,
	HONOURS_RIVALS,
	HONOURS_TABLES
};

struct month_places {
	int32_t month;
	int32_t places[HONOURS_TABLES]; /* 0 for none */
};

struct honours {
	struct month_places running;              /* this month's, as far down as tables show */
	struct month_places past[HONOURS_MONTHS]; /* the latest first */
	int count;
	struct rating month_rating, rating;
};

kind_namer honours_table_name;
void honours_read(struct ledger *ledger, const struct rated *who, int32_t this_month,
                  struct honours *honours);
/* Whether a player has an honour, or a row that this month's tables or the rivals table show. */
bool honours_show_player(struct ledger *ledger, int64_t player, int32_t this_month);

#endif
