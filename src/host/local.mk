src_libapp_a_SOURCES += \
	src/host/backup.c src/host/backup.h \
	src/host/base64.c src/host/base64.h \
	src/host/fetch.c src/host/fetch.h \
	src/host/homes.c src/host/homes.h \
	src/host/host.c src/host/host.h \
	src/host/identity.c src/host/identity.h \
	src/host/key_changes.c src/host/key_changes.h \
	src/host/linking.c src/host/linking.h \
	src/host/owner.c src/host/owner.h \
	src/host/prune.c src/host/prune.h \
	src/host/request.c src/host/request.h \
	src/host/who.c src/host/who.h
