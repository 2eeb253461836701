#include "core/enemies/fight.h"

#include <stddef.h>

#include "core/enemies/chick.h"
#include "core/enemies/enemy.h"
#include "core/enemies/shrike.h"
#include "core/modes/mode.h"
#include "core/ship/chain.h"
#include "core/ship/score.h"
#include "core/ship/ship.h"
#include "core/wave.h"

enum {
	FIGHT_SIZE = 4,
	FIGHT_SIZE_GAIN = 2, /* for each earlier fight */
	FIGHT_DRIFTERS = 8,
	FIGHT_ARMOUR = 6,          /* plates, in each phase */
	FIGHT_ARMOUR_GAIN = 3,     /* for each earlier fight */
	FIGHT_MEALS_PER_PLATE = 5, /* more on its last form, for all that it has eaten */
	FIGHT_MOST_ARMOUR = 60,
	FIGHT_PHASE_HEALTH = 300,
	FIGHT_PHASE_HEALTH_GAIN = 15, /* for each earlier fight */
	FIGHT_MOST_PHASE_HEALTH = 900,
	FIGHT_HASTE_PERCENT = 10, /* likewise; it shortens the gaps between attacks */
	FIGHT_OPENING = SECONDS(1),
	FIGHT_RAGE_TIME = MILLISECONDS(2000),

	/* It keeps to an oval round the ship that fits an 80x24 screen. */
	STATION_ACROSS = ROWS(11),
	STATION_DOWN = ROWS(8),
	STATION_SPEED = MILLIROWS(420),
	POUNCE_RANGE = MILLIROWS(5000), /* it closes to this before it rears */
	CIRCLING_STEP = DEGREES(3) / 2, /* a tick */

	/* It gains on the ship, and lunges as soon as it is near. */
	CHASE_SPEED = MILLIROWS(200),
	CHASE_GAIN = MILLIROWS(80), /* each second */
	CHASE_SURGE = SECONDS(4),
	CHASE_LEASH = ROWS(14), /* beyond it, it hurries */

	FLURRY_LUNGES = 3,
	RING_THORNS = 9,
	SPIRAL_ARMS = 3,
	SPIRAL_STEP = DEGREES(23),
	SPIRAL_GAP = MILLISECONDS(300),
	SPIRAL_TIME = SECONDS(3),
	FAN_THORNS = 5,
	FAN_STEP = DEGREES(22),

	PHASES = 3,
};

static const enum tactic plans[BOSS_COUNT][PHASES] = {
	[BOSS_BUTCHER] = {TACTIC_LUNGES, TACTIC_RINGS, TACTIC_CHASE},
	[BOSS_THORN_QUEEN] = {TACTIC_BROOD, TACTIC_SPIRAL, TACTIC_FLURRY},
	[BOSS_WIDOW] = {TACTIC_FANS, TACTIC_BROOD, TACTIC_FLURRY},
};

static const struct {
	int32_t gap;  /* ticks between attacks */
	int32_t rest; /* after one */
	bool circles;
} habits[TACTIC_COUNT] = {
	[TACTIC_LUNGES] = {MILLISECONDS(1800), MILLISECONDS(1800), true},
	[TACTIC_RINGS] = {MILLISECONDS(1200), MILLISECONDS(600), false},
	[TACTIC_CHASE] = {0, MILLISECONDS(900), false},
	[TACTIC_BROOD] = {SECONDS(4), 0, false},
	[TACTIC_SPIRAL] = {MILLISECONDS(1500), 0, true},
	[TACTIC_FLURRY] = {MILLISECONDS(1500), SECONDS(2), true},
	[TACTIC_FANS] = {MILLISECONDS(1200), MILLISECONDS(1400), true},
};

static enum boss boss_of(const struct wave *wave)
{
	return (enum boss)((wave_fights(wave) - 1) % BOSS_COUNT);
}

static int32_t phase_health(const struct wave *wave)
{
	return int_min(FIGHT_PHASE_HEALTH + (wave_fights(wave) - 1) * FIGHT_PHASE_HEALTH_GAIN,
	               FIGHT_MOST_PHASE_HEALTH);
}

/* From 0. */
static int32_t phase_of(const struct wave *wave, int32_t health)
{
	const int32_t last = PHASES - 1;

	return int_clamp(last - (health - 1) / phase_health(wave), 0, last);
}

static enum tactic tactic_of(const struct wave *wave, int32_t health)
{
	return plans[boss_of(wave)][phase_of(wave, health)];
}

static bool shielded(const struct game *game, const struct unit *shrike)
{
	return game->wave.armour > 0 || shrike->state == STATE_RAGING ||
	       unit_count(game, UNIT_CHICK) > 0;
}

static void put_on_armour(struct game *game)
{
	struct wave *wave = &game->wave;
	const int32_t meals = boss_of(wave) == BOSS_WIDOW ? game->eaten / mode_crew_size(game) : 0;
	const int32_t plates = FIGHT_ARMOUR + (wave_fights(wave) - 1) * FIGHT_ARMOUR_GAIN +
	                       meals / FIGHT_MEALS_PER_PLATE;

	wave->full_armour =
		int_percent(int_min(plates, FIGHT_MOST_ARMOUR), mode_price_percent(game));
	wave->armour = wave->full_armour;
	wave->hunt = HUNT_DRIFTERS;
}

void fight_arm(struct game *game, struct unit *shrike)
{
	shrike_resize(game, shrike, FIGHT_SIZE + (wave_fights(&game->wave) - 1) * FIGHT_SIZE_GAIN);
	shrike->health = PHASES * phase_health(&game->wave);
	put_on_armour(game);
}

static struct unit *the_shrike(struct game *game)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind == UNIT_SHRIKE &&
		    game->units[slot].state != STATE_FADING)
			return &game->units[slot];
	return NULL;
}

void fight_strike(struct game *game, int32_t player, int32_t links)
{
	struct wave *wave = &game->wave;
	struct unit *shrike = wave->armour > 0 ? the_shrike(game) : NULL;
	const int32_t blow = scene_plates_struck(links);
	const int32_t plates = int_min(blow, wave->armour);

	if (!shrike)
		return;
	wave->armour -= plates;
	/* What is left of the blow wounds it, but never ends the phase. */
	shrike->health -= int_min((blow - plates) * BOLT_DAMAGE,
	                          (shrike->health - 1) % phase_health(wave) / 2);
	game_report(game, (struct event){EVENT_STRUCK, shrike->body.position, player, plates, 0});
}

/* The flash brings home what is in tow, and the rest of the drifters get away. One mistake in what
 * follows is forgiven. */
static void crack(struct game *game, struct unit *shrike)
{
	for (int32_t player = 1; player <= game->player_count; player++) {
		chain_bank(game, player);
		game_player(game, player)->shield = true;
	}
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		if (game->units[slot].kind != UNIT_DRIFTER)
			continue;
		unit_remove(&game->units[slot]);
		count_down(&game->wave.drifters);
	}
	game->wave.hunt = HUNT_SHIPS;
	if (!shrike)
		return;
	unit_enter(shrike, STATE_WAITING);
	shrike->frenzy = 0;
	shrike->target = (struct handle){0};
	game_report(game, (struct event){.kind = EVENT_CRACKED, .position = shrike->body.position});
}

void fight_step(struct game *game)
{
	if (game->wave.hunt != HUNT_DRIFTERS)
		return;
	if (game->wave.armour == 0 || !the_shrike(game))
		crack(game, the_shrike(game));
	else if (unit_count(game, UNIT_DRIFTER) == 0)
		wave_add_drifters(game, FIGHT_DRIFTERS + mode_crew_size(game) - 1,
		                  (mode_crew_size(game) - 1) * CREW_SPREAD_PER_SHIP);
}

struct scene_fight fight_describe(const struct game *game, const struct unit *shrike)
{
	const struct wave *wave = &game->wave;
	const int32_t health = shrike ? shrike->health : 0;
	const int32_t whole = PHASES * phase_health(wave);

	return (struct scene_fight){
		.boss = boss_of(wave),
		.tactic = tactic_of(wave, health),
		.phase = phase_of(wave, health) + 1,
		.phases = PHASES,
		.health_percent = int_min((100 * health + whole - 1) / whole, 100),
		.shielded = shrike && shielded(game, shrike),
		.armour = wave->armour,
		.full_armour = wave->full_armour,
	};
}

static void keep_station(const struct game *game, struct unit *shrike, angle step)
{
	const struct vec position = shrike->body.position;
	const struct vec ship = ship_nearest(game, position)->body.position;
	struct vec offset = vec_offset(ship, position);

	/* On the oval stretched to a circle, so that standing still is a fixed point. */
	offset.y = (fixed)((int64_t)offset.y * STATION_ACROSS / STATION_DOWN);
	const angle around = vec_heading(offset) + step;
	const struct vec station = vec_move(ship, (struct vec){vec_polar(around, STATION_ACROSS).x,
	                                                       vec_polar(around, STATION_DOWN).y});

	shrike_fly(shrike, vec_bearing(position, station),
	           int_min(vec_distance(position, station), STATION_SPEED));
}

static void chase(const struct game *game, struct unit *shrike)
{
	const fixed speed = CHASE_SPEED + int_min(shrike->state_ticks, CHASE_SURGE) * CHASE_GAIN /
	                                          TICKS_PER_SECOND;

	shrike_fly(shrike, enemy_bearing_to_ship(game, shrike),
	           enemy_sees_ship(game, shrike, CHASE_LEASH)
	                   ? int_percent(speed, wave_difficulty_pace(game->setup.difficulty))
	                   : int_max(speed, STATION_SPEED));
}

static int32_t gap_before_attack(const struct game *game, enum tactic tactic)
{
	const int32_t haste = wave_difficulty_pace(game->setup.difficulty) +
	                      (wave_fights(&game->wave) - 1) * FIGHT_HASTE_PERCENT;

	return habits[tactic].gap * 100 / haste;
}

static void aim_at_the_ship(const struct game *game, struct unit *shrike)
{
	shrike_rear(shrike, &ship_nearest(game, shrike->body.position)->body);
	count_up(&shrike->count, 1);
}

static void pounce(const struct game *game, struct unit *shrike)
{
	if (enemy_sees_ship(game, shrike, POUNCE_RANGE))
		aim_at_the_ship(game, shrike);
	else
		shrike_fly(shrike, enemy_bearing_to_ship(game, shrike), STATION_SPEED);
}

static void manoeuvre(struct game *game, struct unit *shrike, enum tactic tactic)
{
	if (tactic == TACTIC_CHASE) {
		if (enemy_sees_ship(game, shrike, POUNCE_RANGE))
			aim_at_the_ship(game, shrike);
		else
			chase(game, shrike);
		return;
	}
	/* A new brood comes only after the last has been dead for a while. */
	if (tactic == TACTIC_BROOD && shielded(game, shrike))
		shrike->state_ticks = 0;

	const bool due = shrike->state_ticks >= gap_before_attack(game, tactic) ||
	                 (tactic == TACTIC_BROOD && shrike->count == 0);
	if (due && (tactic == TACTIC_LUNGES || tactic == TACTIC_FLURRY))
		pounce(game, shrike);
	else if (due && enemy_sees_ship(game, shrike, STATION_ACROSS + ROWS(1)))
		unit_enter(shrike, STATE_BRISTLING);
	else
		keep_station(game, shrike,
		             habits[tactic].circles
		                     ? (shrike->count % 2 ? CIRCLING_STEP : -CIRCLING_STEP)
		                     : 0);
}

static void throw_thorns(struct game *game, const struct unit *shrike, angle first, angle step,
                         int32_t count)
{
	for (int32_t i = 0; i < count; i++)
		shot_fire(game, SHOT_PELLET, shrike, first + i * step);
}

static void bristle(struct game *game, struct unit *shrike, enum tactic tactic)
{
	const int32_t ticks = shrike->state_ticks - FIGHT_BRISTLE_TIME;
	const angle at_ship = enemy_bearing_to_ship(game, shrike);

	if (ticks < 0)
		return;
	if (tactic == TACTIC_SPIRAL && ticks < SPIRAL_TIME) {
		if (ticks % SPIRAL_GAP == 0)
			throw_thorns(game, shrike, at_ship + ticks / SPIRAL_GAP * SPIRAL_STEP,
			             FULL_TURN / SPIRAL_ARMS, SPIRAL_ARMS);
		return;
	}
	if (tactic == TACTIC_RINGS)
		throw_thorns(game, shrike, at_ship, FULL_TURN / RING_THORNS, RING_THORNS);
	else if (tactic == TACTIC_FANS)
		throw_thorns(game, shrike, at_ship - FAN_THORNS / 2 * FAN_STEP, FAN_STEP,
		             FAN_THORNS);
	else if (tactic == TACTIC_BROOD)
		chick_hatch(game, shrike);
	count_up(&shrike->count, 1);
	unit_enter(shrike, STATE_RESTING);
}

void fight_act(struct game *game, struct unit *shrike)
{
	const enum tactic tactic = tactic_of(&game->wave, shrike->health);

	switch (shrike->state) {
	case STATE_WAITING:
	case STATE_RAGING:
		if (shrike->state_ticks >=
		    (shrike->state == STATE_RAGING ? FIGHT_RAGE_TIME : FIGHT_OPENING))
			unit_enter(shrike, STATE_ROAMING);
		break;
	case STATE_WARNING:
	case STATE_ATTACKING:
		shrike_lunge(shrike);
		break;
	case STATE_BRISTLING:
		bristle(game, shrike, tactic);
		break;
	case STATE_RESTING:
		if (tactic == TACTIC_FLURRY && shrike->count % FLURRY_LUNGES != 0)
			aim_at_the_ship(game, shrike);
		else if (shrike->state_ticks >= habits[tactic].rest)
			unit_enter(shrike, STATE_ROAMING);
		break;
	case STATE_ROAMING:
		manoeuvre(game, shrike, tactic);
		break;
	default:
		unit_enter(shrike, STATE_ROAMING);
	}
}

void fight_hurt(struct game *game, struct unit *shrike, struct blow blow)
{
	const int32_t phase = phase_of(&game->wave, shrike->health);

	if (game->wave.hunt == HUNT_DRIFTERS || shielded(game, shrike) ||
	    shrike->pain > FIGHT_MOST_PAIN)
		return;
	shrike->pain += blow.damage;
	enemy_hurt(game, shrike, blow);
	/* The first fight's worth has been paid as any enemy's is. */
	if (shrike->state == STATE_FADING && blow.owner != NOBODY && wave_fights(&game->wave) > 1)
		score_award(game,
		            (struct event){
				    EVENT_POINTS,
				    vec_move(shrike->body.position, (struct vec){0, ROWS(2)}),
				    blow.owner, 0, (wave_fights(&game->wave) - 1) * POINTS_SHRIKE});
	if (shrike->state != STATE_FADING && phase_of(&game->wave, shrike->health) != phase) {
		unit_enter(shrike, STATE_RAGING);
		shrike->count = 0;
		put_on_armour(game);
		game_report(game, (struct event){.kind = EVENT_SHRIKE_RAGED,
		                                 .position = shrike->body.position});
	}
}
