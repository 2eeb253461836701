src_libcore_a_SOURCES += \
	src/scene/command.h \
	src/scene/event.h \
	src/scene/kinds.c src/scene/kinds.h \
	src/scene/scene.c src/scene/scene.h \
	src/scene/sightings.c src/scene/sightings.h \
	src/scene/terrain.h
