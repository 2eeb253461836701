src_libapp_a_SOURCES += \
	src/term/canvas.c src/term/canvas.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/dialect.c src/term/dialect.h \
	src/term/display.c src/term/display.h \
	src/term/outlet.c src/term/outlet.h \
	src/term/pacer.c src/term/pacer.h \
	src/term/painter_curses.c src/term/painter_curses.h \
	src/term/painter_direct.c src/term/painter_direct.h \
	src/term/palette.c src/term/palette.h \
	src/term/pen.c src/term/pen.h \
	src/term/scroll.c src/term/scroll.h \
	src/term/signals.c src/term/signals.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/terminfo.c src/term/terminfo.h \
	src/term/tty.c src/term/tty.h
