#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "rig/scratch.h"
#include "test.h"

/* Counts down at each system call; the one that reaches 0 meets with disaster. */
static int calls_left;
static bool killing;

static bool disaster(void)
{
	if (--calls_left != 0)
		return false;
	if (killing)
		raise(SIGKILL);
	errno = ENOSPC;
	return true;
}

static int unlucky_create(const char *path)
{
	return disaster() ? -1 : file_system_calls.create(path);
}

static ssize_t unlucky_write(int descriptor, const void *data, size_t length)
{
	return disaster() ? -1 : write(descriptor, data, length < 4 ? length : 4);
}

static int unlucky_sync(int descriptor)
{
	return disaster() ? -1 : fsync(descriptor);
}

static int unlucky_close(int descriptor)
{
	return close(descriptor) != 0 || disaster() ? -1 : 0;
}

static int unlucky_rename(const char *from, const char *to)
{
	return disaster() ? -1 : rename(from, to);
}

static bool replace_with_disaster_at(int step)
{
	static const struct file_calls unlucky = {unlucky_create, unlucky_write, unlucky_sync,
	                                          unlucky_close, unlucky_rename};
	static char text[] = "all the new";

	calls_left = step;
	return file_replace(&unlucky, "file", (struct file_text){text, strlen(text)});
}

/* Create, three short writes, sync, close and rename. */
enum {
	STEPS = 7
};

TEST_EACH(a_full_disk_at_any_step_leaves_the_old_file_and_no_litter, STEPS)
{
	scratch_write("file", "the old");
	const bool replaced = replace_with_disaster_at(nth + 1);
	const int cause = errno;
	ck_assert(!replaced);
	ck_assert_int_eq(cause, ENOSPC);
	ck_assert_str_eq(scratch_read("file"), "the old");
	ck_assert(!scratch_exists("file.new"));
}

TEST_EACH(kill_9_at_any_step_leaves_the_old_file_and_the_next_write_works, STEPS)
{
	int status;

	scratch_write("file", "the old");
	const pid_t child = fork();
	if (child == 0) {
		killing = true;
		_exit(replace_with_disaster_at(nth + 1));
	}
	waitpid(child, &status, 0);
	ck_assert(WIFSIGNALED(status));
	ck_assert_str_eq(scratch_read("file"), "the old");
	ck_assert(replace_with_disaster_at(STEPS + 1));
	ck_assert_str_eq(scratch_read("file"), "all the new");
}

TEST(a_read_stops_at_its_limit_even_on_an_endless_file)
{
	struct file_text text;

	scratch_write("file", "12345");
	ck_assert(file_read("file", 5, &text));
	free(text.data);
	ck_assert(!file_read("file", 4, &text) && errno == EFBIG);
	ck_assert(!file_read_stream("/dev/zero", 4096, &text) && errno == EFBIG);
	ck_assert(!file_read(".", 4096, &text) && errno == EISDIR);
}

TEST(only_a_pipe_that_was_asked_for_is_read_and_none_is_replaced)
{
	struct file_text text;

	ck_assert_int_eq(mkfifo("pipe", S_IRWXU), 0);
	const int silent_writer = open("pipe", O_RDWR);
	ck_assert(!file_read("pipe", 9, &text) && errno == ENODEV);
	ck_assert(!file_replace(&file_system_calls, "pipe", text) && !file_remove("pipe"));
	close(silent_writer);
	ck_assert(file_read("/dev/null", 9, &text) && text.length == 0);
	free(text.data);
	ASSERT_CONTAINS(
		scratch_run(
			"(sleep 0.1; echo fps = 7) | starshrike --config /dev/stdin --print-config")
			->out,
		"fps = 7");
}

TEST(xdg_folders_fall_back_to_home_when_unset_empty_or_relative)
{
	setenv("HOME", "/h", 1);
	setenv("XDG_DATA_HOME", "/x", 1);
	ck_assert_str_eq(file_xdg_folder("XDG_DATA_HOME", "/.d").text, "/x/starshrike");
	setenv("XDG_DATA_HOME", "x", 1);
	ck_assert_str_eq(file_xdg_folder("XDG_DATA_HOME", "/.d").text, "/h/.d/starshrike");
	setenv("XDG_DATA_HOME", "", 1);
	ck_assert_str_eq(file_xdg_folder("XDG_DATA_HOME", "/.d").text, "/h/.d/starshrike");
	unsetenv("HOME");
	ck_assert_str_eq(file_xdg_folder("XDG_DATA_HOME", "/.d").text, "");
}
