#include "presence/visits.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "presence/eviction.h"
#include "saves/save_lock.h"

static struct {
	struct lock_table table;
	struct visit row;
} own;

static bool open_table(struct lock_table *table, const char *folder, enum lock_table_access access)
{
	return lock_table_open(table, file_path(folder, "/", VISITS_FILE), sizeof(struct visit),
	                       VISITS_MOST, access);
}

void visits_begin(const struct store *store, const struct visitor *visitor, const char *connection,
                  struct visit_limits limits)
{
	const char *address = connection ? connection : "local";

	own.row.since = time(NULL);
	own.row.visitor = *visitor;
	own.row.limits = limits;
	own.row.name = store->name;
	own.row.role = (int32_t)store->role;
	text_format(own.row.address, sizeof own.row.address, "%.*s", (int)strcspn(address, " "),
	            address);
	if (open_table(&own.table, store->shared.text, LOCK_TABLE_WRITE) &&
	    lock_table_take(&own.table, VISITS_MOST))
		lock_table_write(&own.table, &own.row);
}

static enum pastime pastime_of(const struct store *store, int64_t room)
{
	if (store->live.watchers.holding)
		return PASTIME_WATCHING;
	if (room != 0)
		return PASTIME_ROOM;
	return store->live.announced != 0 ? PASTIME_SOLO : PASTIME_TITLE;
}

void visits_update(const struct store *store, int64_t room)
{
	struct visit *row = &own.row;
	const int32_t pastime = (int32_t)pastime_of(store, room);

	if (row->pastime == pastime && row->room == room && row->role == (int32_t)store->role &&
	    strcmp(row->name.text, store->name.text) == 0)
		return;
	row->pastime = pastime;
	row->room = room;
	row->role = (int32_t)store->role;
	row->name = store->name;
	lock_table_write(&own.table, row);
}

bool visits_is_kicked(void)
{
	return lock_table_is_wanted(&own.table);
}

/* The row may be half written, or rubbish. */
static struct visit read_visit(struct visit *row, pid_t process)
{
	struct visit visit = {.process = process,
	                      .since = row->since > 0 ? row->since : 0,
	                      .limits = row->limits,
	                      .role = row->role,
	                      .room = row->room};
	struct visitor *visitor = &visit.visitor;

	row->visitor.key.hex[sizeof row->visitor.key.hex - 1] = '\0';
	row->visitor.former.hex[sizeof row->visitor.former.hex - 1] = '\0';
	row->visitor.fingerprint[sizeof row->visitor.fingerprint - 1] = '\0';
	row->address[sizeof row->address - 1] = row->name.text[sizeof row->name.text - 1] = '\0';
	sha256_read(row->visitor.key.hex, &visitor->key);
	sha256_read(row->visitor.former.hex, &visitor->former);
	text_copy_safe(visitor->fingerprint, sizeof visitor->fingerprint, row->visitor.fingerprint);
	text_copy_safe(visit.address, sizeof visit.address, row->address);
	visit.name = name_from(row->name.text);
	if (row->pastime > 0 && row->pastime < PASTIME_COUNT)
		visit.pastime = row->pastime;
	return visit;
}

static int by_age(const void *first, const void *second)
{
	const struct visit *a = first;
	const struct visit *b = second;

	if (a->since != b->since)
		return a->since < b->since ? -1 : 1;
	return (a->process > b->process) - (a->process < b->process);
}

bool visits_list(const char *folder, struct visits *visits)
{
	struct lock_table table = {0};
	struct lock_walk walk = {0};
	struct visit row;

	visits->count = 0;
	if (!open_table(&table, folder, LOCK_TABLE_READ))
		return errno == ENOENT;
	while (lock_table_next(&table, &walk, &row))
		visits->list[visits->count++] =
			read_visit(&row, lock_table_holder(&table, walk.row));
	lock_table_close(&table);
	qsort(visits->list, (size_t)visits->count, sizeof visits->list[0], by_age);
	return true;
}

bool visits_kick(const char *folder, pid_t process)
{
	struct lock_table table = {0};
	struct lock_walk walk = {0};
	struct visit row;
	bool ended = true;

	if (process <= 0 || !open_table(&table, folder, LOCK_TABLE_WRITE))
		return false;
	while (lock_table_next(&table, &walk, &row)) {
		if (lock_table_holder(&table, walk.row) != process)
			continue;
		/* If another operator wants it, that says the same. */
		lock_table_want(&table, walk.row);
		ended = eviction_from_row(&table, walk.row, process, SAVE_LOCK_SIGNAL);
	}
	lock_table_close(&table);
	return ended;
}
