#include "arena/rooms.h"

#include <stdlib.h>
#include <unistd.h>

#include "arena/cards.h"

static bool can_be_joined(const struct room_listing *room)
{
	return !room->foreign && !room->named && room->people < MAX_PLAYERS;
}

static int compare(const void *first, const void *second)
{
	const struct room_listing *a = first;
	const struct room_listing *b = second;

	if (can_be_joined(a) != can_be_joined(b))
		return can_be_joined(a) ? -1 : 1;
	if (a->people != b->people)
		return b->people - a->people;
	return (a->room > b->room) - (a->room < b->room);
}

void rooms_list(const struct store *store, struct rooms *rooms)
{
	const int file = cards_open_to_read(store);
	struct cards cards;

	cards_read(file, &cards);
	if (file >= 0)
		close(file);
	rooms->count = cards.count;
	for (int i = 0; i < cards.count; i++)
		rooms->list[i] = cards.list[i].listing;
	qsort(rooms->list, (size_t)rooms->count, sizeof rooms->list[0], compare);
}
