src_libapp_a_SOURCES += \
	src/cli/admin.c src/cli/admin.h \
	src/cli/options.c src/cli/options.h \
	src/cli/reports.c src/cli/reports.h \
	src/cli/sources.c src/cli/sources.h
