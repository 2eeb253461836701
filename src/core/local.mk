src_libcore_a_SOURCES += \
	src/core/capture.c src/core/capture.h \
	src/core/enemies/arrivals.c src/core/enemies/arrivals.h \
	src/core/enemies/chick.c src/core/enemies/chick.h \
	src/core/enemies/enemy.c src/core/enemies/enemy.h \
	src/core/enemies/fight.c src/core/enemies/fight.h \
	src/core/enemies/formation.c \
	src/core/enemies/gunner.c \
	src/core/enemies/hunt.c src/core/enemies/hunt.h \
	src/core/enemies/lancer.c \
	src/core/enemies/miner.c \
	src/core/enemies/raider.c \
	src/core/enemies/shrike.c src/core/enemies/shrike.h \
	src/core/enemies/splitter.c \
	src/core/enemies/thief.c \
	src/core/game.c src/core/game.h \
	src/core/modes/crew.c src/core/modes/crew.h \
	src/core/modes/crew_help.c src/core/modes/crew_help.h \
	src/core/modes/crew_lives.c src/core/modes/crew_lives.h \
	src/core/modes/mode.c src/core/modes/mode.h \
	src/core/modes/rivals.c \
	src/core/modes/rivals_supply.c src/core/modes/rivals_supply.h \
	src/core/modes/rivals_theft.c src/core/modes/rivals_theft.h \
	src/core/modes/warm_up.c \
	src/core/pilot/autopilot.c src/core/pilot/autopilot.h \
	src/core/pilot/course.c src/core/pilot/course.h \
	src/core/pilot/crew_tactics.c src/core/pilot/crew_tactics.h \
	src/core/pilot/rival_tactics.c src/core/pilot/rival_tactics.h \
	src/core/room/away.c src/core/room/away.h \
	src/core/room/match.c src/core/room/match.h \
	src/core/room/seat.c src/core/room/seat.h \
	src/core/schema.c src/core/schema.h \
	src/core/ship/chain.c src/core/ship/chain.h \
	src/core/ship/gun.c src/core/ship/gun.h \
	src/core/ship/pickup.c src/core/ship/pickup.h \
	src/core/ship/player.h \
	src/core/ship/pod.c src/core/ship/pod.h \
	src/core/ship/score.c src/core/ship/score.h \
	src/core/ship/ship.c src/core/ship/ship.h \
	src/core/shots/shot.c src/core/shots/shot.h \
	src/core/shots/shot_kinds.c \
	src/core/tuning.h \
	src/core/unit.c src/core/unit.h \
	src/core/voyage/cards.c src/core/voyage/cards.h \
	src/core/voyage/choice.c src/core/voyage/choice.h \
	src/core/voyage/lesson.c src/core/voyage/lesson.h \
	src/core/voyage/perk.c src/core/voyage/perk.h \
	src/core/voyage/sectors.c src/core/voyage/sectors.h \
	src/core/voyage/upgrades.c src/core/voyage/upgrades.h \
	src/core/voyage/voyage.c src/core/voyage/voyage.h \
	src/core/wave.c src/core/wave.h \
	src/core/world/grid.c src/core/world/grid.h \
	src/core/world/motion.c src/core/world/motion.h \
	src/core/world/terrain.c src/core/world/terrain.h \
	src/core/world/world.c src/core/world/world.h
