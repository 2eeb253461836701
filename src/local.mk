bin_PROGRAMS = src/starshrike
noinst_LIBRARIES = src/libcore.a src/libapp.a

game_archives = src/libapp.a src/libcore.a

src_starshrike_SOURCES = src/main.c
src_starshrike_LDADD = $(game_archives) $(CURSES_LIBS)

# The rules. tests/purity.sh holds this library to needing nothing from outside.
src_libcore_a_SOURCES = \
	src/core/arrivals.c src/core/arrivals.h src/core/autopilot.c src/core/autopilot.h \
	src/core/chain.c src/core/chain.h src/core/command.h src/core/course.c \
	src/core/course.h src/core/enemies.h src/core/enemy.c src/core/enemy.h src/core/event.h \
	src/core/fields.c src/core/fields.h src/core/formation.c src/core/game.c \
	src/core/game.h src/core/geometry.c src/core/geometry.h src/core/grid.c src/core/grid.h \
	src/core/gun.c src/core/gun.h src/core/gunner.c src/core/kinds.c src/core/kinds.h \
	src/core/lancer.c src/core/motion.c src/core/motion.h src/core/pickup.c \
	src/core/pickup.h src/core/raider.c src/core/rng.c src/core/rng.h src/core/scene.c \
	src/core/scene.h src/core/score.c src/core/score.h src/core/ship.c src/core/ship.h \
	src/core/shot.c src/core/shot.h src/core/shot_kinds.c src/core/shrike.c \
	src/core/shrike.h src/core/splitter.c src/core/status.h src/core/terrain.c \
	src/core/terrain.h src/core/tuning.h src/core/unit.c src/core/unit.h \
	src/core/unit_kinds.c src/core/wave.c src/core/wave.h src/core/world.c src/core/world.h

src_libapp_a_SOURCES = \
	src/base/clock.c src/base/clock.h src/base/text.c src/base/text.h \
	src/term/bytes.c src/term/bytes.h src/term/canvas.c src/term/canvas.h \
	src/term/decoder.c src/term/decoder.h src/term/display.c src/term/display.h \
	src/term/key.c src/term/key.h src/term/pacer.c src/term/pacer.h src/term/palette.c \
	src/term/palette.h src/term/pen.c src/term/pen.h src/term/scroll.c src/term/scroll.h \
	src/term/sequence.c src/term/sequence.h src/term/signals.c src/term/signals.h \
	src/term/spool.c src/term/spool.h src/term/squeeze.c src/term/squeeze.h \
	src/term/terminal.c src/term/terminal.h src/term/terminfo.c src/term/terminfo.h \
	src/term/tty.c src/term/tty.h \
	src/store/bindings.c src/store/bindings.h src/store/document.c src/store/document.h \
	src/store/file.c src/store/file.h src/store/name.c src/store/name.h src/store/reader.c \
	src/store/reader.h src/store/save.c src/store/save.h src/store/scores.c \
	src/store/scores.h src/store/settings.c src/store/settings.h src/store/store.c \
	src/store/store.h \
	src/ui/app.c src/ui/app.h src/ui/backdrop.c src/ui/bulletins.c src/ui/bulletins.h \
	src/ui/coach.c src/ui/coach.h src/ui/controls.c src/ui/controls.h src/ui/draw.h \
	src/ui/effects.c src/ui/effects.h src/ui/ending.c src/ui/field.c src/ui/glyphs.c \
	src/ui/glyphs.h src/ui/help.c src/ui/hud.c src/ui/hud.h src/ui/launch.c src/ui/launch.h \
	src/ui/logo.c src/ui/logo.h src/ui/loop.c src/ui/loop.h src/ui/panel.c src/ui/panel.h \
	src/ui/play.c src/ui/pointers.c src/ui/radar.c src/ui/scoreboard.c src/ui/screens.h \
	src/ui/session.c src/ui/session.h src/ui/stage.c src/ui/stage.h src/ui/title.c \
	src/ui/view.c src/ui/view.h src/ui/words.c src/ui/words.h \
	src/host/host.c src/host/host.h src/host/identity.c src/host/identity.h \
	src/host/sha256.c src/host/sha256.h \
	src/cli/options.c src/cli/options.h src/cli/reports.c src/cli/reports.h

if INSTALL_COMPLETION
dist_completion_DATA = src/cli/completion/starshrike
endif
