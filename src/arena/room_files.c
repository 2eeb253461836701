#include "arena/room_files.h"

#include "presence/live.h"
#include "recording/retention.h"

static bool may_be_watched(const struct room_files *files)
{
	return files->recorder && files->state->watchable;
}

static struct room_listing listing_of(const struct room_files *files)
{
	const struct room_state *state = files->state;
	const struct scene *scene = &state->match.scene;
	struct room_listing listing = files->storage->card.listing;

	listing.round = scene->round.number;
	listing.wave = scene->wave.number;
	listing.score = scene_score(scene);
	listing.game = files->open ? files->game : 0;
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		if (room_state_has_person(state, i + 1))
			listing.pilots[listing.people++] = state->match.entrants[i].name;
	return listing;
}

static void announce_round(const struct room_files *files)
{
	const struct room_state *state = files->state;
	const struct scene *scene = &state->match.scene;
	struct live_game entry = {.game = room_state_game(state),
	                          .mode = scene->mode,
	                          .difficulty = scene->setup.difficulty,
	                          .wave = scene->wave.number,
	                          .score = scene_score(scene),
	                          .open = files->open,
	                          .unlisted = files->storage->card.listing.named};

	for (int32_t i = MAX_PLAYERS - 1; i >= 0; i--) {
		if (room_state_has_person(state, i + 1)) {
			entry.name = state->people[i].name;
			entry.people++;
			entry.guest = state->people[i].role == ROLE_GUEST;
		}
	}
	live_announce(&files->storage->store, &entry);
}

static void announce(struct room_files *files)
{
	struct room_storage *storage = files->storage;

	files->open = may_be_watched(files);
	if (room_state_in_round(files->state))
		announce_round(files);

	const struct room_listing listing = listing_of(files);
	cards_write_news(storage->cards, storage->card.slot, &listing);
	files->stale = false;
}

static void begin_recording(struct room_files *files)
{
	struct store *store = &files->storage->store;
	const struct recording_label label = {.game = room_state_game(files->state),
	                                      .date = clock_date()};
	const int64_t most_bytes = retention_begin(store, label.game);

	files->game = label.game;
	if (most_bytes > 0)
		files->recorder = recorder_open(retention_path(store, label.game).text, &label,
		                                &files->state->match.scene, most_bytes);
}

/* A recording goes on to the round's end, even if whoever wanted it has left. */
static void record(struct room_files *files)
{
	if (files->recorder)
		recorder_add(files->recorder, &files->state->match.scene);
	else if (files->game == 0 && files->state->record && room_state_in_round(files->state))
		begin_recording(files);
	if (files->steps % LIVE_STRIDE != 0)
		return;
	files->watchers = files->open ? live_watchers(&files->storage->store) : 0;
	if (files->recorder && files->watchers > 0)
		recorder_flush(files->recorder);
}

static void end_round(struct room_files *files)
{
	struct store *store = &files->storage->store;
	struct round_result result;

	/* In this order, a watcher who finds the game gone can tell from the file why. */
	recorder_close(files->recorder, RECORDER_COMPLETE);
	files->recorder = NULL;
	live_withdraw(store);
	room_state_result(files->state, clock_date(), &result);
	rounds_enter(store, &result);
	if (files->game != 0)
		retention_finish(store, files->game);
	files->game = 0;
}

void room_files_follow(struct room_files *files, const struct order *order)
{
	room_state_apply(files->state, order);
	if (order->kind != ORDER_STEP) {
		files->stale = true;
		return;
	}
	/* The list is closed before the file has anything of someone who refuses watchers. */
	if (files->open && !may_be_watched(files))
		announce(files);
	record(files);
	if (files->state->just_ended)
		end_round(files);
	if (files->stale || files->open != may_be_watched(files) || files->steps % SECONDS(1) == 0)
		announce(files);
	files->steps = (files->steps + 1) % SECONDS(1);
}

void room_files_close(struct room_files *files)
{
	if (room_state_in_round(files->state))
		end_round(files);
}
