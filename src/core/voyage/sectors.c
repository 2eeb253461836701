#include "core/voyage/sectors.h"

#include <stddef.h>

#include "core/tuning.h"
#include "core/wave.h"

enum {
	ORBIT_SPEED = MILLIROWS(130),
	ORBIT_HEIGHT = ROWS(5),
	ORBIT_DESCENT = DEGREES(30), /* off a circle, from higher up */
	TIDE_WIDTH = ROWS(14),       /* to each side; the void's clearing is as much wider */
	TIDE_RATE = DEGREES(1) / 2,  /* a tick */
	BUMPER_BLAST = ROWS(6),
	BUMPER_PAY_PERCENT = 30,
};

static const struct planet *nearest_planet(const struct terrain *terrain, struct vec position)
{
	const struct planet *nearest = NULL;
	int64_t least = INT64_MAX;

	for (int32_t i = 0; i < terrain->planet_count; i++) {
		const int64_t square = vec_square(vec_offset(position, terrain->planets[i].centre));

		if (square < least) {
			least = square;
			nearest = &terrain->planets[i];
		}
	}
	return nearest;
}

static void swirl_the_drifters(struct game *game)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];
		struct body *body = &unit->body;

		/* One that has just been scattered is left to slow down first. */
		if (unit->kind != UNIT_DRIFTER || unit->state != STATE_ROAMING ||
		    body->speed > ORBIT_SPEED)
			continue;

		const struct planet *planet = nearest_planet(&game->terrain, body->position);
		if (!planet)
			return;

		const bool low =
			vec_within(body->position, planet->centre, planet->radius + ORBIT_HEIGHT);
		body->heading = angle_wrap(vec_bearing(body->position, planet->centre) +
		                           DEGREES(90) - (low ? 0 : ORBIT_DESCENT));
		body->speed = ORBIT_SPEED;
	}
}

/* In a figure of eight. */
static void move_the_beacon(struct game *game)
{
	const angle along = game->wave.ticks % FULL_TURN * TIDE_RATE;

	game->wave.beacon =
		vec_move(wave_middle(), (struct vec){vec_polar(along, TIDE_WIDTH).y,
	                                             vec_polar(2 * along, TIDE_WIDTH / 3).y});
}

static bool ring_the_bumper(const struct occasion *at)
{
	perk_blast(at, at->ship->body.position, BUMPER_BLAST);
	if (at->player->chain > 0)
		perk_pay_by_the_link(at, at->ship->body.position, BUMPER_PAY_PERCENT);
	return true;
}

#define AS_ROW(member, name, threat, pay, ...) [SECTOR_##member] = {__VA_ARGS__},

const struct sector_rules *sectors_rules(enum sector sector)
{
	static const struct sector_rules rows[SECTOR_COUNT] = {SECTORS(AS_ROW)};

	return &rows[sector];
}
