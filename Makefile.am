AM_CPPFLAGS = -I$(top_srcdir)/src $(CURSES_CFLAGS) $(SQLITE_CFLAGS) $(ZLIB_CFLAGS) \
	$(UNISTRING_CFLAGS)
AM_CFLAGS = $(WARNINGS) $(STRICT)
ARFLAGS = cr

dist_man5_MANS = man/starshrike-config.5
dist_man6_MANS = man/starshrike.6
dist_man8_MANS = man/starshrike-arcade.8
dist_doc_DATA = NEWS docs/arena.md docs/hosting.md docs/ledger.md docs/performance.md \
	docs/recordings.md
EXTRA_DIST = bootstrap docs/architecture.md docs/balance.md docs/testing.md docs/screenshot.png \
	docs/arena.png docs/chase.gif docs/chase.sh

include src/local.mk
include tests/local.mk
