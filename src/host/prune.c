#include "host/prune.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "host/homes.h"
#include "ledger/players.h"
#include "ledger/roster.h"
#include "ledger/rounds.h"
#include "ledger/tables.h"
#include "ledger/transaction.h"
#include "presence/slots.h"

struct spared {
	int64_t players[SLOTS_MOST + SCORES_CAPACITY];
	int count;
};

static void find_spared(struct ledger *ledger, struct spared *spared)
{
	static struct occupants occupants;
	static struct scores scores;

	slots_list(ledger->folder.text, &occupants);
	tables_read(ledger, &scores);
	spared->count = 0;
	for (int i = 0; i < occupants.count; i++)
		spared->players[spared->count++] = players_find(ledger, occupants.list[i].key);
	for (int i = 0; i < scores.count; i++)
		spared->players[spared->count++] = roster_player_of(ledger, scores.list[i].game);
}

static bool is_spared(const struct spared *spared, const struct member *member)
{
	for (int i = 0; i < spared->count; i++)
		if (spared->players[i] == member->player)
			return true;
	return member->banned;
}

static bool remove_home(const char *folder, const char *home, struct error *error)
{
	if (homes_remove(folder, home))
		return true;
	text_format(error->text, sizeof error->text, "Could not remove %s: %s",
	            homes_path(folder, home).text, strerror(errno));
	return false;
}

/* Goes on from `*player`, and leaves it 0 after the last. */
static bool prune_batch(const char *folder, int64_t before, const struct spared *spared,
                        int64_t *player, struct pruned *pruned, struct error *error)
{
	struct digest homes[ROSTER_BATCH];
	struct ledger ledger;
	int count = 0;

	transaction_begin(&ledger, folder, LEDGER_WRITE, LEDGER_WHILE);
	for (int i = 0; i < ROSTER_BATCH && (*player = roster_next(&ledger, *player)) != 0; i++) {
		const struct member member = roster_member(&ledger, *player);

		if (member.seen >= before || is_spared(spared, &member) ||
		    rounds_show_player(&ledger, *player))
			continue;
		roster_remove(&ledger, *player);
		homes[count++] = member.home;
	}
	if (!transaction_end(&ledger, error))
		return false;
	pruned->players += count;
	for (int i = 0; i < count; i++)
		if (!remove_home(folder, homes[i].hex, error))
			return false;
	return true;
}

static bool is_stray(const char *folder, const char *home, int64_t before, struct error *error)
{
	struct ledger ledger;
	struct stat status;

	if (stat(homes_path(folder, home).text, &status) != 0 || status.st_mtime >= before)
		return false;
	transaction_begin(&ledger, folder, LEDGER_READ, LEDGER_WHILE);

	const bool owned = roster_has_home(&ledger, home);
	return transaction_end(&ledger, error) && !owned;
}

static bool prune_strays(const char *folder, int64_t before, struct pruned *pruned,
                         struct error *error)
{
	DIR *homes = opendir(file_path(folder, "/", "players").text);

	if (!homes)
		return true;
	for (const struct dirent *entry; !error->text[0] && (entry = readdir(homes));)
		if (is_stray(folder, entry->d_name, before, error))
			pruned->folders += remove_home(folder, entry->d_name, error);
	closedir(homes);
	return !error->text[0];
}

bool prune_before(const char *folder, int64_t before, struct pruned *pruned, struct error *error)
{
	static struct spared spared;
	struct ledger ledger;
	int64_t player = 0;

	*pruned = (struct pruned){0};
	transaction_begin(&ledger, folder, LEDGER_WRITE, LEDGER_WHILE);
	find_spared(&ledger, &spared);

	const int games = roster_prune_guests(&ledger, before);
	if (!transaction_end(&ledger, error))
		return false;
	pruned->guests_games = games;
	do {
		if (!prune_batch(folder, before, &spared, &player, pruned, error))
			return false;
	} while (player != 0);
	error->text[0] = '\0';
	return prune_strays(folder, before, pruned, error);
}
