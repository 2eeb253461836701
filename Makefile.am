AM_CPPFLAGS = -I$(top_srcdir)/src $(CURSES_CFLAGS)
AM_CFLAGS = $(WARNINGS) $(STRICT)
ARFLAGS = cr

EXTRA_DIST =

include src/local.mk
include tests/local.mk
