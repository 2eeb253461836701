#include "saves/saves.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "ledger/ledger.h"

/* Release 1.0 kept a game of any mode in `save`. Such a game stays where it is, and for as long
 * as it does a ranked game goes in `save-ranked`. */
enum slot {
	SLOT_FIRST,
	SLOT_DAILY,
	SLOT_PRACTICE,
	SLOT_RANKED,
	SLOT_COUNT
};

static const char *const files[SLOT_COUNT] = {"save", "save-daily", "save-practice", "save-ranked"};

/* Where a game of each mode may be, in the order of looking. */
static const enum slot slots[SAVES_MOST][2] = {
	[MODE_RANKED] = {SLOT_FIRST, SLOT_RANKED},
	[MODE_DAILY] = {SLOT_DAILY, SLOT_FIRST},
	[MODE_PRACTICE] = {SLOT_PRACTICE, SLOT_FIRST},
};

struct survey {
	enum load loads[SLOT_COUNT];
	struct save_summary games[SLOT_COUNT];
};

/* One lock covers all the slots, so one document is turned from each to the next. */
static struct document open_saves(struct store *store, bool to_change)
{
	return document_open(store->own.text, &save_format, to_change, &store->error);
}

static struct path path_of(const struct store *store, enum slot slot)
{
	return file_path(store->own.text, "/", files[slot]);
}

/* A crash can come between keeping a game's result and removing its save. */
static enum load load_unfinished(struct store *store, struct document *document, enum slot slot,
                                 struct save *save)
{
	document->path = path_of(store, slot);
	const enum load load = document_load(document, save);

	if (load != LOAD_DONE || !ledger_has(store, save->id))
		return load;
	if (document->lock >= 0)
		file_remove(document->path.text);
	return LOAD_NOTHING;
}

static struct save_summary summary_of(const struct save *save)
{
	return (struct save_summary){.exists = true,
	                             .mode = save->mode,
	                             .setup = save->game.setup,
	                             .wave = save->game.wave.number,
	                             .points = save->game.players[0].score,
	                             .id = save->id};
}

static struct survey survey_slots(struct store *store, struct document *document)
{
	struct save *save = malloc(sizeof *save);
	struct survey survey = {0};

	if (!save)
		text_format(store->error.text, sizeof store->error.text,
		            "Could not read the saved game: %s", strerror(ENOMEM));
	for (enum slot slot = SLOT_FIRST; slot < SLOT_COUNT; slot++) {
		survey.loads[slot] =
			save ? load_unfinished(store, document, slot, save) : LOAD_UNTOUCHABLE;
		if (survey.loads[slot] == LOAD_DONE)
			survey.games[slot] = summary_of(save);
	}
	free(save);
	return survey;
}

static struct survey look(struct store *store)
{
	struct document document = open_saves(store, false);

	return survey_slots(store, &document);
}

/* SLOT_COUNT if there is no game of that mode. */
static enum slot find(const struct survey *survey, enum mode mode)
{
	for (size_t i = 0; i < COUNT_OF(slots[mode]); i++) {
		const struct save_summary *game = &survey->games[slots[mode][i]];

		if (game->exists && game->mode == mode)
			return slots[mode][i];
	}
	return SLOT_COUNT;
}

struct save_summary saves_peek(struct store *store, enum mode mode)
{
	const struct survey survey = look(store);
	const enum slot slot = find(&survey, mode);

	return slot < SLOT_COUNT ? survey.games[slot] : (struct save_summary){.exists = false};
}

/* It comes before the game, which takes far longer to read. 0 for no file, -1 if there is no
 * telling. */
static int64_t identity_in(struct path path)
{
	struct file_text text;
	struct reader reader;
	struct entry entry;
	struct parse_error unused;
	int64_t id = -1;

	if (!file_read(path.text, save_format.limit, &text))
		return errno == ENOENT || errno == ENOTDIR ? 0 : -1;
	reader_start(&reader, text.data, text.length);
	while (id < 0 && reader_next(&reader, &entry, &unused) == ENTRY_VALUE)
		if (reader_is(&entry, "id"))
			reader_number(&entry, 0, INT64_MAX, &id, &unused);
	free(text.data);
	return id;
}

struct saved_games saves_glance(const char *folder)
{
	struct saved_games saved = {.count = 0};

	_Static_assert(COUNT_OF(saved.list) == SLOT_COUNT, "room for every slot");
	for (enum slot slot = SLOT_FIRST; slot < SLOT_COUNT; slot++) {
		const int64_t game = identity_in(file_path(folder, "/", files[slot]));

		if (game > 0)
			saved.list[saved.count++] = game;
		else if (game < 0)
			saved.doubtful = true;
	}
	return saved;
}

struct save_list saves_list(struct store *store)
{
	const struct survey survey = look(store);
	struct save_list saves = {.count = 0};
	usec times[SAVES_MOST];

	for (int mode = 0; mode < SAVES_MOST; mode++) {
		const enum slot slot = find(&survey, (enum mode)mode);

		if (slot == SLOT_COUNT)
			continue;
		const usec when = file_written_at(path_of(store, slot).text);
		int at = saves.count++;

		for (; at > 0 && times[at - 1] < when; at--) {
			times[at] = times[at - 1];
			saves.list[at] = saves.list[at - 1];
		}
		times[at] = when;
		saves.list[at] = survey.games[slot];
	}
	return saves;
}

static bool write_and_hold(struct store *store, struct document *document, enum slot slot,
                           struct save_lock *hold, const struct save *save)
{
	document->path = path_of(store, slot);
	if (!document_write(document, save))
		return false;
	save_lock_written(hold, document->path, slot);
	return true;
}

static bool load_taken(struct store *store, enum slot slot, enum mode mode, struct save_lock *hold,
                       struct save *save)
{
	struct document document = open_saves(store, true);

	save_lock_mark(hold);
	const bool found =
		load_unfinished(store, &document, slot, save) == LOAD_DONE && save->mode == mode;

	if (found)
		write_and_hold(store, &document, slot, hold, save);
	else
		save_lock_release(hold);
	document_close(&document);
	return found;
}

bool saves_take(struct store *store, enum mode mode, usec patience, struct save_lock *hold,
                struct save *save)
{
	const struct survey survey = look(store);
	const enum slot slot = find(&survey, mode);
	pid_t holder;

	if (slot == SLOT_COUNT)
		return false;
	if (!save_lock_ask(hold, path_of(store, slot), slot, clock_now() + patience, &holder)) {
		text_format(store->error.text, sizeof store->error.text,
		            "That game is in play in another terminal, which has not saved it "
		            "(process %ld)",
		            (long)holder);
		return false;
	}
	const bool found = load_taken(store, slot, mode, hold, save);
	/* It has paused, and can now see why. */
	if (holder > 0)
		kill(holder, SAVE_LOCK_SIGNAL);
	return found;
}

/* SLOT_COUNT, with an error, if something is in the way. */
static enum slot find_room(struct store *store, struct document *document, enum mode mode)
{
	const struct survey survey = survey_slots(store, document);
	const struct save_summary *first = &survey.games[SLOT_FIRST];
	const bool displaced = mode == MODE_RANKED && first->exists && first->mode != mode;
	const enum slot slot = displaced ? SLOT_RANKED : slots[mode][0];

	if (survey.loads[slot] == LOAD_DONE)
		text_format(store->error.text, sizeof store->error.text,
		            "Could not keep this game: one in another window is saved instead");
	return survey.loads[slot] == LOAD_NOTHING ? slot : SLOT_COUNT;
}

bool saves_write(struct store *store, struct save_lock *hold, const struct save *save)
{
	if (!store_make_home(store))
		return false;
	struct document document = open_saves(store, true);
	enum slot slot = SLOT_COUNT;

	if (!save_lock_is_lost(hold))
		slot = save_lock_is_current(hold) ? (enum slot)hold->byte
		                                  : find_room(store, &document, save->mode);
	const bool written =
		slot < SLOT_COUNT && write_and_hold(store, &document, slot, hold, save);

	document_close(&document);
	return written;
}

static bool secure(struct store *store, const struct save_lock *hold, const struct result *result)
{
	const struct error before = store->error;
	const struct path spare = file_follow(hold->path.text);
	struct standing standing;

	if (!ledger_keep(store, result, save_lock_is_current(hold) ? spare.text : NULL,
	                 &store->error) &&
	    !ledger_enter(store, result, &standing, &store->error))
		return false;
	store->error = before;
	return true;
}

enum closing saves_close(struct store *store, struct save_lock *hold, const struct result *result)
{
	/* A game that was never saved has nothing to lock. */
	struct document document = open_saves(store, hold->state != SAVE_LOCK_NONE);
	enum closing closing = CLOSING_DONE;

	if (save_lock_is_lost(hold))
		closing = CLOSING_TAKEN;
	else if (result && !secure(store, hold, result))
		closing = CLOSING_FAILED;
	else if (save_lock_is_current(hold))
		file_remove(hold->path.text);
	document_close(&document);
	return closing;
}
