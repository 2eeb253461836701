#include "recording/retention.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

#include "base/bytes.h"
#include "ledger/months.h"
#include "ledger/pending.h"
#include "ledger/players.h"
#include "ledger/recording_rows.h"
#include "ledger/roster.h"
#include "ledger/tables.h"
#include "ledger/transaction.h"
#include "recording/claims.h"
#include "recording/files.h"
#include "recording/recording.h"
#include "saves/saves.h"

/* For the ledger. What is not tidied now is tidied after the next game. */
#define TIDY_WAIT MSEC(10)

enum {
	STRAY_LIFE = 24 * 60 * 60, /* seconds that a game neither saved nor entered is kept */
	NEWEST_PERCENT = 25,       /* of the bound */
	/* A review looks at every recording, so it waits until this share of them is new, and when
	 * it makes room it makes this share of the bound more. */
	SLACK_PERCENT = 1,
	SMALLEST_CAP = 8 << 20, /* bytes that one game may take: about two hours */
	CAPS_IN_BOUND = 16,
};

/* Why a recording is kept. The lowest go first. */
enum rank {
	RANK_NONE,
	RANK_STRAY,
	RANK_RECENT,
	RANK_SAVED,
	RANK_BEST,
	RANK_NEWEST, /* or a host full of bests would keep no game long enough to replay it */
	RANK_TABLE,
	RANK_PLAYING,
};

struct recording {
	int64_t game, bytes;
	time_t written;
	bool noted; /* its row is up to date */
	enum rank rank;
	int64_t weight; /* within a rank the lightest go first, and then the oldest */
};

struct review {
	const char *folder;
	int64_t most_bytes;
	int32_t today;
	bool sweeping; /* strays go at once */
	struct ledger ledger;
	struct recording *list; /* in order of game, until room is made */
	size_t count;
};

static int compare(int64_t a, int64_t b)
{
	return (a > b) - (a < b);
}

static int by_game(const void *a, const void *b)
{
	return compare(((const struct recording *)a)->game, ((const struct recording *)b)->game);
}

static int by_age(const void *a, const void *b)
{
	const struct recording *first = a;
	const struct recording *second = b;

	return first->written != second->written ? compare(first->written, second->written)
	                                         : by_game(a, b);
}

static int by_worth(const void *a, const void *b)
{
	const struct recording *first = a;
	const struct recording *second = b;

	if (first->rank != second->rank)
		return compare(first->rank, second->rank);
	return first->weight != second->weight ? compare(first->weight, second->weight)
	                                       : by_age(a, b);
}

static struct recording *find(const struct review *review, int64_t game)
{
	if (review->count == 0)
		return NULL;
	return bsearch(&(struct recording){.game = game}, review->list, review->count,
	               sizeof *review->list, by_game);
}

/* `recording` may be NULL. */
static void keep(struct recording *recording, enum rank rank, int64_t weight)
{
	if (recording && rank > recording->rank) {
		recording->rank = rank;
		recording->weight = weight;
	}
}

static void list_files(struct review *review)
{
	DIR *listing = opendir(files_folder(review->folder).text);
	const bool readable = listing != NULL;
	struct bytes list = {0};

	for (struct recording_file file; files_next_recording(listing, &file);) {
		const struct recording recording = {
			.game = file.game, .bytes = file.bytes, .written = file.written};

		bytes_add(&list, (const char *)&recording, sizeof recording);
	}
	review->list = (void *)list.data;
	review->count = list.length / sizeof *review->list;
	if (review->count > 0)
		qsort(review->list, review->count, sizeof *review->list, by_game);
	if (!readable || list.incomplete)
		review->ledger.failed = true;
}

/* Such a game counts towards the bound once it ends. */
static void keep_playing(struct review *review)
{
	DIR *claims = claims_list(review->folder);

	for (int64_t game; (game = files_next(claims, ""));) {
		struct recording *recording = find(review, game);

		if (recording && claims_in_play(review->folder, game)) {
			recording->rank = RANK_PLAYING;
			recording->bytes = 0;
		}
	}
}

/* The files are the truth: one may have been deleted by hand, or be older than the table. */
static void match_rows_to_files(struct review *review)
{
	struct ledger *ledger = &review->ledger;

	for (sqlite3_stmt *query = recording_rows_all(ledger); sql_next(ledger, query);) {
		const int64_t game = sqlite3_column_int64(query, 0);
		struct recording *recording = find(review, game);

		if (recording)
			recording->noted = recording->bytes == sqlite3_column_int64(query, 1);
		else
			recording_rows_remove(ledger, game);
	}
	for (size_t i = 0; i < review->count; i++)
		if (!review->list[i].noted)
			recording_rows_note(ledger, review->list[i].game, "",
			                    review->list[i].bytes);
}

static void keep_each(struct review *review, sqlite3_stmt *query, enum rank rank)
{
	while (sql_next(&review->ledger, query))
		keep(find(review, sqlite3_column_int64(query, 0)), rank,
		     sqlite3_column_int64(query, 1));
}

/* The lowest places go first, and before them the daily tables of earlier days. */
static void keep_tables(struct review *review, int32_t today)
{
	static struct scores scores;

	tables_read(&review->ledger, SCORES_DAYS, &scores);
	for (int i = 0; i < scores.count; i++) {
		const struct score *score = &scores.list[i];
		const bool past = score->table == TABLE_DAILY && score->seed < (uint32_t)today;

		keep(find(review, score->game), RANK_TABLE,
		     -scores_place(&scores, i) - (past ? SCORES_PLACES : 0));
	}
	keep_each(review, recording_rows_crew_table(&review->ledger), RANK_TABLE);
}

/* These go before the tables of all time, since next month they are shown no more. */
static void keep_month(struct review *review, int32_t month)
{
	static struct scores scores;
	static struct crew_table crews;

	months_read_scores(&review->ledger, month, &scores);
	for (int i = 0; i < scores.count; i++)
		keep(find(review, scores.list[i].game), RANK_TABLE,
		     -scores_place(&scores, i) - SCORES_PLACES);
	months_read_crews(&review->ledger, month, &crews);
	for (int i = 0; i < crews.count; i++)
		keep(find(review, crews.list[i].game), RANK_TABLE, -(i + 1) - SCORES_PLACES);
}

static void own_saves(struct ledger *ledger, const char *home, const char *owner)
{
	const struct saved_games saved = saves_glance(home);

	for (int i = 0; i < saved.count; i++)
		recording_rows_own(ledger, saved.list[i], owner);
}

static void find_owners(struct review *review)
{
	DIR *homes = opendir(file_path(review->folder, "/", "players").text);
	struct digest home;

	own_saves(&review->ledger, review->folder, OWNER_LOCAL);
	if (!homes)
		return;
	for (const struct dirent *entry; (entry = readdir(homes));)
		if (sha256_read(entry->d_name, &home))
			own_saves(&review->ledger, visitor_home(review->folder, home).text,
			          home.hex);
	closedir(homes);
}

/* A save that cannot be read may be any of its player's unfinished games. */
static bool may_hold(const char *home, int64_t game)
{
	const struct saved_games saved = saves_glance(home);

	for (int i = 0; i < saved.count; i++)
		if (saved.list[i] == game)
			return true;
	return saved.doubtful;
}

static bool may_be_saved(struct review *review, int64_t game, const char *owner)
{
	struct digest home;

	if (!sha256_read(owner, &home))
		return strcmp(owner, OWNER_LOCAL) == 0 && may_hold(review->folder, game);
	if (may_hold(visitor_home(review->folder, home).text, game))
		return true;
	/* Joining a key to another player moves its saves. */
	home = roster_member(&review->ledger, players_find(&review->ledger, home)).home;
	return home.hex[0] && may_hold(visitor_home(review->folder, home).text, game);
}

/* One with no owner may be in another ledger, which has been moved away to be mended. */
static bool is_stray_kept(struct review *review, const struct recording *recording, bool owned)
{
	if (review->sweeping)
		return !owned && recording->written < recording_rows_ledger_made(&review->ledger);
	return !owned || recording->written > time(NULL) - STRAY_LIFE;
}

static void keep_pending(void *review, int64_t game)
{
	keep(find(review, game), RANK_SAVED, 0);
}

/* A game goes from its save to the pending ones, and cannot leave those while the ledger is held.
 */
static void keep_unentered(struct review *review)
{
	struct ledger *ledger = &review->ledger;

	if (recording_rows_lack_owners(ledger))
		find_owners(review);
	for (sqlite3_stmt *query = recording_rows_unentered(ledger); sql_next(ledger, query);) {
		struct recording *recording = find(review, sqlite3_column_int64(query, 0));
		const char *owner = sql_text(query, 1);

		if (!recording)
			continue;
		if (may_be_saved(review, recording->game, owner))
			keep(recording, RANK_SAVED, 0);
		else if (is_stray_kept(review, recording, owner[0]))
			keep(recording, RANK_STRAY, 0);
	}
	pending_each(review->folder, keep_pending, review);
}

static void rank_all(struct review *review, int32_t today)
{
	struct ledger *ledger = &review->ledger;

	keep_tables(review, today);
	keep_month(review, scores_month(today));
	keep_each(review, recording_rows_bests(ledger, today), RANK_BEST);
	keep_each(review, recording_rows_recent(ledger), RANK_RECENT);
	keep_unentered(review);
	/* A removed player's name is all through a round that they flew in. */
	for (sqlite3_stmt *query = recording_rows_of_removed(ledger); sql_next(ledger, query);) {
		struct recording *recording = find(review, sqlite3_column_int64(query, 0));

		if (recording && recording->rank != RANK_PLAYING)
			recording->rank = RANK_NONE;
	}
}

static void make_room(struct review *review)
{
	const int64_t percent = review->most_bytes / 100;
	int64_t bytes = 0;

	for (size_t i = 0; i < review->count; i++)
		bytes += review->list[i].rank == RANK_NONE ? 0 : review->list[i].bytes;
	if (bytes <= review->most_bytes)
		return;

	int64_t newest = 0;
	qsort(review->list, review->count, sizeof *review->list, by_age);
	for (size_t i = review->count; i-- > 0 && newest < percent * NEWEST_PERCENT;) {
		if (review->list[i].rank > RANK_STRAY) {
			keep(&review->list[i], RANK_NEWEST, 0);
			newest += review->list[i].bytes;
		}
	}

	const int64_t slack = percent * SLACK_PERCENT / FILES_BLOCK * FILES_BLOCK;
	qsort(review->list, review->count, sizeof *review->list, by_worth);
	for (size_t i = 0; bytes > review->most_bytes - slack; i++) {
		bytes -= review->list[i].rank == RANK_NONE ? 0 : review->list[i].bytes;
		review->list[i].rank = RANK_NONE;
	}
}

/* Leaves those that must go with RANK_NONE, and no row. */
static void review_all(struct review *review)
{
	list_files(review);
	keep_playing(review);
	match_rows_to_files(review);
	recording_rows_migrate(&review->ledger, review->folder);
	rank_all(review, review->today);
	make_room(review);
	for (size_t i = 0; i < review->count; i++)
		if (review->list[i].rank == RANK_NONE)
			recording_rows_remove(&review->ledger, review->list[i].game);
	recording_rows_mark_reviewed(&review->ledger);
}

static bool is_due(struct review *review)
{
	const struct recording_totals totals = recording_rows_totals(&review->ledger);

	return review->sweeping || totals.bytes > review->most_bytes || totals.urgent ||
	       totals.unreviewed >= totals.count * SLACK_PERCENT / 100;
}

/* Gives a row to each game whose claim has ended, and lists them. */
static struct bytes take_in_ended(struct review *review)
{
	DIR *claims = claims_list(review->folder);
	struct bytes ended = {0};

	for (int64_t game; (game = files_next(claims, ""));) {
		if (claims_in_play(review->folder, game))
			continue;
		recording_rows_note(&review->ledger, game, claims_owner(review->folder, game).text,
		                    files_size(review->folder, game));
		bytes_add(&ended, (const char *)&game, sizeof game);
	}
	return ended;
}

static bool remove_unwanted(const struct review *review)
{
	bool removed = true;

	for (size_t i = 0; i < review->count; i++) {
		const int64_t game = review->list[i].game;

		if (review->list[i].rank == RANK_NONE && !claims_in_play(review->folder, game) &&
		    unlink(files_recording(review->folder, game).text) != 0 && errno != ENOENT)
			removed = false;
	}
	return removed;
}

/* It never makes a ledger, which would take the place of one that has been moved away. */
static bool has_ledger(const char *folder)
{
	return access(file_path(folder, "/", LEDGER_FILE).text, F_OK) == 0;
}

/* False if it could not finish. */
static bool tidy(struct review review, usec patience)
{
	if (!has_ledger(review.folder))
		return false;
	transaction_begin(&review.ledger, review.folder, LEDGER_WRITE, patience);

	struct bytes ended = take_in_ended(&review);
	const bool due = is_due(&review) && !review.ledger.failed;
	if (due)
		review_all(&review);

	bool done = transaction_end(&review.ledger, NULL);
	if (done) {
		const int64_t *games = (void *)ended.data;

		for (size_t i = 0; i < ended.length / sizeof *games; i++)
			claims_remove(review.folder, games[i]);
		if (due)
			recording_rows_remove_migrated(review.folder);
		done = remove_unwanted(&review);
	}
	bytes_free(&ended);
	free(review.list);
	return done;
}

static struct review review_of(const struct store *store)
{
	return (struct review){.folder = store->shared.text,
	                       .most_bytes = store->most_recorded,
	                       .today = store_today(store)};
}

struct path retention_path(const struct store *store, int64_t game)
{
	return files_recording(store->shared.text, game);
}

bool retention_has(const struct store *store, int64_t game)
{
	return files_size(store->shared.text, game) > 0;
}

static int64_t cap_of(const struct store *store)
{
	const int64_t share = store->most_recorded / CAPS_IN_BOUND;

	if (share < SMALLEST_CAP)
		return SMALLEST_CAP;
	return share < RECORDING_LARGEST ? share : RECORDING_LARGEST;
}

static int64_t room_on_disk(const char *folder, int playing)
{
	struct statvfs disk;

	if (statvfs(folder, &disk) != 0 || disk.f_blocks == 0)
		return RECORDING_LARGEST;
	return files_share((int64_t)disk.f_bavail * (int64_t)disk.f_frsize, playing);
}

int64_t retention_begin(struct store *store, int64_t game)
{
	const char *folder = store->shared.text;
	const int64_t cap = cap_of(store);
	int64_t untidied = 0; /* bytes */
	int playing = 0;

	if (game <= 0 || !file_make_folder(files_folder(folder).text))
		return 0;

	DIR *claims = claims_list(folder);
	for (int64_t other; (other = files_next(claims, ""));) {
		if (claims_in_play(folder, other))
			playing++;
		else
			untidied += files_size(folder, other);
	}
	/* The claim comes first, so that no tidying takes a game that is being continued. */
	if (!claims_make(store, game))
		return 0;
	/* Without the ledger nothing can be removed, so the bound is kept by adding nothing. */
	if (untidied > cap && !tidy(review_of(store), 0) &&
	    files_total(folder) - cap > store->most_recorded)
		return 0;

	const int64_t room = room_on_disk(files_folder(folder).text, playing);
	const int64_t size = files_size(folder, game) + room;
	if (room <= 0)
		return 0;
	return size < cap ? size : cap;
}

void retention_finish(struct store *store, int64_t game)
{
	const char *folder = store->shared.text;

	if (store->claim.game == game)
		claims_release(store);
	/* One that cannot fit must not first push out all the rest. */
	if (files_size(folder, game) > store->most_recorded && !claims_in_play(folder, game))
		retention_forget_game(folder, game);
	if (!retention_has(store, game))
		claims_remove(folder, game);
	if (access(files_folder(folder).text, F_OK) == 0)
		tidy(review_of(store), TIDY_WAIT);
}

void retention_forget_game(const char *folder, int64_t game)
{
	unlink(files_recording(folder, game).text);
}

bool retention_sweep(const char *folder)
{
	const struct review review = {
		.folder = folder, .most_bytes = INT64_MAX, .today = clock_date(), .sweeping = true};

	return !has_ledger(folder) || access(files_folder(folder).text, F_OK) != 0 ||
	       tidy(review, LEDGER_WHILE);
}
