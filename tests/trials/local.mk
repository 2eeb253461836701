tests_run_SOURCES += \
	tests/trials/arena_leaving_test.c \
	tests/trials/arena_test.c \
	tests/trials/found_test.c \
	tests/trials/handover_test.c \
	tests/trials/leaving_test.c \
	tests/trials/link_test.c \
	tests/trials/party.c tests/trials/party.h \
	tests/trials/play_test.c \
	tests/trials/recording_test.c \
	tests/trials/terminals_test.c \
	tests/trials/trial.c tests/trials/trial.h \
	tests/trials/voyage_test.c \
	tests/trials/warm_up_test.c \
	tests/trials/watching_test.c
