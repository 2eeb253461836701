src_libapp_a_SOURCES += \
	src/recording/blocks.c src/recording/blocks.h \
	src/recording/header.c src/recording/header.h \
	src/recording/playback.c src/recording/playback.h \
	src/recording/recorder.c src/recording/recorder.h \
	src/recording/recording.c src/recording/recording.h \
	src/recording/retention.c src/recording/retention.h \
	src/recording/shelf/claims.c src/recording/shelf/claims.h \
	src/recording/shelf/files.c src/recording/shelf/files.h \
	src/recording/shelf/index.c src/recording/shelf/index.h \
	src/recording/shelf/judge.c src/recording/shelf/judge.h \
	src/recording/shelf/pilots.c src/recording/shelf/pilots.h \
	src/recording/shelf/tidy.c src/recording/shelf/tidy.h
