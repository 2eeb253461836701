src_libapp_a_SOURCES += \
	src/ledger/database.c src/ledger/database.h \
	src/ledger/games.c src/ledger/games.h \
	src/ledger/ledger.c src/ledger/ledger.h \
	src/ledger/links.c src/ledger/links.h \
	src/ledger/migrate.c src/ledger/migrate.h \
	src/ledger/pending.c src/ledger/pending.h \
	src/ledger/players.c src/ledger/players.h \
	src/ledger/profile.c src/ledger/profile.h \
	src/ledger/recording_rows.c src/ledger/recording_rows.h \
	src/ledger/roster.c src/ledger/roster.h \
	src/ledger/rounds.c src/ledger/rounds.h \
	src/ledger/score.c src/ledger/score.h \
	src/ledger/sql.c src/ledger/sql.h \
	src/ledger/store.c src/ledger/store.h \
	src/ledger/tables.c src/ledger/tables.h \
	src/ledger/transaction.c src/ledger/transaction.h \
	src/ledger/visitor.h
