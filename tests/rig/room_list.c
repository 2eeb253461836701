#include "rig/room_list.h"

#include <signal.h>
#include <stdlib.h>

#include "arena/room_directory.h"

const struct rooms *room_list_read(const char *folder)
{
	static struct rooms rooms;
	struct store store;

	store_start_local(&store, file_path(folder, "", ""));
	rooms_list(&store, &rooms);
	return &rooms;
}

/* 0 if it has gone. */
static pid_t holder_of(const char *folder, int64_t room)
{
	static struct room_entries entries;
	struct lock_table directory = {0};
	struct store store;
	pid_t holder = 0;

	store_start_local(&store, file_path(folder, "", ""));
	room_directory_open(&directory, &store, LOCK_TABLE_READ);
	room_directory_read(&directory, &entries);
	for (int i = 0; i < entries.count; i++)
		if (entries.list[i].listing.room == room)
			file_is_locked(directory.file, entries.list[i].row, 1, &holder);
	lock_table_close(&directory);
	return holder;
}

pid_t room_list_server(const char *folder, int64_t room)
{
	const pid_t server = holder_of(folder, room);

	if (server <= 0)
		abort();
	return server;
}

void room_list_end_all(const char *folder)
{
	const struct rooms *rooms = room_list_read(folder);

	for (int i = 0; i < rooms->count; i++) {
		const pid_t server = holder_of(folder, rooms->list[i].room);

		if (server > 0)
			kill(server, SIGTERM);
	}
}
