src_libapp_a_SOURCES += \
	src/saves/outline.c src/saves/outline.h \
	src/saves/result.c src/saves/result.h \
	src/saves/save.c src/saves/save.h \
	src/saves/save_lock.c src/saves/save_lock.h \
	src/saves/saves.c src/saves/saves.h \
	src/saves/upgrade.c src/saves/upgrade.h
