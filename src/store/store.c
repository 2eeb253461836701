#include "store/store.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

void store_start(struct store *store, struct path shared, struct path own, bool guest)
{
	*store = (struct store){.shared = shared, .own = own, .guest = guest, .held = -1};
}

static struct document open_own(struct store *store, const struct format *format, bool create)
{
	return document_open(store->own.text, format, create, &store->trouble);
}

/* The save's lock is always taken before this one. */
static struct document open_scores(struct store *store, bool create, struct scores *scores,
                                   bool *writable)
{
	struct document document =
		document_open(store->shared.text, &scores_format, create, &store->trouble);

	scores->count = 0;
	*writable = document_load(&document, scores) != LOAD_UNTOUCHABLE;
	return document;
}

bool store_scores(struct store *store, struct scores *scores)
{
	bool readable;
	struct document document = open_scores(store, false, scores, &readable);

	document_close(&document);
	return readable;
}

/* A crash can come between entering a game's score and removing its save. */
static enum load load_unfinished(struct store *store, struct document *document, struct save *save)
{
	const enum load result = document_load(document, save);
	struct scores scores;

	if (result != LOAD_DONE)
		return result;
	store_scores(store, &scores);
	if (scores_find(&scores, save->id) < 0)
		return LOAD_DONE;
	if (document->lock >= 0)
		unlink(document->path.text);
	return LOAD_NOTHING;
}

/* Looks at the saved game without disturbing the one in memory. */
static enum load inspect(struct store *store, struct document *document,
                         struct save_summary *summary)
{
	struct save *save = malloc(sizeof *save);
	const enum load result = save ? load_unfinished(store, document, save) : LOAD_UNTOUCHABLE;

	*summary = (struct save_summary){.exists = false};
	if (result == LOAD_DONE)
		*summary =
			(struct save_summary){true, save->mode, save->game.setup,
		                              save->game.wave.number, save->game.players[0].score};
	free(save);
	return result;
}

struct save_summary store_peek(struct store *store)
{
	struct document document = open_own(store, &save_format, false);
	struct save_summary summary;

	inspect(store, &document, &summary);
	document_close(&document);
	return summary;
}

void store_let_go(struct store *store, bool may_replace)
{
	if (store->held >= 0)
		close(store->held);
	store->held = -1;
	store->holds_marked = false;
	store->may_replace = may_replace;
}

static bool write_and_hold(struct store *store, struct document *document, const struct save *save)
{
	if (!document_write(document, save))
		return false;
	store_let_go(store, false);
	store->held = open(document->path.text, O_RDONLY);
	return true;
}

bool store_continue(struct store *store, struct save *save)
{
	struct document document = open_own(store, &save_format, false);
	const bool found = load_unfinished(store, &document, save) == LOAD_DONE;

	if (found) {
		store_let_go(store, false);
		if (document.lock >= 0)
			chmod(document.path.text, S_IRUSR);
		/* On a full disk the marked file stays, and only a new file in its place says that
		 * yet another process has taken over. */
		if (!write_and_hold(store, &document, save)) {
			store->held = open(document.path.text, O_RDONLY);
			store->holds_marked = true;
		}
	}
	document_close(&document);
	return found;
}

bool store_holds_current(const struct store *store)
{
	struct stat held;
	struct stat current;

	return store->held >= 0 && fstat(store->held, &held) == 0 &&
	       stat(file_path(store->own.text, "/", save_format.file).text, &current) == 0 &&
	       held.st_dev == current.st_dev && held.st_ino == current.st_ino;
}

bool store_superseded(const struct store *store)
{
	struct stat held;

	if (store->held < 0)
		return false;
	if (store->holds_marked)
		return !store_holds_current(store);
	return fstat(store->held, &held) != 0 || !(held.st_mode & S_IWUSR);
}

static bool may_write(struct store *store, struct document *document)
{
	struct save_summary other;

	if (store_superseded(store))
		return false;
	if (store_holds_current(store))
		return true;
	const enum load found = inspect(store, document, &other);
	if (found == LOAD_DONE && !store->may_replace)
		text_format(store->trouble.text, sizeof store->trouble.text,
		            "Could not keep this game: one in another window is saved instead");
	return found == LOAD_NOTHING || (found == LOAD_DONE && store->may_replace);
}

bool store_save(struct store *store, const struct save *save)
{
	if (store->guest)
		return false;
	struct document document = open_own(store, &save_format, true);
	const bool saved = may_write(store, &document) && write_and_hold(store, &document, save);

	document_close(&document);
	return saved;
}

static int enter_score(struct store *store, const struct save *save, struct name name)
{
	const struct game *game = &save->game;
	const struct score score = {
		.table = scores_table(save->mode, game->setup.difficulty),
		.name = name,
		.points = game->players[0].score,
		.wave = game->wave.number,
		.date = clock_date(),
		.seed = game->setup.seed,
		.game = save->id,
	};
	struct scores scores;
	bool writable;
	struct document document = open_scores(store, true, &scores, &writable);
	const bool entered =
		writable && scores_add(&scores, &score) && document_write(&document, &scores);

	document_close(&document);
	return entered ? scores_place(&scores, scores_find(&scores, save->id)) : 0;
}

int store_finish(struct store *store, const struct save *save, struct name name)
{
	struct document document = open_own(store, &save_format, false);
	int place = 0;

	if (!store_superseded(store)) {
		if (save->mode != MODE_PRACTICE)
			place = enter_score(store, save, name);
		const bool removed = store_holds_current(store) && unlink(document.path.text) == 0;
		store_let_go(store, false);
		/* On a full disk, the room that the save took may be just enough. */
		if (removed && place == 0 && save->mode != MODE_PRACTICE)
			place = enter_score(store, save, name);
	}
	store_let_go(store, false);
	document_close(&document);
	return place;
}

static void remember_name(struct store *store, struct name name)
{
	struct document document = open_own(store, &name_format, true);
	struct name last;

	if (document_load(&document, &last) != LOAD_UNTOUCHABLE)
		document_write(&document, &name);
	document_close(&document);
}

void store_sign(struct store *store, int64_t game, struct name name)
{
	struct scores scores;
	bool writable;
	struct document document = open_scores(store, true, &scores, &writable);
	const int index = scores_find(&scores, game);

	if (writable && index >= 0) {
		scores.list[index].name = name;
		document_write(&document, &scores);
	}
	document_close(&document);
	if (!store->guest)
		remember_name(store, name);
}

struct name store_last_name(struct store *store)
{
	struct document document = open_own(store, &name_format, false);
	struct name name = {""};

	document_load(&document, &name);
	document_close(&document);
	return name;
}
