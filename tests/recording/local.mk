tests_run_SOURCES += \
	tests/recording/damage_test.c \
	tests/recording/playback_test.c \
	tests/recording/recorder_test.c \
	tests/recording/sample_test.c \
	tests/recording/tape.c tests/recording/tape.h
