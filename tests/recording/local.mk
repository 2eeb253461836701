tests_run_SOURCES += \
	tests/recording/damage_test.c \
	tests/recording/flown.c tests/recording/flown.h \
	tests/recording/playback_test.c \
	tests/recording/recorder_test.c \
	tests/recording/retention_faults_test.c \
	tests/recording/retention_rounds_test.c \
	tests/recording/retention_test.c \
	tests/recording/sample_test.c \
	tests/recording/recorded.c tests/recording/recorded.h \
	tests/recording/tape.c tests/recording/tape.h
