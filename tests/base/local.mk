tests_run_SOURCES += \
	tests/base/text_test.c
