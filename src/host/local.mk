src_libapp_a_SOURCES += \
	src/host/host.c src/host/host.h \
	src/host/identity.c src/host/identity.h \
	src/host/sha256.c src/host/sha256.h
