tests_run_SOURCES += \
	tests/host/arcade.c tests/host/arcade.h \
	tests/host/crowd_test.c \
	tests/host/host_test.c \
	tests/host/linking_test.c \
	tests/host/machine.c tests/host/machine.h \
	tests/host/names_test.c \
	tests/host/rooms_test.c \
	tests/host/ssh_arcade_test.c \
	tests/host/ssh_club_test.c \
	tests/host/ssh_setup_test.c \
	tests/host/ssh_test.c \
	tests/host/watching_test.c
