/* Check, with each test entered in its file's suite as it is defined, so none can be left out. */
#ifndef TESTS_TEST_H
#define TESTS_TEST_H

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

TCase *test_case_for(const char *file);

/* Runs the body `count` times, with `nth` from 0. */
#define TEST_EACH(name, count)                                                                     \
	static void name##_body(int nth);                                                          \
	START_TEST(name)                                                                           \
	{                                                                                          \
		name##_body(_i);                                                                   \
	}                                                                                          \
	END_TEST                                                                                   \
	__attribute__((constructor)) static void name##_enter(void)                                \
	{                                                                                          \
		tcase_add_loop_test(test_case_for(__FILE__), name, 0, (int)(count));               \
	}                                                                                          \
	static void name##_body(__attribute__((unused)) int nth)

#define TEST(name) TEST_EACH(name, 1)

/* Ends a test that this machine cannot run, with a reason given as for printf. Check has no such
 * outcome, so it is a failure that the runner knows by its first word. */
#define SKIP_MARK "skipped: "
#define SKIP(...) ck_abort_msg(SKIP_MARK __VA_ARGS__)

/* For hot loops: Check's own assertions write to a file even when they pass. */
#define REQUIRE(condition, ...)                                                                    \
	do {                                                                                       \
		if (!(condition))                                                                  \
			ck_abort_msg(__VA_ARGS__);                                                 \
	} while (0)

#define ASSERT_NEAR(value, expected, tolerance)                                                    \
	ck_assert_msg(llabs((long long)(value) - (expected)) <= (tolerance),                       \
	              "%s is %lld, not %lld", #value, (long long)(value), (long long)(expected))

#define ASSERT_CONTAINS(text, part)                                                                \
	ck_assert_msg(strstr(text, part) != NULL, "'%s' is not in:\n%.2500s", part, text)

#define ASSERT_LACKS(text, part)                                                                   \
	ck_assert_msg(strstr(text, part) == NULL, "'%s' is in:\n%.2500s", part, text)

#endif
