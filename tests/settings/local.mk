tests_run_SOURCES += \
	tests/settings/settings_test.c
