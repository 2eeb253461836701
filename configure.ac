AC_PREREQ([2.69])
AC_INIT([Starshrike], [3.0], [], [starshrike])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_CHECK_TOOL([NM], [nm], [nm])

dnl Not the PKG_ macros: those would make pkg-config a requirement for autoreconf itself.
AC_ARG_VAR([PKG_CONFIG], [path to pkg-config, or "false" to do without])
AC_PATH_TOOL([PKG_CONFIG], [pkg-config], [false])
AS_IF([test -z "$PKG_CONFIG"], [PKG_CONFIG=false])

dnl FIND_LIBRARY(PREFIX, MODULES, GUESSES, INCLUDES, STATEMENT)
dnl Sets PREFIX_CFLAGS and PREFIX_LIBS to the first that links: the user's own, then each
dnl pkg-config module, then each quoted guess. Sets have_PREFIX to yes or no.
AC_DEFUN([FIND_LIBRARY], [
AC_ARG_VAR([$1_CFLAGS], [compiler flags for $1])
AC_ARG_VAR([$1_LIBS], [linker flags for $1])
AC_MSG_CHECKING([for $1])
have_$1=no
saved_CPPFLAGS=$CPPFLAGS saved_LIBS=$LIBS
for candidate in own $2 $3; do
	cflags=$$1_CFLAGS
	AS_CASE([$candidate],
		[own], [test -n "$$1_LIBS" || continue; libs=$$1_LIBS],
		[-*], [libs=$candidate],
		[libs=`$PKG_CONFIG --libs $candidate 2>/dev/null` || continue
		 cflags="$cflags `$PKG_CONFIG --cflags-only-I $candidate`"])
	CPPFLAGS="$saved_CPPFLAGS $cflags" LIBS="$libs $saved_LIBS"
	AC_LINK_IFELSE([AC_LANG_PROGRAM([$4], [$5])],
		[have_$1=yes $1_CFLAGS=$cflags $1_LIBS=$libs; break])
done
CPPFLAGS=$saved_CPPFLAGS LIBS=$saved_LIBS
AS_IF([test $have_$1 = yes], [AC_MSG_RESULT([$$1_LIBS])], [AC_MSG_RESULT([no])])
])

FIND_LIBRARY([CURSES], [ncursesw ncurses],
	[-lncursesw "-lncursesw -ltinfow" "-lncursesw -ltinfo" -lncurses "-lncurses -ltinfo" -lcurses],
	[#include <curses.h>],
	[initscr(); use_default_colors(); resize_term(1, 1); return !tigetstr("cup");])
AS_IF([test $have_CURSES = no],
	[AC_MSG_ERROR([ncurses is missing: install libncurses-dev or ncurses-devel])])

dnl Only a wide build of the library can draw a name that is not ASCII.
saved_CPPFLAGS=$CPPFLAGS CPPFLAGS="$CPPFLAGS $CURSES_CFLAGS"
saved_LIBS=$LIBS LIBS="$CURSES_LIBS $LIBS"
AC_DEFINE([NCURSES_WIDECHAR], [1], [Have curses.h declare its wide functions.])
AC_CHECK_DECL([wadd_wch], [AC_CHECK_FUNCS([wadd_wch])], [], [#include <curses.h>])
CPPFLAGS=$saved_CPPFLAGS LIBS=$saved_LIBS

dnl Window functions came in 3.25, and with them sqlite3_create_window_function.
FIND_LIBRARY([SQLITE], [sqlite3], [-lsqlite3], [#include <sqlite3.h>],
	[return sqlite3_create_window_function(0, "", 0, 0, 0, 0, 0, 0, 0, 0);])
AS_IF([test $have_SQLITE = no],
	[AC_MSG_ERROR([SQLite 3.25 or later is missing: install libsqlite3-dev or sqlite-devel])])

FIND_LIBRARY([ZLIB], [zlib], [-lz], [#include <zlib.h>], [return deflateEnd(0);])
AS_IF([test $have_ZLIB = no], [AC_MSG_ERROR([zlib is missing: install zlib1g-dev or zlib-devel])])

dnl It has no pkg-config module.
FIND_LIBRARY([UNISTRING], [], [-lunistring], [#include <uniwidth.h>], [return uc_width(0, "");])
AS_IF([test $have_UNISTRING = no],
	[AC_MSG_ERROR([libunistring is missing: install libunistring-dev or libunistring-devel])])

FIND_LIBRARY([CHECK], [check],
	[-lcheck "-lcheck -lm -pthread" "-lcheck_pic -lsubunit -lm -pthread"],
	[#include <check.h>], [srunner_run_all(srunner_create(suite_create("")), CK_ENV);])
FIND_LIBRARY([VTERM], [vterm], [-lvterm], [#include <vterm.h>], [return !vterm_new(1, 1);])

MISSING_FOR_TESTS=
AS_IF([test $have_CHECK = no], [MISSING_FOR_TESTS="Check (package check)"])
AS_IF([test $have_VTERM = no],
	[MISSING_FOR_TESTS="${MISSING_FOR_TESTS:+$MISSING_FOR_TESTS and }libvterm (package libvterm-dev)"])
AC_SUBST([MISSING_FOR_TESTS])
AM_CONDITIONAL([CAN_TEST], [test -z "$MISSING_FOR_TESTS"])
AS_IF([test -n "$MISSING_FOR_TESTS"],
	[AC_MSG_WARN([the game will build, but "make check" needs $MISSING_FOR_TESTS])])

AC_ARG_ENABLE([strict],
	[AS_HELP_STRING([--enable-strict], [make warnings in the game's source errors, for CI])])
AS_IF([test "$GCC" = yes], [WARNINGS="-Wall -Wextra"])
AS_IF([test "$enable_strict" = yes], [STRICT="-Werror -Wpedantic -Wconversion -Wshadow -Wvla \
-Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wwrite-strings -Wcast-qual"])
AC_SUBST([WARNINGS])
AC_SUBST([STRICT])

AC_ARG_WITH([bash-completion-dir],
	[AS_HELP_STRING([--with-bash-completion-dir=DIR],
		[where bash completion goes @<:@DATADIR/bash-completion/completions@:>@])],
	[], [with_bash_completion_dir=yes])
AS_IF([test "$with_bash_completion_dir" = yes],
	[with_bash_completion_dir='${datadir}/bash-completion/completions'])
AC_SUBST([completiondir], [$with_bash_completion_dir])
AM_CONDITIONAL([INSTALL_COMPLETION], [test "$with_bash_completion_dir" != no])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
