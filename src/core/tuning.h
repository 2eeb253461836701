/* The numbers that balance the game, but for each enemy's own, which are in its file. Speeds are
 * rows a tick; times are ticks. Those marked "fixed" define the game and have tests; after changing
 * any other, run `make balance`. */
#ifndef CORE_TUNING_H
#define CORE_TUNING_H

#include "base/geometry.h"
#include "base/ticks.h"

enum ship_tuning {
	SHIP_SPEED = MILLIROWS(300),
	SHIP_DRAG_PERCENT = 3, /* of that, for each link in tow */
	SHIP_MOST_DRAG_PERCENT = 30,
	SHIP_RADIUS = MILLIROWS(500),
	SHIP_REACH = MILLIROWS(1800), /* its radius toward drifters and pick-ups */
	SHIP_RELOAD = MILLISECONDS(200),
	SHIP_SPECIAL_RELOAD = MILLISECONDS(400),
	SHIP_ASTERN_RELOADS = 2,         /* the gun is so many times slower astern */
	SHIP_AIM_CONE = DEGREES(45) / 2, /* to each side, so that eight headings cover the circle */
	SHIP_AIM_RANGE = ROWS(22),
	SHIP_RECOIL = MILLISECONDS(300), /* a held key cannot turn it back into the rock it hit */
	SHIP_WRECK_TIME = SECONDS(2),
	SHIP_GUARD_TIME = SECONDS(3),
	SHIP_GUARDED_WAIT = SECONDS(10), /* how long a new ship can wait without using its guard */
	SHIP_SHIELD_GUARD_TIME = MILLISECONDS(1500),
	SHIP_ARRIVAL_CLEARANCE = ROWS(18),
	SHIPS_AT_START = 3,
	SHIPS_AT_MOST = 6,
};

enum drifter_tuning {
	/* A ship is home this near, if it has stopped or its line runs through the ring. */
	BEACON_REACH = ROWS(4),
	BEACON_CONE = DEGREES(30),
	DRIFTER_RADIUS = SHIP_RADIUS, /* so it fits wherever the ship goes, and nowhere else */
	DRIFTER_SPEED = MILLIROWS(8),
	DRIFTER_SCATTER_SPEED = MILLIROWS(350),
	DRIFTER_DRAG_PERCENT = 94,   /* of its speed, kept each tick after a scatter */
	DRIFTER_GRID_STEP = ROWS(8), /* between the positions that a wave shuffles */
	CHAIN_LINK_TICKS = 6,        /* of the ship's flight, between links */
	CHAIN_MOST_LINKS = 20,
};

enum shrike_tuning {
	SHRIKE_SENSOR_RANGE = ROWS(70),
	SHRIKE_LARGEST = 9,
	SHRIKE_RADIUS = MILLIROWS(900),
	SHRIKE_RADIUS_PER_SIZE = MILLIROWS(120),
	SHRIKE_HEALTH_PER_SIZE = 100,
	SHRIKE_KNOCKBACK = MILLIROWS(30), /* for each point of damage, while it stalks */

	SHRIKE_ENTRANCE_SPEED = MILLIROWS(650),
	SHRIKE_ENTRANCE_GAP = ROWS(5), /* by which it misses the ship */
	SHRIKE_ENTRANCE_SLANT = DEGREES(20),
	SHRIKE_LAIR_GAP = ROWS(4), /* beyond the furthest drifter */
	SHRIKE_WAIT = SECONDS(1),
	SHRIKE_FIRST_WAIT = SECONDS(4),   /* wave 1: time to read what it is */
	SHRIKE_MOULT_GROWTH = 2,          /* sizes */
	SHRIKE_MOULT_FRENZY_PERCENT = 20, /* more, for each */
	SHRIKE_SWALLOWING_MOULT = 1,      /* from which a bite eats all that it cuts off */

	SHRIKE_SPEED = MILLIROWS(150),
	SHRIKE_FRENZY_SPEED = MILLIROWS(300), /* more, at full frenzy */
	SHRIKE_FULL_FRENZY = 36000,           /* links times ticks times percent */
	SHRIKE_WHEEL_RANGE = ROWS(14),
	SHRIKE_WHEEL_ANGLE = DEGREES(82), /* off the way to its prey */
	SHRIKE_SWERVE_RANGE = ROWS(6),
	SHRIKE_SWERVE_ANGLE = DEGREES(100), /* off the way to a ship */
	SHRIKE_SPEED_PER_SIZE = MILLIROWS(5),
	SHRIKE_SPEED_PER_WAVE = MILLIROWS(2),
	SHRIKE_TOP_SPEED = MILLIROWS(700),
	SHRIKE_PATIENCE = SECONDS(65), /* into a wave; then it gains speed, so none stalls */
	FIGHT_PATIENCE = SECONDS(140),
	SHRIKE_OVERTIME_GAIN = MILLIROWS(6), /* each second */
	SHRIKE_HUNT_GAIN = MILLIROWS(14),    /* each second that it hunts the ship */
	SHRIKE_PROWL_HEADING = DEGREES(25),  /* round the world, this line passes near everything */

	SHRIKE_LUNGE_RANGE = ROWS(5),
	SHRIKE_LUNGE_WARNING = MILLISECONDS(1000),
	SHRIKE_AIM_TIME = MILLISECONDS(600), /* of the warning; then its line is set */
	SHRIKE_LUNGE_SPEED = MILLIROWS(850),
	SHRIKE_OVERSHOOT = ROWS(1),
	SHRIKE_JAWS = MILLIROWS(1400), /* its reach beyond its rim */
	SHRIKE_BITE_AHEAD = 1, /* links before its catch that a bite sets loose, with all behind */
	SHRIKE_DEEPEST_BITE = 2, /* the same, from as many moults */
	SHRIKE_REST = MILLISECONDS(500),

	SHRIKE_HOLD_TIME = MILLISECONDS(2200),
	SHRIKE_GRIP = 40,               /* damage */
	SHRIKE_GRIP_PER_RESCUE = 20,    /* of the same drifter */
	SHRIKE_OVERTIME_GRIP_EVERY = 3, /* ticks of it, for each point more */
	SHRIKE_MOST_OVERTIME_GRIP = 1000,
	SHRIKE_FEED_TIME = MILLISECONDS(2000),
	SHRIKE_FLIGHT_SPEED = MILLIROWS(400),
	SHRIKE_STARTLED_TIME = SECONDS(1), /* when it has been made to let go */
	SHRIKE_BALKED_RANGE = ROWS(24),    /* of the beacon */
	SHRIKE_BALKED_TIME = SECONDS(2),   /* when its prey has reached home */
};

enum enemy_tuning {
	ENEMY_RADIUS = MILLIROWS(650),
	ENEMY_HEALTH = 10,
	ENEMY_ARRIVAL_TIME = MILLISECONDS(800),
	ENEMY_FADE_TIME = MILLISECONDS(500), /* fixed */
	ENEMY_TURN_TIME = MILLISECONDS(500), /* fixed */
	ENEMY_SHORTEST_PERIOD = MILLISECONDS(1500),
	ENEMY_LONGEST_PERIOD = SECONDS(4),
	ENEMY_AIM_LINE = ROWS(14),     /* that a charger shows */
	ENEMY_ATTACK_RANGE = ROWS(11), /* on screen at 80x24, so its warning is seen */
};

enum shot_tuning {
	BOLT_SPEED = MILLIROWS(800), /* fixed */
	BOLT_LIFE = SECONDS(3),      /* fixed */
	BOLT_RADIUS = MILLIROWS(500),
	BOLT_DAMAGE = 10,

	PELLET_SPEED = MILLIROWS(300),
	PELLET_LIFE = MILLISECONDS(2500),
	PELLET_RADIUS = MILLIROWS(250),

	RICOCHET_SPEED = MILLIROWS(900),
	RICOCHET_LIFE = SECONDS(6),
	RICOCHET_DAMAGE = 30,
	RICOCHET_AMMO = 12,

	STORM_SPEED = MILLIROWS(600),
	STORM_DRAG_PERCENT = 93,
	STORM_LIFE = SECONDS(7),
	STORM_RADIUS = MILLIROWS(3500),
	STORM_DAMAGE = 2, /* each tick */
	STORM_AMMO = 3,

	BOMB_SPEED = MILLIROWS(450),
	BOMB_TOP_SPEED = ROWS(1),
	BOMB_LIFE = MILLISECONDS(2500),
	BOMB_RADIUS = MILLIROWS(500),
	BOMB_TRIGGER_RADIUS = MILLIROWS(1500),
	BOMB_BLAST_RADIUS = ROWS(7),
	BOMB_DAMAGE = 60,
	BOMB_AMMO = 4,

	LANCE_SPEED = MILLIROWS(1600),
	LANCE_LIFE = SECONDS(1),
	LANCE_DAMAGE = 40,
	LANCE_AMMO = 6,

	AMMO_AT_MOST = 30,
	PICKUP_RADIUS = SHIP_RADIUS,
	PICKUP_DROP_PERCENT = 6, /* of enemies shot */
	PICKUP_DROP_LIFE = SECONDS(15),

	PLANET_PULL = MILLIROWS(30), /* rows a tick, each tick, at the surface */
	PLANET_PULL_RADII = 5,       /* how far it reaches */
};

enum points_tuning {
	POINTS_DRIFTER = 100,     /* times its place in the chain */
	POINTS_DRIFTER_GAIN = 50, /* each wave */
	POINTS_DRIFTER_MOST = 600,
	POINTS_CLOSE_CALL_PERCENT = 50, /* of a chain that is banked with its hunter this near: */
	CLOSE_CALL_RANGE = ROWS(12),
	CLOSE_CALL_FRENZY_PERCENT = 70, /* and this excited */
	POINTS_FREED = 250,
	POINTS_STREAK = 5, /* times the kills in it, after every so many: */
	STREAK_STEP = 5,
	STREAK_LONGEST_PAID = 20,
	STREAK_GAP = MILLISECONDS(1500),
	POINTS_SHRIKE = 5000, /* times the fights so far */
	POINTS_ENDING = 3500, /* for each percent of the drifters saved, beyond half */
	POINTS_NO_LOSS = 250, /* times the wave */
};

enum wave_tuning {
	WAVE_TALLY_TIME = MILLISECONDS(2500),
	WAVE_FIGHT_SPREAD = ROWS(26), /* of its drifters and pick-ups */

	WAVE_FIRST_DRIFTERS = 8,
	WAVE_MOST_DRIFTERS = 12,
	WAVE_DRIFTERS_NEAREST = ROWS(10),
	WAVE_FIRST_SPREAD = ROWS(29), /* of the drifters, from the beacon */
	WAVE_HEIGHT_PERCENT = 70,
	WAVE_SPREAD_GAIN = ROWS(1),
	WAVE_WIDEST_SPREAD = ROWS(40),

	WAVE_FIRST_PACE = 60, /* percent of the enemies' listed speeds */
	WAVE_PACE_GAIN = 4,   /* each wave, up to 100 */
	WAVE_LATE_PACE_GAIN = 2,
	WAVE_TOP_PACE = 160,

	WAVE_FIRST_ENEMIES = 5, /* kept near the ship */
	WAVE_ENEMIES_GAIN = 2,  /* each wave, up to: */
	WAVE_USUAL_ENEMIES = 10,
	WAVE_FIGHT_ENEMIES = 2,     /* times the fights so far, counting this one */
	WAVE_LATE_ENEMIES_GAIN = 5, /* each wave after the ending */
	WAVE_MOST_ENEMIES = 90,
	WAVE_OVERTIME_ENEMY_EVERY = SECONDS(2),
	WAVE_RAIDER_PERCENT = 60, /* of arrivals, once there are other kinds */
	WAVE_NEWCOMER_PERCENT = 15,
	WAVE_NATIVE_PERCENT = 20,
	WAVE_REFILL_TIME = SECONDS(5), /* to replace all of them */
	WAVE_ARRIVAL_NEAREST = ROWS(17),
	WAVE_ARRIVAL_FURTHEST = ROWS(26),
	WAVE_ARRIVAL_SPREAD = DEGREES(50), /* to each side of the way to the ship */
	WAVE_AHEAD_PERCENT = 60,
	WAVE_AHEAD_CONE = DEGREES(60),
	WAVE_WITHDRAW_RANGE = ROWS(32),

	EASY_PACE_PERCENT = 80,
	EASY_CROWD_PERCENT = 70,
	HARD_PACE_PERCENT = 125,
	HARD_CROWD_PERCENT = 200,
};

enum voyage_tuning {
	LESSON_PATIENCE = SECONDS(45), /* for each step */
	LESSON_OUTGROWN = 5,           /* drifters in tow at once */
	LESSON_RAIDERS = 2,
	LESSON_RAIDER_RANGE =
		ROWS(14), /* they come from so far ahead, and leave at half as much again */

	/* Prices are in places: a chain of three has 1 + 2 + 3. */
	CARD_FIRST_PRICE = 6,
	CARD_SECOND_PRICE = 36,
	CARD_PRICE_GAIN = 10,                  /* for each later one */
	CARD_USUAL_CREDIT = 22,                /* for each wave that a game skips */
	CREDIT_PER_PLACE = 100,                /* so that a crew's share of one is not lost */
	CHOICE_FIRST_LOOK = MILLISECONDS(300), /* in which nothing can be taken */
};

enum room_tuning {
	ROOM_CALL_TIME = SECONDS(3),
	ROOM_PODIUM_TIME = SECONDS(12),
	ROOM_AWAY_DELAY = MILLISECONDS(1500), /* longer than any enemy's warning */
	ROOM_RETURN_GUARD_TIME = SECONDS(1),
	ROOM_AWAY_ORBIT = ROWS(20), /* round the beacon */
	ROOM_MOST_ENEMIES = 150,
};

enum crew_tuning {
	CREW_SPARES = 2,
	CREW_MOST_SPARES = 5,
	CREW_CHOICE_TIME = SECONDS(10),
	CREW_STAND_TIME = SECONDS(20),
	CREW_UNATTENDED_TIME = SECONDS(60), /* with nobody there, that costs a spare */
	CREW_REJOIN_TIME = SECONDS(10),     /* after a person leaves, a newcomer has little guard */
	CREW_BERTH = ROWS(3),               /* from the beacon, where ships are launched */

	CREW_DRIFTERS_PER_SHIP = 3, /* after the first */
	CREW_CROWD_PERCENT = 25,    /* of a solo game's enemies, for each ship after the first */
	CREW_CROWD_GAIN = 12,       /* each wave, up to: */
	CREW_MOST_CROWD_PERCENT = 170,
	CREW_PRICE_PERCENT = 40, /* more for cards and in armour, for each ship after the first */
	CREW_SPREAD_PER_SHIP = ROWS(1),
	CREW_SECOND_SHRIKE = 4,         /* ships */
	CREW_STAND_CROWD_PERCENT = 200, /* more in each last stand than in the one before */
	CREW_FIERCEST_STAND = 50,       /* well past ROOM_MOST_ENEMIES, and short of overflow */

	CREW_HAND_OVER_REACH = ROWS(4),
	CREW_KEEPING_TIME = SECONDS(3),
	CREW_ASSIST_PERCENT = 50,   /* of a chain's worth, among all who helped */
	CREW_GUARD_RANGE = ROWS(7), /* of a chain, within which a hit on an enemy helps it */
	CREW_DOORSTEP = ROWS(8),    /* of the beacon, within which nothing is help */
	CREW_BAIT_LINKS = 2,
	CREW_BAIT_RANGE = ROWS(12),

	POD_AIR = SECONDS(15),
	POD_SPEED = MILLIROWS(70),
	POD_THROWN_CLEAR = ROWS(14), /* of the beacon */
	POD_THROWN_SPEED = MILLIROWS(400),
	POD_THROWN_TIME = SECONDS(2), /* at most, since rock may be in the way */
	POD_SCENT = ROWS(35),         /* within which a shrike prefers it to any drifter */
	POD_FRENZY = 3,               /* in tow, it excites a shrike as so many links do */
};

enum rivals_tuning {
	RIVALS_COUNTDOWN = SECONDS(3),
	RIVALS_ROUND_TIME = SECONDS(180),
	RIVALS_LAST_STRETCH = SECONDS(30), /* in which the shrike gains speed */
	RIVALS_WAVE = 4,                   /* whose enemies, pace and points a round has */
	RIVALS_CROWD_PERCENT = 44,         /* of a solo game's enemies, for each ship */
	RIVALS_SECOND_SHRIKE = 4,          /* ships */

	RIVALS_BERTH = ROWS(6), /* from the beacon, where ships are launched */
	RIVALS_HAVEN = ROWS(10),
	RIVALS_LOITER_RANGE = ROWS(17),
	RIVALS_LOITER_TIME = SECONDS(6),
	RIVALS_LOITER_RELIEF = 2, /* ticks of it that one further out makes up for */

	RIVALS_DRIFTERS_NEAREST = ROWS(18),
	RIVALS_SPREAD = ROWS(34),
	RIVALS_SPREAD_PER_SHIP = MILLIROWS(1500),
	RIVALS_DRIFTERS = 8, /* kept adrift */
	RIVALS_DRIFTERS_PER_SHIP = 1,
	RIVALS_SUPPLY_TIME = SECONDS(5),   /* in which one can come for each ship */
	RIVALS_SUPPLY_CLEARANCE = ROWS(6), /* from any ship, shrike or other drifter */
	RIVALS_PICKUP_EVERY = SECONDS(12),
	RIVALS_PICKUP_LIFE = SECONDS(30),
	RIVALS_SHIELD_PERCENT = 40,
	RIVALS_LONGEST_CHAIN = 12,

	RIVALS_CUT_REACH = MILLIROWS(500), /* beyond the rims */
	RIVALS_SAFE_LINKS = 1,             /* too near their ship to be cut */
	RIVALS_MENDING_TIME = SECONDS(6),
	RIVALS_CLAIM_TIME = SECONDS(6), /* for which a loose link is still its finder's */
	RIVALS_STUN_TIME = MILLISECONDS(1200),
	RIVALS_STUNNED_PERCENT = 50, /* of the ship's speed */
	RIVALS_STEADY_TIME = SECONDS(5),

	RIVALS_BOUNTY = 500, /* for each link taken from the leader */
	/* Of the gap that a bank leaves, up to its worth. This sets how much a round is left to
	 * skill: more helps a latecomer, and lowers the expert's share of wins. */
	RIVALS_CATCH_UP_PERCENT = 10,
};

enum world_tuning {
	WORLD_LANE = MILLIROWS(2600), /* the least gap between two pieces of terrain */
	WORLD_BEACON_CLEARING = ROWS(8),
	WORLD_LANDMARK_DISTANCE = ROWS(15),
	WORLD_ROCK_SMALLEST = ROWS(2),
	WORLD_ROCK_LARGEST = ROWS(5),
	WORLD_ROCK_DENT_PERCENT = 38, /* how far an outline may fall short of its circle */
	WORLD_BUMPER_RADIUS = MILLIROWS(1700),
	WORLD_PLANET_SMALLEST = ROWS(4),
	WORLD_PLANET_LARGEST = MILLIROWS(6500),
	WORLD_BELT_SPACING = ROWS(17), /* between rings round the beacon */
	WORLD_BELT_HALF_WIDTH = ROWS(4),
};

#endif
