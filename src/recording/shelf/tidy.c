#include "recording/shelf/tidy.h"

#include "base/geometry.h"
#include "recording/shelf/claims.h"
#include "recording/shelf/files.h"
#include "recording/shelf/judge.h"

enum {
	ROTA_STEP = 4,     /* more than the one that each game adds, so the rota gets round */
	FRESH_GAMES = 100, /* the ledger's latest, whose players may still want a replay */
};

/* The order in which recordings go when there is no room. At first the newest of each sort are
 * spared, or a host full of bests could keep no game long enough to be continued or replayed. */
static const struct {
	enum reason reason;
	int spared_percent; /* of the bound */
} order[] = {
	{REASON_STRAY, 0},      {REASON_GUEST, 5}, {REASON_RECENT, 10}, {REASON_SAVED, 10},
	{REASON_BEST, 0},       {REASON_GUEST, 0}, {REASON_RECENT, 0},  {REASON_SAVED, 0},
	{REASON_PAST_DAILY, 0}, {REASON_TABLE, 0},
};

static void take_in(struct ledger *sql, int64_t game)
{
	const struct owner owner = claims_owner(sql->folder.text, game);

	/* It may have replaced a saved one. */
	sql_run(sql, "UPDATE kept SET due = 1 WHERE owner = ? AND reason = ?",
	        VALUES(TEXT(owner.text), NUMBER(REASON_SAVED)));
	sql_run(sql, "DELETE FROM kept WHERE game = ?", VALUES(NUMBER(game)));
	sql_run(sql, "INSERT INTO kept (game, owner, bytes) VALUES (?, ?, ?)",
	        VALUES(NUMBER(game), TEXT(owner.text), NUMBER(files_size(sql->folder.text, game))));
}

/* Returns whether that was all of them. */
static bool take_in_ended(struct index *index)
{
	const char *folder = index->sql.folder.text;
	const struct claims claims = claims_survey(folder);
	const int count = int_min(claims.ended, CLAIMS_MOST_LISTED);

	for (int i = 0; i < count; i++)
		take_in(&index->sql, claims.list[i]);
	if (count > 0 && index_commit(index))
		for (int i = 0; i < count; i++)
			if (!claims_remove(folder, claims.list[i]))
				index->sql.failed = true;
	return count == claims.ended;
}

static int64_t next_due(struct ledger *sql)
{
	return sql_number(sql, "SELECT game FROM kept WHERE due", NO_VALUES);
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
		const int64_t game = sql_number(
			sql, "SELECT min(game) FROM kept WHERE game > (SELECT game FROM rota)",
			NO_VALUES);

		sql_run(sql, "UPDATE rota SET game = ?", VALUES(NUMBER(game)));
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

/* With no ledger, every entered game is a stray. */
static bool needs_room(struct judge *judge, struct tidy_terms terms)
{
	return index_size(judge->index) > terms.most_bytes ||
	       (terms.drop_strays && judge->ledger.lasting &&
	        index_size_of(judge->index, REASON_STRAY) > 0);
}

/* A newcomer's best is often the lowest, and must not go before they have seen it. */
static int64_t lightest_best(struct judge *judge)
{
	const int64_t latest =
		sql_number(&judge->ledger, "SELECT max(entry) FROM games", NO_VALUES);

	return sql_number(&judge->index->sql,
	                  "SELECT coalesce((SELECT game FROM kept WHERE reason = ?1"
	                  " AND finished & 0xffffffff <= ?2 ORDER BY weight),"
	                  " (SELECT game FROM kept WHERE reason = ?1 ORDER BY finished))",
	                  VALUES(NUMBER(REASON_BEST), NUMBER(latest - FRESH_GAMES)));
}

static int64_t lightest(struct judge *judge, enum reason reason)
{
	if (reason == REASON_BEST)
		return lightest_best(judge);
	return sql_number(&judge->index->sql,
	                  "SELECT game FROM kept WHERE reason = ? ORDER BY weight",
	                  VALUES(NUMBER(reason)));
}

static void make_room(struct judge *judge, struct tidy_terms terms)
{
	struct index *index = judge->index;

	while (judge_may_go_on(judge) && needs_room(judge, terms)) {
		const enum reason reason = first_to_go(index, terms.most_bytes);
		const int64_t game = lightest(judge, reason);

		/* Only the sizes can be wrong, then. */
		if (game == 0 && !index->sql.failed)
			index->sql.failed = index->sql.damaged = true;
		judge_for_room(judge, game, reason);
	}
}

enum tidying tidy_some(struct index *index, struct tidy_terms terms)
{
	const bool all_in = take_in_ended(index);
	struct judge judge;

	judge_open(&judge, index, terms.patience, terms.batch);
	judge_due(&judge);
	follow_rota(&judge);
	judge_due(&judge);
	make_room(&judge, terms);
	judge_close(&judge);
	if (judge_has_failed(&judge))
		return TIDY_FAILED;
	return all_in && judge.left > 0 ? TIDY_DONE : TIDY_MORE;
}
