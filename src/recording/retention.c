#include "recording/retention.h"

#include <poll.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "ledger/players.h"
#include "ledger/tables.h"
#include "ledger/transaction.h"
#include "recording/recording.h"
#include "recording/shelf/claims.h"
#include "recording/shelf/files.h"
#include "recording/shelf/tidy.h"

/* For the index and for the ledger. What is not tidied now is tidied after the next game. */
#define TIDY_WAIT MSEC(10)

enum {
	SMALLEST_CAP = 8 << 20, /* bytes: about two hours */
	CAPS_IN_BOUND = 16,
	PLAYERS_BATCH = 64, /* games judged at once: at the end of a game, and by the operator */
	OPERATORS_BATCH = 256,
	MOST_UNTIDIED = 1000, /* ended games that the index has not counted */
	BREATH_MSEC = 5,      /* between the operator's batches, to let players in */
	MOST_LEADERS = 100,   /* to try for one with a recording */
};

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

/* It exists while the bound cannot be kept, as when the ledger has long been unreadable. */
static struct path full_sign(const struct store *store)
{
	return file_path(store->shared.text, "/", "recordings.full");
}

static bool is_full(const struct store *store)
{
	return access(full_sign(store).text, F_OK) == 0;
}

static void tidy(const struct store *store, int64_t game, usec patience)
{
	struct index index;

	if (!index_open(&index, store->shared.text, patience))
		return;
	index_make_due(&index, game);
	tidy_some(&index, (struct tidy_terms){.most_bytes = store->most_recorded,
	                                      .patience = patience,
	                                      .batch = PLAYERS_BATCH});

	const bool full = index_size(&index) - cap_of(store) > store->most_recorded;
	const int sign = full ? file_open_or_create(full_sign(store).text) : -1;

	if (sign >= 0)
		close(sign);
	else if (!full && !index.sql.failed)
		unlink(full_sign(store).text);
	index_close(&index);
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

	if (game <= 0 || !file_make_folder(files_folder(folder).text))
		return 0;

	const struct claims claims = claims_survey(folder);
	/* The claim comes first, so that no tidying takes a game that is being continued. */
	if (!claims_make(store, game))
		return 0;
	if (is_full(store) || claims.ended > CLAIMS_MOST_LISTED)
		tidy(store, game, 0);

	const int64_t room = room_on_disk(files_folder(folder).text, claims.playing);
	if (room <= 0 || is_full(store) || claims.ended > MOST_UNTIDIED)
		return 0;

	const int64_t size = files_size(folder, game) + room;
	return size < cap_of(store) ? size : cap_of(store);
}

void retention_finish(struct store *store, int64_t game)
{
	const char *folder = store->shared.text;

	if (store->claim.game == game)
		claims_release(store);
	/* One that cannot fit must not first push out all the rest. */
	if (files_size(folder, game) > store->most_recorded && !claims_in_play(folder, game))
		unlink(retention_path(store, game).text);
	if (access(files_folder(folder).text, F_OK) == 0)
		tidy(store, game, TIDY_WAIT);
}

struct latest {
	int64_t game;
	usec when;
};

static void consider(const struct store *store, int64_t game, struct latest *latest)
{
	const usec when = file_written_at(retention_path(store, game).text);

	if (when > latest->when && retention_has(store, game))
		*latest = (struct latest){game, when};
}

static bool open_existing(struct index *index, const char *folder, usec patience)
{
	return access(files_folder(folder).text, F_OK) == 0 && index_open(index, folder, patience);
}

/* A game goes from a claim to the index, so they are looked at in that order. */
static void consider_unentered(const struct store *store, struct latest *latest)
{
	const struct owner owner = claims_owner_of(store);
	DIR *claims = claims_list(store->shared.text);
	struct index index;

	for (int64_t game; (game = files_next(claims, ""));)
		if (strcmp(claims_owner(store->shared.text, game).text, owner.text) == 0)
			consider(store, game, latest);
	if (!open_existing(&index, store->shared.text, LEDGER_MOMENT))
		return;

	sqlite3_stmt *query = sql_query(&index.sql, "SELECT game FROM kept WHERE owner = ?",
	                                VALUES(TEXT(owner.text)));
	while (sql_next(&index.sql, query))
		consider(store, sqlite3_column_int64(query, 0), latest);
	index_close(&index);
}

static void consider_entered(const struct store *store, struct latest *latest)
{
	struct store asked = *store; /* so that its error goes unheard */
	struct profile profile;

	ledger_profile(&asked, clock_date(), &profile, &asked.error);
	for (int i = 0; i < profile.recent_count; i++)
		consider(store, profile.recent[i].game, latest);
	for (int i = 0; i < profile.recent_round_count; i++)
		consider(store, profile.recent_rounds[i].score.game, latest);
}

int64_t retention_last(struct store *store)
{
	struct latest latest = {0};

	if (store->role == ROLE_PLAYER) {
		consider_unentered(store, &latest);
		consider_entered(store, &latest);
	} else if (store->role == ROLE_LOCAL) {
		DIR *listing = opendir(files_folder(store->shared.text).text);

		for (int64_t game; (game = files_next(listing, FILES_ENDING));)
			consider(store, game, &latest);
	}
	return latest.game;
}

/* The first of a query's games to have a recording. It closes the ledger. */
static int64_t first_recorded(const struct store *store, struct ledger *ledger, sqlite3_stmt *query,
                              struct name *name)
{
	int64_t game = 0;

	while (game == 0 && sql_next(ledger, query))
		if (retention_has(store, sqlite3_column_int64(query, 0)))
			game = sqlite3_column_int64(query, 0);
	if (game != 0) {
		sqlite3_finalize(query);
		*name = tables_score(ledger, game).name;
	}
	return transaction_end(ledger, NULL) ? game : 0;
}

int64_t retention_best(struct store *store, struct name *name)
{
	const bool marked = name->text[0] == GUEST_MARK[0] && store->role != ROLE_LOCAL;
	const struct name wanted = name_from(name->text + marked);
	struct ledger ledger;

	if (!name_fold(wanted).text[0])
		return 0;
	transaction_begin(&ledger, store->shared.text, LEDGER_READ, LEDGER_WHILE);

	const int64_t player = marked ? 0 : players_called(&ledger, wanted);
	const bool local = store->role == ROLE_LOCAL;
	const struct name folded = player || local ? name_from("") : name_fold(wanted);
	sqlite3_stmt *query = sql_query(
		&ledger,
		"SELECT id FROM games WHERE player = ? AND folded = ?"
		" AND (NOT ? OR name = ? COLLATE NOCASE) ORDER BY board = 'practice', points DESC, entry",
		VALUES(NUMBER(player), TEXT(folded.text), NUMBER(local), TEXT(wanted.text)));

	return first_recorded(store, &ledger, query, name);
}

int64_t retention_daily_leader(struct store *store, int32_t date, struct name *name)
{
	struct ledger ledger;

	transaction_begin(&ledger, store->shared.text, LEDGER_READ, LEDGER_MOMENT);

	sqlite3_stmt *query =
		sql_query(&ledger,
	                  "SELECT id FROM games WHERE listed AND board = 'daily' AND day = ?"
	                  " ORDER BY points DESC, entry LIMIT ?",
	                  VALUES(NUMBER(date), NUMBER(MOST_LEADERS)));

	return first_recorded(store, &ledger, query, name);
}

void retention_forget_game(const char *folder, int64_t game)
{
	struct index index;

	unlink(files_recording(folder, game).text);
	if (!open_existing(&index, folder, LEDGER_WHILE))
		return;
	sql_run(&index.sql, "DELETE FROM kept WHERE game = ?", VALUES(NUMBER(game)));
	index_close(&index);
}

bool retention_sweep(const char *folder)
{
	const struct tidy_terms terms = {INT64_MAX, LEDGER_WHILE, OPERATORS_BATCH, true};
	struct index index;

	if (access(files_folder(folder).text, F_OK) != 0)
		return true;
	if (!index_open(&index, folder, LEDGER_WHILE))
		return false;
	index_restock(&index);
	do {
		const enum tidying tidying = tidy_some(&index, terms);
		const bool kept = index_close(&index);

		if (!kept || tidying != TIDY_MORE)
			return kept && tidying == TIDY_DONE;
		poll(NULL, 0, BREATH_MSEC);
	} while (index_open(&index, folder, LEDGER_WHILE));
	return false;
}
