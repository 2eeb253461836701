/* The rooms of a host's folder, or of a user's data folder, as their own locks give them. */
#ifndef RIG_ROOM_LIST_H
#define RIG_ROOM_LIST_H

#include "arena/rooms.h"

/* Valid until the next call. */
const struct rooms *room_list_read(const char *folder);
/* The process that holds a room's row. It aborts if there is none, as kill(0) would do harm. */
pid_t room_list_server(const char *folder, int64_t room);
/* Asks each room's server to end. Left alone, one outlives a dropped player by a minute. */
void room_list_end_all(const char *folder);

#endif
