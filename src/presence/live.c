#include "presence/live.h"

#include <string.h>
#include <unistd.h>

#include "base/geometry.h"
#include "scene/scene.h"

/* The file has a card for each watcher's seat, which is the identity of the game watched, and then
 * a card for each game. A card counts only while its first byte is locked. It may be rubbish, or
 * half written, but the identity stays the same for as long as a game is listed. Other
 * releases share the file, so no field may move. */
struct card {
	int64_t game;
	int32_t wave, score;
	uint8_t mode, difficulty, guest, paused, open;
	char name[sizeof(struct name)];
	uint8_t people, unlisted;
};

_Static_assert(sizeof(struct card) == 72, "the size that other releases expect");

enum {
	MOST_GAMES = 10240,
	BATCH = 64, /* cards read at once */
};

static off_t seat_at(int32_t seat)
{
	return seat * (off_t)sizeof(int64_t);
}

static off_t slot_at(int32_t slot)
{
	return seat_at(LIVE_MOST_WATCHERS) + slot * (off_t)sizeof(struct card);
}

static struct path path_of(const struct store *store)
{
	return file_path(store->shared.text, "/", "live.lock");
}

static bool open_file(struct store *store)
{
	struct presence *own = &store->presence;

	if (!own->opened && file_make_folder(store->shared.text)) {
		own->file = file_open_lock(path_of(store).text);
		own->opened = own->file >= 0;
	}
	return own->opened;
}

static bool open_to_look(struct store *store)
{
	return store->presence.opened ||
	       (access(path_of(store).text, F_OK) == 0 && open_file(store));
}

static bool is_anothers(const struct presence *own, off_t card)
{
	pid_t holder;

	return file_is_locked(own->file, card, 1, &holder);
}

static bool take_slot(struct presence *own)
{
	for (own->slot = 0; own->slot < MOST_GAMES; own->slot++)
		if (file_lock_byte(own->file, slot_at(own->slot), 0))
			return true;
	return false;
}

void live_announce(struct store *store, const struct live_game *game)
{
	struct presence *own = &store->presence;
	struct card card;

	if (store->role == ROLE_LOCAL && !mode_in_arena(game->mode))
		return;
	if (game->game <= 0 || !open_file(store) || (!own->announced && !take_slot(own)))
		return;
	memset(&card, 0, sizeof card);
	card.game = own->announced = game->game;
	card.wave = game->wave;
	card.score = game->score;
	card.mode = (uint8_t)game->mode;
	card.difficulty = (uint8_t)game->difficulty;
	card.guest = game->guest;
	card.paused = game->paused;
	card.open = game->open;
	card.people = (uint8_t)game->people;
	card.unlisted = game->unlisted;
	text_copy_safe(card.name, sizeof card.name, game->name.text);
	/* What is there may be another game's, or say that this one is open when it is not. */
	if (pwrite(own->file, &card, sizeof card, slot_at(own->slot)) != (ssize_t)sizeof card)
		live_withdraw(store);
}

void live_withdraw(struct store *store)
{
	struct presence *own = &store->presence;

	if (own->announced)
		file_unlock_byte(own->file, slot_at(own->slot));
	own->announced = 0;
}

int32_t live_watchers(struct store *store)
{
	const struct presence *own = &store->presence;
	int64_t watched[LIVE_MOST_WATCHERS];
	int32_t count = 0;
	pid_t holder;

	/* Usually no seat is taken, and to ask costs less than to read. */
	if (!own->announced || !file_is_locked(own->file, 0, sizeof watched, &holder))
		return 0;

	const ssize_t length = pread(own->file, watched, sizeof watched, 0);
	for (int32_t seat = 0; seat_at(seat + 1) <= length; seat++)
		count += watched[seat] == own->announced && is_anothers(own, seat_at(seat));
	return count;
}

static struct live_game game_on(struct card card)
{
	card.name[sizeof card.name - 1] = '\0';
	return (struct live_game){
		.game = card.game,
		.name = name_from(card.name),
		.guest = card.guest != 0,
		.mode = card.mode < MODE_COUNT ? (enum mode)card.mode : MODE_RANKED,
		.difficulty = card.difficulty < DIFFICULTY_COUNT ? (enum difficulty)card.difficulty
	                                                         : DIFFICULTY_NORMAL,
		.wave = int_max(card.wave, 0),
		.score = int_max(card.score, 0),
		.people = int_min(card.people, MAX_PLAYERS),
		.paused = card.paused != 0,
		.open = card.open == 1,
		.unlisted = card.unlisted == 1,
	};
}

/* A walk through the cards, whether or not they count. */
struct walk {
	struct card cards[BATCH];
	int32_t slot; /* of the card last given; it starts at -1 */
	int32_t end;  /* of those that have been read */
};

static const struct card *next_card(const struct presence *own, struct walk *walk)
{
	if (++walk->slot % BATCH == 0 && walk->slot < MOST_GAMES) {
		const ssize_t length =
			pread(own->file, walk->cards, sizeof walk->cards, slot_at(walk->slot));

		walk->end += length > 0 ? (int32_t)((size_t)length / sizeof(struct card)) : 0;
	}
	return walk->slot < walk->end ? &walk->cards[walk->slot % BATCH] : NULL;
}

static bool comes_before(const struct live_game *one, const struct live_game *other)
{
	if (one->open != other->open)
		return one->open;
	return one->paused != other->paused ? other->paused : one->score > other->score;
}

static void insert(struct live_games *games, struct live_game game)
{
	int at = games->count;

	for (; at > 0 && comes_before(&game, &games->list[at - 1]); at--)
		if (at < LIVE_MOST_LISTED)
			games->list[at] = games->list[at - 1];
	if (at < LIVE_MOST_LISTED)
		games->list[at] = game;
	games->count = int_min(++games->playing, LIVE_MOST_LISTED);
}

void live_list(struct store *store, struct live_games *games)
{
	const struct presence *own = &store->presence;
	struct walk walk = {.slot = -1};

	games->count = games->playing = 0;
	if (!open_to_look(store))
		return;
	for (const struct card *card; (card = next_card(own, &walk));)
		if (card->game > 0 && card->unlisted != 1 && is_anothers(own, slot_at(walk.slot)))
			insert(games, game_on(*card));
}

bool live_find(struct store *store, int64_t id, struct live_game *game)
{
	const struct presence *own = &store->presence;
	struct walk walk = {.slot = -1};

	if (id <= 0 || !open_to_look(store))
		return false;
	for (const struct card *card; (card = next_card(own, &walk));) {
		if (card->game == id && is_anothers(own, slot_at(walk.slot))) {
			*game = game_on(*card);
			return true;
		}
	}
	return false;
}

bool live_take_seat(struct store *store)
{
	struct presence *own = &store->presence;
	const int32_t seats = int_min(store->most_watchers, LIVE_MOST_WATCHERS);

	if (own->seated || !(store->role == ROLE_LOCAL ? open_to_look(store) : open_file(store)))
		return own->seated;
	for (own->seat = 0; own->seat < seats; own->seat++) {
		if (file_lock_byte(own->file, seat_at(own->seat), 0)) {
			own->seated = true;
			live_watch(store, 0);
			break;
		}
	}
	return own->seated;
}

void live_leave_seat(struct store *store)
{
	struct presence *own = &store->presence;

	if (own->seated)
		file_unlock_byte(own->file, seat_at(own->seat));
	own->seated = false;
}

void live_watch(struct store *store, int64_t id)
{
	const struct presence *own = &store->presence;

	/* On a full disk the watcher goes uncounted, but there is then nothing to see. */
	if (own->seated && pwrite(own->file, &id, sizeof id, seat_at(own->seat)) < 0)
		return;
}
