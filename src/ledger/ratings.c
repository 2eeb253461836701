#include "ledger/ratings.h"

#include "ledger/shown_name.h"

#define RATING_COLUMNS                                                                             \
	"SELECT pilot, (SELECT name FROM players WHERE id = pilot), points,"                       \
	" 1 + (SELECT count(*) FROM ratings WHERE month = r.month AND points > r.points),"         \
	" (SELECT count(*) FROM duels WHERE month = r.month AND pilot = r.pilot AND won > 0)"      \
	" FROM ratings r WHERE month = ?"

static struct value pilot_value(const struct rated *who)
{
	return who->player != 0 ? NUMBER(who->player) : TEXT(who->name.text);
}

static struct rating rating_in_row(sqlite3_stmt *query)
{
	const bool hosted = sqlite3_column_type(query, 0) == SQLITE_INTEGER;

	return (struct rating){.name = hosted ? shown_name(ROLE_PLAYER,
	                                                   sqlite3_column_int64(query, 0),
	                                                   sql_text(query, 1))
	                                      : name_from(sql_text(query, 0)),
	                       .points = sqlite3_column_int(query, 2),
	                       .place = sqlite3_column_int(query, 3),
	                       .beaten = sqlite3_column_int(query, 4)};
}

void ratings_read_table(struct ledger *ledger, int32_t month, struct rivals_table *table)
{
	sqlite3_stmt *query =
		sql_query(ledger, RATING_COLUMNS " ORDER BY points DESC, pilot LIMIT ?",
	                  VALUES(NUMBER(month), NUMBER(SCORES_PLACES)));

	table->count = 0;
	while (sql_next(ledger, query))
		table->list[table->count++] = rating_in_row(query);
}

struct rating ratings_of(struct ledger *ledger, int32_t month, const struct rated *who)
{
	sqlite3_stmt *query = sql_query(ledger, RATING_COLUMNS " AND pilot = ?",
	                                VALUES(NUMBER(month), pilot_value(who)));
	struct rating rating = {.points = 0};

	while (sql_next(ledger, query))
		rating = rating_in_row(query);
	return rating;
}

/* By the rule that migrate.c gives the triggers. */
static int32_t rating_without(struct ledger *ledger, int64_t game, int32_t month,
                              const struct rated *who)
{
	return (int32_t)sql_number(
		ledger,
		"SELECT sum(worth) FROM (SELECT 100 * sum(won) / (sum(met) + 3) AS worth FROM ("
		"SELECT rival, won, met FROM duels WHERE month = ?1 AND pilot = ?2"
		" UNION ALL SELECT rival, -won, -1 FROM meetings"
		" WHERE round = (SELECT entry FROM rounds WHERE id = ?3) AND pilot = ?2"
		") GROUP BY rival ORDER BY 1 DESC LIMIT 10)",
		VALUES(NUMBER(month), pilot_value(who), NUMBER(game)));
}

struct rating_change ratings_change(struct ledger *ledger, int64_t game, const struct rated *who)
{
	struct rating_change change = {
		.month = (int32_t)sql_number(ledger, "SELECT date / 100 FROM rounds WHERE id = ?",
	                                     VALUES(NUMBER(game)))};

	if (change.month == 0)
		return change;
	change.now = ratings_of(ledger, change.month, who);
	change.gain = change.now.points - rating_without(ledger, game, change.month, who);
	return change;
}

void ratings_keep_wins_over(struct ledger *ledger, int64_t player)
{
	sql_run(ledger, "UPDATE pilots SET former = player WHERE player = ? AND kind = 'player'",
	        VALUES(NUMBER(player)));
}
