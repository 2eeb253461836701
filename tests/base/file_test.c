#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "rig/scratch.h"
#include "test.h"

static char new_text[] = "all the new";

/* What the disk does when it is next asked to make a file last. */
static enum {
	SYNC_WORKS,
	SYNC_FAILS,
	SYNC_KILLS,
} next_sync;

/* It stands in for the library's throughout the runner, so unless told to fail it really syncs. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's is reserved */
int fsync(int descriptor)
{
	if (next_sync == SYNC_WORKS)
		return fdatasync(descriptor);
	if (next_sync == SYNC_KILLS)
		raise(SIGKILL);
	errno = ENOSPC;
	return -1;
}

static bool replace(void)
{
	return file_replace("file", (struct file_text){new_text, strlen(new_text)});
}

/* Disaster comes after each number of bytes short of the whole, and then at the sync. */
enum {
	STEPS = sizeof new_text
};

/* Returns the errno, or 0. Check writes files too, so nothing is asserted meanwhile. */
static int replace_with_disaster_at(int step, bool fatal)
{
	struct rlimit usual;

	getrlimit(RLIMIT_FSIZE, &usual);
	setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
	signal(SIGXFSZ, fatal ? SIG_DFL : SIG_IGN);
	next_sync = fatal ? SYNC_KILLS : SYNC_FAILS;
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)step, usual.rlim_max});

	const int cause = replace() ? 0 : errno;
	setrlimit(RLIMIT_FSIZE, &usual);
	next_sync = SYNC_WORKS;
	return cause;
}

TEST_EACH(a_full_disk_at_any_step_leaves_the_old_file_and_no_litter, STEPS)
{
	scratch_write("file", "the old");

	const int cause = replace_with_disaster_at(nth, false);
	ck_assert_int_eq(cause, nth == STEPS - 1 ? ENOSPC : EFBIG);
	ck_assert_str_eq(scratch_read("file"), "the old");
	ck_assert(!scratch_exists("file.new"));
}

TEST_EACH(a_crash_at_any_step_leaves_the_old_file_and_the_next_write_works, STEPS)
{
	int status;

	scratch_write("file", "the old");
	const pid_t child = fork();
	if (child == 0)
		_exit(replace_with_disaster_at(nth, true));
	waitpid(child, &status, 0);
	ck_assert(WIFSIGNALED(status));
	ck_assert_str_eq(scratch_read("file"), "the old");
	ck_assert(replace());
	ck_assert_str_eq(scratch_read("file"), new_text);
}

TEST(a_draft_that_cannot_be_made_or_put_in_place_changes_nothing)
{
	scratch_write("file", "the old");
	scratch_write("file.new/inside", "");
	ck_assert(!replace());
	ck_assert_str_eq(scratch_read("file"), "the old");

	scratch_run("rm file; mv file.new file");
	ck_assert(!replace());
	ck_assert(scratch_exists("file/inside") && !scratch_exists("file.new"));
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
	ck_assert(!file_replace("pipe", text) && !file_remove("pipe"));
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
