/* What a player's process puts in the ledger and asks of it. Each call is one transaction, and
 * waits for other processes only a moment. One that fails puts the cause in `error`, which may be
 * NULL. */
#ifndef LEDGER_LEDGER_H
#define LEDGER_LEDGER_H

#include "ledger/honours.h"
#include "ledger/profile.h"
#include "ledger/store.h"

enum naming {
	NAMING_DONE,
	NAMING_REFUSED, /* the error says what is wrong with the name */
	NAMING_FAILED,  /* the error says why no name could be kept */
};

struct arrival {
	struct digest home; /* the player's folder; the key's own if the ledger knows no other */
	int64_t player;     /* 0 if they have no row */
	struct name name;   /* empty if they have none */
	bool banned;
	bool unchecked; /* there may be a ban that could not be seen */
	bool unplaced;  /* the ledger could not be read, and the key has no folder of its own */
};

/* Every table of one month, or of all time. */
struct boards {
	struct scores scores;
	struct crew_table crews;
	struct rivals_table rivals;
	struct rating own;
};

/* What the title shows. */
struct headlines {
	struct score best[DIFFICULTY_COUNT];
	int32_t month; /* of the ratings: this one, or ALL_TIME until somebody is rated in it */
	struct rivals_table rivals;
	struct rating own;
};

/* Looks a visitor up at the door, and notes the visit of one who has a folder or a row. */
struct arrival ledger_arrive(const char *folder, const struct visitor *visitor,
                             struct error *error);

/* Puts a result where it is safe until it has been entered, which takes no room on the disk. Only
 * if that fails does it take the place of the file at `spare`, which may be NULL. */
bool ledger_keep(const struct store *store, const struct result *result, const char *spare,
                 struct error *error);
/* Whether a game has been kept or entered, so that its save is no longer to be played. */
bool ledger_has(const struct store *store, int64_t game);
/* Enters a result, kept or not. It is safe to call again. */
bool ledger_enter(const struct store *store, const struct result *result, struct standing *standing,
                  struct error *error);
/* Safe to call again. If the ledger is busy or broken the round waits, as a game does; it is false
 * only if the round cannot even wait. One that no person flew in is ignored. */
bool ledger_enter_round(const struct store *store, const struct round_result *result,
                        struct error *error);

/* The player's name; outside a host, the last one signed. Empty if there is none, or on
 * failure. */
struct name ledger_name(const struct store *store, struct error *error);
/* A host's visitor, as ledger/shown_name.h has them. On failure it goes by the store's `name`. */
struct name ledger_shown_name(const struct store *store, struct error *error);
/* Names a host's player, whatever `game` is. For anyone else, names that entered game. */
enum naming ledger_sign(struct store *store, int64_t game, struct name name, struct error *error);
/* Why a name may not be used outside a host, in words that follow "That name"; or NULL. */
const char *ledger_local_refusal(const struct store *store, struct name name);

/* The first ten rows of each table. */
bool ledger_scores(const struct store *store, struct scores *scores, struct error *error);
bool ledger_crews(const struct store *store, struct crew_table *table, struct error *error);
/* Empty on failure, and for a guest. `today` is YYYYMMDD. */
bool ledger_profile(const struct store *store, int32_t today, struct profile *profile,
                    struct error *error);
/* Whether the profile has it, without reading the rest. False on failure. */
bool ledger_has_hull(const struct store *store, enum hull hull, struct error *error);

/* In these `pilot` is the name that the player flies under, by which they are rated outside a
 * host. What they read is empty on failure. */
bool ledger_boards(const struct store *store, struct name pilot, int32_t month,
                   struct boards *boards, struct error *error);
bool ledger_headlines(const struct store *store, struct name pilot, int32_t today,
                      struct headlines *headlines, struct error *error);
bool ledger_honours(const struct store *store, struct name pilot, int32_t today,
                    struct honours *honours, struct error *error);
struct rating_change ledger_rating_change(const struct store *store, struct name pilot,
                                          int64_t round);

#endif
