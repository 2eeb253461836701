#include "ledger/records.h"

#include <errno.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "ledger/games.h"
#include "ledger/intake.h"
#include "ledger/players.h"
#include "ledger/profile.h"
#include "ledger/tables.h"
#include "ledger/waiting.h"

/* No screen is up yet, and giving up would part a player from a folder that two keys share. */
#define DOOR_WAIT MSEC(1000)

enum {
	SEEN_GRAIN = 3600 /* seconds; a visit sooner after the last is not written down */
};

static void open_for(struct ledger *ledger, struct store *store, enum ledger_use use)
{
	ledger_open(ledger, store->shared.text, use, LEDGER_MOMENT, &store->error);
}

static void note_visit(struct ledger *ledger, const struct visitor *visitor, int64_t player)
{
	ledger_run(ledger, "REPLACE INTO keys VALUES (?, ?, ?)",
	           VALUES(TEXT(visitor->key.hex), NUMBER(player), TEXT(visitor->fingerprint)));
	ledger_run(ledger, "UPDATE players SET seen = ? WHERE id = ?",
	           VALUES(NUMBER(time(NULL)), NUMBER(player)));
	players_offer_name(ledger, player, visitor->name);
}

static int64_t find_visitor(struct ledger *ledger, const struct visitor *visitor)
{
	const int64_t player = players_find(ledger, visitor->key);

	return player ? player : players_find(ledger, visitor->former);
}

static void read_arrival(struct ledger *ledger, int64_t player, struct arrival *arrival)
{
	sqlite3_stmt *query =
		ledger_query(ledger, "SELECT home, name, banned FROM players WHERE id = ?",
	                     VALUES(NUMBER(player)));

	while (ledger_next(ledger, query)) {
		store_read_digest(ledger_text(query, 0), &arrival->home);
		arrival->name = name_from(ledger_text(query, 1));
		arrival->banned = sqlite3_column_int(query, 2);
	}
}

static bool has_folder(const char *folder, struct digest home)
{
	return home.hex[0] && access(store_home(folder, home).text, F_OK) == 0;
}

/* Not being able to is no concern of the visitor's. */
static void write_arrival(const char *folder, const struct visitor *visitor,
                          struct arrival *arrival)
{
	struct error unheard;
	struct ledger ledger;

	ledger_open(&ledger, folder, LEDGER_WRITE, LEDGER_MOMENT, &unheard);
	int64_t player = find_visitor(&ledger, visitor);
	if (!player)
		player = intake_player(&ledger, arrival->home);
	if (player)
		note_visit(&ledger, visitor, player);
	read_arrival(&ledger, player, arrival);
	ledger_close(&ledger);
}

struct arrival records_arrive(const char *folder, const struct visitor *visitor,
                              struct error *error)
{
	const bool moved = !has_folder(folder, visitor->key) && has_folder(folder, visitor->former);
	struct arrival arrival = {.home = moved ? visitor->former : visitor->key};
	struct ledger ledger;

	ledger_open(&ledger, folder, LEDGER_READ, DOOR_WAIT, error);
	const int64_t player = find_visitor(&ledger, visitor);
	const bool noted = ledger_number(
		&ledger,
		"SELECT 1 FROM keys JOIN players ON id = player"
		" WHERE digest = ? AND fingerprint = ? AND seen > ? AND (name IS NOT NULL OR ? = '')",
		VALUES(TEXT(visitor->key.hex), TEXT(visitor->fingerprint),
	               NUMBER(time(NULL) - SEEN_GRAIN), TEXT(visitor->name.text)));

	read_arrival(&ledger, player, &arrival);
	if (!player && players_may_use(&ledger, 0, visitor->name))
		arrival.name = visitor->name;
	if (!ledger_close(&ledger))
		arrival.unplaced = !has_folder(folder, arrival.home);
	else if (!noted && (player || has_folder(folder, arrival.home)))
		write_arrival(folder, visitor, &arrival);
	return arrival;
}

static int64_t enrol(struct ledger *ledger, const struct visitor *visitor)
{
	const int64_t found = find_visitor(ledger, visitor);
	const int64_t player = found ? found : players_enrol(ledger, visitor->key);

	note_visit(ledger, visitor, player);
	return player;
}

/* If it fails, their next visit or finished game does it. */
void records_enrol(struct store *store)
{
	struct error unheard;
	struct ledger ledger;

	ledger_open(&ledger, store->shared.text, LEDGER_WRITE, LEDGER_MOMENT, &unheard);
	enrol(&ledger, &store->visitor);
	ledger_close(&ledger);
}

bool records_keep(struct store *store, const struct result *result, const char *spare)
{
	if (waiting_add(store->shared.text, result, spare))
		return true;
	if (store->shared.text[0])
		text_format(store->error.text, sizeof store->error.text,
		            "Could not keep the score: %s (%s)", strerror(errno),
		            store->shared.text);
	return false;
}

/* A game only ever moves from the first place looked in to the second. */
bool records_has(struct store *store, int64_t game)
{
	struct error unheard;
	struct ledger ledger;

	if (waiting_has(store->shared.text, game))
		return true;
	ledger_open(&ledger, store->shared.text, LEDGER_READ, LEDGER_MOMENT, &unheard);
	const bool entered = games_has(&ledger, game);
	ledger_close(&ledger);
	return entered;
}

bool records_enter(struct store *store, const struct result *result, struct standing *standing)
{
	struct ledger ledger;

	open_for(&ledger, store, LEDGER_WRITE);
	if (result->role == ROLE_PLAYER)
		enrol(&ledger, &store->visitor);
	games_enter(&ledger, result);
	/* It may have waited without its name, for want of room. */
	if (result->role == ROLE_LOCAL)
		ledger_run(&ledger, "UPDATE games SET name = ? WHERE id = ? AND name = ''",
		           VALUES(TEXT(result->name.text), NUMBER(result->game)));
	*standing = tables_standing(&ledger, result->game);
	if (ledger_close(&ledger))
		return true;
	*standing = (struct standing){.place = 0};
	return false;
}

static struct name own_name(struct ledger *ledger, const struct store *store)
{
	if (store->role == ROLE_LOCAL)
		return players_local_name(ledger);
	const int64_t player = find_visitor(ledger, &store->visitor);

	if (!player && players_may_use(ledger, 0, store->visitor.name))
		return store->visitor.name;
	return players_name(ledger, player);
}

struct name records_name(struct store *store)
{
	struct ledger ledger;

	if (store->role == ROLE_GUEST)
		return name_from("");
	open_for(&ledger, store, LEDGER_READ);
	const struct name name = own_name(&ledger, store);
	return ledger_close(&ledger) ? name : name_from("");
}

struct name records_shown_name(struct store *store)
{
	struct ledger ledger;

	open_for(&ledger, store, LEDGER_READ);
	const int64_t player = find_visitor(&ledger, &store->visitor);
	struct name name = own_name(&ledger, store);

	if (player && !name.text[0])
		name = players_shown_name(player, "");
	return ledger_close(&ledger) ? name : name_from("");
}

enum naming records_sign(struct store *store, int64_t game, struct name name)
{
	struct ledger ledger;

	/* A name is something kept, and so counts against the host's limit of players. */
	if (store->role == ROLE_PLAYER && !store_make_home(store))
		return NAMING_FAILED;
	open_for(&ledger, store, LEDGER_WRITE);
	bool allowed = true;
	if (store->role == ROLE_PLAYER)
		allowed = players_rename(&ledger, enrol(&ledger, &store->visitor), name);
	else if (store->role == ROLE_GUEST)
		allowed = players_may_use(&ledger, 0, name);
	else
		ledger_run(&ledger, "REPLACE INTO notes VALUES ('name', ?)",
		           VALUES(TEXT(name.text)));
	if (allowed && store->role != ROLE_PLAYER)
		games_sign(&ledger, game, name);
	if (!ledger_close(&ledger))
		return NAMING_FAILED;
	return allowed ? NAMING_DONE : NAMING_TAKEN;
}

static bool read_scores(struct store *store, usec patience, struct scores *scores)
{
	struct ledger ledger;

	ledger_open(&ledger, store->shared.text, LEDGER_READ, patience, &store->error);
	tables_read(&ledger, scores);
	return ledger_close(&ledger) && !ledger.lacking;
}

bool records_scores(struct store *store, struct scores *scores)
{
	return read_scores(store, LEDGER_MOMENT, scores);
}

bool records_scores_to_print(struct store *store, struct scores *scores)
{
	return read_scores(store, LEDGER_WHILE, scores);
}

bool records_profile(struct store *store, struct profile *profile)
{
	struct ledger ledger;

	*profile = (struct profile){.games = 0};
	if (store->role == ROLE_GUEST)
		return true;
	open_for(&ledger, store, LEDGER_READ);
	const int64_t player =
		store->role == ROLE_PLAYER ? find_visitor(&ledger, &store->visitor) : 0;
	profile->name = own_name(&ledger, store);
	if (player || store->role == ROLE_LOCAL)
		profile_read(&ledger, player, clock_date(), profile);
	if (ledger_close(&ledger))
		return true;
	*profile = (struct profile){.games = 0};
	return false;
}
