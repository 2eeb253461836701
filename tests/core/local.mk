tests_run_SOURCES += \
	tests/core/autopilot_test.c \
	tests/core/away_test.c \
	tests/core/bounce_test.c \
	tests/core/cards_test.c \
	tests/core/chain_test.c \
	tests/core/crew_property_test.c \
	tests/core/crew_test.c \
	tests/core/crew_voyage_test.c \
	tests/core/enemies_test.c \
	tests/core/fight_test.c \
	tests/core/geometry_test.c \
	tests/core/lesson_test.c \
	tests/core/match_test.c \
	tests/core/packed.c tests/core/packed.h \
	tests/core/perk_test.c \
	tests/core/players_test.c \
	tests/core/pod_test.c \
	tests/core/property_test.c \
	tests/core/raider_test.c \
	tests/core/rivals_test.c \
	tests/core/rivals_theft_test.c \
	tests/core/room.c tests/core/room.h \
	tests/core/sandbox.c tests/core/sandbox.h \
	tests/core/schema_test.c \
	tests/core/ship_test.c \
	tests/core/shots_test.c \
	tests/core/shrike_test.c \
	tests/core/voyage_test.c \
	tests/core/wave_test.c
