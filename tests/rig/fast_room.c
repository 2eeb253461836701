#include "rig/fast_room.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "arena/hashes.h"
#include "arena/sockets.h"
#include "host/host.h"

bool fast_room_open(struct fast_room *room, const char *folder, enum mode mode, int64_t identity)
{
	struct room_storage *storage = &room->storage;

	store_start_hosted(&storage->store, file_path(folder, "", ""), NULL, (struct digest){""},
	                   HOST_MAX_SAVES);
	storage->card.listing = (struct room_listing){.room = identity, .mode = mode};
	storage->cards = cards_open_to_write(&storage->store);
	room->listener = sockets_listen(cards_folder(&storage->store).text, storage->card.slot);
	if (room->listener < 0 || !cards_claim(storage->cards, &storage->card))
		return false;
	room->clerk = (struct clerk){.storage = storage, .state = &room->hub.seating.state};
	hub_start(&room->hub, mode, identity, hashes_release());
	room->hub.seating.listener = (struct seating_listener){clerk_hear, &room->clerk};
	clerk_attend(&room->clerk);
	/* A player started from here would otherwise keep the clerk from the end of its orders. */
	fcntl(room->clerk.orders, F_SETFD, FD_CLOEXEC);
	return room->clerk.working;
}

void fast_room_tick(struct fast_room *room)
{
	for (int socket; (socket = accept(room->listener, NULL, NULL)) >= 0;)
		hub_add(&room->hub, socket);
	if (room->clerk.working)
		poll(&(struct pollfd){room->clerk.orders, POLLOUT, 0}, 1, -1);
	hub_tick(&room->hub);
	clerk_attend(&room->clerk);
}

void fast_room_close(struct fast_room *room)
{
	close(room->storage.cards);
	close(room->listener);
	hub_stop(&room->hub);
	clerk_finish(&room->clerk);
}

const struct scene *fast_room_scene(const struct fast_room *room)
{
	return &room->hub.seating.state.match.scene;
}
