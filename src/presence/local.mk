src_libapp_a_SOURCES += \
	src/presence/eviction.c src/presence/eviction.h \
	src/presence/fair_share.c src/presence/fair_share.h \
	src/presence/live.c src/presence/live.h \
	src/presence/login_lock.c src/presence/login_lock.h \
	src/presence/slots.c src/presence/slots.h \
	src/presence/visits.c src/presence/visits.h
