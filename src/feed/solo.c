#include "feed/solo.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/capture.h"
#include "recording/retention.h"

/* For another process to save its game, when the player has just asked for that. */
#define HANDOVER_WAIT MSEC(1000)

/* Whether another process has taken the game, and with it the recording. */
static bool let_go_if_lost(struct solo *solo)
{
	if (!save_lock_is_lost(&solo->hold))
		return false;
	broadcast_end(&solo->broadcast, RECORDER_TAKEN);
	return true;
}

static void step(struct feed *feed, const struct command *command)
{
	struct solo *solo = (struct solo *)feed;
	/* A game that is ahead of its save cannot be taken without asking. */
	const bool safe = solo->hold.ahead;

	save_lock_run_ahead(&solo->hold);
	if (!safe)
		let_go_if_lost(solo);
	solo->changed = true;
	game_step(&solo->save.game, &(struct commands){{*command}});
	capture_tick(&feed->scene, &solo->save.game);
	broadcast_tick(&solo->broadcast);
}

static bool taken(struct feed *feed)
{
	struct solo *solo = (struct solo *)feed;

	if (!let_go_if_lost(solo))
		return false;
	text_format(solo->store->error.text, sizeof solo->store->error.text,
	            "Your game was replaced or continued in another terminal");
	return true;
}

static bool close_replaced(struct store *store, struct save_lock *hold, const struct save *save)
{
	struct standing standing;

	if (save->mode == MODE_PRACTICE)
		return saves_close(store, hold, NULL, &store->error) == CLOSING_DONE;
	const struct result result =
		result_of(save, store, ledger_name(store, &store->error), store_today(store));

	if (saves_close(store, hold, &result, &store->error) != CLOSING_DONE)
		return false;
	ledger_enter(store, &result, &standing, &store->error);
	return true;
}

/* Ends the game that the player agreed to replace, and never one that has been saved since. */
static bool make_way(struct solo *solo, usec patience)
{
	struct save_summary *replaced = &solo->replaced;

	if (replaced->exists)
		replaced->exists = saves_peek(solo->store, replaced->mode).id == replaced->id;
	if (!replaced->exists)
		return true;
	struct save *save = malloc(sizeof *save);
	struct save_lock hold = {0};

	if (save && saves_take(solo->store, replaced->mode, patience, &hold, save) &&
	    close_replaced(solo->store, &hold, save)) {
		replaced->exists = false;
		broadcast_give_up(solo->store, save);
	}
	save_lock_release(&hold);
	free(save);
	return !replaced->exists;
}

static void note_mended(struct solo *solo)
{
	solo->mended = true;
	if (solo_has_mended(solo, &solo->store->error))
		solo->store->error.text[0] = '\0';
}

static void note_failure(struct solo *solo)
{
	/* Becoming a guest is news that nothing later puts right. */
	if (solo->store->role != ROLE_GUEST)
		solo->failure = solo->store->error;
	solo->mended = false;
}

/* On a full disk, the recording gives way to the save. */
static bool make_room(struct solo *solo, const struct error *failure)
{
	struct stat last;

	return !let_go_if_lost(solo) && solo_is_saved(solo) &&
	       stat(solo->hold.path.text, &last) == 0 &&
	       broadcast_make_room(&solo->broadcast, failure, last.st_size);
}

static bool write_save(struct solo *solo)
{
	struct store *store = solo->store;
	struct error error = {""};
	const bool written = saves_write(store, &solo->hold, &solo->save, &error);

	if (!written && make_room(solo, &error))
		return saves_write(store, &solo->hold, &solo->save, &store->error);
	if (error.text[0])
		store->error = error;
	return written;
}

static enum keeping keep(struct feed *feed)
{
	struct solo *solo = (struct solo *)feed;

	if (taken(feed))
		return KEEPING_TAKEN;
	if (!solo->changed && solo_is_saved(solo))
		return KEEPING_DONE;
	/* As soon as the save is written, another process may be carrying the recording on. */
	broadcast_flush(&solo->broadcast);
	if (!make_way(solo, FILE_LOCK_WAIT) || !write_save(solo)) {
		note_failure(solo);
		return taken(feed) ? KEEPING_TAKEN : KEEPING_FAILED;
	}
	solo->changed = false;
	note_mended(solo);
	return KEEPING_DONE;
}

static void open_feed(struct solo *solo, bool paused)
{
	capture_start(&solo->feed.scene, &solo->save.game, solo->save.mode);
	solo->feed.player = 1;
	solo->feed.steered = true;
	solo->feed.step = step;
	solo->feed.keep = keep;
	solo->feed.taken = taken;
	broadcast_begin(&solo->broadcast, solo->store, &solo->feed, solo->save.id, paused);
}

void solo_start(struct solo *solo, struct store *store, struct setup setup, enum mode mode,
                bool may_replace)
{
	solo_stop(solo);
	solo->store = store;
	if (may_replace)
		solo->replaced = saves_peek(store, mode);
	if (!make_way(solo, HANDOVER_WAIT))
		note_failure(solo);
	solo->save.id = clock_unique();
	solo->save.mode = mode;
	solo->save.pauses = 0;
	game_start(&solo->save.game, setup, 1);
	solo->changed = true;
	open_feed(solo, false);
}

bool solo_continue(struct solo *solo, struct store *store, enum mode mode)
{
	solo_stop(solo);
	solo->store = store;
	if (!saves_take(store, mode, HANDOVER_WAIT, &solo->hold, &solo->save))
		return false;
	solo->changed = false;
	if (solo->hold.state == SAVE_LOCK_MARKED)
		note_failure(solo);
	open_feed(solo, true);
	return true;
}

void solo_share(struct solo *solo, bool record, bool watchable, struct name name)
{
	let_go_if_lost(solo);
	broadcast_share(&solo->broadcast, (struct sharing){record, watchable, name});
}

void solo_sign(struct solo *solo, int64_t game, struct name name)
{
	if (solo->store)
		recording_rename(retention_path(solo->store, game).text, name);
}

void solo_note_pause(struct solo *solo)
{
	let_go_if_lost(solo);
	broadcast_pause(&solo->broadcast);
	/* A choice waits anyway, so there is nothing to gain by pausing it. */
	if (scene_options(solo->save.game.wave.phase) > 0 || solo->save.pauses == PAUSES_UNKNOWN ||
	    solo->save.pauses == INT32_MAX)
		return;
	solo->save.pauses++;
	solo->changed = true;
}

bool solo_is_saved(const struct solo *solo)
{
	return save_lock_is_current(&solo->hold);
}

bool solo_has_mended(const struct solo *solo, const struct error *error)
{
	return solo->mended && strcmp(solo->failure.text, error->text) == 0;
}

bool solo_offer(struct solo *solo)
{
	return solo->hold.state != SAVE_LOCK_NONE && keep(&solo->feed) == KEEPING_TAKEN;
}

static void release(struct solo *solo)
{
	save_lock_release(&solo->hold);
	solo->replaced.exists = false;
}

bool solo_finish(struct solo *solo, struct name name, struct result *result)
{
	if (taken(&solo->feed))
		return false;
	store_make_home(solo->store, NULL);
	*result = result_of(&solo->save, solo->store, name, store_today(solo->store));

	const enum closing closing = saves_close(solo->store, &solo->hold, result, NULL);
	if (closing == CLOSING_TAKEN)
		return !taken(&solo->feed);
	broadcast_end(&solo->broadcast, RECORDER_COMPLETE);
	solo->result_kept = closing == CLOSING_DONE;
	if (solo->result_kept) {
		note_mended(solo);
	} else {
		/* Saved as it ended, the game can be entered by continuing it. */
		solo->result_kept = saves_write(solo->store, &solo->hold, &solo->save, NULL);
	}
	release(solo);
	return true;
}

void solo_stop(struct solo *solo)
{
	const bool saved = solo->hold.state != SAVE_LOCK_NONE;

	let_go_if_lost(solo);
	broadcast_end(&solo->broadcast, saved ? RECORDER_SUSPENDED : RECORDER_COMPLETE);
	broadcast_finish(&solo->broadcast);
	release(solo);
}
