/* The runner, running this file again. */
#include "rig/scratch.h"
#include "test.h"

static const struct {
	const char *variables;
	int status;
	const char *reason, *total;
} runs[] = {
	{"TEST_INNER=pass TEST_NO_SKIPS=1", 0, "", "4 passed, 0 failed, 0 skipped\n"},
	{"TEST_INNER=fail", 1, ": told to fail\n", "3 passed, 1 failed, 0 skipped\n"},
	{"TEST_INNER=skip", 0, ": skipped: told to skip\n", "3 passed, 0 failed, 1 skipped\n"},
	{"TEST_INNER=skip TEST_NO_SKIPS=1", 1, ": skipped: told to skip\n",
         "1 skipped, and TEST_NO_SKIPS"},
};

TEST_EACH(a_skip_is_counted_with_its_reason_and_can_be_forbidden, COUNT_OF(runs))
{
	const char *inner = getenv("TEST_INNER");
	char command[256];

	if (inner) {
		if (nth == 0 && strcmp(inner, "skip") == 0)
			SKIP("told to %s", inner);
		ck_assert_msg(nth > 0 || strcmp(inner, "pass") == 0, "told to %s", inner);
		return;
	}
	unsetenv("TEST_NO_SKIPS");
	setenv("RUNNER", BUILD_FOLDER "/tests/run", 1);
	text_format(command, sizeof command, "CK_RUN_SUITE=rig/runner %s \"$RUNNER\"",
	            runs[nth].variables);

	const struct outcome *outcome = scratch_run(command);
	ck_assert_int_eq(outcome->status, runs[nth].status);
	ASSERT_CONTAINS(outcome->out, runs[nth].reason);
	ASSERT_CONTAINS(outcome->out, runs[nth].total);
}
