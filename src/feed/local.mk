src_libapp_a_SOURCES += \
	src/feed/launch.c src/feed/launch.h
