src_libapp_a_SOURCES += \
	src/cast/cast.c src/cast/cast.h \
	src/cast/destination.c src/cast/destination.h
