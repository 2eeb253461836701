src_libapp_a_SOURCES += \
	src/draw/glyphs.c src/draw/glyphs.h \
	src/draw/glyphs_ships.c \
	src/draw/glyphs_terrain.c \
	src/draw/picture.c src/draw/picture.h \
	src/draw/view.c src/draw/view.h \
	src/draw/choice/art.c src/draw/choice/art.h \
	src/draw/choice/card.c src/draw/choice/card.h \
	src/draw/choice/choice.h \
	src/draw/choice/ending_page.c \
	src/draw/choice/route_page.c \
	src/draw/choice/upgrade_page.c \
	src/draw/field/backdrop.c \
	src/draw/field/beacon.c \
	src/draw/field/bodies.c \
	src/draw/field/bursts.c src/draw/field/bursts.h \
	src/draw/field/chains.c src/draw/field/chains.h \
	src/draw/field/effects.c src/draw/field/effects.h \
	src/draw/field/field.h \
	src/draw/field/fog.c \
	src/draw/field/ghost_ship.c \
	src/draw/field/obstacles.c \
	src/draw/field/scenery.c src/draw/field/scenery.h \
	src/draw/field/score_labels.c src/draw/field/score_labels.h \
	src/draw/field/ships.c \
	src/draw/field/shrike_forms.c src/draw/field/shrike_forms.h \
	src/draw/field/shrike_sprite.c src/draw/field/shrike_sprite.h \
	src/draw/field/tags.c \
	src/draw/field/taunts.c src/draw/field/taunts.h \
	src/draw/hud/banners.c \
	src/draw/hud/bottom_bar.c \
	src/draw/hud/coach.c src/draw/hud/coach.h \
	src/draw/hud/gauges.c \
	src/draw/hud/hints.c \
	src/draw/hud/hud.c src/draw/hud/hud.h \
	src/draw/hud/lesson.c \
	src/draw/hud/podium.c src/draw/hud/podium.h \
	src/draw/hud/pointers.c \
	src/draw/hud/progress.c \
	src/draw/hud/radar.c \
	src/draw/hud/room_news.c src/draw/hud/room_news.h \
	src/draw/hud/standings.c \
	src/draw/text/big_text.c src/draw/text/big_text.h \
	src/draw/text/build.c src/draw/text/build.h \
	src/draw/text/message.h \
	src/draw/text/page.c src/draw/text/page.h \
	src/draw/text/panel.c src/draw/text/panel.h \
	src/draw/text/pilots.c src/draw/text/pilots.h \
	src/draw/text/words.c src/draw/text/words.h \
	src/draw/text/wrap.c src/draw/text/wrap.h
