tests_run_SOURCES += \
	tests/ledger/entering_test.c \
	tests/ledger/entries.c tests/ledger/entries.h \
	tests/ledger/layout_test.c \
	tests/ledger/ledger_test.c \
	tests/ledger/rounds_test.c \
	tests/ledger/rounds_waiting_test.c \
	tests/ledger/scores_test.c \
	tests/ledger/store_test.c
