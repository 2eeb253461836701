tests_bench_balance_CPPFLAGS = $(test_cppflags)
tests_bench_balance_CFLAGS = $(WARNINGS)
tests_bench_balance_LDADD = src/libcore.a
tests_bench_balance_SOURCES = tests/bench/balance.c \
	tests/bench/balance_crew.c \
	tests/bench/balance_rivals.c \
	tests/bench/balance_solo.c \
	tests/bench/balance_variety.c \
	tests/bench/samples.c tests/bench/samples.h \
	tests/bench/contest.c tests/bench/contest.h tests/bench/verdict.c tests/bench/verdict.h

tests_bench_bench_CPPFLAGS = $(test_cppflags)
tests_bench_bench_CFLAGS = $(WARNINGS)
tests_bench_bench_LDADD = $(rig_archives) $(VTERM_LIBS) $(game_libraries)
tests_bench_bench_SOURCES = tests/bench/bench.c tests/bench/bench.h tests/bench/arcade.c \
	tests/bench/headless.c tests/bench/ledger.c tests/bench/links.c tests/bench/local.c \
	tests/bench/hour.c tests/bench/recordings.c tests/bench/rooms.c tests/bench/watchers.c

EXTRA_PROGRAMS += tests/bench/bare
EXTRA_tests_bench_bench_DEPENDENCIES = tests/bench/bare$(EXEEXT)
tests_bench_bare_CFLAGS = $(WARNINGS)
tests_bench_bare_LDADD = $(game_archives) $(UNISTRING_LIBS)
tests_bench_bare_SOURCES = tests/bench/bare.c
