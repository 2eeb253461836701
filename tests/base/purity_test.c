/* tests/purity.sh proves itself on this machine's objects. These are macOS's. */
#include "rig/scratch.h"
#include "test.h"

static const char *const sources[][2] = {
	{"static const char *const names[] = {\"a\", \"b\"}; const int sizes[] = {1, 2};"
         "int f(int i) { return *names[i] + sizes[i]; }",
         NULL},
	{"int total; int f(void) { return total++; }", "mutable: total"},
	{"int f(void) { static int left = 3; return left--; }", "mutable: f.left"},
	{"int rand(void); int f(void) { return rand(); }", "needs: rand"},
};

TEST_EACH(purity_is_judged_rightly_in_mach_o_objects, COUNT_OF(sources))
{
	setenv("CC", "clang --target=arm64-apple-macos11", 1);
	setenv("NM", "llvm-nm", 1);
	scratch_write("core.c", sources[nth][0]);
	if (scratch_run("command -v $NM && $CC -c core.c")->status != 0)
		SKIP("Mach-O objects need clang and llvm-nm");

	const struct outcome *outcome = scratch_run("sh \"$SOURCE/tests/purity.sh\" core.o");
	ck_assert_int_eq(outcome->status, sources[nth][1] != NULL);
	if (sources[nth][1])
		ASSERT_CONTAINS(outcome->err, sources[nth][1]);
}
