src_libapp_a_SOURCES += \
	src/cast/asciicast.c src/cast/asciicast.h \
	src/cast/cast.c src/cast/cast.h \
	src/cast/destination.c src/cast/destination.h \
	src/cast/progress.c src/cast/progress.h
