tests_run_SOURCES += \
	tests/store/file_test.c \
	tests/store/fixture.c tests/store/fixture.h \
	tests/store/samples_test.c \
	tests/store/save_test.c \
	tests/store/scores_test.c \
	tests/store/settings_test.c \
	tests/store/store_test.c
