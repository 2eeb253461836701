tests_run_SOURCES += \
	tests/draw/effects_test.c \
	tests/draw/enemies_test.c \
	tests/draw/field_test.c \
	tests/draw/room_news_test.c \
	tests/draw/room_picture_test.c \
	tests/draw/scenery_test.c \
	tests/draw/ship_test.c \
	tests/draw/sky.c tests/draw/sky.h \
	tests/draw/voyage_picture_test.c
