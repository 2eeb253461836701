/* The file in which rooms say what they are, and the locks that make that count. Every release must
 * be able to read it, so the layout in docs/arena.md is for good. */
#ifndef ARENA_CARDS_H
#define ARENA_CARDS_H

#include "arena/rooms.h"

struct card {
	struct room_listing listing;
	int slot;
	uint64_t name; /* its hash, or 0 */
};

struct cards {
	struct card list[ROOMS_MOST];
	int count;
};

struct path cards_folder(const struct store *store);
/* Both return -1 on failure. Closing the file drops all the process's locks in it. */
int cards_open_to_read(const struct store *store);
/* Makes the folder, or makes sure that it is still this account's alone. */
int cards_open_to_write(const struct store *store);

/* Those of the rooms that other processes run. For a file of -1 there are none. */
void cards_read(int file, struct cards *cards);

/* Only one process at a time may be deciding to start a room. */
bool cards_lock_starting(int file, usec deadline);
void cards_unlock_starting(int file);
/* With the start lock held: lists a new room of this release, for as long as the file is open. */
bool cards_claim(int file, const struct card *card);
/* Brings the people, round, wave, score and game up to date. Any process may. */
void cards_write_news(int file, int slot, const struct room_listing *listing);

/* A kept seat is a lock and no more, so that no token is ever on the disk. */
void cards_keep_seat(int file, int slot, uint64_t token, bool kept);
bool cards_seat_is_kept(int file, int slot, uint64_t token);

#endif
