/* Runs the tests. Each file is a suite, named like "core/shots": CK_RUN_SUITE picks one.
 * With the argument "hosting" it runs the tests that need sshd, and no others. */
#include "rig/scratch.h"
#include "test.h"

enum {
	MOST_SUITES = 128,
	TIME_LIMIT = 120, /* seconds, for a test under the sanitizers */
};

static struct {
	const char *file;
	TCase *tests;
} files[MOST_SUITES];
static size_t file_count;

TCase *test_case_for(const char *file)
{
	for (size_t i = 0; i < file_count; i++)
		if (strcmp(files[i].file, file) == 0)
			return files[i].tests;
	if (file_count == MOST_SUITES)
		abort();
	files[file_count].file = file;
	return files[file_count++].tests = tcase_create("all");
}

static void name_suite(char *name, size_t size, const char *file)
{
	const char *start = file;

	for (const char *found = file; (found = strstr(found, "tests/")); found++)
		start = found + strlen("tests/");
	text_format(name, size, "%.*s", (int)(strlen(start) - strlen("_test.c")), start);
}

int main(int argc, char **argv)
{
	static char names[MOST_SUITES][64];
	const bool hosting = argc > 1 && strcmp(argv[1], "hosting") == 0;
	SRunner *runner = srunner_create(NULL);

	scratch_start();
	for (size_t i = 0; i < file_count; i++) {
		name_suite(names[i], sizeof names[i], files[i].file);
		if (hosting != (strcmp(names[i], "host/ssh") == 0))
			continue;
		Suite *suite = suite_create(names[i]);
		tcase_set_timeout(files[i].tests, TIME_LIMIT);
		tcase_add_checked_fixture(files[i].tests, scratch_enter, NULL);
		suite_add_tcase(suite, files[i].tests);
		srunner_add_suite(runner, suite);
	}
	srunner_run_all(runner, CK_ENV);

	const int run = srunner_ntests_run(runner);
	const int failed = srunner_ntests_failed(runner);
	printf("%d passed, %d failed\n", run - failed, failed);
	srunner_free(runner);
	scratch_finish();
	return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
