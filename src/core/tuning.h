/* The numbers that balance the game, but for each enemy's own, which are in its file. Speeds are
 * rows a tick; times are ticks. Those marked "fixed" define the game and have tests; after changing
 * any other, run `make balance`. */
#ifndef CORE_TUNING_H
#define CORE_TUNING_H

#include "base/geometry.h"
#include "base/ticks.h"

enum ship_tuning {
	SHIP_SPEED = MILLIROWS(300),
	SHIP_RADIUS = MILLIROWS(500),
	SHIP_REACH = MILLIROWS(1800), /* its radius toward drifters and pick-ups */
	SHIP_RELOAD = MILLISECONDS(200),
	SHIP_SPECIAL_RELOAD = MILLISECONDS(400),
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
	BEACON_RADIUS = MILLIROWS(2600),
	DRIFTER_RADIUS = SHIP_RADIUS, /* so it fits wherever the ship goes, and nowhere else */
	DRIFTER_SPEED = MILLIROWS(8),
	DRIFTER_SCATTER_SPEED = MILLIROWS(350),
	DRIFTER_DRAG_PERCENT = 94,   /* of its speed, kept each tick after a scatter */
	DRIFTER_GRID_STEP = ROWS(8), /* between the positions that a wave shuffles */
	CHAIN_LINK_TICKS = 7,        /* of the ship's flight, between links */
};

enum shrike_tuning {
	SHRIKE_SENSOR_RANGE = ROWS(70),
	SHRIKE_LARGEST = 9,
	SHRIKE_RADIUS = MILLIROWS(800),
	SHRIKE_RADIUS_PER_SIZE = MILLIROWS(150),
	SHRIKE_SPEED = MILLIROWS(90),
	SHRIKE_SPEED_PER_SIZE = MILLIROWS(12),
	SHRIKE_SPEED_PER_WAVE = MILLIROWS(3),
	SHRIKE_TOP_SPEED = MILLIROWS(900),
	SHRIKE_PATIENCE = SECONDS(80),       /* into a wave; then it gains speed, so none stalls */
	SHRIKE_OVERTIME_GAIN = MILLIROWS(6), /* each second */
	SHRIKE_HUNT_GAIN = MILLIROWS(14),    /* each second that it hunts the ship */
	SHRIKE_FIGHT_HUNT_GAIN = MILLIROWS(7),
	SHRIKE_SLEEP = SECONDS(4),
	SHRIKE_FIRST_SLEEP = SECONDS(14), /* wave 1: time to learn to fly */
	SHRIKE_FEED_TIME = SECONDS(3),
	SHRIKE_PROWL_HEADING = DEGREES(25), /* round the world, this line passes near everything */
	SHRIKE_START_GAP = ROWS(8),         /* beyond the furthest drifter */
	SHRIKE_HEALTH_PER_SIZE = 50,
	SHRIKE_KNOCKBACK = MILLIROWS(50), /* for each point of damage */
	SHRIKE_FIGHT_SIZE = 4,            /* at least, and one more for each fight so far */
	SHRIKE_SPINE_RANGE = ROWS(14),
	SHRIKE_SPINE_WARNING = MILLISECONDS(900),
	SHRIKE_SPINE_REST = SECONDS(3),
	SHRIKE_SPINES = 7,
};

enum enemy_tuning {
	ENEMY_RADIUS = MILLIROWS(650),
	ENEMY_HEALTH = 10,
	ENEMY_ARRIVAL_TIME = MILLISECONDS(800),
	ENEMY_FADE_TIME = MILLISECONDS(500), /* fixed */
	ENEMY_TURN_TIME = MILLISECONDS(500), /* fixed */
	ENEMY_SHORTEST_PERIOD = MILLISECONDS(1500),
	ENEMY_LONGEST_PERIOD = SECONDS(4),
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
	POINTS_DRIFTER = 100, /* times its place in the chain */
	POINTS_SHRIKE = 3000,
	POINTS_NO_LOSS = 250,     /* times the wave */
	POINTS_EXTRA_SHIP = 5000, /* for the first; each gap is this much longer than the last */
};

enum wave_tuning {
	WAVE_TALLY_TIME = SECONDS(4),
	WAVE_FIGHT_EVERY = 5,
	WAVE_SECOND_SHRIKE = 8,

	WAVE_FIRST_DRIFTERS = 4,
	WAVE_MOST_DRIFTERS = 12,
	WAVE_DRIFTERS_NEAREST = ROWS(10),
	WAVE_FIRST_SPREAD = ROWS(26), /* of the drifters, from the beacon */
	WAVE_SPREAD_GAIN = ROWS(7),
	WAVE_WIDEST_SPREAD = ROWS(64),

	WAVE_FIRST_PACE = 51, /* percent of the enemies' listed speeds */
	WAVE_PACE_GAIN = 7,   /* each wave, up to 100 */
	WAVE_LATE_PACE_GAIN = 2,
	WAVE_TOP_PACE = 160,

	WAVE_FIRST_ENEMIES = 7, /* kept near the ship */
	WAVE_ENEMIES_GAIN = 2,
	WAVE_LATE = 10, /* after it, the crowd grows faster */
	WAVE_LATE_ENEMIES_GAIN = 6,
	WAVE_MOST_ENEMIES = 90,
	WAVE_OVERTIME_ENEMY_EVERY = SECONDS(4),
	WAVE_RAIDER_PERCENT = 50, /* of arrivals, once there are other kinds */
	WAVE_NEWCOMER_PERCENT = 25,
	WAVE_REFILL_TIME = SECONDS(7), /* to replace all of them */
	WAVE_ARRIVAL_NEAREST = ROWS(24),
	WAVE_ARRIVAL_FURTHEST = ROWS(36),
	WAVE_ARRIVAL_SPREAD = DEGREES(50), /* to each side of the way to the ship */
	WAVE_AHEAD_PERCENT = 60,
	WAVE_AHEAD_CONE = DEGREES(60),
	WAVE_WITHDRAW_RANGE = ROWS(44),

	EASY_PACE_PERCENT = 80,
	EASY_CROWD_PERCENT = 70,
	HARD_PACE_PERCENT = 120,
	HARD_CROWD_PERCENT = 140,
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
	WORLD_BELT_SPACING = ROWS(22), /* between rings round the beacon */
	WORLD_BELT_HALF_WIDTH = ROWS(4),
};

#endif
