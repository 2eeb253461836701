tests_run_SOURCES += \
	tests/term/decoder_test.c \
	tests/term/display_test.c \
	tests/term/pacer_test.c
