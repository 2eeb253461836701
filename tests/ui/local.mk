tests_run_SOURCES += \
	tests/ui/app_test.c \
	tests/ui/arena_screen_test.c \
	tests/ui/choosing_test.c \
	tests/ui/club.c tests/ui/club.h \
	tests/ui/controls_test.c \
	tests/ui/crew_table_test.c \
	tests/ui/daily_test.c \
	tests/ui/driver.c tests/ui/driver.h \
	tests/ui/entrance_test.c \
	tests/ui/flying.c tests/ui/flying.h \
	tests/ui/game_over_test.c \
	tests/ui/ghost_test.c \
	tests/ui/lobby_test.c \
	tests/ui/pausing_test.c \
	tests/ui/profile_screen_test.c \
	tests/ui/prompts_test.c \
	tests/ui/replays_test.c \
	tests/ui/room_viewer_test.c \
	tests/ui/screens_test.c \
	tests/ui/settings_screen_test.c \
	tests/ui/snapshot_test.c \
	tests/ui/standings_test.c \
	tests/ui/title_test.c \
	tests/ui/viewer_test.c \
	tests/ui/warm_up_test.c \
	tests/ui/watching_test.c
