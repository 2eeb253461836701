# Nothing here is built by a plain `make`, and none of it is held to $(STRICT).
test_cppflags = $(AM_CPPFLAGS) -I$(top_srcdir)/tests $(CHECK_CFLAGS) $(VTERM_CFLAGS) \
	-DSOURCE_FOLDER='"$(abs_top_srcdir)"' -DBUILD_FOLDER='"$(abs_top_builddir)"'
rig_archives = tests/librig.a $(game_archives)

EXTRA_PROGRAMS = tests/run tests/bench/balance tests/bench/bench
EXTRA_LIBRARIES = tests/librig.a
CLEANFILES = $(EXTRA_PROGRAMS) $(EXTRA_LIBRARIES)
EXTRA_DIST += tests/purity.sh tests/layers.sh tests/hosting-needs.sh tests/coverage.sh tests/rig/sshd.sh \
	tests/rig/systemctl.sh tests/samples tests/snapshots tests/cross/simulate.c tests/sanitizer.c tests/fuzz

tests_run_CPPFLAGS = $(test_cppflags)
tests_run_CFLAGS = $(WARNINGS)
tests_run_LDADD = $(rig_archives) $(CHECK_LIBS) $(VTERM_LIBS) $(game_libraries)
tests_run_SOURCES = tests/run.c tests/test.h

include tests/rig/local.mk
include tests/base/local.mk
include tests/scene/local.mk
include tests/core/local.mk
include tests/term/local.mk
include tests/settings/local.mk
include tests/ledger/local.mk
include tests/saves/local.mk
include tests/recording/local.mk
include tests/presence/local.mk
include tests/arena/local.mk
include tests/feed/local.mk
include tests/cast/local.mk
include tests/draw/local.mk
include tests/ui/local.mk
include tests/host/local.mk
include tests/cli/local.mk
include tests/trials/local.mk
include tests/bench/local.mk

.PHONY: check-hosting snapshots balance bench fuzz coverage

if CAN_TEST
check-local: tests/run$(EXEEXT) src/starshrike$(EXEEXT)
	@CC='$(CC)' NM='$(NM)' $(SHELL) $(srcdir)/tests/purity.sh src/libcore.a
	@$(SHELL) $(srcdir)/tests/layers.sh $(srcdir)/src
	@tests/run

# The arcade's visits are tried again with OTHER_SSHD, or else with an sshd built from source.
check-hosting: tests/run$(EXEEXT) src/starshrike$(EXEEXT) src/starshrike-arcade
	@$(SHELL) $(srcdir)/tests/hosting-needs.sh
	@tests/run hosting
	@other='$(OTHER_SSHD)'; test -n "$$other" || other=$$(command -v /usr/local/sbin/sshd) || exit 0; \
		echo "With $$other:" && TEST_SSHD=$$other CK_RUN_SUITE=host/ssh_arcade tests/run hosting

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

# CASES picks some of: hour local links ssh headless recordings watchers rooms ledger arcade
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
