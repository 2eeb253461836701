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

static off_t wanted_byte(const struct lock_table *table, int32_t row)
{
	return 2 * (off_t)table->rows + row;
}

static off_t turn_byte(const struct lock_table *table)
{
	return LOCK_TABLE_LOCKS((off_t)table->rows) - 1;
}

static bool is_locked(const struct lock_table *table, off_t first, off_t count)
{
	pid_t holder;

	return file_is_locked(table->file, first, count, &holder);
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
		table->holding = !is_locked(table, wanted_byte(table, row), 1) &&
		                 file_lock_byte(table->file, row, 0);
		table->own = row;
	}
	return table->holding;
}

bool lock_table_amend(const struct lock_table *table, size_t offset, const void *part,
                      size_t length)
{
	errno = ENOSPC; /* for a short write */
	return table->holding &&
	       pwrite(table->file, part, length, offset_of(table, table->own) + (off_t)offset) ==
	               (ssize_t)length;
}

bool lock_table_write(const struct lock_table *table, const void *row)
{
	if (lock_table_amend(table, 0, row, table->row_size))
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

bool lock_table_begin_turn(const struct lock_table *table, usec deadline)
{
	return file_lock_byte(table->file, turn_byte(table), deadline);
}

bool lock_table_want(const struct lock_table *table, int32_t row)
{
	return file_lock_byte(table->file, wanted_byte(table, row), 0);
}

void lock_table_end_turn(const struct lock_table *table)
{
	const off_t first = wanted_byte(table, 0);
	struct flock lock = {.l_type = F_UNLCK,
	                     .l_whence = SEEK_SET,
	                     .l_start = first,
	                     .l_len = turn_byte(table) + 1 - first};

	fcntl(table->file, F_SETLK, &lock);
}

bool lock_table_is_wanted(const struct lock_table *table)
{
	return table->holding && is_locked(table, wanted_byte(table, table->own), 1);
}

pid_t lock_table_holder(const struct lock_table *table, int32_t row)
{
	pid_t holder;

	file_is_locked(table->file, row, 1, &holder);
	return holder;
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
