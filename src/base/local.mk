src_libcore_a_SOURCES += \
	src/base/geometry.c src/base/geometry.h \
	src/base/rng.c src/base/rng.h \
	src/base/ticks.h

src_libapp_a_SOURCES += \
	src/base/address.c src/base/address.h \
	src/base/bytes.c src/base/bytes.h \
	src/base/charset.c src/base/charset.h \
	src/base/clock.c src/base/clock.h \
	src/base/document.c src/base/document.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/key.c src/base/key.h \
	src/base/lock_table.c src/base/lock_table.h \
	src/base/log.c src/base/log.h \
	src/base/name.c src/base/name.h \
	src/base/name_rules.c src/base/name_rules.h \
	src/base/reader.c src/base/reader.h \
	src/base/sha256.c src/base/sha256.h \
	src/base/text.c src/base/text.h
