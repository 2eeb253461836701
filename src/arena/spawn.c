#include "arena/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "arena/child.h"
#include "arena/hashes.h"
#include "arena/server.h"
#include "arena/sockets.h"

#define START_LOCK_WAIT MSEC(4000)

/* The starter's bounds, but not their person, nor the files that their process has open. */
static struct store store_for_room(const struct store *starter)
{
	struct store store;

	if (starter->role == ROLE_LOCAL)
		store_start_local(&store, starter->shared);
	else
		store_start_hosted(&store, starter->shared, NULL, (struct digest){""},
		                   starter->most_homes);
	store.most_watchers = starter->most_watchers;
	store.most_rooms = starter->most_rooms;
	store.most_recorded = starter->most_recorded;
	return store;
}

/* The cards are in the order of their slots. */
static int free_slot(const struct cards *cards)
{
	int slot = 0;

	while (slot < cards->count && cards->list[slot].slot == slot)
		slot++;
	return slot;
}

/* `listener` is left alone if another room will do. */
static int32_t open_room(struct room_storage *storage, const struct search *search, int *listener)
{
	struct cards cards;

	/* So as not to keep the starter's file system busy. */
	if (storage->store.shared.text[0] == '/' && chdir("/") != 0)
		return errno;
	storage->cards = cards_open_to_write(&storage->store);
	if (storage->cards < 0 ||
	    !cards_lock_starting(storage->cards, clock_now() + START_LOCK_WAIT))
		return errno;
	cards_read(storage->cards, &cards);
	if (search_find(search, storage->cards, &cards, &storage->card) != SEARCH_NOTHING)
		return SPAWN_READY;
	if (cards.count >= int_min(storage->store.most_rooms, ROOMS_MOST))
		return SPAWN_NO_SLOT;
	storage->card = (struct card){.listing = {.room = clock_unique(),
	                                          .mode = search->request.mode,
	                                          .named = search->request.name.text[0] != '\0'},
	                              .slot = free_slot(&cards),
	                              .name = hashes_room_name(search->request.name)};
	*listener = sockets_listen(cards_folder(&storage->store).text, storage->card.slot);
	if (*listener < 0 || !cards_claim(storage->cards, &storage->card))
		return errno;
	cards_unlock_starting(storage->cards);
	return SPAWN_READY;
}

/* The start lock is taken only here, where no terminal can stop the process that holds it. */
static _Noreturn void become_server(const struct store *starter, const struct search *search,
                                    int reply)
{
	struct room_storage storage = {.store = store_for_room(starter)};
	int listener = -1;

	child_reset(&reply, 1, server_note_ending);

	const int32_t outcome = open_room(&storage, search, &listener);
	/* If the starter has gone, others may still have found the room. */
	const ssize_t written = write(reply, &outcome, sizeof outcome);
	(void)written;
	close(reply);
	if (outcome == SPAWN_READY && listener >= 0)
		server_run(&storage, listener);
	_exit(0);
}

/* The server is a grandchild in a new session: nobody need wait for it, and it can never gain a
 * terminal. Returns 0 or an errno. */
static int detach(const struct store *store, const struct search *search, int reply)
{
	const pid_t child = child_fork();

	if (child != 0)
		return child < 0 ? errno : child_wait(child);
	setsid();

	const pid_t grandchild = child_fork();
	if (grandchild == 0)
		become_server(store, search, reply);
	_exit(grandchild < 0 ? errno : 0);
}

int spawn_server(const struct store *store, const struct search *search)
{
	int reply[2];

	/* Worked out now, it is known to both. */
	hashes_release();
	if (pipe(reply) != 0)
		return -1;
	fcntl(reply[0], F_SETFL, O_NONBLOCK);

	const int error = detach(store, search, reply[1]);
	close(reply[1]);
	if (error == 0)
		return reply[0];
	close(reply[0]);
	errno = error;
	return -1;
}
