/* Runs the tests. Each file is a suite, named like "core/shots": CK_RUN_SUITE picks one.
 * With the argument "hosting" it runs the tests that need sshd, and no others.
 * With TEST_NO_SKIPS set, a skipped test fails the run. */
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "rig/scratch.h"
#include "test.h"

enum {
	MOST_SUITES = 256,
	TIME_LIMIT = 120, /* seconds, for a test under the sanitizers */
	/* Suites at once. Those with real processes mostly wait, so this suits two cores. */
	USUAL_JOBS = 4,
};

static struct file {
	const char *path;
	TCase *tests;
} files[MOST_SUITES];
static size_t file_count;

/* A line for each failure and skip, to end the output with: a failure's message may hold a screen.
 */
static FILE *summary;

struct tally {
	int passed, failed, skipped;
};

TCase *test_case_for(const char *file)
{
	for (size_t i = 0; i < file_count; i++)
		if (strcmp(files[i].path, file) == 0)
			return files[i].tests;
	if (file_count == MOST_SUITES)
		abort();
	files[file_count].path = file;
	return files[file_count++].tests = tcase_create("all");
}

static void name_suite(char *name, size_t size, const char *file)
{
	const char *start = file;

	for (const char *found = file; (found = strstr(found, "tests/")); found++)
		start = found + strlen("tests/");
	text_format(name, size, "%.*s", (int)(strlen(start) - strlen("_test.c")), start);
}

static struct tally report(SRunner *runner, const char *suite)
{
	TestResult **results = srunner_failures(runner);
	const int unpassed = srunner_ntests_failed(runner);
	struct tally tally = {.passed = srunner_ntests_run(runner) - unpassed};

	for (int i = 0; i < unpassed; i++) {
		const char *message = tr_msg(results[i]);

		if (strncmp(message, SKIP_MARK, strlen(SKIP_MARK)) == 0)
			tally.skipped++;
		else
			tally.failed++;
		fprintf(summary, "%s, at %s:%d: %.*s\n", suite, tr_lfile(results[i]),
		        tr_lno(results[i]), (int)strcspn(message, "\n"), message);
	}
	if (tally.failed > 0)
		srunner_print(runner, CK_NORMAL);
	free(results);
	return tally;
}

static struct tally run_suite(const char *name, TCase *tests)
{
	Suite *suite = suite_create(name);

	tcase_set_timeout(tests, TIME_LIMIT);
	tcase_add_checked_fixture(tests, scratch_enter, NULL);
	suite_add_tcase(suite, tests);

	SRunner *runner = srunner_create(suite);
	srunner_run_all(runner, getenv("CK_VERBOSITY") ? CK_ENV : CK_SILENT);

	const struct tally tally = report(runner, name);
	srunner_free(runner);
	return tally;
}

/* The tally comes back in a file, since a pipe would be held open by whatever a test leaves. */
static struct job {
	pid_t process;
	FILE *tally;
	char name[64];
} jobs[MOST_SUITES];

static void start(struct job *job, TCase *tests)
{
	job->tally = tmpfile();
	job->process = job->tally ? fork() : -1;
	if (job->process < 0) {
		perror(job->name);
		exit(EXIT_FAILURE);
	}
	if (job->process > 0)
		return;

	const struct tally tally = run_suite(job->name, tests);
	fwrite(&tally, sizeof tally, 1, job->tally);
	exit(EXIT_SUCCESS);
}

/* A suite that dies counts as one failure. */
static void finish_one(struct tally *total)
{
	int status = 0;
	const pid_t process = wait(&status);
	struct job *job = jobs;
	struct tally tally;

	while (job->process != process)
		job++;
	rewind(job->tally);
	if (status != 0 || fread(&tally, sizeof tally, 1, job->tally) != 1) {
		fprintf(summary, "%s did not finish\n", job->name);
		tally = (struct tally){.failed = 1};
	}
	fclose(job->tally);
	job->process = 0;
	total->passed += tally.passed;
	total->failed += tally.failed;
	total->skipped += tally.skipped;
}

/* The suites write to it side by side, so each line must go out whole. */
static void start_summary(void)
{
	summary = tmpfile();
	if (!summary) {
		perror("cannot make a temporary file");
		exit(EXIT_FAILURE);
	}
	setvbuf(summary, NULL, _IOLBF, 0);
	fcntl(fileno(summary), F_SETFD, FD_CLOEXEC);
}

/* Returns whether the run has succeeded. */
static bool conclude(struct tally total)
{
	const bool forbidden = total.skipped > 0 && getenv("TEST_NO_SKIPS");

	rewind(summary);
	for (int byte; (byte = getc(summary)) != EOF;)
		putchar(byte);
	printf("%d passed, %d failed, %d skipped%s\n", total.passed, total.failed, total.skipped,
	       forbidden ? ", and TEST_NO_SKIPS allows none" : "");
	return total.passed + total.skipped > 0 && total.failed == 0 && !forbidden;
}

int main(int argc, char **argv)
{
	const bool hosting = argc > 1 && strcmp(argv[1], "hosting") == 0;
	const char *wanted = getenv("CK_RUN_SUITE");
	const char *given = getenv("TEST_JOBS");
	const long most_jobs = given ? strtol(given, NULL, 10) : USUAL_JOBS;
	struct tally total = {0};
	long running = 0;

	start_summary();
	scratch_start();
	/* The last files are the slowest, so they go first. */
	for (size_t i = file_count; i-- > 0;) {
		struct job *job = &jobs[i];

		name_suite(job->name, sizeof job->name, files[i].path);
		if (hosting != (strstr(job->name, "host/ssh") != NULL) ||
		    (wanted && strcmp(wanted, job->name) != 0))
			continue;
		start(job, files[i].tests);
		if (++running >= most_jobs) {
			finish_one(&total);
			running--;
		}
	}
	for (; running > 0; running--)
		finish_one(&total);
	scratch_finish();
	return conclude(total) ? EXIT_SUCCESS : EXIT_FAILURE;
}
