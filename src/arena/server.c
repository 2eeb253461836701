#include "arena/server.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "arena/child.h"
#include "arena/connections.h"
#include "arena/disk_worker.h"
#include "arena/sockets.h"

/* If the process has been held up for longer, catching up would play blind. */
#define LONGEST_CATCH_UP MSEC(250)
#define START_LOCK_WAIT MSEC(4000)

enum {
	FIRST_VISIT_WAIT = SECONDS(5),
	MOST_ARRIVALS =
		CONNECTIONS_MOST_CLIENTS - MAX_PLAYERS, /* in a tick, so that each is heard */
};

struct server {
	struct room_storage *storage;
	int listener;
	struct connections connections;
	struct disk_worker worker;
	uint64_t kept[MAX_PLAYERS]; /* the tokens whose seats the directory says are kept; else 0 */
	int32_t unvisited;          /* ticks */
};

static volatile sig_atomic_t ending;

static void note_ending(int number)
{
	ending = number;
}

static void accept_arrivals(struct server *server)
{
	for (int i = 0, socket; i < MOST_ARRIVALS; i++) {
		socket = accept(server->listener, NULL, NULL);
		if (socket < 0)
			return;
		connections_add(&server->connections, socket);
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
	const struct seating *seating = &server->connections.seating;
	const struct room_storage *storage = server->storage;
	uint64_t kept[MAX_PLAYERS];

	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		kept[i] = seating_keeps(seating, i + 1) ? seating->seats[i].token : 0;
	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		if (server->kept[i] && !holds(kept, server->kept[i]))
			room_directory_keep_seat(&storage->directory, server->kept[i], false);
		if (kept[i] && !holds(server->kept, kept[i]))
			room_directory_keep_seat(&storage->directory, kept[i], true);
	}
	memcpy(server->kept, kept, sizeof kept);
}

static void post_share(struct server *server)
{
	const struct seating *seating = &server->connections.seating;
	struct share *posted = &server->storage->entry.share;
	const struct share share = {seating_address(seating, posted->address),
	                            seating_present(seating)};

	if (share.address == posted->address && share.use == posted->use)
		return;
	*posted = share;
	fair_share_update(&server->storage->directory, share);
}

/* Returns whether the room goes on. */
static bool tick(struct server *server)
{
	const struct seating *seating = &server->connections.seating;

	accept_arrivals(server);
	server->connections.watchers = server->worker.watchers;
	connections_tick(&server->connections);
	post_kept_seats(server);
	post_share(server);
	disk_worker_attend(&server->worker);
	if (server->worker.renaming.key.hex[0])
		seating_rename(&server->connections.seating, &server->worker.renaming);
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

static void run(struct room_storage *storage, struct name name, int listener)
{
	/* Untouched in the process that this is a copy of, and so zeroed. */
	static struct server server;
	const struct room_entry *entry = &storage->entry;

	server.storage = server.worker.storage = storage;
	server.listener = listener;
	server.worker.state = &server.connections.seating.state;
	connections_start(&server.connections, entry->listing.mode, entry->listing.room);
	if (name.text[0])
		seating_name_room(&server.connections.seating, name);
	server.connections.seating.listener =
		(struct seating_listener){disk_worker_hear, &server.worker};
	disk_worker_attend(&server.worker);
	keep_time(&server);

	const bool wanted = lock_table_is_wanted(&storage->directory);
	/* The socket goes while the row is still this room's, and the row before anyone is told.
	 */
	unlink(room_directory_socket(&storage->store, entry->row).text);
	lock_table_close(&storage->directory);
	close(listener);
	connections_stop(&server.connections, wanted ? FAREWELL_MADE_ROOM : FAREWELL_CLOSED);
	disk_worker_finish(&server.worker);
}

/* The starter's bounds and address, but not their person, nor the files that their process has
 * open. */
static struct store store_for_room(const struct store *starter)
{
	struct store store;

	if (starter->role == ROLE_LOCAL)
		store_start_local(&store, starter->shared);
	else
		store_start_hosted(&store, starter->shared, NULL, (struct digest){""},
		                   starter->most_homes);
	store.address = starter->address;
	store.most_watchers = starter->most_watchers;
	store.most_rooms = starter->most_rooms;
	store.most_recorded = starter->most_recorded;
	return store;
}

/* `listener` is left alone if another room will do. */
static int32_t open_room(struct room_storage *storage, const struct search *search, int *listener)
{
	struct lock_table *directory = &storage->directory;

	/* So as not to keep the starter's file system busy. */
	if (storage->store.shared.text[0] == '/' && chdir("/") != 0)
		return errno;
	if (!room_directory_open(directory, &storage->store, LOCK_TABLE_WRITE) ||
	    !room_directory_lock_starting(directory, clock_now() + START_LOCK_WAIT))
		return errno;
	if (search_find(search, directory, &storage->entry))
		return SERVER_READY;
	if (!room_directory_reserve(directory, &storage->store))
		return SERVER_TOO_MANY;
	storage->entry =
		(struct room_entry){.listing = {.room = clock_unique(),
	                                        .mode = search->request.mode,
	                                        .named = search->request.name.text[0] != '\0'},
	                            .name = room_directory_hash(search->request.name),
	                            .share.address = storage->store.address};
	/* Whoever finds it listed must be able to connect. */
	*listener = sockets_listen(room_directory_socket(&storage->store, directory->own));
	if (*listener < 0 || !room_directory_add(directory, &storage->entry))
		return errno;
	room_directory_unlock_starting(directory);
	return SERVER_READY;
}

/* The start lock is taken only here, where no terminal can stop the process that holds it. */
static _Noreturn void become_server(const struct store *starter, const struct search *search,
                                    int reply)
{
	struct room_storage storage = {.store = store_for_room(starter)};
	int listener = -1;

	child_reset(&reply, 1, note_ending);

	const int32_t outcome = open_room(&storage, search, &listener);
	/* If the starter has gone, others may still have found the room. */
	const ssize_t written = write(reply, &outcome, sizeof outcome);
	(void)written;
	close(reply);
	if (outcome == SERVER_READY && listener >= 0)
		run(&storage, search->request.name, listener);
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

int server_start(const struct store *store, const struct search *search)
{
	int reply[2];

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
