#include "cast/footage.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cast/destination.h"

static bool export_to(const char *out)
{
	return footage_export(out, (struct cast_options){USUAL_SIZE});
}

static bool export_to_descriptor(int descriptor)
{
	dup2(descriptor, STDOUT_FILENO);
	return export_to("-");
}

static void assert_untouched(void)
{
	ck_assert_str_eq(scratch_read(CAST), "earlier");
	ASSERT_LACKS(scratch_run("ls -A")->out, ".part");
}

TEST(a_dash_is_standard_output)
{
	footage_record("Ada", 1, SECONDS(2));
	ck_assert(export_to(CAST));
	ck_assert(export_to_descriptor(open("piped", O_WRONLY | O_CREAT, 0600)));
	ck_assert_int_eq(scratch_run("cmp piped " CAST)->status, 0);
	ck_assert(!scratch_exists("-"));
}

TEST(a_file_is_replaced_through_its_link_and_keeps_its_permissions)
{
	struct stat status;

	footage_record("Ada", 1, 1);
	scratch_run("echo earlier >" CAST " && chmod 640 " CAST " && ln -s " CAST " link");
	ck_assert(export_to("link"));
	ASSERT_CONTAINS(scratch_read(CAST), "\"version\":2");
	ck_assert(stat(CAST, &status) == 0 && (status.st_mode & 0777) == 0640);
}

TEST(no_name_for_the_recording_lets_it_be_written_over)
{
	static const char *const names[] = {RECORDING, "./" RECORDING, "soft", "hard"};

	footage_record("Ada", 1, SECONDS(2));
	scratch_run("ln -s " RECORDING " soft; ln " RECORDING " hard; cp hard copy");
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		ck_assert(!export_to(names[i]));
		ASSERT_CONTAINS(footage_errors(), "is a recording");
	}
	ck_assert_int_eq(scratch_run("cmp copy " RECORDING)->status, 0);
}

TEST(a_place_that_cannot_be_written_is_named_with_the_cause)
{
	footage_record("Ada", 1, 1);
	ck_assert(!export_to("missing/cast"));
	ASSERT_CONTAINS(footage_errors(), "cannot write to missing/cast: No such file");
	ck_assert(!export_to("."));
	ASSERT_CONTAINS(footage_errors(), "Is a directory");
}

TEST(running_out_of_room_leaves_the_earlier_file)
{
	footage_record("Ada", 12, SECONDS(10));
	scratch_write(CAST, "earlier");
	signal(SIGXFSZ, SIG_IGN);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){50000, RLIM_INFINITY});

	const bool done = export_to(CAST);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY});
	ck_assert(!done);
	ASSERT_CONTAINS(footage_errors(), "cannot write to " CAST ": File too large");
	assert_untouched();
}

TEST(a_closed_pipe_ends_it)
{
	int ends[2];

	footage_record("Ada", 1, SECONDS(10));
	ck_assert(pipe(ends) == 0 && close(ends[0]) == 0);
	signal(SIGPIPE, SIG_IGN);
	ck_assert(!export_to_descriptor(ends[1]));
	ck_assert_str_eq(footage_errors(),
	                 "starshrike: cannot write to standard output: Broken pipe\n");
}

/* Opening checks the whole file, so the damage comes later, and beyond what is read ahead. */
TEST(damage_on_the_way_leaves_the_earlier_file)
{
	static struct replay replay;
	struct error error;
	struct stat status;

	footage_record("Ada", 1, SECONDS(10 * 60));
	ck_assert(replay_open(&replay, AUDIENCE_OWNER, RECORDING, &error));
	scratch_write(CAST, "earlier");

	const int file = open(RECORDING, O_WRONLY);
	ck_assert(fstat(file, &status) == 0 &&
	          pwrite(file, "spoilt", 6, status.st_size - 5000) == 6);
	ck_assert(!footage_export_replay(&replay, CAST,
	                                 (struct cast_options){USUAL_SIZE, .from = 9 * 60}));
	ASSERT_CONTAINS(footage_errors(), "damaged");
	assert_untouched();
}

TEST(an_interrupt_leaves_the_earlier_file)
{
	struct destination destination;
	int status;

	scratch_write(CAST, "earlier");

	const pid_t child = fork();
	if (child == 0) {
		signal(SIGINT, SIG_DFL);
		if (destination_open(&destination, CAST))
			raise(SIGINT);
		_exit(EXIT_FAILURE);
	}
	ck_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
	ck_assert_int_eq(WTERMSIG(status), SIGINT);
	assert_untouched();
}
