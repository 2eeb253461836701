#include "base/lock_table.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* Byte N says that row N is taken, and this one that its contents are not the last holder's. */
static off_t written_byte(const struct lock_table *table, int32_t row)
{
	return (off_t)table->rows + row;
}

static off_t offset_of(const struct lock_table *table, int32_t row)
{
	return row * (off_t)table->row_size;
}

bool lock_table_open(struct lock_table *table, struct path path, size_t row_size, int32_t rows,
                     enum lock_table_access access)
{
	int file = -1;

	if (table->access >= access)
		return true;
	if (access == LOCK_TABLE_READ)
		file = open(path.text, O_RDONLY | O_NONBLOCK | O_NOCTTY);
	else if (file_make_folder(file_folder(path.text).text))
		file = file_open_lock(path.text);
	if (file < 0)
		return false;
	lock_table_close(table);
	*table = (struct lock_table){
		.access = access, .file = file, .row_size = row_size, .rows = rows};
	return true;
}

void lock_table_close(struct lock_table *table)
{
	if (table->access != LOCK_TABLE_CLOSED)
		close(table->file);
	*table = (struct lock_table){0};
}

bool lock_table_take(struct lock_table *table, int32_t count)
{
	for (int32_t row = 0; row < count && row < table->rows && !table->holding; row++) {
		table->holding = file_lock_byte(table->file, row, 0);
		table->own = row;
	}
	return table->holding;
}

bool lock_table_amend(const struct lock_table *table, const void *start, size_t length)
{
	errno = ENOSPC; /* for a short write */
	return table->holding &&
	       pwrite(table->file, start, length, offset_of(table, table->own)) == (ssize_t)length;
}

bool lock_table_write(const struct lock_table *table, const void *row)
{
	if (lock_table_amend(table, row, table->row_size))
		return file_lock_byte(table->file, written_byte(table, table->own), 0);
	if (table->holding)
		file_unlock_byte(table->file, written_byte(table, table->own));
	return false;
}

void lock_table_leave(struct lock_table *table)
{
	if (!table->holding)
		return;
	file_unlock_byte(table->file, written_byte(table, table->own));
	file_unlock_byte(table->file, table->own);
	table->holding = false;
}

static bool is_locked(const struct lock_table *table, off_t first, off_t count)
{
	pid_t holder;

	return file_is_locked(table->file, first, count, &holder);
}

static bool read_row(const struct lock_table *table, int32_t index, void *row)
{
	return pread(table->file, row, table->row_size, offset_of(table, index)) ==
	       (ssize_t)table->row_size;
}

static bool any_remain(const struct lock_table *table, const struct lock_walk *walk)
{
	return walk->next < table->rows && is_locked(table, walk->next, table->rows - walk->next);
}

bool lock_table_next(const struct lock_table *table, struct lock_walk *walk, void *row)
{
	while (any_remain(table, walk)) {
		walk->row = walk->next++;
		if (is_locked(table, written_byte(table, walk->row), 1) &&
		    read_row(table, walk->row, row))
			return true;
		memset(row, 0, table->row_size);
		if (is_locked(table, walk->row, 1))
			return true;
	}
	return false;
}

bool lock_table_find(const struct lock_table *table, struct lock_walk *walk, int64_t key, void *row)
{
	if (!any_remain(table, walk))
		return false;
	while (walk->next < table->rows && read_row(table, walk->next, row)) {
		walk->row = walk->next++;
		if (memcmp(row, &key, sizeof key) == 0 &&
		    is_locked(table, written_byte(table, walk->row), 1))
			return true;
	}
	return false;
}
