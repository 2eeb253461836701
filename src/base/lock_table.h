/* A file of equal rows, each of which counts only while a process holds a lock for it. The kernel
 * therefore tidies up however a process ends, and nobody waits. A row that is read may be half
 * written, or rubbish. */
#ifndef BASE_LOCK_TABLE_H
#define BASE_LOCK_TABLE_H

#include "base/file.h"

/* The table's locks are on so many bytes at the start of its file. The rest are the user's. */
#define LOCK_TABLE_LOCKS(rows) (3 * (rows) + 1)

enum lock_table_access {
	LOCK_TABLE_CLOSED,
	LOCK_TABLE_READ,  /* creates nothing */
	LOCK_TABLE_WRITE, /* makes the file and its folder */
};

/* Zeroed, it is closed. A process holds at most one row, and does not see its own. */
struct lock_table {
	enum lock_table_access access;
	int file;
	size_t row_size;
	int32_t rows;
	bool holding;
	int32_t own; /* the row that is held */
};

/* A walk through the rows that other processes hold. It starts zeroed. */
struct lock_walk {
	int32_t next;
	int32_t row; /* the last that was given */
};

/* Does nothing if it has that access already. False sets errno. */
bool lock_table_open(struct lock_table *table, struct path path, size_t row_size, int32_t rows,
                     enum lock_table_access access);
/* Drops every lock that the process has in the file, even through another lock_table. */
void lock_table_close(struct lock_table *table);

/* Holds one of the first `count` rows, unless it holds one already. False if all are taken, or
 * wanted by another process. */
bool lock_table_take(struct lock_table *table, int32_t count);
/* Fills the held row. Until that has worked others read it as zeros. False sets errno. */
bool lock_table_write(const struct lock_table *table, const void *row);
/* Writes over part of the row. The holder's child may do this too. */
bool lock_table_amend(const struct lock_table *table, size_t offset, const void *part,
                      size_t length);
void lock_table_leave(struct lock_table *table);

/* One process at a time has the turn, in which it may want a row that another holds. Nobody else
 * can then take that row until the turn ends. */
bool lock_table_begin_turn(const struct lock_table *table, usec deadline);
bool lock_table_want(const struct lock_table *table, int32_t row);
void lock_table_end_turn(const struct lock_table *table);
/* Whether another process wants the row that this one holds. */
bool lock_table_is_wanted(const struct lock_table *table);
/* 0 if no other process holds the row, or if it has no number here. */
pid_t lock_table_holder(const struct lock_table *table, int32_t row);

/* Reads the next row. False at the end, and for a closed table. */
bool lock_table_next(const struct lock_table *table, struct lock_walk *walk, void *row);
/* The same for rows that begin with this key. It asks about no other row's locks, so is quicker. */
bool lock_table_find(const struct lock_table *table, struct lock_walk *walk, int64_t key,
                     void *row);

#endif
