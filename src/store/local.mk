src_libapp_a_SOURCES += \
	src/store/bindings.c src/store/bindings.h \
	src/store/config.c src/store/config.h \
	src/store/document.c src/store/document.h \
	src/store/file.c src/store/file.h \
	src/store/name.c src/store/name.h \
	src/store/outline.c src/store/outline.h \
	src/store/reader.c src/store/reader.h \
	src/store/save.c src/store/save.h \
	src/store/scores.c src/store/scores.h \
	src/store/settings.c src/store/settings.h \
	src/store/store.c src/store/store.h \
	src/store/upgrade.c src/store/upgrade.h
