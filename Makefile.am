AM_CPPFLAGS = -I$(top_srcdir)/src $(CURSES_CFLAGS)
AM_CFLAGS = $(WARNINGS) $(STRICT)
ARFLAGS = cr

include src/local.mk
