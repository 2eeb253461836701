#include "rig/room_list.h"

#include <signal.h>

const struct rooms *room_list_read(const char *folder)
{
	static struct rooms rooms;
	struct store store;

	store_start_local(&store, file_path(folder, "", ""));
	rooms_list(&store, &rooms);
	return &rooms;
}

void room_list_end_all(const char *folder)
{
	const struct rooms *rooms = room_list_read(folder);

	for (int i = 0; i < rooms->count; i++)
		if (rooms->list[i].server > 0)
			kill(rooms->list[i].server, SIGTERM);
}
