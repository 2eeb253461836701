/* The rivals table. Each person whom you fly against is worth up to 100: the share of your rounds
 * together in which you outscored them, counting three more as lost. Your best ten are your rating.
 *
 * A round counts for a pair if both flew enough of it and the other brought a drifter home. A tie
 * is met and not won. Guests and computers have no rating, and neither give nor cost any.
 *
 * The ledger's triggers keep the sums, so nothing here writes them. */
#ifndef LEDGER_RATINGS_H
#define LEDGER_RATINGS_H

#include "ledger/score.h"
#include "ledger/sql.h"

/* A host's player; or, with player 0, a name that is flown under outside a host. */
struct rated {
	int64_t player;
	struct name name;
};

/* What one round did for one of its pilots. */
struct rating_change {
	int32_t month;     /* the round's; 0 if it has not been entered */
	struct rating now; /* for that month */
	int32_t gain;      /* from this round; negative for a loss */
};

/* `month` may be ALL_TIME in these two. */
void ratings_read_table(struct ledger *ledger, int32_t month, struct rivals_table *table);
struct rating ratings_of(struct ledger *ledger, int32_t month, const struct rated *who);
struct rating_change ratings_change(struct ledger *ledger, int64_t game, const struct rated *who);

/* Call before removing a player who has done no wrong, so that wins over them still count. */
void ratings_keep_wins_over(struct ledger *ledger, int64_t player);

#endif
