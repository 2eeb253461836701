#include "ledger/ledger.h"
#include "base/name_rules.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "ledger/bans.h"
#include "ledger/games.h"
#include "ledger/months.h"
#include "ledger/pending.h"
#include "ledger/players.h"
#include "ledger/rounds.h"
#include "ledger/shown_name.h"
#include "ledger/tables.h"
#include "ledger/transaction.h"

/* No screen is up yet, and giving up would part a player from a folder that two keys share. */
#define DOOR_WAIT MSEC(1000)

static void begin(struct ledger *ledger, const struct store *store, enum ledger_use use)
{
	transaction_begin(ledger, store->shared.text, use, LEDGER_MOMENT);
}

static void read_arrival(struct ledger *ledger, int64_t player, struct arrival *arrival)
{
	sqlite3_stmt *query = sql_query(ledger, "SELECT home, name FROM players WHERE id = ?",
	                                VALUES(NUMBER(player)));

	while (sql_next(ledger, query)) {
		sha256_read(sql_text(query, 0), &arrival->home);
		arrival->player = player;
		arrival->name = name_from(sql_text(query, 1));
	}
}

static bool has_folder(const char *folder, struct digest home)
{
	return home.hex[0] && access(visitor_home(folder, home).text, F_OK) == 0;
}

/* Not being able to is no concern of the visitor's. */
static void write_arrival(const char *folder, const struct visitor *visitor,
                          struct arrival *arrival)
{
	struct ledger ledger;

	transaction_begin(&ledger, folder, LEDGER_WRITE, LEDGER_MOMENT);
	if (players_find_visitor(&ledger, visitor) || players_adopt(&ledger, arrival->home))
		read_arrival(&ledger, players_visit(&ledger, visitor), arrival);
	transaction_end(&ledger, NULL);
}

struct arrival ledger_arrive(const char *folder, const struct visitor *visitor, struct error *error)
{
	const bool moved = !has_folder(folder, visitor->key) && has_folder(folder, visitor->former);
	struct arrival arrival = {.home = moved ? visitor->former : visitor->key};
	struct ledger ledger;

	transaction_begin(&ledger, folder, LEDGER_READ, DOOR_WAIT);
	const int64_t player = players_find_visitor(&ledger, visitor);
	const bool noted = players_visit_is_noted(&ledger, visitor);

	read_arrival(&ledger, player, &arrival);
	if (!player && players_may_use(&ledger, 0, visitor->name))
		arrival.name = visitor->name;
	bans_take_old(&ledger);
	arrival.banned = bans_has_key(folder, visitor) || bans_has_player(&ledger, player);

	const bool read = transaction_end(&ledger, error);

	arrival.unchecked = !bans_are_known(folder, read);
	if (read && arrival.unchecked)
		error_set(error, "Could not read %s/" BANS_FOLDER ": %s", folder, strerror(errno));
	if (!read)
		arrival.unplaced = !has_folder(folder, arrival.home);
	else if (!noted && (player || has_folder(folder, arrival.home)))
		write_arrival(folder, visitor, &arrival);
	return arrival;
}

/* The cause is in errno. */
static bool fail_to_keep(const struct store *store, const char *what, struct error *error)
{
	if (!store->shared.text[0])
		return error_set(error, "Could not keep the %s: HOME is not set", what);
	return error_set(error, "Could not keep the %s: %s (%s)", what, strerror(errno),
	                 store->shared.text);
}

bool ledger_keep(const struct store *store, const struct result *result, const char *spare,
                 struct error *error)
{
	return pending_add(store->shared.text, result, spare) ||
	       fail_to_keep(store, "score", error);
}

/* A game only ever moves from the first place looked in to the second. */
bool ledger_has(const struct store *store, int64_t game)
{
	struct ledger ledger;

	if (pending_has(store->shared.text, game))
		return true;
	begin(&ledger, store, LEDGER_READ);
	const bool entered = games_has(&ledger, game);
	transaction_end(&ledger, NULL);
	return entered;
}

bool ledger_enter(const struct store *store, const struct result *result, struct standing *standing,
                  struct error *error)
{
	struct ledger ledger;

	begin(&ledger, store, LEDGER_ADD);
	if (result->role == ROLE_PLAYER)
		players_visit(&ledger, &store->visitor);
	games_enter(&ledger, result);
	/* It may have waited without its name, for want of room. */
	if (result->role == ROLE_LOCAL)
		sql_run(&ledger, "UPDATE games SET name = ? WHERE id = ? AND name = ''",
		        VALUES(TEXT(result->name.text), NUMBER(result->game)));
	*standing = tables_standing(&ledger, result->game);
	standing->month = months_standing(&ledger, result->game);
	if (transaction_end(&ledger, error))
		return true;
	*standing = (struct standing){.place = 0};
	return false;
}

static struct round_part part_of(const struct round_result *result, int32_t number)
{
	return (struct round_part){.game = result->game,
	                           .mode = result->mode,
	                           .seed = result->seed,
	                           .date = result->date,
	                           .points = result->points,
	                           .wave = result->wave,
	                           .ticks = result->ticks,
	                           .voyage = result->voyage,
	                           .number = number,
	                           .pilot = result->pilots[number]};
}

static bool has_a_person(const struct round_result *result)
{
	for (int i = 0; i < result->pilot_count; i++)
		if (!result->pilots[i].computer)
			return true;
	return false;
}

bool ledger_enter_round(const struct store *store, const struct round_result *result,
                        struct error *error)
{
	struct round_part parts[ROUNDS_MOST_PILOTS];
	struct ledger ledger;

	if (!has_a_person(result))
		return true;
	begin(&ledger, store, LEDGER_ADD);
	for (int i = 0; i < result->pilot_count; i++) {
		parts[i] = part_of(result, i);
		rounds_insert(&ledger, &parts[i]);
	}
	return transaction_end(&ledger, NULL) ||
	       pending_add_round(store->shared.text, parts, result->pilot_count) ||
	       fail_to_keep(store, "round", error);
}

static struct name own_name(struct ledger *ledger, const struct store *store)
{
	if (store->role == ROLE_LOCAL)
		return players_local_name(ledger);
	const int64_t player = players_find_visitor(ledger, &store->visitor);

	if (!player && players_may_use(ledger, 0, store->visitor.name))
		return store->visitor.name;
	return players_name(ledger, player);
}

struct name ledger_name(const struct store *store, struct error *error)
{
	struct ledger ledger;

	if (store->role == ROLE_GUEST)
		return name_from("");
	begin(&ledger, store, LEDGER_READ);
	const struct name name = own_name(&ledger, store);
	return transaction_end(&ledger, error) ? name : name_from("");
}

struct name ledger_shown_name(const struct store *store, struct error *error)
{
	struct ledger ledger;

	if (store->role == ROLE_PLAYER) {
		begin(&ledger, store, LEDGER_READ);
		const struct name name = shown_name_of_player(&ledger, &store->visitor);

		if (transaction_end(&ledger, error))
			return name;
	}
	return shown_name(store->role, 0, store->name.text);
}

enum naming ledger_sign(struct store *store, int64_t game, struct name name, struct error *error)
{
	struct ledger ledger;
	const char *refusal;

	/* A name is something kept, and so counts against the host's limit of players. */
	if (store->role == ROLE_PLAYER && !store_make_home(store, error))
		return NAMING_FAILED;
	begin(&ledger, store, LEDGER_WRITE);
	if (store->role == ROLE_PLAYER)
		refusal = players_rename(&ledger, players_visit(&ledger, &store->visitor), name);
	else if (store->role == ROLE_GUEST)
		refusal = players_refusal(&ledger, 0, name);
	else
		refusal = players_local_refusal(&ledger, name);
	if (!refusal && store->role == ROLE_LOCAL)
		sql_run(&ledger, "REPLACE INTO notes VALUES ('name', ?)", VALUES(TEXT(name.text)));
	if (!refusal && store->role != ROLE_PLAYER)
		games_sign(&ledger, game, name);
	if (!transaction_end(&ledger, error))
		return NAMING_FAILED;
	if (refusal) {
		error_set(error, "That name %s", refusal);
		return NAMING_REFUSED;
	}
	store->name = name;
	return NAMING_DONE;
}

const char *ledger_local_refusal(const struct store *store, struct name name)
{
	struct ledger ledger;

	if (!name_rules_refusal(name))
		return NULL;
	begin(&ledger, store, LEDGER_READ);
	const char *refusal = players_local_refusal(&ledger, name);
	transaction_end(&ledger, NULL);
	return refusal;
}

bool ledger_scores(const struct store *store, struct scores *scores, struct error *error)
{
	struct ledger ledger;

	begin(&ledger, store, LEDGER_READ);
	tables_read(&ledger, SCORES_DAYS, scores);
	return transaction_end(&ledger, error);
}

bool ledger_crews(const struct store *store, struct crew_table *table, struct error *error)
{
	struct ledger ledger;

	begin(&ledger, store, LEDGER_READ);
	rounds_read_table(&ledger, table);
	return transaction_end(&ledger, error);
}

/* 0 outside a host, for a guest, and for a player who has no row yet. */
static int64_t own_player(struct ledger *ledger, const struct store *store)
{
	return store->role == ROLE_PLAYER ? players_find_visitor(ledger, &store->visitor) : 0;
}

bool ledger_profile(const struct store *store, int32_t today, struct profile *profile,
                    struct error *error)
{
	struct ledger ledger;

	*profile = (struct profile){.games = 0};
	if (store->role == ROLE_GUEST)
		return true;
	begin(&ledger, store, LEDGER_READ);
	const int64_t player = own_player(&ledger, store);
	profile->name = own_name(&ledger, store);
	if (player || store->role == ROLE_LOCAL)
		profile_read(&ledger, player, today, profile);
	if (transaction_end(&ledger, error))
		return true;
	*profile = (struct profile){.games = 0};
	return false;
}

bool ledger_has_hull(const struct store *store, enum hull hull, struct error *error)
{
	struct ledger ledger;

	if (store->role == ROLE_GUEST)
		return false;
	begin(&ledger, store, LEDGER_READ);
	const int64_t player = own_player(&ledger, store);
	const bool earned =
		(player || store->role == ROLE_LOCAL) && profile_has_hull(&ledger, player, hull);

	return transaction_end(&ledger, error) && earned;
}

/* Nobody, for a guest or a player who has no row yet. */
static struct rated rated_as(struct ledger *ledger, const struct store *store, struct name pilot)
{
	if (store->role == ROLE_LOCAL)
		return (struct rated){.name = pilot};
	return (struct rated){.player = own_player(ledger, store)};
}

bool ledger_boards(const struct store *store, struct name pilot, int32_t month,
                   struct boards *boards, struct error *error)
{
	struct ledger ledger;

	begin(&ledger, store, LEDGER_READ);
	const struct rated who = rated_as(&ledger, store, pilot);

	if (month == ALL_TIME) {
		tables_read(&ledger, SCORES_DAYS, &boards->scores);
		rounds_read_table(&ledger, &boards->crews);
	} else {
		months_read_scores(&ledger, month, &boards->scores);
		months_read_crews(&ledger, month, &boards->crews);
	}
	ratings_read_table(&ledger, month, &boards->rivals);
	boards->own = ratings_of(&ledger, month, &who);
	if (transaction_end(&ledger, error))
		return true;
	memset(boards, 0, sizeof *boards);
	return false;
}

bool ledger_headlines(const struct store *store, struct name pilot, int32_t today,
                      struct headlines *headlines, struct error *error)
{
	struct ledger ledger;

	begin(&ledger, store, LEDGER_READ);
	const struct rated who = rated_as(&ledger, store, pilot);

	for (int table = 0; table < DIFFICULTY_COUNT; table++)
		headlines->best[table] = tables_leader(&ledger, (enum table)table);
	headlines->month = scores_month(today);
	ratings_read_table(&ledger, headlines->month, &headlines->rivals);
	if (headlines->rivals.count == 0) {
		headlines->month = ALL_TIME;
		ratings_read_table(&ledger, ALL_TIME, &headlines->rivals);
	}
	headlines->own = ratings_of(&ledger, headlines->month, &who);
	if (transaction_end(&ledger, error))
		return true;
	*headlines = (struct headlines){.month = ALL_TIME};
	return false;
}

bool ledger_honours(const struct store *store, struct name pilot, int32_t today,
                    struct honours *honours, struct error *error)
{
	const struct honours none = {.running.month = scores_month(today)};
	struct ledger ledger;

	*honours = none;
	begin(&ledger, store, LEDGER_READ);
	const struct rated who = rated_as(&ledger, store, pilot);

	if (who.player != 0 || store->role == ROLE_LOCAL)
		honours_read(&ledger, &who, scores_month(today), honours);
	if (transaction_end(&ledger, error))
		return true;
	*honours = none;
	return false;
}

struct rating_change ledger_rating_change(const struct store *store, struct name pilot,
                                          int64_t round)
{
	struct ledger ledger;

	begin(&ledger, store, LEDGER_READ);
	const struct rated who = rated_as(&ledger, store, pilot);
	const struct rating_change change = ratings_change(&ledger, round, &who);

	return transaction_end(&ledger, NULL) ? change : (struct rating_change){.month = 0};
}
