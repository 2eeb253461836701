#include "arena/server.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "arena/clerk.h"
#include "arena/hashes.h"
#include "arena/hub.h"
#include "arena/sockets.h"

/* If the process has been held up for longer, catching up would play blind. */
#define LONGEST_CATCH_UP MSEC(250)

enum {
	FIRST_VISIT_WAIT = SECONDS(5),
	MOST_ARRIVALS = HUB_MOST_CLIENTS - MAX_PLAYERS, /* in a tick, so that each is heard */
};

struct server {
	struct room_storage *storage;
	int listener;
	struct hub hub;
	struct clerk clerk;
	uint64_t kept[MAX_PLAYERS]; /* the tokens whose seats the cards say are kept; else 0 */
	int32_t unvisited;          /* ticks */
};

static volatile sig_atomic_t ending;

void server_note_ending(int number)
{
	ending = number;
}

static void accept_arrivals(struct server *server)
{
	for (int i = 0, socket; i < MOST_ARRIVALS; i++) {
		socket = accept(server->listener, NULL, NULL);
		if (socket < 0)
			return;
		hub_add(&server->hub, socket);
	}
}

static bool holds(const uint64_t tokens[MAX_PLAYERS], uint64_t token)
{
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		if (tokens[i] == token)
			return true;
	return false;
}

static void post_kept_seats(struct server *server)
{
	const struct seating *seating = &server->hub.seating;
	const struct room_storage *storage = server->storage;
	uint64_t kept[MAX_PLAYERS];

	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		kept[i] = seating_keeps(seating, i + 1) ? seating->seats[i].token : 0;
	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		if (server->kept[i] && !holds(kept, server->kept[i]))
			cards_keep_seat(storage->cards, storage->card.slot, server->kept[i], false);
		if (kept[i] && !holds(server->kept, kept[i]))
			cards_keep_seat(storage->cards, storage->card.slot, kept[i], true);
	}
	memcpy(server->kept, kept, sizeof kept);
}

/* Returns whether the room goes on. */
static bool tick(struct server *server)
{
	const struct seating *seating = &server->hub.seating;

	accept_arrivals(server);
	server->hub.watchers = server->clerk.watchers;
	hub_tick(&server->hub);
	post_kept_seats(server);
	clerk_attend(&server->clerk);
	if (!seating->state.match.visited)
		return ++server->unvisited < FIRST_VISIT_WAIT;
	return seating_people(seating) > 0;
}

/* A command can do nothing before the next tick, so there is no reason to wake for one. */
static void keep_time(struct server *server)
{
	for (usec due = clock_now(); !ending && tick(server);) {
		due = clock_later(due + CLOCK_TICK, clock_now() - LONGEST_CATCH_UP);
		while (!ending && clock_now() < due)
			poll(NULL, 0, clock_timeout(due));
	}
}

void server_run(struct room_storage *storage, int listener)
{
	/* Untouched in the process that this is a copy of, and so zeroed. */
	static struct server server;
	const struct card *card = &storage->card;

	server.storage = server.clerk.storage = storage;
	server.listener = listener;
	server.clerk.state = &server.hub.seating.state;
	hub_start(&server.hub, card->listing.mode, card->listing.room, hashes_release());
	server.hub.seating.listener = (struct seating_listener){clerk_hear, &server.clerk};
	clerk_attend(&server.clerk);
	keep_time(&server);

	/* The socket goes while the slot is still this room's, and the slot before anyone is told.
	 */
	sockets_remove(cards_folder(&storage->store).text, card->slot);
	close(storage->cards);
	close(listener);
	hub_stop(&server.hub);
	clerk_finish(&server.clerk);
}
