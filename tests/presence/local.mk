tests_run_SOURCES += \
	tests/presence/live_test.c \
	tests/presence/login_lock_test.c
