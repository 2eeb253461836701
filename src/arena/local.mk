src_libapp_a_SOURCES += \
	src/arena/channel.c src/arena/channel.h \
	src/arena/child.c src/arena/child.h \
	src/arena/connections.c src/arena/connections.h \
	src/arena/disk_worker.c src/arena/disk_worker.h \
	src/arena/members.c src/arena/members.h \
	src/arena/protocol.c src/arena/protocol.h \
	src/arena/receiver.c src/arena/receiver.h \
	src/arena/room_directory.c src/arena/room_directory.h \
	src/arena/room_state.c src/arena/room_state.h \
	src/arena/rooms.c src/arena/rooms.h \
	src/arena/search.c src/arena/search.h \
	src/arena/seating.c src/arena/seating.h \
	src/arena/sender.c src/arena/sender.h \
	src/arena/server.c src/arena/server.h \
	src/arena/sockets.c src/arena/sockets.h

# Builds of different source keep their rooms apart by this checksum.
nodist_src_libapp_a_SOURCES = src/build_id.c
MOSTLYCLEANFILES = src/build_id.c
src/build_id.c: $(src_libcore_a_SOURCES) $(src_libapp_a_SOURCES)
	$(AM_V_GEN)$(MKDIR_P) src && \
	set -- `cd $(srcdir) && cat $(src_libcore_a_SOURCES) $(src_libapp_a_SOURCES) | cksum` && \
	echo "const char room_directory_build[] = \"$$1\";" >$@
