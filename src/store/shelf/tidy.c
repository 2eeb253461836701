#include "store/shelf/tidy.h"

#include "store/shelf/claims.h"
#include "store/shelf/files.h"
#include "store/shelf/judge.h"

enum {
	MOST_ENDED = 32, /* claims taken in at once */
	ROTA_STEP = 4,   /* more than the one that each game adds, so the rota gets round */
};

/* The order in which recordings go when there is no room. At first the newest of each sort are
 * spared, or a host full of bests could keep no game long enough to be continued or replayed. */
static const struct {
	enum reason reason;
	int spared_percent; /* of the bound */
} order[] = {
	{REASON_GUEST, 5}, {REASON_RECENT, 10},    {REASON_SAVED, 10},
	{REASON_BEST, 0},  {REASON_GUEST, 0},      {REASON_RECENT, 0},
	{REASON_SAVED, 0}, {REASON_PAST_DAILY, 0}, {REASON_TABLE, 0},
};

static void take_in(struct ledger *sql, int64_t game)
{
	const struct owner owner = claims_owner(sql->folder.text, game);

	/* It may have replaced a saved one. */
	ledger_run(sql,
	           "UPDATE kept SET due = ? WHERE owner = ? AND owner != '' AND player IS NULL",
	           VALUES(NUMBER(DUE_FIRST), TEXT(owner.text)));
	ledger_run(sql, "INSERT OR IGNORE INTO kept (game, due) VALUES (?, 0)",
	           VALUES(NUMBER(game)));
	ledger_run(sql, "UPDATE kept SET owner = ?, due = ?, bytes = ? WHERE game = ?",
	           VALUES(TEXT(owner.text), NUMBER(DUE_FIRST),
	                  NUMBER(files_size(sql->folder.text, game)), NUMBER(game)));
}

/* Returns whether that was all of them. */
static bool take_in_ended(struct index *index)
{
	const char *folder = index->sql.folder.text;
	DIR *listing = claims_list(folder);
	int64_t ended[MOST_ENDED];
	int count = 0;

	for (int64_t game; (game = files_next(listing, ""));)
		if (count < MOST_ENDED && !claims_in_play(folder, game))
			ended[count++] = game;
	for (int i = 0; i < count; i++)
		take_in(&index->sql, ended[i]);
	if (count > 0 && index_commit(index))
		for (int i = 0; i < count; i++)
			claims_remove(folder, ended[i]);
	return count < MOST_ENDED;
}

static int64_t next_due(struct ledger *sql)
{
	return ledger_number(sql, "SELECT game FROM kept WHERE due ORDER BY due DESC", NO_VALUES);
}

static void judge_due(struct judge *judge)
{
	for (int64_t game; judge_may_go_on(judge) && (game = next_due(&judge->index->sql));)
		judge_game(judge, game);
}

/* It finds what has changed with no game to say so: a save deleted by hand, say. */
static void follow_rota(struct judge *judge)
{
	struct ledger *sql = &judge->index->sql;

	for (int step = 0; step < ROTA_STEP && judge_may_go_on(judge); step++) {
		const int64_t game = ledger_number(
			sql, "SELECT min(game) FROM kept WHERE game > (SELECT game FROM rota)",
			NO_VALUES);

		ledger_run(sql, "UPDATE rota SET game = ?", VALUES(NUMBER(game)));
		if (game != 0)
			judge_game(judge, game);
	}
}

static enum reason first_to_go(struct index *index, int64_t most)
{
	for (size_t i = 0; i < COUNT_OF(order); i++)
		if (index_size_of(index, order[i].reason) > most / 100 * order[i].spared_percent)
			return order[i].reason;
	return REASON_NONE;
}

static void make_room(struct judge *judge, int64_t most)
{
	struct index *index = judge->index;

	while (judge_may_go_on(judge) && index_size(index) > most) {
		const enum reason reason = first_to_go(index, most);
		const int64_t game = ledger_number(
			&index->sql, "SELECT game FROM kept WHERE reason = ? ORDER BY weight",
			VALUES(NUMBER(reason)));

		/* Only the sizes can be wrong, then. */
		if (game == 0 && !index->sql.failed)
			index->sql.failed = index->sql.damaged = true;
		judge_for_room(judge, game, reason);
	}
}

bool tidy_some(struct index *index, int64_t most, usec patience)
{
	const bool all_in = take_in_ended(index);
	struct judge judge;

	judge_open(&judge, index, patience);
	judge_due(&judge);
	follow_rota(&judge);
	make_room(&judge, most);

	const bool stuck = judge.ledger.failed || index->sql.failed;
	judge_close(&judge);
	return !stuck && (!all_in || next_due(&index->sql) != 0);
}
