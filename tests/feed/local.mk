tests_run_SOURCES += \
	tests/feed/broadcast_test.c \
	tests/feed/copy_test.c \
	tests/feed/flight.c tests/feed/flight.h \
	tests/feed/ghost_test.c \
	tests/feed/privacy_test.c \
	tests/feed/replay_test.c
