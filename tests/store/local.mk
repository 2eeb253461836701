tests_run_SOURCES += \
	tests/store/entering_test.c \
	tests/store/entries.c tests/store/entries.h \
	tests/store/ledger_test.c \
	tests/store/file_test.c \
	tests/store/fixture.c tests/store/fixture.h \
	tests/store/flown.c tests/store/flown.h \
	tests/store/layout_test.c \
	tests/store/live_test.c \
	tests/store/rounds_test.c \
	tests/store/rounds_waiting_test.c \
	tests/store/samples_test.c \
	tests/store/save_test.c \
	tests/store/saves_test.c \
	tests/store/scores_test.c \
	tests/store/settings_test.c \
	tests/store/shelf_faults_test.c \
	tests/store/shelf_rounds_test.c \
	tests/store/shelf_test.c \
	tests/store/shelved.c tests/store/shelved.h \
	tests/store/store_test.c \
	tests/store/visit_test.c
