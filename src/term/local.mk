src_libapp_a_SOURCES += \
	src/term/canvas.c src/term/canvas.h \
	src/term/capabilities.c src/term/capabilities.h \
	src/term/curses_output.c src/term/curses_output.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/display.c src/term/display.h \
	src/term/glyph.c src/term/glyph.h \
	src/term/ink.c \
	src/term/ink.h \
	src/term/input.c src/term/input.h \
	src/term/keycode.c src/term/keycode.h \
	src/term/multiplexer.c src/term/multiplexer.h \
	src/term/pacer.c src/term/pacer.h \
	src/term/painter_curses.c src/term/painter_curses.h \
	src/term/painter_direct.c src/term/painter_direct.h \
	src/term/palette.c src/term/palette.h \
	src/term/pen.c src/term/pen.h \
	src/term/scroll.c src/term/scroll.h \
	src/term/signals.c src/term/signals.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/terminfo.c src/term/terminfo.h \
	src/term/tty.c src/term/tty.h \
	src/term/window.c src/term/window.h
