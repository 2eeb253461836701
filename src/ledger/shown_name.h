/* What someone is called, wherever they are shown: the name that they have, or else "Pilot 12" for
 * a host's player 12, "Newcomer" for a key that has no player yet, "Guest" for a guest and "Player"
 * outside a host. Nobody on a host can choose one of those. */
#ifndef LEDGER_SHOWN_NAME_H
#define LEDGER_SHOWN_NAME_H

#include "ledger/score.h"
#include "ledger/sql.h"
#include "ledger/visitor.h"

/* `player` is 0 for one who has no row, and `name` empty for one who has no name. */
struct name shown_name(enum role role, int64_t player, const char *name);
/* For a host's visitor with a key, as the ledger has them now. */
struct name shown_name_of_player(struct ledger *ledger, const struct visitor *visitor);
/* With a guest's mark, if they are one. */
struct marked_name shown_name_marked(enum role role, struct name name);

/* A guest can go by a name before a player takes it, so the mark decides between the two. */
enum name_match {
	MATCH_NONE,
	MATCH_BUT_FOR_MARK, /* a guest's name, typed without it */
	MATCH_WHOLE,
};

/* Both may have a guest's mark. */
enum name_match shown_name_match(const char *shown, const char *typed);

#endif
