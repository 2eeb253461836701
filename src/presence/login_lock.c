#include "presence/login_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "presence/eviction.h"
#include "saves/save_lock.h"

/* Enough to kill a visit, and one that was stuck at the door behind it. */
#define PATIENCE (2 * EVICTION_GRACE + MSEC(1000))

/* A player's bytes in the lock file. Those who wait for the visit queue in the ones after it. */
enum {
	BYTE_VISIT,
	BYTE_QUEUE,
	BYTE_WATCHERS = 126,
	BYTE_OPERATOR,
	BYTE_COUNT,
};

struct door {
	int file;
	off_t start;
};

static struct {
	struct door door;
	off_t place; /* the byte that this process holds */
	struct door key;
} own = {.door.file = -1, .key.file = -1};

static struct path lock_path(const char *folder)
{
	return file_path(folder, "/", "visits.lock");
}

/* From as many of the digest's digits as an offset has room for. */
static off_t start_of(const char *hex)
{
	off_t number = 0;

	for (size_t i = 0; hex[i] && i < 2 * (sizeof number - 1); i++)
		number = number * 16 + ((hex[i] <= '9' ? hex[i] - '0' : hex[i] - 'a' + 10) & 15);
	return number * BYTE_COUNT;
}

/* Whether another process holds any byte from `from` up to but not including `to`. */
static bool is_held(struct door door, off_t from, off_t to, pid_t *holder)
{
	return from < to && file_is_locked(door.file, door.start + from, to - from, holder);
}

static bool has_operator(struct door door)
{
	pid_t holder;

	return door.file >= 0 && is_held(door, BYTE_OPERATOR, BYTE_COUNT, &holder);
}

bool login_lock_is_cut_off(void)
{
	return has_operator(own.door) || has_operator(own.key);
}

const char *login_lock_farewell(void)
{
	pid_t holder;

	if (login_lock_is_cut_off())
		return "this visit was ended by the host's operator, or to change keys";
	if (own.door.file >= 0 && is_held(own.door, own.place + 1, BYTE_WATCHERS, &holder))
		return "you have connected again, so this visit is continued in another terminal";
	return NULL;
}

/* Ends whoever holds the bytes before `end`. Gives up if this process is itself asked to leave. */
static bool evict(struct door door, off_t end)
{
	const usec deadline = clock_now() + PATIENCE;
	struct eviction eviction = {.signal = SAVE_LOCK_SIGNAL};
	pid_t holder;

	while (is_held(door, BYTE_VISIT, end, &holder)) {
		if (login_lock_farewell() || clock_now() >= deadline) {
			errno = EBUSY;
			return false;
		}
		eviction_press(&eviction, holder);
	}
	return true;
}

static bool join_queue(void)
{
	pid_t holder;

	own.place = BYTE_WATCHERS;
	while (own.place > BYTE_QUEUE && !is_held(own.door, own.place - 1, own.place, &holder))
		own.place--;
	for (errno = EBUSY; own.place < BYTE_WATCHERS && errno == EBUSY; own.place++)
		if (file_lock_byte(own.door.file, own.door.start + own.place, 0))
			return true;
	return false;
}

static bool enter(void)
{
	if (!join_queue())
		return false;
	/* Someone who came at the same moment can slip in between the two steps. */
	do {
		if (!evict(own.door, own.place))
			return false;
	} while (!file_lock_byte(own.door.file, own.door.start + BYTE_VISIT, 0) && errno == EBUSY);
	file_unlock_byte(own.door.file, own.door.start + own.place);
	own.place = BYTE_VISIT;
	return true;
}

static bool open_door(const struct store *store)
{
	const char *slash = strrchr(store->own.text, '/');
	const struct path path = lock_path(store->shared.text);

	own.door.file = file_make_folder(store->shared.text) ? file_open_lock(path.text) : -1;
	own.door.start = start_of(slash ? slash + 1 : "");
	return own.door.file >= 0;
}

static bool explain(const char *folder)
{
	const int cause = errno;
	const char *farewell = login_lock_farewell();
	if (farewell)
		text_complain("%s", farewell);
	else if (cause == EBUSY)
		text_complain("your earlier visit would not end. Please try again in a minute.");
	else
		text_complain("cannot start your visit: %s (%s)", file_cause(cause),
		              lock_path(folder).text);
	return false;
}

bool login_lock_claim(const struct store *store)
{
	return (open_door(store) && enter()) || explain(store->shared.text);
}

bool login_lock_watch(const struct store *store)
{
	own.place = BYTE_WATCHERS;
	return (open_door(store) && file_share_byte(own.door.file, own.door.start + own.place)) ||
	       explain(store->shared.text);
}

bool login_lock_note_key(const char *folder, struct digest name)
{
	own.key.file = file_make_folder(folder) ? file_open_lock(lock_path(folder).text) : -1;
	own.key.start = start_of(name.hex);
	return (own.key.file >= 0 &&
	        file_share_byte(own.key.file, own.key.start + BYTE_WATCHERS)) ||
	       explain(folder);
}

bool login_lock_end(const char *folder, struct digest home)
{
	const struct door door = {open(lock_path(folder).text, O_RDWR | O_NONBLOCK | O_NOCTTY),
	                          start_of(home.hex)};

	if (door.file < 0)
		return errno == ENOENT;
	/* If another operator holds it, that says the same. */
	file_lock_byte(door.file, door.start + BYTE_OPERATOR, 0);
	const bool ended = evict(door, BYTE_OPERATOR);
	close(door.file);
	return ended;
}
