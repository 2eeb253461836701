src_libapp_a_SOURCES += \
	src/feed/broadcast.c src/feed/broadcast.h \
	src/feed/copy.c src/feed/copy.h \
	src/feed/demo.c src/feed/demo.h \
	src/feed/feed.h \
	src/feed/following.c src/feed/following.h \
	src/feed/ghost.c src/feed/ghost.h \
	src/feed/launch.c src/feed/launch.h \
	src/feed/remote.c src/feed/remote.h \
	src/feed/replay.c src/feed/replay.h \
	src/feed/solo.c src/feed/solo.h
