#include "arena/rooms.h"

#include <stdlib.h>

#include "arena/room_directory.h"

bool rooms_can_join(const struct room_listing *room)
{
	return !room->named && room->people < MAX_PLAYERS;
}

bool rooms_is_warming_up(const struct room_listing *room)
{
	return room->named && room->wave == 0;
}

static int compare(const void *first, const void *second)
{
	const struct room_listing *a = first;
	const struct room_listing *b = second;

	if (rooms_can_join(a) != rooms_can_join(b))
		return rooms_can_join(a) ? -1 : 1;
	if (a->people != b->people)
		return b->people - a->people;
	return (a->room > b->room) - (a->room < b->room);
}

int64_t rooms_game(int64_t room, int32_t round)
{
	return (room ^ round) | 1LL << 62;
}

static void read_entries(const struct store *store, struct room_entries *entries)
{
	struct lock_table directory = {0};

	room_directory_open(&directory, store, LOCK_TABLE_READ);
	room_directory_read(&directory, entries);
	lock_table_close(&directory);
}

void rooms_list(const struct store *store, struct rooms *rooms)
{
	struct room_entries entries;

	read_entries(store, &entries);
	rooms->count = entries.count;
	for (int i = 0; i < entries.count; i++) {
		rooms->list[i] = entries.list[i].listing;
		if (rooms->list[i].named)
			rooms->list[i].game = 0;
	}
	qsort(rooms->list, (size_t)rooms->count, sizeof rooms->list[0], compare);
}

bool rooms_find_named(const struct store *store, struct name name, struct room_listing *room)
{
	const uint64_t hash = room_directory_hash(name);
	struct room_entries entries;

	read_entries(store, &entries);
	for (int i = 0; i < entries.count; i++) {
		if (entries.list[i].listing.named && entries.list[i].name == hash) {
			*room = entries.list[i].listing;
			return true;
		}
	}
	return false;
}

bool rooms_find(const struct store *store, const struct room_request *request,
                struct room_listing *room)
{
	struct rooms rooms;

	if (request->name.text[0])
		return rooms_find_named(store, request->name, room);
	rooms_list(store, &rooms);
	for (int i = 0; i < rooms.count; i++) {
		if (rooms.list[i].room == request->room) {
			*room = rooms.list[i];
			return true;
		}
	}
	return false;
}

struct room_listing rooms_of_round(const struct store *store, int64_t game, int32_t round)
{
	struct room_entries entries;

	read_entries(store, &entries);
	for (int i = 0; i < entries.count; i++)
		if (rooms_game(entries.list[i].listing.room, round) == game)
			return entries.list[i].listing;
	return (struct room_listing){0};
}
