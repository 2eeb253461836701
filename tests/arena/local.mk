tests_run_SOURCES += \
	tests/arena/callers.c tests/arena/callers.h \
	tests/arena/disk_worker_test.c \
	tests/arena/connections_test.c \
	tests/arena/order_test.c \
	tests/arena/seating_test.c \
	tests/arena/server_test.c
