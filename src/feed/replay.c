#include "feed/replay.h"

#include <sys/stat.h>

#include "recording/retention.h"

enum {
	LOOK_EVERY = MILLISECONDS(200),
	/* Of the present behind the file: enough to last until a write that comes a little late. */
	MOST_LAG = LIVE_STRIDE * 3 / 2,
	LONGEST_SILENCE = SECONDS(2), /* from a game that is still taken to be in flight */
	SEARCH_STRIDE = SECONDS(3),
};

static void step(struct feed *feed, const struct command *command)
{
	(void)command;
	replay_step((struct replay *)feed);
}

static void follow_pilot(struct replay *replay)
{
	replay->feed.player = following_update(&replay->following, &replay->feed.scene);
}

/* Takes up a file in place of any other, which on failure is kept. */
static bool load(struct replay *replay, const char *path, int32_t tick, struct error *error)
{
	struct playback *playback = playback_open_for(replay->audience, path, error);

	if (!playback || !playback_seek(playback, tick, &replay->feed.scene, error)) {
		playback_close(playback);
		return false;
	}
	playback_close(replay->playback);
	replay->playback = playback;
	replay->damage.text[0] = '\0';
	replay->feed.step = step;
	follow_pilot(replay);
	return true;
}

bool replay_open(struct replay *replay, enum audience audience, const char *path,
                 struct error *error)
{
	replay_close(replay);
	replay->audience = audience;
	replay->following = (struct following){0};
	return load(replay, path, 0, error);
}

/* 0 if there is none. */
static ino_t file_at(struct path path)
{
	struct stat status;

	return stat(path.text, &status) == 0 ? status.st_ino : 0;
}

static enum airing airing_of(const struct live_game *game)
{
	if (!game->open)
		return AIRING_REFUSED;
	return game->paused ? AIRING_PAUSED : AIRING_FLYING;
}

bool replay_watch(struct replay *replay, struct store *store, int64_t game, struct error *error)
{
	const struct path path = retention_path(store, game);
	const ino_t file = file_at(path);
	struct live_game live;

	replay_close(replay);
	const bool listed = live_find(store, game, &live);
	if (!listed || !live.open) {
		text_copy_safe(error->text, sizeof error->text,
		               listed ? "That game is not open to watchers"
		                      : "That game is no longer being played");
		return false;
	}
	replay->audience = AUDIENCE_ANYONE;
	if (!load(replay, path.text, MAX_COUNT, error))
		return false;
	replay->store = store;
	replay->file = file;
	replay->live = live;
	replay->airing = replay->listed = airing_of(&live);
	replay->present = replay->feed.scene.ticks;
	replay->starved = replay->until_look = 0;
	live_watch(store, game);
	return true;
}

void replay_close(struct replay *replay)
{
	if (replay->store)
		live_watch(replay->store, 0);
	playback_close(replay->playback);
	replay->playback = NULL;
	replay->store = NULL;
	replay->damage.text[0] = '\0';
	replay->airing = AIRING_STORED;
	replay->live = (struct live_game){0};
	replay->following.shown.player = NOBODY;
}

static void note_damage(struct replay *replay, const struct error *error)
{
	if (error->text[0])
		replay->damage = *error;
}

bool replay_step(struct replay *replay)
{
	struct error error = {""};
	const bool stepped = playback_next(replay->playback, &replay->feed.scene, &error);

	note_damage(replay, &error);
	follow_pilot(replay);
	return stepped;
}

void replay_seek(struct replay *replay, int32_t tick)
{
	struct error error = {""};

	playback_seek(replay->playback, tick, &replay->feed.scene, &error);
	note_damage(replay, &error);
	follow_pilot(replay);
}

void replay_follow_next(struct replay *replay)
{
	replay->feed.player = following_next(&replay->following, &replay->feed.scene);
}

void replay_find_pilot(struct replay *replay, struct name name)
{
	const struct contents *contents = replay_contents(replay);

	if (!scene_in_arena(&replay->feed.scene))
		return;
	for (int32_t tick = contents->first_tick; tick <= contents->last_tick;
	     tick += SEARCH_STRIDE) {
		replay_seek(replay, tick);
		if (following_find(&replay->following, &replay->feed.scene, name)) {
			follow_pilot(replay);
			return;
		}
	}
	replay->following.shown.player = NOBODY;
	replay_seek(replay, 0);
}

void replay_follow_seat(struct replay *replay, int32_t seat)
{
	replay->following.seat = seat;
	follow_pilot(replay);
}

/* A store that did not keep the recording while its player was away has begun another. */
static void follow_file(struct replay *replay)
{
	const struct path path = retention_path(replay->store, replay->live.game);
	const ino_t file = file_at(path);
	struct error error;

	if (file != replay->file && load(replay, path.text, replay->feed.scene.ticks, &error))
		replay->file = file;
}

static void look_at_list(struct replay *replay)
{
	struct live_game live;

	replay->until_look = LOOK_EVERY;
	if (live_find(replay->store, replay->live.game, &live)) {
		replay->live = live;
		replay->listed = airing_of(&live);
		if (live.open)
			follow_file(replay);
	} else if (replay->listed != AIRING_REFUSED) {
		replay->listed = AIRING_LEFT;
	}
}

static enum airing airing_at_present(const struct replay *replay)
{
	const struct contents *contents = replay_contents(replay);

	if (replay->present < contents->last_tick)
		return AIRING_FLYING;
	if (contents->complete)
		return AIRING_OVER;
	return replay->listed == AIRING_FLYING && replay->starved > LONGEST_SILENCE
	               ? AIRING_PAUSED
	               : replay->listed;
}

/* A first watcher starts from a file that may be most of a second old. That is made up at double
 * speed, and anything more by a jump. */
static int32_t next_present(int32_t present, const struct contents *contents)
{
	const int32_t earliest = int_max(contents->last_tick - MOST_LAG, contents->first_tick);

	if (present < contents->first_tick || contents->last_tick - present >= SECONDS(1))
		return earliest;
	return int_min(present + (present + 1 < earliest ? 2 : 1), contents->last_tick);
}

void replay_attend(struct replay *replay)
{
	if (!replay->store)
		return;
	if (--replay->until_look <= 0)
		look_at_list(replay);
	if (replay->listed == AIRING_REFUSED) {
		replay->airing = AIRING_REFUSED;
		return;
	}
	playback_refresh(replay->playback);

	const struct contents *contents = replay_contents(replay);
	const int32_t last = contents->last_tick;

	if (replay->present == last && replay->listed == AIRING_FLYING)
		count_up(&replay->starved, 1);
	else
		replay->starved = 0;
	replay->present = next_present(replay->present, contents);
	if (replay->feed.scene.ticks > last)
		replay_seek(replay, last);
	replay->airing = airing_at_present(replay);
}

int32_t replay_present(const struct replay *replay)
{
	return replay->store ? replay->present : replay_contents(replay)->last_tick;
}
