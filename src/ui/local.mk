src_libapp_a_SOURCES += \
	src/ui/app.c src/ui/app.h \
	src/ui/controls.c src/ui/controls.h \
	src/ui/ending.c src/ui/ending.h \
	src/ui/help.c src/ui/help.h \
	src/ui/loop.c src/ui/loop.h \
	src/ui/play.c src/ui/play.h \
	src/ui/preferences.c src/ui/preferences.h \
	src/ui/repeats.c src/ui/repeats.h \
	src/ui/replace.c src/ui/replace.h \
	src/ui/scoreboard.c src/ui/scoreboard.h \
	src/ui/screen.c src/ui/screen.h \
	src/ui/title.c src/ui/title.h
