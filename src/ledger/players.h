/* A host's players, their keys and their names. A player is a row's id; 0 is nobody. */
#ifndef LEDGER_PLAYERS_H
#define LEDGER_PLAYERS_H

#include "ledger/sql.h"
#include "ledger/visitor.h"

int64_t players_find(struct ledger *ledger, struct digest key);
/* Finds the key's player, or makes one whose folder has the key's name. */
int64_t players_enrol(struct ledger *ledger, struct digest key);
/* The same for the owner of a folder under `players`, last seen when that last changed. 0 if there
 * is no such folder. */
int64_t players_adopt(struct ledger *ledger, struct digest home);

/* By their key, or by the visitor's `former` digest. */
int64_t players_find_visitor(struct ledger *ledger, const struct visitor *visitor);
/* Finds or makes the visitor's player, and notes their visit. */
int64_t players_visit(struct ledger *ledger, const struct visitor *visitor);
/* Whether players_visit would change nothing. */
bool players_visit_is_noted(struct ledger *ledger, const struct visitor *visitor);

/* By their name or, failing that, one like it. It knows a nameless player by the name that tables
 * show. */
int64_t players_called(struct ledger *ledger, struct name name);
/* A name that the operator has removed is refused from then on, with its look-alikes. */
bool players_name_is_barred(struct ledger *ledger, struct name name);
void players_bar_name(struct ledger *ledger, struct name name, bool barred);
/* Why `player`, or a guest for 0, may not go by a name, in words that follow "That name"; or NULL.
 * The name that they have is theirs, whatever the rules have become. */
const char *players_refusal(struct ledger *ledger, int64_t player, struct name name);
/* The same outside a host, where any name in the ledger may be used again. */
const char *players_local_refusal(struct ledger *ledger, struct name name);
bool players_may_use(struct ledger *ledger, int64_t player, struct name name);
/* Returns the refusal, or NULL. */
const char *players_rename(struct ledger *ledger, int64_t player, struct name name);
/* These three take effect only if they have no name yet. This one, if they may use it. */
void players_offer_name(struct ledger *ledger, int64_t player, struct name name);
/* For an imported name: if it is free, and not a guest's or a nameless player's. */
void players_offer_old_name(struct ledger *ledger, int64_t player, struct name name);
/* For the name of a player who has been merged into this one. */
void players_inherit_name(struct ledger *ledger, int64_t player, struct name name);
/* Empty if they have none. */
struct name players_name(struct ledger *ledger, int64_t player);
/* The one in their folder's `player` file. Empty if there is none. */
struct name players_old_name(const struct ledger *ledger, struct digest home);
/* The last one signed outside a host. Empty if there is none. */
struct name players_local_name(struct ledger *ledger);
/* The name to keep with a local game or a guest's. Empty for a player, whose own is looked up. */
struct name players_unkeyed_name(struct ledger *ledger, enum role role, struct name given);
/* As tables show it: "Pilot 12" for player 12 until they have a name. */
struct name players_shown_name(int64_t player, const char *name);

#endif
