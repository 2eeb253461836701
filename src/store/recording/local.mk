src_libapp_a_SOURCES += \
	src/store/recording/playback.h \
	src/store/recording/recorder.h \
	src/store/recording/recording.h
