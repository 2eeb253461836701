#include <sys/resource.h>
#include <unistd.h>

#include "base/lock_table.h"
#include "saves/fixture.h"

enum {
	ROWS_IN_ALL = 4
};

static struct lock_table opened(enum lock_table_access access)
{
	struct lock_table table = {0};

	lock_table_open(&table, file_path("folder/table", "", ""), sizeof(int64_t), ROWS_IN_ALL,
	                access);
	return table;
}

/* Starts a process that takes a row and tries to write this in it. */
static pid_t hold(int64_t value, bool full_disk)
{
	int news[2];

	ck_assert_int_eq(pipe(news), 0);

	const pid_t child = fixture_fork();
	if (child != 0) {
		fixture_await_byte(news);
		return child;
	}

	struct lock_table table = opened(LOCK_TABLE_WRITE);
	signal(SIGXFSZ, SIG_IGN);
	if (full_disk)
		setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, 0});
	lock_table_take(&table, ROWS_IN_ALL + 1);
	lock_table_write(&table, &value);
	_exit(write(news[1], "", 1) == 1 && pause());
}

static const char *rows(void)
{
	static char text[64];
	struct lock_table table = opened(LOCK_TABLE_READ);
	struct lock_walk walk = {0};
	int64_t value;

	text[0] = '\0';
	while (lock_table_next(&table, &walk, &value))
		text_append(text, sizeof text, "%d:%d;", (int)walk.row, (int)value);
	lock_table_close(&table);
	return text;
}

TEST(reading_a_table_that_is_not_there_makes_nothing)
{
	ck_assert_str_eq(rows(), "");
	ck_assert(!scratch_exists("folder"));
}

TEST(a_row_lasts_as_long_as_its_process_and_there_are_only_so_many)
{
	const pid_t holders[] = {hold(1, false), hold(2, false), hold(3, false), hold(4, false),
	                         hold(5, false)};

	ck_assert_str_eq(rows(), "0:1;1:2;2:3;3:4;");
	for (int i = 0; i < 3; i++)
		fixture_kill(holders[i]);
	ck_assert_str_eq(rows(), "3:4;");
	fixture_kill(holders[3]);
	ck_assert_str_eq(rows(), "");
	fixture_kill(holders[4]);
}

TEST(a_row_that_could_not_be_written_is_held_but_is_not_the_last_holders)
{
	int64_t value;

	fixture_kill(hold(7, false));

	const pid_t holder = hold(8, true);
	const struct lock_table table = opened(LOCK_TABLE_READ);
	ck_assert_str_eq(rows(), "0:0;");
	ck_assert(!lock_table_find(&table, &(struct lock_walk){0}, 7, &value));
	fixture_kill(holder);
}
