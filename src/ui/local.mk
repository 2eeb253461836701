src_libapp_a_SOURCES += \
	src/ui/app.c src/ui/app.h \
	src/ui/controls.c src/ui/controls.h \
	src/ui/ending.c \
	src/ui/help.c \
	src/ui/loop.c src/ui/loop.h \
	src/ui/play.c \
	src/ui/scoreboard.c \
	src/ui/screens.h \
	src/ui/session.c src/ui/session.h \
	src/ui/title.c
