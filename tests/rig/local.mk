tests_librig_a_CPPFLAGS = $(test_cppflags)
tests_librig_a_CFLAGS = $(WARNINGS)
tests_librig_a_SOURCES = \
	tests/rig/emulator.c tests/rig/emulator.h tests/rig/rig.c tests/rig/rig.h \
	tests/rig/fast_room.c tests/rig/fast_room.h tests/rig/room_list.c tests/rig/room_list.h \
	tests/rig/scratch.c tests/rig/scratch.h tests/rig/server.c tests/rig/server.h \
	tests/rig/wire.c tests/rig/wire.h

tests_run_SOURCES += tests/rig/runner_test.c
