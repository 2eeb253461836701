#include "saves/saves.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ledger/ledger.h"

static const char *const files[SAVES_MOST] = {
	[MODE_RANKED] = "save", [MODE_DAILY] = "save-daily", [MODE_PRACTICE] = "save-practice"};

/* `save` may be found to hold a game of another mode, with the ranked one in `save-ranked`. These
 * are where a game waits until its mode's file is free. */
static const char *const old_files[SAVES_MOST] = {[MODE_RANKED] = "save-ranked",
                                                  [MODE_DAILY] = "save-daily-old",
                                                  [MODE_PRACTICE] = "save-practice-old"};

/* One lock covers all the files, so one document is turned from each to the next. */
static struct document open_saves(const struct store *store, bool to_change, struct error *error)
{
	return document_open(store->own.text, &save_format, to_change, error);
}

static struct path path_of(const struct store *store, const char *file)
{
	return file_path(store->own.text, "/", file);
}

/* A crash can come between keeping a game's result and removing its save. */
static enum load load_unfinished(struct store *store, struct document *document, enum mode mode,
                                 struct save *save)
{
	document->path = path_of(store, files[mode]);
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
	                             .won = save->game.voyage.won,
	                             .id = save->id};
}

static enum load load_summary(struct store *store, struct document *document, enum mode mode,
                              struct save_summary *summary)
{
	struct save *save = malloc(sizeof *save);

	if (!save) {
		error_set(document->error, "Could not read the saved game: %s", strerror(ENOMEM));
		return LOAD_UNTOUCHABLE;
	}

	const enum load load = load_unfinished(store, document, mode, save);
	if (load == LOAD_DONE && save->mode == mode)
		*summary = summary_of(save);
	free(save);
	return load;
}

static bool is_free(struct store *store, struct document *document, enum mode mode)
{
	return load_summary(store, document, mode, &(struct save_summary){0}) == LOAD_NOTHING;
}

/* What comes before the game, which takes far longer to read. */
struct heading {
	int64_t id; /* 0 for no file, -1 if there is no telling */
	enum mode mode;
};

static struct heading heading_of(struct path path)
{
	struct heading heading = {-1, MODE_RANKED};
	struct file_text text;
	struct reader reader;
	struct entry entry;
	struct parse_error unused;

	if (!file_read(path.text, save_format.limit, &text))
		return (struct heading){errno == ENOENT || errno == ENOTDIR ? 0 : -1, MODE_RANKED};
	reader_start(&reader, text.data, text.length);
	while (reader_next(&reader, &entry, &unused) == ENTRY_VALUE) {
		int32_t mode;

		if (reader_is(&entry, "id"))
			reader_number(&entry, 0, INT64_MAX, &heading.id, &unused);
		if (reader_is(&entry, "mode") &&
		    reader_member(&entry, mode_name, SAVES_MOST, &mode, &unused))
			heading.mode = (enum mode)mode;
	}
	free(text.data);
	return heading;
}

static bool exists(struct path path)
{
	return access(path.text, F_OK) == 0;
}

static bool needs_migrating(const struct store *store)
{
	for (int mode = 0; mode < SAVES_MOST; mode++)
		if (exists(path_of(store, old_files[mode])))
			return true;
	return heading_of(path_of(store, files[MODE_RANKED])).mode != MODE_RANKED;
}

static void move(struct store *store, const struct document *document, const char *from,
                 const char *to)
{
	const struct path path = path_of(store, from);

	errno = document->lock_error;
	if (document->lock < 0 || rename(path.text, path_of(store, to).text) != 0)
		text_format(store->error.text, sizeof store->error.text,
		            "Could not move an earlier release's saved game: %s (%s)",
		            file_cause(errno), path.text);
}

/* Each step is one rename onto a free name, so a crash between two loses nothing. */
static void migrate(struct store *store)
{
	if (!needs_migrating(store))
		return;

	struct document document = open_saves(store, true, &store->error);
	const enum mode stray = heading_of(path_of(store, files[MODE_RANKED])).mode;

	if (stray != MODE_RANKED && !exists(path_of(store, old_files[stray])))
		move(store, &document, files[MODE_RANKED], old_files[stray]);
	for (enum mode mode = MODE_RANKED; (int)mode < SAVES_MOST; mode++)
		if (exists(path_of(store, old_files[mode])) && is_free(store, &document, mode))
			move(store, &document, old_files[mode], files[mode]);
	document_close(&document);
}

static struct save_summary look(struct store *store, enum mode mode)
{
	struct document document = open_saves(store, false, &store->error);
	struct save_summary summary = {.exists = false};

	load_summary(store, &document, mode, &summary);
	return summary;
}

struct save_summary saves_peek(struct store *store, enum mode mode)
{
	migrate(store);
	return look(store, mode);
}

struct saved_games saves_glance(const char *folder)
{
	struct saved_games saved = {.count = 0};

	for (size_t i = 0; i < COUNT_OF(saved.list); i++) {
		const char *file = i < SAVES_MOST ? files[i] : old_files[i - SAVES_MOST];
		const int64_t game = heading_of(file_path(folder, "/", file)).id;

		if (game > 0)
			saved.list[saved.count++] = game;
		else if (game < 0)
			saved.doubtful = true;
	}
	return saved;
}

struct save_list saves_list(struct store *store)
{
	struct save_list saves = {.count = 0};
	usec times[SAVES_MOST];

	migrate(store);
	for (int mode = 0; mode < SAVES_MOST; mode++) {
		const struct save_summary game = look(store, (enum mode)mode);

		if (!game.exists)
			continue;
		const usec when = file_written_at(path_of(store, files[mode]).text);
		int at = saves.count++;

		for (; at > 0 && times[at - 1] < when; at--) {
			times[at] = times[at - 1];
			saves.list[at] = saves.list[at - 1];
		}
		times[at] = when;
		saves.list[at] = game;
	}
	return saves;
}

static bool write_and_hold(struct store *store, struct document *document, struct save_lock *hold,
                           const struct save *save)
{
	document->path = path_of(store, files[save->mode]);
	if (!document_write(document, save))
		return false;
	save_lock_written(hold, document->path, save->mode);
	return true;
}

static bool load_taken(struct store *store, enum mode mode, struct save_lock *hold,
                       struct save *save)
{
	struct document document = open_saves(store, true, &store->error);

	save_lock_mark(hold);
	const bool found =
		load_unfinished(store, &document, mode, save) == LOAD_DONE && save->mode == mode;

	if (found)
		write_and_hold(store, &document, hold, save);
	else
		save_lock_release(hold);
	document_close(&document);
	return found;
}

bool saves_take(struct store *store, enum mode mode, usec patience, struct save_lock *hold,
                struct save *save)
{
	pid_t holder;

	if (!saves_peek(store, mode).exists)
		return false;
	if (!save_lock_ask(hold, path_of(store, files[mode]), mode, clock_now() + patience,
	                   &holder)) {
		text_format(store->error.text, sizeof store->error.text,
		            "That game is in play in another terminal, which has not saved it "
		            "(process %ld)",
		            (long)holder);
		return false;
	}
	const bool found = load_taken(store, mode, hold, save);
	/* It has paused, and can now see why. */
	if (holder > 0)
		kill(holder, SAVE_LOCK_SIGNAL);
	return found;
}

/* False, with an error, if something is in the way. */
static bool has_room(struct store *store, struct document *document, enum mode mode)
{
	const enum load load = load_summary(store, document, mode, &(struct save_summary){0});

	if (load == LOAD_DONE)
		error_set(document->error,
		          "Could not keep this game: one in another window is saved instead");
	return load == LOAD_NOTHING;
}

bool saves_write(struct store *store, struct save_lock *hold, const struct save *save,
                 struct error *error)
{
	if (!store_make_home(store, error))
		return false;
	struct document document = open_saves(store, true, error);
	const bool written =
		!save_lock_is_lost(hold) &&
		(save_lock_is_current(hold) || has_room(store, &document, save->mode)) &&
		write_and_hold(store, &document, hold, save);

	document_close(&document);
	return written;
}

static bool secure(struct store *store, const struct save_lock *hold, const struct result *result,
                   struct error *error)
{
	const struct path spare = file_follow(hold->path.text);
	struct standing standing;

	return ledger_keep(store, result, save_lock_is_current(hold) ? spare.text : NULL, NULL) ||
	       ledger_enter(store, result, &standing, error);
}

enum closing saves_close(struct store *store, struct save_lock *hold, const struct result *result,
                         struct error *error)
{
	/* A game that was never saved has nothing to lock. */
	struct document document = open_saves(store, hold->state != SAVE_LOCK_NONE, error);
	enum closing closing = CLOSING_DONE;

	if (save_lock_is_lost(hold))
		closing = CLOSING_TAKEN;
	else if (result && !secure(store, hold, result, error))
		closing = CLOSING_FAILED;
	else if (save_lock_is_current(hold))
		file_remove(hold->path.text);
	document_close(&document);
	return closing;
}
