#include "ledger/entries.h"

#include <sqlite3.h>

struct digest entries_key(int number)
{
	struct digest key;

	snprintf(key.hex, sizeof key.hex, "%064x", (unsigned)number);
	return key;
}

struct store entries_local(void)
{
	struct store store;

	store_start_local(&store, file_path("data", "", ""));
	return store;
}

struct store entries_visitor(int number)
{
	const struct visitor visitor = {.key = entries_key(number), .fingerprint = "SHA256:x"};
	struct store store;

	store_start_hosted(&store, file_path("data", "", ""), number ? &visitor : NULL, visitor.key,
	                   1000);
	return store;
}

struct result entries_result(const struct store *store, int32_t points, const char *name)
{
	return result_of(fixture_game(clock_unique(), points), store, name_from(name),
	                 clock_date());
}

struct standing entries_enter(struct store *store, struct result result)
{
	struct standing standing;

	ck_assert_msg(ledger_enter(store, &result, &standing, &store->error), "%s",
	              store->error.text);
	return standing;
}

struct standing entries_finish(struct store *store, int32_t points, const char *name)
{
	return entries_enter(store, entries_result(store, points, name));
}

const char *entries_tables(void)
{
	static struct scores scores;
	static char text[8192];
	struct store store = entries_local();

	ck_assert_msg(ledger_scores(&store, &scores, &store.error), "%s", store.error.text);
	text[0] = '\0';
	for (int i = 0; i < scores.count; i++)
		text_append(text, sizeof text, "%s%s %d", i ? ", " : "",
		            scores_marked_name(&scores.list[i]).text, scores.list[i].points);
	return text;
}

static int take_number(void *number, int columns, char **values, char **names)
{
	(void)names;
	*(int64_t *)number = columns > 0 && values[0] ? strtoll(values[0], NULL, 10) : 0;
	return 0;
}

int64_t entries_sql(const char *sql)
{
	int64_t number = 0;
	sqlite3 *db;

	sqlite3_open("data/ledger.db", &db);
	ck_assert_msg(sqlite3_exec(db, sql, take_number, &number, NULL) == SQLITE_OK, "%s",
	              sqlite3_errmsg(db));
	sqlite3_close(db);
	return number;
}
