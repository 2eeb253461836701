/* The lock table in which rooms say what they are. Each build of the program has its own, and its
 * own sockets, so neither these rows nor the protocol need suit any other. */
#ifndef ARENA_ROOM_DIRECTORY_H
#define ARENA_ROOM_DIRECTORY_H

#include "arena/rooms.h"
#include "presence/fair_share.h"

/* A checksum of the source, which the Makefile supplies. */
extern const char room_directory_build[];

struct room_entry {
	struct room_listing listing;
	int32_t row;
	uint64_t name; /* its hash, or 0 */
	struct share share;
};

struct room_entries {
	struct room_entry list[ROOMS_MOST];
	int count;
};

/* Outside a host it is under XDG_RUNTIME_DIR, if that is fit for use, since a home may be unable to
 * hold a socket. Otherwise it is in the store's own folder. */
struct path room_directory_folder(const struct store *store);
struct path room_directory_socket(const struct store *store, int32_t row);

/* A name is listed as a hash: the same however it is spelt, and 0 only for no name. */
uint64_t room_directory_hash(struct name name);
/* What a seat is kept for: a hash of the player's home, or of a guest's key, or outside a host of
 * the name. It is 0 for a guest with no key, since a neighbour can have their address and name. */
uint64_t room_directory_token(const struct store *store, struct name name);

/* To write, it makes the folder, or makes sure that it is still this account's alone. False sets
 * errno. Close it with lock_table_close. */
bool room_directory_open(struct lock_table *directory, const struct store *store,
                         enum lock_table_access access);
/* The rooms that other processes run; none if it is not open. */
void room_directory_read(const struct lock_table *directory, struct room_entries *entries);

/* Only one process at a time may be deciding to start a room. */
bool room_directory_lock_starting(const struct lock_table *directory, usec deadline);
void room_directory_unlock_starting(const struct lock_table *directory);
/* Takes one of the store's `most_rooms` rows, closing another room if presence/fair_share.h says
 * so. That room's server is sent SIGTERM. */
bool room_directory_reserve(struct lock_table *directory, const struct store *store);
/* Lists a room for as long as the directory is open, and fills in its row. False sets errno. */
bool room_directory_add(struct lock_table *directory, struct room_entry *entry);
/* Brings that room's people, round, wave, score and game up to date. The server's child may. */
void room_directory_update(const struct lock_table *directory, const struct room_listing *listing);

/* A kept seat is a lock and no more, so that no token is ever on the disk. */
void room_directory_keep_seat(const struct lock_table *directory, uint64_t token, bool kept);
bool room_directory_keeps_seat(const struct lock_table *directory, int32_t row, uint64_t token);

#endif
