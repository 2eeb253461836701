tests_run_SOURCES += \
	tests/ledger/entering_test.c \
	tests/ledger/entries.c tests/ledger/entries.h \
	tests/ledger/ledger_test.c \
	tests/ledger/migrate_test.c \
	tests/ledger/months_test.c \
	tests/ledger/names_test.c \
	tests/ledger/old_files_test.c \
	tests/ledger/pending_rounds_test.c \
	tests/ledger/rating_tricks_test.c \
	tests/ledger/ratings_test.c \
	tests/ledger/rounds_test.c \
	tests/ledger/store_test.c \
	tests/ledger/voyages_test.c
