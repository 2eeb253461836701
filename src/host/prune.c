#include "host/prune.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "host/homes.h"
#include "ledger/honours.h"
#include "ledger/players.h"
#include "ledger/roster.h"
#include "ledger/rounds.h"
#include "ledger/tables.h"
#include "ledger/transaction.h"
#include "presence/slots.h"

struct spared {
	int64_t players[SLOTS_MOST + SCORES_CAPACITY];
	struct name names[SCORES_CAPACITY]; /* on imported rows, which belong to no player */
	int count, name_count;
	int32_t month; /* this one */
};

static void find_spared(struct ledger *ledger, struct spared *spared)
{
	static struct occupants occupants;
	static struct scores scores;

	slots_list(ledger->folder.text, &occupants);
	tables_read(ledger, SCORES_DAYS, &scores);
	spared->count = spared->name_count = 0;
	for (int i = 0; i < occupants.count; i++)
		spared->players[spared->count++] = players_find(ledger, occupants.list[i].key);
	for (int i = 0; i < scores.count; i++) {
		const int64_t player = roster_player_of(ledger, scores.list[i].game);

		if (player != 0)
			spared->players[spared->count++] = player;
		else if (!scores.list[i].guest)
			spared->names[spared->name_count++] = scores.list[i].name;
	}
}

/* By the name that the folder kept then, since its player may have changed or lost it since. */
static bool has_old_row(const struct ledger *ledger, const struct spared *spared,
                        struct digest home)
{
	const struct name name = players_old_name(ledger, home);

	for (int i = 0; i < spared->name_count && name.text[0]; i++)
		if (name_same(spared->names[i], name))
			return true;
	return false;
}

static bool is_spared(struct ledger *ledger, const struct spared *spared,
                      const struct member *member)
{
	for (int i = 0; i < spared->count; i++)
		if (spared->players[i] == member->player)
			return true;
	return member->banned || rounds_show_player(ledger, member->player) ||
	       has_old_row(ledger, spared, member->home) ||
	       honours_show_player(ledger, member->player, spared->month);
}

static bool remove_home(const char *folder, const char *home, struct error *error)
{
	return homes_remove(folder, home) ||
	       error_set(error, "Could not remove %s: %s", homes_path(folder, home).text,
	                 strerror(errno));
}

/* Goes on from `*player`, and leaves it 0 after the last. */
static bool prune_batch(const char *folder, int64_t before, const struct spared *spared,
                        int64_t *player, struct pruned *pruned, struct error *error)
{
	struct digest homes[ROSTER_BATCH];
	struct ledger ledger;
	int count = 0;

	transaction_begin(&ledger, folder, LEDGER_REMOVE, LEDGER_WHILE);
	for (int i = 0; i < ROSTER_BATCH && (*player = roster_next(&ledger, *player)) != 0; i++) {
		const struct member member = roster_member(&ledger, *player);

		if (member.seen >= before || is_spared(&ledger, spared, &member))
			continue;
		ratings_keep_wins_over(&ledger, *player);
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

/* Removes an old folder if it is no player's. */
static bool prune_stray(const char *folder, struct digest home, const struct spared *spared,
                        struct pruned *pruned, struct error *error)
{
	struct ledger ledger;

	transaction_begin(&ledger, folder, LEDGER_READ, LEDGER_WHILE);

	const bool owned = roster_has_home(&ledger, home.hex) || has_old_row(&ledger, spared, home);
	if (!transaction_end(&ledger, error))
		return false;
	pruned->folders += !owned;
	return owned || remove_home(folder, home.hex, error);
}

static bool prune_strays(const char *folder, int64_t before, const struct spared *spared,
                         struct pruned *pruned, struct error *error)
{
	DIR *homes = opendir(file_path(folder, "/", "players").text);
	struct digest home;
	struct stat status;
	bool sound = true;

	if (!homes)
		return true;
	for (const struct dirent *entry; sound && (entry = readdir(homes));)
		if (sha256_read(entry->d_name, &home) &&
		    stat(visitor_home(folder, home).text, &status) == 0 && status.st_mtime < before)
			sound = prune_stray(folder, home, spared, pruned, error);
	closedir(homes);
	return sound;
}

bool prune_before(const char *folder, int64_t before, int32_t today, struct pruned *pruned,
                  struct error *error)
{
	static struct spared spared;
	struct ledger ledger;
	int64_t player = 0;

	*pruned = (struct pruned){0};
	transaction_begin(&ledger, folder, LEDGER_REMOVE, LEDGER_WHILE);
	find_spared(&ledger, &spared);
	spared.month = scores_month(today);

	const int games = roster_prune_guests(&ledger, before);
	if (!transaction_end(&ledger, error))
		return false;
	pruned->guests_games = games;
	do {
		if (!prune_batch(folder, before, &spared, &player, pruned, error))
			return false;
	} while (player != 0);
	return prune_strays(folder, before, &spared, pruned, error);
}
