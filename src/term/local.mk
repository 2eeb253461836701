src_libapp_a_SOURCES += \
	src/term/canvas.c src/term/canvas.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/display.c src/term/display.h \
	src/term/pacer.c src/term/pacer.h \
	src/term/palette.c src/term/palette.h \
	src/term/pen.c src/term/pen.h \
	src/term/scroll.c src/term/scroll.h \
	src/term/sequence.c src/term/sequence.h \
	src/term/signals.c src/term/signals.h \
	src/term/spool.c src/term/spool.h \
	src/term/squeeze.c src/term/squeeze.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/terminfo.c src/term/terminfo.h \
	src/term/tty.c src/term/tty.h
