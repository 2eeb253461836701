tests_run_SOURCES += \
	tests/base/purity_test.c \
	tests/base/text_test.c
