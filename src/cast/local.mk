src_libapp_a_SOURCES += \
	src/cast/cast.h
