#include "feed/broadcast.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/capture.h"
#include "recording/playback.h"
#include "recording/retention.h"

static bool is_open(const struct broadcast *broadcast)
{
	return broadcast->recorder && broadcast->sharing.watchable;
}

bool broadcast_may_be_watched(const struct broadcast *broadcast)
{
	return is_open(broadcast) && broadcast->store->role != ROLE_LOCAL &&
	       broadcast->store->most_watchers > 0;
}

bool broadcast_count_watchers(struct broadcast *broadcast, int32_t ticks)
{
	const int32_t before = broadcast->feed->watchers;

	if (is_open(broadcast))
		live_recount(broadcast->store, &broadcast->crowd, ticks);
	else
		broadcast->crowd = (struct live_crowd){0};
	broadcast->feed->watchers = broadcast->crowd.watchers;
	return broadcast->feed->watchers != before;
}

static void announce(struct broadcast *broadcast)
{
	const struct viewpoint seen = feed_viewpoint(broadcast->feed);
	const struct live_game entry = {
		.game = broadcast->game,
		.name = broadcast->sharing.name,
		.guest = broadcast->store->role == ROLE_GUEST,
		.mode = seen.scene->mode,
		.difficulty = seen.scene->setup.difficulty,
		.wave = seen.scene->wave.number,
		.score = seen.player->score,
		.paused = broadcast->paused,
		.open = is_open(broadcast),
	};

	live_announce(broadcast->store, &entry);
	broadcast_count_watchers(broadcast, 0);
}

static struct path path_of(const struct broadcast *broadcast)
{
	return retention_path(broadcast->store, broadcast->game);
}

/* Outside a host there is nobody to keep it from. */
static enum audience audience_of(const struct broadcast *broadcast)
{
	return broadcast->sharing.watchable || broadcast->store->role == ROLE_LOCAL
	               ? AUDIENCE_ANYONE
	               : AUDIENCE_OWNER;
}

static void start_recorder(struct broadcast *broadcast)
{
	const struct recording_label label = {broadcast->game, store_today(broadcast->store),
	                                      broadcast->sharing.name};
	const int64_t room = retention_begin(broadcast->store, broadcast->game);

	broadcast->audience = audience_of(broadcast);
	if (room > 0)
		broadcast->recorder =
			recorder_open_for(broadcast->audience, path_of(broadcast).text, &label,
		                          &broadcast->feed->scene, room);
	broadcast_flush(broadcast);
}

static void stop_recorder(struct broadcast *broadcast, enum recorder_end end)
{
	recorder_close(broadcast->recorder, end);
	broadcast->recorder = NULL;
}

static void follow_sharing(struct broadcast *broadcast, bool renamed)
{
	if (!broadcast->sharing.record || broadcast->audience != audience_of(broadcast))
		stop_recorder(broadcast, RECORDER_SUSPENDED);
	if (broadcast->sharing.record && !broadcast->recorder)
		start_recorder(broadcast);
	if (broadcast->recorder && renamed && broadcast->sharing.name.text[0])
		recording_rename(path_of(broadcast).text, broadcast->sharing.name);
	announce(broadcast);
}

void broadcast_share(struct broadcast *broadcast, struct sharing sharing)
{
	const bool renamed = strcmp(sharing.name.text, broadcast->sharing.name.text) != 0;

	broadcast->sharing = sharing;
	if (broadcast->state == BROADCAST_LIVE)
		follow_sharing(broadcast, renamed);
}

void broadcast_begin(struct broadcast *broadcast, struct store *store, struct feed *feed,
                     int64_t game, bool paused)
{
	*broadcast = (struct broadcast){.sharing = broadcast->sharing,
	                                .state = BROADCAST_LIVE,
	                                .store = store,
	                                .feed = feed,
	                                .game = game,
	                                .tick = feed->scene.ticks,
	                                .paused = paused};
	/* The player may have taken another name since the game was saved. */
	follow_sharing(broadcast, broadcast->tick > 0);
}

void broadcast_tick(struct broadcast *broadcast)
{
	const struct feed *feed = broadcast->feed;

	if (broadcast->state != BROADCAST_LIVE || feed->scene.ticks == broadcast->tick)
		return;
	const bool resumed = broadcast->paused;

	broadcast->tick = feed->scene.ticks;
	broadcast->paused = false;
	if (broadcast->recorder)
		recorder_add(broadcast->recorder, &feed->scene);

	if (resumed || broadcast->tick % SECONDS(1) == 0)
		announce(broadcast);
	if (broadcast->tick % LIVE_STRIDE == 0)
		broadcast_count_watchers(broadcast, LIVE_STRIDE);
	if (feed->watchers > 0 && broadcast->tick - broadcast->flushed >= LIVE_STRIDE)
		broadcast_flush(broadcast);
}

void broadcast_flush(struct broadcast *broadcast)
{
	broadcast->flushed = broadcast->tick;
	if (broadcast->recorder)
		recorder_flush(broadcast->recorder);
}

void broadcast_pause(struct broadcast *broadcast)
{
	if (broadcast->state != BROADCAST_LIVE)
		return;
	broadcast->paused = true;
	broadcast_flush(broadcast);
	follow_sharing(broadcast, false);
}

/* Retention leaves room on the disk for saves, but cannot see a quota or stop other programs. */
static bool lacks_room(const struct error *failure)
{
	return strstr(failure->text, file_cause(ENOSPC)) ||
	       strstr(failure->text, file_cause(EDQUOT));
}

bool broadcast_make_room(struct broadcast *broadcast, const struct error *failure, off_t needed)
{
	const off_t freed = 2 * needed; /* since saves grow, and the disk counts in blocks */
	struct stat status;

	if (!broadcast->recorder || !lacks_room(failure) ||
	    stat(path_of(broadcast).text, &status) != 0 || status.st_size < freed + needed)
		return false;
	stop_recorder(broadcast, RECORDER_SUSPENDED);
	announce(broadcast);
	return truncate(path_of(broadcast).text, status.st_size - freed) == 0;
}

void broadcast_end(struct broadcast *broadcast, enum recorder_end end)
{
	if (broadcast->state != BROADCAST_LIVE)
		return;
	/* In this order, a watcher who finds the game gone can tell from the file why. */
	stop_recorder(broadcast, end);
	live_withdraw(broadcast->store);
	broadcast->feed->watchers = 0;
	broadcast->state = end == RECORDER_TAKEN ? BROADCAST_IDLE : BROADCAST_ENDED;
}

void broadcast_finish(struct broadcast *broadcast)
{
	if (broadcast->state != BROADCAST_ENDED)
		return;
	broadcast->state = BROADCAST_IDLE;
	if (broadcast->sharing.record || retention_has(broadcast->store, broadcast->game))
		retention_finish(broadcast->store, broadcast->game);
}

static enum audience last_audience(const char *path)
{
	struct error unheard;
	struct playback *playback = playback_open(path, &unheard);
	const bool open = playback && !playback_contents(playback)->private;

	playback_close(playback);
	return open ? AUDIENCE_ANYONE : AUDIENCE_OWNER;
}

void broadcast_give_up(struct store *store, const struct save *save)
{
	struct scene *scene = retention_has(store, save->id) ? calloc(1, sizeof *scene) : NULL;
	const struct recording_label label = {.game = save->id, .date = store_today(store)};
	const struct path path = retention_path(store, save->id);

	if (!scene)
		return;
	/* It must end where the save does, since that is the score which counts. */
	capture_start(scene, &save->game, save->mode);
	recorder_close(recorder_open_for(last_audience(path.text), path.text, &label, scene,
	                                 RECORDING_LARGEST),
	               RECORDER_COMPLETE);
	free(scene);
	retention_finish(store, save->id);
}
