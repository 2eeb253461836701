src_libapp_a_SOURCES += \
	src/settings/bindings.c src/settings/bindings.h \
	src/settings/config.c src/settings/config.h \
	src/settings/settings.c src/settings/settings.h
