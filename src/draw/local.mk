src_libapp_a_SOURCES += \
	src/draw/backdrop.c \
	src/draw/bodies.c \
	src/draw/bulletins.c src/draw/bulletins.h \
	src/draw/coach.c src/draw/coach.h \
	src/draw/counsel.c src/draw/counsel.h \
	src/draw/effects.c src/draw/effects.h \
	src/draw/gauges.c \
	src/draw/ghost_ship.c src/draw/ghost_ship.h \
	src/draw/glyphs.c src/draw/glyphs.h \
	src/draw/haven.c \
	src/draw/herald.c src/draw/herald.h \
	src/draw/homecoming.c src/draw/homecoming.h \
	src/draw/hud.c src/draw/hud.h \
	src/draw/layers.h \
	src/draw/logo.c src/draw/logo.h \
	src/draw/message.h \
	src/draw/panel.c src/draw/panel.h \
	src/draw/picture.c src/draw/picture.h \
	src/draw/pilots.c src/draw/pilots.h \
	src/draw/plumage.c src/draw/plumage.h \
	src/draw/podium.c src/draw/podium.h \
	src/draw/pointers.c \
	src/draw/radar.c \
	src/draw/signs.c src/draw/signs.h \
	src/draw/standings.c src/draw/standings.h \
	src/draw/tags.c \
	src/draw/taunts.c src/draw/taunts.h \
	src/draw/view.c src/draw/view.h \
	src/draw/words.c src/draw/words.h \
	src/draw/wrap.c src/draw/wrap.h
