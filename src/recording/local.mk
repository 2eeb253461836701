src_libapp_a_SOURCES += \
	src/recording/blocks.c src/recording/blocks.h \
	src/recording/claims.c src/recording/claims.h \
	src/recording/files.c src/recording/files.h \
	src/recording/header.c src/recording/header.h \
	src/recording/lookup.c src/recording/lookup.h \
	src/recording/playback.c src/recording/playback.h \
	src/recording/recorder.c src/recording/recorder.h \
	src/recording/recording.c src/recording/recording.h \
	src/recording/retention.c src/recording/retention.h
