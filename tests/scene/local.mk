tests_run_SOURCES += \
	tests/scene/fields_test.c \
	tests/scene/likeness.c tests/scene/likeness.h \
	tests/scene/packed.c tests/scene/packed.h \
	tests/scene/scramble.c tests/scene/scramble.h \
	tests/scene/sortie.c tests/scene/sortie.h \
	tests/scene/stream_test.c \
	tests/scene/vocabulary_test.c
