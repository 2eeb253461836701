src_libapp_a_SOURCES += \
	src/arena/rooms.h
