src_libapp_a_SOURCES += \
	src/store/recording/blocks.c src/store/recording/blocks.h \
	src/store/recording/header.c src/store/recording/header.h \
	src/store/recording/playback.c src/store/recording/playback.h \
	src/store/recording/recorder.c src/store/recording/recorder.h \
	src/store/recording/recording.c src/store/recording/recording.h \
	src/store/recording/reel.c src/store/recording/reel.h \
	src/store/recording/spool.c src/store/recording/spool.h
