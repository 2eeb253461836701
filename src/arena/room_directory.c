#include "arena/room_directory.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Written by the disk worker, which may outlive its server, and so counts only for the same room.
 */
struct progress {
	int64_t room, game;
	int32_t people, round, wave, score;
	struct pilot_name pilots[MAX_PLAYERS];
};

struct row {
	struct progress progress;
	/* Written once, by the server. */
	int64_t room;
	uint64_t name;
	int64_t mode;
	struct share share; /* which the server keeps up to date */
};

/* Locks beyond the table's own. */
enum {
	BYTE_STARTING = LOCK_TABLE_LOCKS(ROOMS_MOST),
	BYTE_SEATS,
	TOKEN_BITS = 48,
};

/* The XDG specification's own conditions. Anyone who could write there could pose as a room. */
static bool is_fit_for_runtime(const char *folder)
{
	struct stat status;

	return folder && folder[0] == '/' && stat(folder, &status) == 0 &&
	       S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
	       (status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO)) == S_IRWXU;
}

struct path room_directory_folder(const struct store *store)
{
	const char *runtime = getenv("XDG_RUNTIME_DIR");
	const char *data = store->shared.text;

	if (store->role != ROLE_LOCAL || !is_fit_for_runtime(runtime))
		return file_path(data, "/", "rooms");

	/* A room enters its rounds in one ledger, so each data folder has rooms of its own. */
	struct digest digest = sha256(data, strlen(data));
	digest.hex[2 * sizeof(uint64_t)] = '\0';
	return file_path(runtime, "/starshrike/rooms-", digest.hex);
}

static struct path path_of(const struct store *store)
{
	return file_path(room_directory_folder(store).text, "/", room_directory_build);
}

struct path room_directory_socket(const struct store *store, int32_t row)
{
	char end[32];

	snprintf(end, sizeof end, "%d.sock", (int)row);
	return file_path(path_of(store).text, "-", end);
}

static uint64_t hash_of(const char *text)
{
	struct digest digest = sha256(text, strlen(text));

	digest.hex[2 * sizeof(uint64_t)] = '\0';
	return strtoull(digest.hex, NULL, 16) | 1;
}

uint64_t room_directory_hash(struct name name)
{
	return name.text[0] ? hash_of(name_fold(name).text) : 0;
}

uint64_t room_directory_token(const struct store *store, struct name name)
{
	const char *slash = strrchr(store->own.text, '/');

	if (store->role == ROLE_LOCAL)
		return hash_of(name_fold(name).text);
	if (store->role == ROLE_PLAYER && slash)
		return hash_of(slash);
	return store->visitor.key.hex[0] ? hash_of(store->visitor.key.hex) : 0;
}

static bool make_private_folder(const char *folder)
{
	struct stat status;

	if (!file_make_folder(folder) || stat(folder, &status) != 0)
		return false;
	if (status.st_uid != geteuid()) {
		errno = EPERM;
		return false;
	}
	return !(status.st_mode & (S_IRWXG | S_IRWXO)) || chmod(folder, S_IRWXU) == 0;
}

bool room_directory_open(struct lock_table *directory, const struct store *store,
                         enum lock_table_access access)
{
	if (access == LOCK_TABLE_WRITE && !make_private_folder(room_directory_folder(store).text))
		return false;
	return lock_table_open(directory, path_of(store), sizeof(struct row), ROOMS_MOST, access);
}

static void read_progress(struct progress *progress, struct room_listing *listing)
{
	listing->game = progress->game & INT64_MAX;
	listing->people = int_clamp(progress->people, 0, MAX_PLAYERS);
	listing->round = int_clamp(progress->round, 0, MAX_COUNT);
	listing->wave = int_clamp(progress->wave, 0, MAX_WAVE);
	listing->score = int_clamp(progress->score, 0, MAX_COUNT);
	for (int32_t i = 0; i < listing->people; i++) {
		struct pilot_name *name = &progress->pilots[i];

		name->text[sizeof name->text - 1] = '\0';
		text_copy_safe(listing->pilots[i].text, sizeof name->text, name->text);
	}
}

void room_directory_read(const struct lock_table *directory, struct room_entries *entries)
{
	struct lock_walk walk = {0};
	struct row row;

	entries->count = 0;
	while (lock_table_next(directory, &walk, &row)) {
		if (row.room <= 0)
			continue;

		struct room_entry *entry = &entries->list[entries->count++];
		*entry = (struct room_entry){
			.listing = {.room = row.room,
		                    .mode = row.mode == MODE_RIVALS ? MODE_RIVALS : MODE_CREW,
		                    .named = row.name != 0},
			.row = walk.row,
			.name = row.name,
			.share = row.share};
		if (row.progress.room == row.room)
			read_progress(&row.progress, &entry->listing);
	}
}

bool room_directory_lock_starting(const struct lock_table *directory, usec deadline)
{
	return file_lock_byte(directory->file, BYTE_STARTING, deadline);
}

void room_directory_unlock_starting(const struct lock_table *directory)
{
	file_unlock_byte(directory->file, BYTE_STARTING);
}

bool room_directory_reserve(struct lock_table *directory, const struct store *store)
{
	return fair_share_take(directory, store->most_rooms,
	                       &(struct row){.share.address = store->address}, SIGTERM);
}

bool room_directory_add(struct lock_table *directory, struct room_entry *entry)
{
	const struct row row = {.room = entry->listing.room,
	                        .name = entry->name,
	                        .mode = entry->listing.mode,
	                        .share = entry->share};

	if (!lock_table_take(directory, ROOMS_MOST))
		return false;
	entry->row = directory->own;
	return lock_table_write(directory, &row);
}

void room_directory_update(const struct lock_table *directory, const struct room_listing *listing)
{
	struct progress progress = {.room = listing->room,
	                            .game = listing->game,
	                            .people = listing->people,
	                            .round = listing->round,
	                            .wave = listing->wave,
	                            .score = listing->score};

	memcpy(progress.pilots, listing->pilots, sizeof progress.pilots);
	/* If it fails, it is written again within a second. */
	lock_table_amend(directory, 0, &progress, sizeof progress);
}

static off_t seat_byte(int32_t row, uint64_t token)
{
	return BYTE_SEATS + (off_t)(token >> (64 - TOKEN_BITS)) * ROOMS_MOST + row;
}

void room_directory_keep_seat(const struct lock_table *directory, uint64_t token, bool kept)
{
	if (kept)
		file_lock_byte(directory->file, seat_byte(directory->own, token), 0);
	else
		file_unlock_byte(directory->file, seat_byte(directory->own, token));
}

bool room_directory_keeps_seat(const struct lock_table *directory, int32_t row, uint64_t token)
{
	pid_t server;

	return file_is_locked(directory->file, seat_byte(row, token), 1, &server);
}
