src_libapp_a_SOURCES += \
	src/ui/session.c src/ui/session.h \
	src/ui/solo_session.c src/ui/solo_session.h \
	src/ui/app/app.c src/ui/app/app.h \
	src/ui/app/loop.c src/ui/app/loop.h \
	src/ui/app/repeats.c src/ui/app/repeats.h \
	src/ui/screens/arena_draw.c src/ui/screens/arena_draw.h \
	src/ui/screens/arena_screen.c src/ui/screens/arena_screen.h \
	src/ui/screens/entrance.c src/ui/screens/entrance.h \
	src/ui/screens/game_over.c \
	src/ui/screens/help.c \
	src/ui/screens/lobby.c src/ui/screens/lobby.h \
	src/ui/screens/profile_screen.c \
	src/ui/screens/replace_save.c \
	src/ui/screens/scoreboard.c \
	src/ui/screens/screen.h \
	src/ui/screens/settings_screen.c \
	src/ui/screens/solo_draw.c src/ui/screens/solo_draw.h \
	src/ui/screens/solo_screen.c src/ui/screens/solo_screen.h \
	src/ui/screens/title.c src/ui/screens/title.h \
	src/ui/screens/title_draw.c src/ui/screens/title_draw.h \
	src/ui/screens/title_menu.c src/ui/screens/title_menu.h \
	src/ui/screens/viewer.c src/ui/screens/viewer.h \
	src/ui/screens/watch_list.c src/ui/screens/watch_list.h \
	src/ui/widgets/controls.c src/ui/widgets/controls.h \
	src/ui/widgets/crew_table.c src/ui/widgets/crew_table.h \
	src/ui/widgets/idle_timer.c src/ui/widgets/idle_timer.h \
	src/ui/widgets/invitation.c src/ui/widgets/invitation.h \
	src/ui/widgets/labels.c src/ui/widgets/labels.h \
	src/ui/widgets/live_games.c src/ui/widgets/live_games.h \
	src/ui/widgets/look_allowance.c src/ui/widgets/look_allowance.h \
	src/ui/widgets/menu.c src/ui/widgets/menu.h \
	src/ui/widgets/name_prompt.c src/ui/widgets/name_prompt.h \
	src/ui/widgets/pause_menu.c src/ui/widgets/pause_menu.h \
	src/ui/widgets/playhead.c src/ui/widgets/playhead.h \
	src/ui/widgets/rank_text.c src/ui/widgets/rank_text.h \
	src/ui/widgets/replay_picker.c src/ui/widgets/replay_picker.h \
	src/ui/widgets/rivals_table.c src/ui/widgets/rivals_table.h \
	src/ui/widgets/room_menu.c src/ui/widgets/room_menu.h \
	src/ui/widgets/room_words.c src/ui/widgets/room_words.h \
	src/ui/widgets/score_entry.c src/ui/widgets/score_entry.h \
	src/ui/widgets/timeline.c src/ui/widgets/timeline.h \
	src/ui/widgets/title_heading.c src/ui/widgets/title_heading.h \
	src/ui/widgets/warm_up_bars.c src/ui/widgets/warm_up_bars.h \
	src/ui/widgets/whereabouts.c src/ui/widgets/whereabouts.h
