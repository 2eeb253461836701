bin_PROGRAMS = src/starshrike
noinst_LIBRARIES = src/libcore.a src/libapp.a

game_archives = src/libapp.a src/libcore.a
game_libraries = $(CURSES_LIBS) $(SQLITE_LIBS) $(ZLIB_LIBS) $(UNISTRING_LIBS)

src_starshrike_SOURCES = src/main.c
src_starshrike_LDADD = $(game_archives) $(game_libraries)

# Each folder lists its own files. libcore is the rules and the scene: tests/purity.sh holds it to
# needing nothing from outside.
src_libcore_a_SOURCES =
src_libapp_a_SOURCES =

include src/base/local.mk
include src/scene/local.mk
include src/core/local.mk
include src/term/local.mk
include src/draw/local.mk
include src/settings/local.mk
include src/ledger/local.mk
include src/saves/local.mk
include src/recording/local.mk
include src/presence/local.mk
include src/arena/local.mk
include src/feed/local.mk
include src/cast/local.mk
include src/ui/local.mk
include src/host/local.mk
include src/cli/local.mk
include src/arcade/local.mk

if INSTALL_COMPLETION
dist_completion_DATA = src/cli/completion/starshrike
endif
