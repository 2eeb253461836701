#include "presence/live.h"

#include <string.h>

#include "base/geometry.h"
#include "presence/fair_share.h"
#include "saves/save_lock.h"
#include "scene/scene.h"

struct watcher_row {
	int64_t game; /* 0 for none */
	struct share share;
};

struct game_row {
	int64_t game;
	int32_t wave, score;
	uint8_t mode, difficulty, people, guest, paused, open, unlisted;
	struct name name;
};

enum {
	MOST_GAMES = 10240
};

static bool open_games(struct store *store, enum lock_table_access access)
{
	return lock_table_open(&store->live.games, file_path(store->shared.text, "/", "games.lock"),
	                       sizeof(struct game_row), MOST_GAMES, access);
}

static bool open_watchers(struct store *store, enum lock_table_access access)
{
	return lock_table_open(&store->live.watchers,
	                       file_path(store->shared.text, "/", "watchers.lock"),
	                       sizeof(struct watcher_row), LIVE_MOST_WATCHERS, access);
}

void live_announce(struct store *store, const struct live_game *game)
{
	struct game_row row;

	if (game->game <= 0 || (store->role == ROLE_LOCAL && !mode_in_arena(game->mode)))
		return;
	if (!open_games(store, LOCK_TABLE_WRITE) ||
	    !lock_table_take(&store->live.games, MOST_GAMES))
		return;
	memset(&row, 0, sizeof row);
	row.game = store->live.announced = game->game;
	row.wave = game->wave;
	row.score = game->score;
	row.mode = (uint8_t)game->mode;
	row.difficulty = (uint8_t)game->difficulty;
	row.people = (uint8_t)game->people;
	row.guest = game->guest;
	row.paused = game->paused;
	row.open = game->open;
	row.unlisted = game->unlisted;
	row.name = game->name;
	lock_table_write(&store->live.games, &row);
}

void live_withdraw(struct store *store)
{
	lock_table_leave(&store->live.games);
	store->live.announced = 0;
}

int32_t live_watchers(struct store *store)
{
	struct lock_walk walk = {0};
	struct watcher_row watched;
	int32_t count = 0;

	if (!store->live.announced || !open_watchers(store, LOCK_TABLE_WRITE))
		return 0;
	while (lock_table_find(&store->live.watchers, &walk, store->live.announced, &watched))
		count++;
	return count;
}

void live_recount(struct store *store, struct live_crowd *crowd, int32_t ticks)
{
	const int32_t watchers = live_watchers(store);

	crowd->too_high += ticks;
	if (watchers >= crowd->watchers || crowd->too_high >= LIVE_LINGER)
		*crowd = (struct live_crowd){.watchers = watchers};
}

static struct live_game game_on(struct game_row row)
{
	row.name.text[sizeof row.name.text - 1] = '\0';
	return (struct live_game){
		.game = row.game,
		.name = name_from(row.name.text),
		.guest = row.guest != 0,
		.mode = row.mode < MODE_COUNT ? (enum mode)row.mode : MODE_RANKED,
		.difficulty = row.difficulty < DIFFICULTY_COUNT ? (enum difficulty)row.difficulty
	                                                        : DIFFICULTY_NORMAL,
		.wave = int_max(row.wave, 0),
		.score = int_max(row.score, 0),
		.people = int_min(row.people, MAX_PLAYERS),
		.paused = row.paused != 0,
		.open = row.open == 1,
		.unlisted = row.unlisted == 1,
	};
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
	struct lock_walk walk = {0};
	struct game_row row;

	games->count = games->playing = 0;
	open_games(store, LOCK_TABLE_READ);
	while (lock_table_next(&store->live.games, &walk, &row))
		if (row.game > 0 && row.unlisted != 1)
			insert(games, game_on(row));
}

bool live_find(struct store *store, int64_t id, struct live_game *game)
{
	struct game_row row;

	if (id <= 0 || !open_games(store, LOCK_TABLE_READ) ||
	    !lock_table_find(&store->live.games, &(struct lock_walk){0}, id, &row))
		return false;
	*game = game_on(row);
	return true;
}

/* Of an address's watchers, the one who has been longest at one game is the first to make room. */
static struct watcher_row watcher_of(const struct store *store, int64_t game)
{
	return (struct watcher_row){game, {store->address, clock_now()}};
}

bool live_take_pass(struct store *store)
{
	const struct watcher_row row = watcher_of(store, 0);

	if (store->live.watchers.holding)
		return true;
	/* Outside a host there is nothing to watch until a room has run. */
	if (store->role == ROLE_LOCAL && !open_games(store, LOCK_TABLE_READ))
		return false;
	return open_watchers(store, LOCK_TABLE_WRITE) &&
	       fair_share_take(&store->live.watchers, store->most_watchers, &row, SAVE_LOCK_SIGNAL);
}

bool live_must_leave(const struct store *store)
{
	return lock_table_is_wanted(&store->live.watchers);
}

void live_return_pass(struct store *store)
{
	lock_table_leave(&store->live.watchers);
}

void live_watch(struct store *store, int64_t id)
{
	const struct watcher_row row = watcher_of(store, id);

	/* On a full disk the watcher goes uncounted, but there is then nothing to see. */
	lock_table_write(&store->live.watchers, &row);
}
