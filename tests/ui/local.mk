tests_run_SOURCES += \
	tests/ui/career_test.c \
	tests/ui/cockpit_test.c \
	tests/ui/controls_test.c \
	tests/ui/crew_table_test.c \
	tests/ui/driver.c tests/ui/driver.h \
	tests/ui/ending_test.c \
	tests/ui/field_test.c \
	tests/ui/flying.c tests/ui/flying.h \
	tests/ui/ghost_test.c \
	tests/ui/lobby_test.c \
	tests/ui/preferences_test.c \
	tests/ui/prompts_test.c \
	tests/ui/replays_test.c \
	tests/ui/screens_test.c \
	tests/ui/sky.c tests/ui/sky.h \
	tests/ui/sky_news_test.c \
	tests/ui/sky_test.c \
	tests/ui/sky_viewer_test.c \
	tests/ui/snapshot_test.c \
	tests/ui/title_test.c \
	tests/ui/viewer_test.c \
	tests/ui/watching_test.c
