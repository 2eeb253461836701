#include "host/key_changes.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "host/homes.h"
#include "ledger/bans.h"
#include "ledger/players.h"
#include "ledger/roster.h"
#include "ledger/transaction.h"
#include "presence/login_lock.h"

#define BANNED "a banned player's keys cannot be changed"

static bool has_home(const char *folder, struct digest key)
{
	return access(homes_path(folder, key.hex).text, F_OK) == 0;
}

/* Each of these two returns NULL if there is nothing against it. */

static const char *why_not_add(struct ledger *ledger, int64_t player, const struct visitor *key)
{
	const char *folder = ledger->folder.text;
	const int64_t owner = players_find_visitor(ledger, key);

	if (owner == player)
		return "that key is theirs already";
	if (owner != 0 || has_home(folder, key->key) || has_home(folder, key->former))
		return "that key is another player's. Its holder can use `link`, or you can remove it first";
	if (bans_has_key(folder, key))
		return "that key is banned";
	if (bans_has_player(ledger, player))
		return BANNED;
	if (keys_of(ledger, player).count >= KEYS_MOST)
		return "they have as many keys as a player may";
	return NULL;
}

static const char *why_not_remove(struct ledger *ledger, int64_t player, const char *fingerprint)
{
	const struct key_rows keys = keys_to_show(ledger, player);

	if (bans_has_player(ledger, player))
		return BANNED;
	for (int i = 0; i < keys.count; i++)
		if (strcmp(keys.list[i].fingerprint, fingerprint) == 0)
			return keys.count > 1 ? NULL : "that is the player's only key";
	return "the player has no key with that fingerprint";
}

static bool end_unless(struct ledger *ledger, const char *why, struct error *error)
{
	return transaction_end(ledger, error) && (!why || error_set(error, "%s", why));
}

bool key_changes_add(const char *folder, int64_t player, const struct visitor *key,
                     struct error *error)
{
	struct ledger ledger;

	transaction_begin(&ledger, folder, LEDGER_WRITE, LEDGER_WHILE);
	const char *why = why_not_add(&ledger, player, key);

	if (!why)
		keys_put(&ledger, key, player);
	return end_unless(&ledger, why, error);
}

/* A key with no player is given the folder of its own name, so a folder must be named after a key
 * that stays. */
static struct digest home_among(const struct key_rows *keys, struct digest home)
{
	for (int i = 0; i < keys->count; i++)
		if (strcmp(keys->list[i].digest.hex, home.hex) == 0)
			return home;
	return keys->list[0].digest;
}

static bool rename_home(const char *folder, struct digest from, struct digest to)
{
	return rename(homes_path(folder, from.hex).text, homes_path(folder, to.hex).text) == 0 ||
	       errno == ENOENT;
}

/* If it is killed after the rename, a second try finishes the job. */
static bool take_key(const char *folder, int64_t player, const char *fingerprint,
                     struct error *error)
{
	struct ledger ledger;

	transaction_begin(&ledger, folder, LEDGER_REMOVE, LEDGER_WHILE);
	const char *why = why_not_remove(&ledger, player, fingerprint);

	if (why)
		return end_unless(&ledger, why, error);
	keys_remove(&ledger, player, fingerprint);

	const struct key_rows left = keys_of(&ledger, player);
	const struct digest before = roster_member(&ledger, player).home;
	const struct digest after = home_among(&left, before);

	keys_set_home(&ledger, player, after);
	if (ledger.failed)
		return transaction_end(&ledger, error);
	if (!rename_home(folder, before, after)) {
		error_set(error, "cannot rename the player's folder: %s", strerror(errno));
		sql_close(&ledger);
		return false;
	}
	if (transaction_end(&ledger, error))
		return true;
	rename_home(folder, after, before);
	return false;
}

static bool end_visit(const char *folder, struct digest home, struct error *error)
{
	return login_lock_end(folder, home) || error_set(error, "the player's visit would not end");
}

bool key_changes_remove(const char *folder, int64_t player, const char *fingerprint,
                        struct error *error)
{
	struct ledger ledger;

	transaction_begin(&ledger, folder, LEDGER_READ, LEDGER_WHILE);
	const struct digest home = roster_member(&ledger, player).home;

	/* A visit saves before the folder moves, and one that slips in meanwhile ends after. */
	return end_unless(&ledger, why_not_remove(&ledger, player, fingerprint), error) &&
	       end_visit(folder, home, error) && take_key(folder, player, fingerprint, error) &&
	       end_visit(folder, home, error);
}
