src_libcore_a_SOURCES += \
	src/scene/command.h \
	src/scene/event.h \
	src/scene/field_kinds.c src/scene/field_kinds.h \
	src/scene/hulls.c src/scene/hulls.h \
	src/scene/kinds.c src/scene/kinds.h \
	src/scene/roster.h \
	src/scene/scene.c src/scene/scene.h \
	src/scene/sectors.c src/scene/sectors.h \
	src/scene/ship_stats.h \
	src/scene/sightings.c src/scene/sightings.h \
	src/scene/stream/bits.c src/scene/stream/bits.h \
	src/scene/stream/changes.c src/scene/stream/changes.h \
	src/scene/stream/chart.c src/scene/stream/chart.h \
	src/scene/stream/correction.c src/scene/stream/correction.h \
	src/scene/stream/decoder.c src/scene/stream/decoder.h \
	src/scene/stream/encoder.c src/scene/stream/encoder.h \
	src/scene/stream/fields.c src/scene/stream/fields.h \
	src/scene/stream/model.c src/scene/stream/model.h \
	src/scene/stream/vocabulary.c src/scene/stream/vocabulary.h \
	src/scene/terrain.h \
	src/scene/upgrades.c src/scene/upgrades.h
