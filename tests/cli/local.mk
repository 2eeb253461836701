tests_run_SOURCES += \
	tests/cli/admin_keys_test.c \
	tests/cli/admin_names_test.c \
	tests/cli/admin_states_test.c \
	tests/cli/admin_test.c \
	tests/cli/admin_visits_test.c \
	tests/cli/arena_test.c \
	tests/cli/manual_test.c \
	tests/cli/options_test.c \
	tests/cli/recordings_test.c
