#include "arena/search.h"

#include "arena/hashes.h"

static bool keeps_seat(int file, const struct card *card, uint64_t token)
{
	return !card->listing.foreign && cards_seat_is_kept(file, card->slot, token);
}

const struct card *search_kept_seat(int file, const struct cards *cards, uint64_t token)
{
	for (const struct card *card = cards->list; card < cards->list + cards->count; card++)
		if (keeps_seat(file, card, token))
			return card;
	return NULL;
}

static bool was_skipped(const struct search *search, const struct card *card)
{
	for (int i = 0; i < search->skipped_count; i++)
		if (search->skipped[i] == card->listing.room)
			return true;
	return false;
}

enum {
	SUITS_NOT = -1, /* and from 0, by how many people it has */
	SUITS_AS_KEPT = MAX_PLAYERS,
	SUITS_AS_ASKED,
};

static int32_t suitability(const struct room_request *request, const struct card *card, bool kept)
{
	const struct room_listing *room = &card->listing;

	if (request->name.text[0])
		return !room->foreign && card->name == hashes_room_name(request->name)
		               ? SUITS_AS_ASKED
		               : SUITS_NOT;
	if (room->named && !kept)
		return SUITS_NOT;
	if (request->room != 0 && request->room == room->room)
		return SUITS_AS_ASKED;
	if (room->foreign || room->mode != request->mode)
		return SUITS_NOT;
	if (kept)
		return SUITS_AS_KEPT;
	return room->people < MAX_PLAYERS ? room->people : SUITS_NOT;
}

enum search_result search_find(const struct search *search, int file, const struct cards *cards,
                               struct card *card)
{
	enum search_result result = SEARCH_NOTHING;
	int32_t best = SUITS_NOT;

	for (const struct card *next = cards->list; next < cards->list + cards->count; next++) {
		const bool kept = keeps_seat(file, next, search->token);
		const int32_t suits = suitability(&search->request, next, kept);

		if (suits > best && !was_skipped(search, next)) {
			best = suits;
			*card = *next;
			result = next->listing.foreign ? SEARCH_FOREIGN : SEARCH_ROOM;
		}
	}
	return result;
}

bool search_skip(struct search *search, int64_t room)
{
	if (search->skipped_count == ROOMS_MOST)
		return false;
	search->skipped[search->skipped_count++] = room;
	return true;
}
