src_libapp_a_SOURCES += \
	src/cli/options.c src/cli/options.h \
	src/cli/reports.c src/cli/reports.h
