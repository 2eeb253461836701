tests_run_SOURCES += \
	tests/host/host_test.c \
	tests/host/ssh_test.c
