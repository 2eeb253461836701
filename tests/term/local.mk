tests_run_SOURCES += \
	tests/term/contrast_test.c \
	tests/term/decoder_test.c \
	tests/term/display_test.c \
	tests/term/easel.c tests/term/easel.h \
	tests/term/glyph_test.c \
	tests/term/multiplexer_test.c \
	tests/term/pacer_test.c \
	tests/term/terminal_test.c
