tests_run_SOURCES += \
	tests/saves/fixture.c tests/saves/fixture.h \
	tests/saves/samples_test.c \
	tests/saves/save_test.c \
	tests/saves/saves_test.c
