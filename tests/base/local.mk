tests_run_SOURCES += \
	tests/base/file_test.c \
	tests/base/lock_table_test.c \
	tests/base/name_test.c \
	tests/base/purity_test.c \
	tests/base/text_test.c
