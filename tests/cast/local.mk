tests_run_SOURCES += tests/cast/cast_test.c tests/cast/command_test.c \
	tests/cast/destination_test.c tests/cast/footage.c tests/cast/footage.h
