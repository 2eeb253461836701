#include "core/fields.h"

#include <string.h>

_Static_assert(sizeof(enum unit_kind) == sizeof(uint32_t), "fields hold enums in 32 bits");

enum {
	MOST_SPEED = ROWS(4),
	MOST_RADIUS = ROWS(16),
	MOST_SMALL_COUNT = 9999,
};

/* clang-format off */
#define AT(member) offsetof(RECORD, member), sizeof(((RECORD *)0)->member)
#define NUMBER(name, member, lowest, highest) {name, AT(member), lowest, highest, NULL}
#define COUNT(name, member) NUMBER(name, member, 0, MAX_COUNT)
#define SMALL(name, member) NUMBER(name, member, 0, MOST_SMALL_COUNT)
#define FLAG(name, member) NUMBER(name, member, 0, 1)
#define ANGLE(name, member) NUMBER(name, member, 0, FULL_TURN - 1)
#define NAMED(name, member, lowest, count, namer) {name, AT(member), lowest, (count) - 1, namer}
#define X(name, member) NUMBER(name, member, 0, WORLD_WIDTH - 1)
#define Y(name, member) NUMBER(name, member, 0, WORLD_HEIGHT - 1)
#define BODY \
	X("x", body.position.x), Y("y", body.position.y), ANGLE("heading", body.heading), \
	NUMBER("speed", body.speed, 0, MOST_SPEED), NUMBER("radius", body.radius, 1, MOST_RADIUS)
#define TABLE(list) {list, sizeof(list) / sizeof((list)[0])}

#define RECORD struct game
static const struct field game_list[] = {
	NUMBER("seed", setup.seed, 0, UINT32_MAX),
	NAMED("difficulty", setup.difficulty, 0, DIFFICULTY_COUNT, difficulty_name),
	NUMBER("first-wave", setup.first_wave, 1, MAX_WAVE),
	NUMBER("random", rng.state, 0, UINT32_MAX),
	COUNT("ticks", ticks),
	COUNT("generation", generation),
	NUMBER("ship-slot", ship.slot, 0, MAX_UNITS - 1),
	COUNT("ship-generation", ship.generation),
	COUNT("score", player.score),
	SMALL("ships", player.ships),
	SMALL("extra-ships", player.extra_ships),
	SMALL("ammo-ricochet", player.ammo[SHOT_RICOCHET]),
	SMALL("ammo-storm", player.ammo[SHOT_STORM]),
	SMALL("ammo-bomb", player.ammo[SHOT_BOMB]),
	SMALL("ammo-lance", player.ammo[SHOT_LANCE]),
	NAMED("special", player.special, 0, SHOT_KIND_COUNT, shot_kind_name),
	FLAG("shield", player.shield),
	SMALL("guard", player.guard),
	NUMBER("chain", player.chain, 0, MAX_UNITS),
	NAMED("lost-to", player.lost_to, 0, UNIT_KIND_COUNT, unit_kind_name),
	COUNT("rescued", player.rescued),
	COUNT("eaten", player.eaten),
	COUNT("kills", player.kills),
	SMALL("best-chain", player.best_chain),
	SMALL("reload", helm.reload),
	SMALL("special-reload", helm.special_reload),
	FLAG("trigger", helm.trigger),
	FLAG("special-trigger", helm.special_trigger),
	SMALL("recoil", helm.recoil),
	ANGLE("blocked", helm.blocked),
	NUMBER("trail-newest", trail.newest, 0, TRAIL_LENGTH - 1),
	NUMBER("wave", wave.number, 1, MAX_WAVE),
	NAMED("field", wave.field, 0, FIELD_KIND_COUNT, field_kind_name),
	FLAG("fight", wave.fight),
	NAMED("phase", wave.phase, 0, PHASE_COUNT, phase_name),
	COUNT("phase-ticks", wave.ticks),
	COUNT("hunt-ticks", wave.hunt_ticks),
	FLAG("caught", wave.caught),
	SMALL("wave-drifters", wave.drifters),
	COUNT("wave-rescued", wave.rescued),
	COUNT("wave-eaten", wave.eaten),
	COUNT("wave-bonus", wave.bonus),
	X("beacon-x", wave.beacon.x),
	Y("beacon-y", wave.beacon.y),
	NUMBER("first-shrike-size", shrike_sizes[0], 1, 99),
	NUMBER("second-shrike-size", shrike_sizes[1], 1, 99),
};
#undef RECORD

#define RECORD struct unit
static const struct field unit_list[] = {
	NAMED("kind", kind, UNIT_NONE + 1, UNIT_KIND_COUNT, unit_kind_name),
	NUMBER("generation", generation, 1, MAX_COUNT),
	NAMED("state", state, 0, STATE_COUNT, unit_state_name),
	COUNT("state-ticks", state_ticks),
	BODY,
	SMALL("health", health),
	SMALL("period", period),
	SMALL("timer", timer),
	SMALL("turn-ticks", turn_ticks),
	ANGLE("turn-goal", turn_goal),
	NUMBER("target-slot", target.slot, 0, MAX_UNITS - 1),
	COUNT("target-generation", target.generation),
	NUMBER("place", place, 0, MAX_UNITS),
	NUMBER("lag", lag, 0, TRAIL_LENGTH - 1),
	NUMBER("size", size, 0, 99),
	NAMED("cargo", cargo, 0, SHOT_KIND_COUNT, shot_kind_name),
	COUNT("pierced-by", pierced_by),
};
#undef RECORD

#define RECORD struct shot
static const struct field shot_list[] = {
	NAMED("kind", kind, SHOT_NONE + 1, SHOT_KIND_COUNT, shot_kind_name),
	NUMBER("generation", generation, 1, MAX_COUNT),
	NAMED("source", source, 0, UNIT_KIND_COUNT, unit_kind_name),
	BODY,
	SMALL("life", life),
};
#undef RECORD

#define RECORD struct planet
static const struct field planet_list[] = {
	X("x", centre.x),
	Y("y", centre.y),
	NUMBER("radius", radius, 1, MOST_RADIUS),
};
#undef RECORD

#define RECORD struct vec
static const struct field point_list[] = {X("x", x), Y("y", y)};
#undef RECORD
/* clang-format on */

_Static_assert(sizeof game_list / sizeof game_list[0] <= FIELDS_PER_TABLE, "too many fields");

const struct field_table game_fields = TABLE(game_list);
const struct field_table unit_fields = TABLE(unit_list);
const struct field_table shot_fields = TABLE(shot_list);
const struct field_table planet_fields = TABLE(planet_list);
const struct field_table point_fields = TABLE(point_list);

/* No field is ever negative, so all that are not flags can be read as unsigned. */
int64_t fields_get(const void *record, const struct field *field)
{
	const void *at = (const char *)record + field->offset;
	uint32_t word;

	if (field->size == sizeof(bool))
		return *(const bool *)at;
	memcpy(&word, at, sizeof word);
	return word;
}

void fields_set(void *record, const struct field *field, int64_t value)
{
	void *at = (char *)record + field->offset;
	const uint32_t word = (uint32_t)value;

	if (field->size == sizeof(bool))
		*(bool *)at = value != 0;
	else
		memcpy(at, &word, sizeof word);
}

static const char *unit_inconsistency(const struct game *game, const struct unit *unit)
{
	const bool passing = unit->state == STATE_FADING || unit->state == STATE_ARRIVING;

	if (unit->kind == UNIT_SHIP && (unit != &game->units[game->ship.slot] || passing))
		return "a ship that is not the player's";
	if (unit->kind == UNIT_SHRIKE && (unit->place >= MAX_SHRIKES || unit->size == 0))
		return "a shrike with no size or place";
	if (unit->kind == UNIT_AMMO && unit->cargo < SHOT_FIRST_SPECIAL)
		return "a pick-up with no special in it";
	if (unit->kind == UNIT_DRIFTER && unit->state != STATE_ROAMING &&
	    unit->state != STATE_TOWED)
		return "a drifter that is neither adrift nor in tow";
	if (unit->state == STATE_TOWED && (unit->place == 0 || unit->place > game->player.chain))
		return "a drifter outside its chain";
	return NULL;
}

const char *fields_inconsistency(const struct game *game)
{
	const struct unit *ship = &game->units[game->ship.slot];
	int32_t towed = 0;

	if (ship->kind != UNIT_SHIP || !unit_is(ship, game->ship))
		return "no ship";
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *unit = &game->units[slot];
		const char *fault = unit_inconsistency(game, unit);

		if (fault)
			return fault;
		towed += unit->kind == UNIT_DRIFTER && unit->state == STATE_TOWED;
	}
	if (towed != game->player.chain)
		return "a chain of the wrong length";
	return towed > 0 && game->wave.phase == PHASE_TALLY ? "a chain after the wave's end" : NULL;
}

/* FNV-1a, taking a whole value at each step. */
static uint64_t mix(uint64_t hash, int64_t value)
{
	return (hash ^ (uint64_t)value) * UINT64_C(0x100000001b3);
}

static uint64_t mix_record(uint64_t hash, const void *record, const struct field_table *table)
{
	for (size_t i = 0; i < table->count; i++)
		hash = mix(hash, fields_get(record, &table->fields[i]));
	return hash;
}

uint64_t fields_hash(const struct game *game)
{
	uint64_t hash = mix_record(UINT64_C(0xcbf29ce484222325), game, &game_fields);

	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind != UNIT_NONE)
			hash = mix_record(mix(hash, slot), &game->units[slot], &unit_fields);
	for (int32_t slot = 0; slot < game->shot_slots; slot++)
		if (game->shots[slot].kind != SHOT_NONE)
			hash = mix_record(mix(hash, slot), &game->shots[slot], &shot_fields);
	for (int32_t i = 0; i < TRAIL_LENGTH; i++)
		hash = mix_record(hash, &game->trail.points[i], &point_fields);
	for (int32_t i = 0; i < game->terrain.planet_count; i++)
		hash = mix_record(hash, &game->terrain.planets[i], &planet_fields);
	for (int32_t row = 0; row < WORLD_ROWS; row++)
		for (int32_t column = 0; column < WORLD_COLUMNS; column++)
			hash = mix(hash, game->terrain.cells[row][column]);
	return hash;
}
