#include "recording/claims.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "recording/files.h"

/* The locks are flock's, which unlike fcntl's outlast a look at the file by their own process. */

enum {
	TRIES = 20 /* a millisecond apart; whoever is in the way is only looking, or removing */
};

static struct path folder_in(const char *folder)
{
	return file_path(folder, "/", "playing");
}

static struct path path_of(const char *folder, int64_t game)
{
	return files_numbered(folder_in(folder).text, game, "");
}

struct owner claims_owner_of(const struct store *store)
{
	const char *slash = strrchr(store->own.text, '/');
	struct owner owner = {OWNER_GUEST};

	if (store->role == ROLE_LOCAL)
		return (struct owner){OWNER_LOCAL};
	if (store->role == ROLE_PLAYER && slash)
		text_copy_safe(owner.text, sizeof owner.text, slash + 1);
	return owner;
}

static int open_locked(const char *path)
{
	for (int tries = 0; tries < TRIES; tries++) {
		const int file = file_open_or_create(path);
		struct stat status;

		if (file < 0 || (flock(file, LOCK_SH | LOCK_NB) == 0 && fstat(file, &status) == 0 &&
		                 status.st_nlink > 0))
			return file;
		close(file);
		poll(NULL, 0, 1);
	}
	return -1;
}

bool claims_make(struct store *store, int64_t game)
{
	const char *folder = store->shared.text;
	const struct owner owner = claims_owner_of(store);
	const size_t length = strlen(owner.text);

	if (store->claim.game == game)
		return true;
	claims_release(store);

	const int file = file_make_folder(folder_in(folder).text)
	                         ? open_locked(path_of(folder, game).text)
	                         : -1;
	if (file < 0)
		return false;
	store->claim = (struct claim){game, file};
	if (write(file, owner.text, length) == (ssize_t)length)
		return true;
	/* An empty one would part a saved game from its owner. */
	claims_release(store);
	claims_remove(folder, game);
	return false;
}

void claims_release(struct store *store)
{
	if (store->claim.game != 0)
		close(store->claim.file);
	store->claim.game = 0;
}

/* -1 if there is no claim, with ENOENT, or if it may be held. */
static int open_ended(const char *folder, int64_t game)
{
	const int file = open(path_of(folder, game).text, O_RDWR | O_NONBLOCK | O_NOCTTY);

	if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0)
		return file;
	close(file);
	errno = EBUSY;
	return -1;
}

bool claims_in_play(const char *folder, int64_t game)
{
	const int file = open_ended(folder, game);

	if (file < 0)
		return errno != ENOENT;
	close(file);
	return false;
}

struct owner claims_owner(const char *folder, int64_t game)
{
	struct owner owner = {""};
	struct file_text text;

	if (file_read(path_of(folder, game).text, sizeof owner.text - 1, &text))
		memcpy(owner.text, text.data, text.length);
	free(text.data);
	return owner;
}

void claims_remove(const char *folder, int64_t game)
{
	const int file = open_ended(folder, game);

	if (file < 0)
		return;
	unlink(path_of(folder, game).text);
	close(file);
}

DIR *claims_list(const char *folder)
{
	return opendir(folder_in(folder).text);
}
