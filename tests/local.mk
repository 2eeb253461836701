# Nothing here is built by a plain `make`, and none of it is held to $(STRICT).
test_cppflags = $(AM_CPPFLAGS) -I$(top_srcdir)/tests $(CHECK_CFLAGS) $(VTERM_CFLAGS) \
	-DSOURCE_FOLDER='"$(abs_top_srcdir)"' -DBUILD_FOLDER='"$(abs_top_builddir)"'
rig_archives = tests/librig.a $(game_archives)

EXTRA_PROGRAMS = tests/run tests/bench/balance tests/bench/bench
EXTRA_LIBRARIES = tests/librig.a
CLEANFILES = $(EXTRA_PROGRAMS) $(EXTRA_LIBRARIES)
EXTRA_DIST += tests/purity.sh tests/coverage.sh tests/rig/sshd.sh tests/samples \
	tests/snapshots tests/cli/pinned.json \
	tests/cross/simulate.c \
	tests/fuzz/run.sh tests/fuzz/fuzz.h tests/fuzz/keys.c tests/fuzz/keys.dict \
	tests/fuzz/save.c tests/fuzz/scores.c tests/fuzz/settings.c

tests_librig_a_CPPFLAGS = $(test_cppflags)
tests_librig_a_CFLAGS = $(WARNINGS)
tests_librig_a_SOURCES = \
	tests/rig/emulator.c tests/rig/emulator.h tests/rig/rig.c tests/rig/rig.h \
	tests/rig/scratch.c tests/rig/scratch.h tests/rig/server.c tests/rig/server.h \
	tests/rig/wire.c tests/rig/wire.h

tests_run_CPPFLAGS = $(test_cppflags)
tests_run_CFLAGS = $(WARNINGS)
tests_run_LDADD = $(rig_archives) $(CHECK_LIBS) $(VTERM_LIBS) $(CURSES_LIBS)
tests_run_SOURCES = \
	tests/run.c tests/test.h \
	tests/base/text_test.c \
	tests/core/arena.c tests/core/arena.h tests/core/autopilot_test.c \
	tests/core/bounce_test.c tests/core/chain_test.c tests/core/enemies_test.c \
	tests/core/geometry_test.c tests/core/property_test.c tests/core/raider_test.c \
	tests/core/ship_test.c tests/core/shots_test.c tests/core/shrike_test.c \
	tests/core/wave_test.c \
	tests/term/decoder_test.c tests/term/display_test.c tests/term/pacer_test.c \
	tests/store/file_test.c tests/store/fixture.c tests/store/fixture.h \
	tests/store/samples_test.c tests/store/save_test.c tests/store/scores_test.c \
	tests/store/settings_test.c tests/store/store_test.c \
	tests/ui/controls_test.c tests/ui/driver.c tests/ui/driver.h tests/ui/field_test.c \
	tests/ui/screens_test.c tests/ui/snapshot_test.c \
	tests/host/host_test.c tests/host/ssh_test.c \
	tests/cli/manual_test.c tests/cli/options_test.c tests/cli/pinned_test.c \
	tests/trials/leaving_test.c tests/trials/link_test.c tests/trials/play_test.c \
	tests/trials/terminals_test.c tests/trials/trial.c tests/trials/trial.h

tests_bench_balance_CFLAGS = $(WARNINGS)
tests_bench_balance_LDADD = src/libcore.a
tests_bench_balance_SOURCES = tests/bench/balance.c

tests_bench_bench_CPPFLAGS = $(test_cppflags)
tests_bench_bench_CFLAGS = $(WARNINGS)
tests_bench_bench_LDADD = $(rig_archives) $(VTERM_LIBS) $(CURSES_LIBS)
tests_bench_bench_SOURCES = tests/bench/bench.c tests/bench/bench.h tests/bench/arcade.c \
	tests/bench/headless.c tests/bench/links.c tests/bench/local.c

.PHONY: check-hosting snapshots balance bench fuzz coverage

if CAN_TEST
check-local: tests/run$(EXEEXT) src/starshrike$(EXEEXT)
	@CC='$(CC)' NM='$(NM)' $(SHELL) $(srcdir)/tests/purity.sh src/libcore.a $(srcdir)/src/core
	@tests/run

check-hosting: tests/run$(EXEEXT) src/starshrike$(EXEEXT)
	@tests/run hosting

snapshots: tests/run$(EXEEXT)
	@WRITE_SNAPSHOTS=1 CK_RUN_SUITE=ui/snapshot tests/run
else
check-local check-hosting snapshots:
	@echo "No test was run: they need $(MISSING_FOR_TESTS)." >&2
	@echo "Install that and run ./configure again, or run ./bootstrap check." >&2
	@exit 1
endif

balance: tests/bench/balance$(EXEEXT)
	@tests/bench/balance

# CASES picks some of: local links ssh headless arcade
bench: tests/bench/bench$(EXEEXT) src/starshrike$(EXEEXT)
	@tests/bench/bench $(CASES)

# These two need other compiler flags, so each builds a copy of the source in a folder of its name.
FUZZ_SECONDS = 15

fuzz:
	@$(MAKE) $(AM_MAKEFLAGS) distdir distdir=fuzz
	@cd fuzz && $(SHELL) tests/fuzz/run.sh $(FUZZ_SECONDS)

coverage:
	@$(MAKE) $(AM_MAKEFLAGS) distdir distdir=coverage
	@cd coverage && $(SHELL) tests/coverage.sh

clean-local:
	rm -rf fuzz coverage
