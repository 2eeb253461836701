tests_run_SOURCES += \
	tests/arena/callers.c tests/arena/callers.h \
	tests/arena/clerk_test.c \
	tests/arena/hub_test.c \
	tests/arena/seating_test.c \
	tests/arena/server_test.c
