#include "rig/fast_room.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "arena/sockets.h"
#include "host/host.h"

bool fast_room_open(struct fast_room *room, const char *folder, enum mode mode, int64_t identity)
{
	struct room_storage *storage = &room->storage;

	store_start_hosted(&storage->store, file_path(folder, "", ""), NULL, (struct digest){""},
	                   HOST_MAX_SAVES);
	storage->entry.listing = (struct room_listing){.room = identity, .mode = mode};
	if (!room_directory_open(&storage->directory, &storage->store, LOCK_TABLE_WRITE))
		return false;
	room->listener = sockets_listen(room_directory_socket(&storage->store, 0));
	if (room->listener < 0 || !room_directory_add(&storage->directory, &storage->entry))
		return false;
	room->worker =
		(struct disk_worker){.storage = storage, .state = &room->connections.seating.state};
	connections_start(&room->connections, mode, identity);
	room->connections.seating.listener =
		(struct seating_listener){disk_worker_hear, &room->worker};
	disk_worker_attend(&room->worker);
	/* A player started from here would otherwise keep the worker from the end of its orders. */
	fcntl(room->worker.orders, F_SETFD, FD_CLOEXEC);
	return room->worker.working;
}

void fast_room_tick(struct fast_room *room)
{
	for (int socket; (socket = accept(room->listener, NULL, NULL)) >= 0;)
		connections_add(&room->connections, socket);
	if (room->worker.working)
		poll(&(struct pollfd){room->worker.orders, POLLOUT, 0}, 1, -1);
	connections_tick(&room->connections);
	disk_worker_attend(&room->worker);
}

void fast_room_close(struct fast_room *room)
{
	lock_table_close(&room->storage.directory);
	close(room->listener);
	connections_stop(&room->connections, FAREWELL_CLOSED);
	disk_worker_finish(&room->worker);
}

const struct scene *fast_room_scene(const struct fast_room *room)
{
	return &room->connections.seating.state.match.scene;
}
