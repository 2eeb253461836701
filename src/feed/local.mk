src_libapp_a_SOURCES += \
	src/feed/demo.c src/feed/demo.h \
	src/feed/feed.h \
	src/feed/launch.c src/feed/launch.h \
	src/feed/solo.c src/feed/solo.h
