#include "arena/founder.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "arena/marks.h"
#include "arena/offspring.h"
#include "arena/server.h"
#include "arena/sockets.h"

#define DOOR_WAIT MSEC(4000)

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
static int32_t open_room(struct office *office, const struct search *search, int *listener)
{
	struct cards cards;

	/* So as not to keep the starter's file system busy. */
	if (office->store.shared.text[0] == '/' && chdir("/") != 0)
		return errno;
	office->cards = cards_open_to_write(&office->store);
	if (office->cards < 0 || !cards_lock_door(office->cards, clock_now() + DOOR_WAIT))
		return errno;
	cards_read(office->cards, &cards);
	if (search_find(search, office->cards, &cards, &office->card) != FINDING_NOTHING)
		return FOUNDER_READY;
	if (cards.count >= int_min(office->store.most_rooms, ROOMS_MOST))
		return FOUNDER_NO_SLOT;
	office->card = (struct card){.listing = {.room = clock_unique(),
	                                         .mode = search->request.mode,
	                                         .named = search->request.name.text[0] != '\0'},
	                             .slot = free_slot(&cards),
	                             .name = marks_room(search->request.name)};
	*listener = sockets_listen(cards_folder(&office->store).text, office->card.slot);
	if (*listener < 0 || !cards_claim(office->cards, &office->card))
		return errno;
	cards_unlock_door(office->cards);
	return FOUNDER_READY;
}

/* The door is locked only here, where no terminal can stop the process that holds it. */
static _Noreturn void found(const struct store *starter, const struct search *search, int reply)
{
	struct office office = {.store = store_for_room(starter)};
	int listener = -1;

	offspring_disinherit(&reply, 1, server_note_ending);

	const int32_t outcome = open_room(&office, search, &listener);
	/* If the starter has gone, others may still have found the room. */
	const ssize_t written = write(reply, &outcome, sizeof outcome);
	(void)written;
	close(reply);
	if (outcome == FOUNDER_READY && listener >= 0)
		server_run(&office, listener);
	_exit(0);
}

/* The server is a grandchild in a new session: nobody need wait for it, and it can never gain a
 * terminal. Returns 0 or an errno. */
static int detach(const struct store *store, const struct search *search, int reply)
{
	const pid_t child = offspring_fork();

	if (child != 0)
		return child < 0 ? errno : offspring_await(child);
	setsid();

	const pid_t grandchild = offspring_fork();
	if (grandchild == 0)
		found(store, search, reply);
	_exit(grandchild < 0 ? errno : 0);
}

int founder_start(const struct store *store, const struct search *search)
{
	int reply[2];

	/* Worked out now, it is known to both. */
	marks_release();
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
