#include "ledger/store.h"

#include <dirent.h>
#include <errno.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/geometry.h"
#include "ledger/players.h"
#include "ledger/transaction.h"

void store_start_local(struct store *store, struct path folder)
{
	*store = (struct store){.shared = folder,
	                        .own = folder,
	                        .role = ROLE_LOCAL,
	                        .time = clock_time,
	                        .most_watchers = STORE_USUAL_WATCHERS,
	                        .most_rooms = STORE_USUAL_ROOMS,
	                        .most_recorded = (int64_t)STORE_LOCAL_RECORDINGS_MIB << 20};
}

void store_start_hosted(struct store *store, struct path folder, const struct visitor *visitor,
                        struct digest home, int32_t most_homes)
{
	*store = (struct store){.shared = folder,
	                        .role = ROLE_GUEST,
	                        .time = clock_time,
	                        .most_homes = most_homes,
	                        .most_rooms = STORE_USUAL_ROOMS,
	                        .most_watchers = STORE_USUAL_WATCHERS,
	                        .most_recorded = (int64_t)STORE_HOSTED_RECORDINGS_MIB << 20};
	if (!visitor)
		return;
	store->role = ROLE_PLAYER;
	store->visitor = *visitor;
	store->own = visitor_home(folder.text, home);
}

int32_t store_today(const struct store *store)
{
	return clock_date_at(store->time());
}

int32_t store_count_homes(const char *shared)
{
	DIR *folder = opendir(file_path(shared, "/", "players").text);
	int32_t count = 0;

	if (!folder)
		return -1;
	for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
		count += entry->d_name[0] != '.';
	closedir(folder);
	return count;
}

static bool has_home(const struct store *store)
{
	return access(store->own.text, F_OK) == 0;
}

static const char no_room[] =
	"Playing as a guest, with no saved game: this host has no room for more";

static void become_guest(struct store *store)
{
	store->role = ROLE_GUEST;
	store->own = file_path("", "", "");
	error_set(&store->error, "%s", no_room);
}

/* The lock keeps two newcomers from both taking the last place. */
static bool add_home(struct store *store, struct error *error)
{
	const struct path players = file_folder(store->own.text);
	const int lock = file_make_folder(players.text)
	                         ? file_lock(file_path(players.text, "", ".lock").text)
	                         : -1;
	const int32_t homes = lock >= 0 ? store_count_homes(store->shared.text) : -1;
	const bool full = homes >= store->most_homes && !has_home(store);
	const bool made = homes >= 0 && !full && file_make_folder(store->own.text);

	if (full) {
		become_guest(store);
		error_set(error, "%s", no_room);
	} else if (!made) {
		error_set(error, "Could not make your folder: %s (%s)", file_cause(errno),
		          players.text);
	}
	if (lock >= 0)
		close(lock);
	return made;
}

void store_look_for_room(struct store *store)
{
	if (store->role == ROLE_PLAYER && !has_home(store) &&
	    int_max(store_count_homes(store->shared.text), 0) >= store->most_homes)
		become_guest(store);
}

bool store_enrol(const struct store *store)
{
	struct ledger ledger;

	transaction_begin(&ledger, store->shared.text, LEDGER_WRITE, LEDGER_MOMENT);
	players_visit(&ledger, &store->visitor);
	return transaction_end(&ledger, NULL);
}

bool store_make_home(struct store *store, struct error *error)
{
	if (store->role != ROLE_PLAYER)
		return store->role == ROLE_LOCAL;
	if (has_home(store))
		return true;
	if (!add_home(store, error))
		return false;
	/* If it fails, their next visit or finished game does it. */
	(void)store_enrol(store);
	return true;
}
