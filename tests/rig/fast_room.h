/* A host's room with the server's own socket, connections and worker, but run in this process,
 * which says when it ticks. Minutes of play then take a moment. */
#ifndef RIG_FAST_ROOM_H
#define RIG_FAST_ROOM_H

#include "arena/connections.h"
#include "arena/disk_worker.h"

/* It must start zeroed. */
struct fast_room {
	struct room_storage storage;
	struct connections connections;
	struct disk_worker worker;
	int listener;
};

/* As the folder's only room, which other processes can find and join. The identity decides its
 * worlds. False if the folder will not have it. */
bool fast_room_open(struct fast_room *room, const char *folder, enum mode mode, int64_t identity);
/* Waits only for the worker, which a server would replace for falling so far behind. */
void fast_room_tick(struct fast_room *room);
void fast_room_close(struct fast_room *room);

const struct scene *fast_room_scene(const struct fast_room *room);

#endif
