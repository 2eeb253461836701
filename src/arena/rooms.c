#include "arena/rooms.h"

#include <stdlib.h>
#include <unistd.h>

#include "arena/cards.h"
#include "arena/hashes.h"

bool rooms_can_join(const struct room_listing *room)
{
	return !room->foreign && !room->named && room->people < MAX_PLAYERS;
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

static void read_cards(const struct store *store, struct cards *cards)
{
	const int file = cards_open_to_read(store);

	cards_read(file, cards);
	if (file >= 0)
		close(file);
}

void rooms_list(const struct store *store, struct rooms *rooms)
{
	struct cards cards;

	read_cards(store, &cards);
	rooms->count = cards.count;
	for (int i = 0; i < cards.count; i++) {
		rooms->list[i] = cards.list[i].listing;
		if (rooms->list[i].named)
			rooms->list[i].game = 0;
	}
	qsort(rooms->list, (size_t)rooms->count, sizeof rooms->list[0], compare);
}

bool rooms_find_named(const struct store *store, struct name name, struct room_listing *room)
{
	const uint64_t hash = hashes_room_name(name);
	struct cards cards;
	bool found = false;

	read_cards(store, &cards);
	for (const struct card *card = cards.list; card < cards.list + cards.count; card++) {
		if (card->listing.named && card->name == hash && (!found || room->foreign)) {
			*room = card->listing;
			found = true;
		}
	}
	return found;
}

int64_t rooms_game_now(const struct store *store, int64_t game, int32_t round)
{
	struct cards cards;

	read_cards(store, &cards);
	for (int i = 0; i < cards.count; i++)
		if (rooms_game(cards.list[i].listing.room, round) == game)
			return cards.list[i].listing.game;
	return 0;
}
