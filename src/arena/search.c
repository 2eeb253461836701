#include "arena/search.h"

static bool was_skipped(const struct search *search, const struct room_entry *entry)
{
	for (int i = 0; i < search->skipped_count; i++)
		if (search->skipped[i] == entry->listing.room)
			return true;
	return false;
}

enum {
	SUITS_NOT = -1, /* and from 0, by how many people it has */
	SUITS_AS_KEPT = MAX_PLAYERS,
	SUITS_AS_ASKED,
};

static int32_t suitability(const struct room_request *request, const struct room_entry *entry,
                           bool kept)
{
	const struct room_listing *room = &entry->listing;

	if (request->name.text[0])
		return entry->name == room_directory_hash(request->name) ? SUITS_AS_ASKED
		                                                         : SUITS_NOT;
	if (room->named && !kept)
		return SUITS_NOT;
	if (request->room != 0 && request->room == room->room)
		return SUITS_AS_ASKED;
	if (room->mode != request->mode)
		return SUITS_NOT;
	if (kept)
		return SUITS_AS_KEPT;
	return room->people < MAX_PLAYERS ? room->people : SUITS_NOT;
}

bool search_find(const struct search *search, const struct lock_table *directory,
                 struct room_entry *found)
{
	struct room_entries entries;
	int32_t best = SUITS_NOT;

	room_directory_read(directory, &entries);
	for (int i = 0; i < entries.count; i++) {
		const struct room_entry *entry = &entries.list[i];
		const bool kept = room_directory_keeps_seat(directory, entry->row, search->token);
		const int32_t suits = suitability(&search->request, entry, kept);

		if (suits > best && !was_skipped(search, entry)) {
			best = suits;
			*found = *entry;
		}
	}
	return best != SUITS_NOT;
}

bool search_skip(struct search *search, int64_t room)
{
	if (search->skipped_count == ROOMS_MOST)
		return false;
	search->skipped[search->skipped_count++] = room;
	return true;
}
