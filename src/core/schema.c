#include "core/schema.h"

#include <string.h>

_Static_assert(sizeof(enum unit_kind) == sizeof(uint32_t), "properties hold enums in 32 bits");

enum {
	MOST_SPEED = ROWS(4),
	MOST_RADIUS = ROWS(16),
	MOST_SMALL_COUNT = 9999,
};

static int64_t zero(const void *record, const struct property *property)
{
	(void)record;
	(void)property;
	return 0;
}

static int64_t damage_of_its_kind(const void *shot, const struct property *property)
{
	(void)property;
	return shot_rules(((const struct shot *)shot)->kind)->damage;
}

/* clang-format off */
#define AT(member) offsetof(RECORD, member), sizeof(((RECORD *)0)->member)
#define OPTIONAL(name, member, lowest, highest, by_default) \
	{name, AT(member), lowest, highest, NULL, by_default}
#define NUMBER(name, member, lowest, highest) OPTIONAL(name, member, lowest, highest, NULL)
#define ZERO(name, member, highest) OPTIONAL(name, member, 0, highest, zero)
#define FIRST(name, member, count, namer) {name, AT(member), 0, (count) - 1, namer, zero}
#define COUNT(name, member) NUMBER(name, member, 0, MAX_COUNT)
#define SMALL(name, member) NUMBER(name, member, 0, MOST_SMALL_COUNT)
#define FLAG(name, member) NUMBER(name, member, 0, 1)
#define ANGLE(name, member) NUMBER(name, member, 0, FULL_TURN - 1)
#define NAMED(name, member, lowest, count, namer) \
	{name, AT(member), lowest, (count) - 1, namer, NULL}
#define X(name, member) NUMBER(name, member, 0, WORLD_WIDTH - 1)
#define Y(name, member) NUMBER(name, member, 0, WORLD_HEIGHT - 1)
#define OWNER NUMBER("owner", owner, NOBODY, MAX_PLAYERS)
#define BODY \
	X("x", body.position.x), Y("y", body.position.y), ANGLE("heading", body.heading), \
	NUMBER("speed", body.speed, 0, MOST_SPEED), NUMBER("radius", body.radius, 1, MOST_RADIUS)
#define TABLE(list) {list, sizeof(list) / sizeof((list)[0])}

#define RECORD struct game
static const struct property game_list[] = {
	NUMBER("seed", setup.seed, 0, UINT32_MAX),
	NAMED("difficulty", setup.difficulty, 0, DIFFICULTY_COUNT, difficulty_name),
	NUMBER("first-wave", setup.first_wave, 1, MAX_WAVE),
	NUMBER("random", rng.state, 0, UINT32_MAX),
	COUNT("ticks", ticks),
	COUNT("generation", generation),
	COUNT("eaten", eaten),
	NUMBER("wave", wave.number, 1, MAX_WAVE),
	NAMED("field", wave.field, 0, FIELD_KIND_COUNT, field_kind_name),
	NAMED("wave-kind", wave.kind, 0, WAVE_KIND_COUNT, wave_kind_name),
	NAMED("phase", wave.phase, 0, PHASE_COUNT, phase_name),
	COUNT("phase-ticks", wave.ticks),
	COUNT("hunt-ticks", wave.hunt_ticks),
	NAMED("hunt", wave.hunt, 0, HUNT_COUNT, hunt_name),
	COUNT("wave-drifters", wave.drifters),
	COUNT("wave-rescued", wave.rescued),
	COUNT("wave-eaten", wave.eaten),
	COUNT("wave-bonus", wave.bonus),
	X("beacon-x", wave.beacon.x),
	Y("beacon-y", wave.beacon.y),
	NUMBER("first-shrike-size", shrike_sizes[0], 1, 99),
	NUMBER("second-shrike-size", shrike_sizes[1], 1, 99),
	ZERO("armour", wave.armour, MOST_SMALL_COUNT),
	ZERO("full-armour", wave.full_armour, MOST_SMALL_COUNT),
	FIRST("lesson", wave.lesson, LESSON_COUNT, lesson_name),
	ZERO("learnt", wave.learnt, (1 << LESSON_COUNT) - 1),
	ZERO("lesson-ticks", wave.lesson_ticks, MAX_COUNT),
	FIRST("hull", setup.hull, HULL_COUNT, hull_name),
	FIRST("sector", voyage.sector, SECTOR_COUNT, sector_name),
	FIRST("route-1", voyage.route[0], SECTOR_COUNT, sector_name),
	FIRST("route-2", voyage.route[1], SECTOR_COUNT, sector_name),
	FIRST("route-3", voyage.route[2], SECTOR_COUNT, sector_name),
	ZERO("moults", voyage.moults, MAX_WAVE),
	ZERO("credit", voyage.credit, MAX_COUNT),
	ZERO("free-cards", voyage.free_cards, MAX_UPGRADES),
	ZERO("saved", voyage.saved, MAX_COUNT),
	ZERO("won", voyage.won, 1),
	ZERO("final-percent", voyage.final_percent, 100),
};
#undef RECORD

#define RECORD struct player
static const struct property player_list[] = {
	NUMBER("ship-slot", ship.slot, 0, MAX_UNITS - 1),
	COUNT("ship-generation", ship.generation),
	COUNT("score", score),
	SMALL("ships", ships),
	SMALL("ammo-ricochet", ammo[SHOT_RICOCHET]),
	SMALL("ammo-storm", ammo[SHOT_STORM]),
	SMALL("ammo-bomb", ammo[SHOT_BOMB]),
	SMALL("ammo-lance", ammo[SHOT_LANCE]),
	NAMED("special", special, 0, SHOT_KIND_COUNT, shot_kind_name),
	FLAG("shield", shield),
	SMALL("guard", guard),
	NUMBER("chain", chain, 0, MAX_UNITS),
	NAMED("lost-to", lost_to, 0, UNIT_KIND_COUNT, unit_kind_name),
	COUNT("rescued", rescued),
	COUNT("kills", kills),
	SMALL("best-chain", best_chain),
	COUNT("streak", streak),
	SMALL("streak-ticks", streak_ticks),
	FLAG("astern", helm.astern),
	SMALL("reload", helm.reload),
	SMALL("special-reload", helm.special_reload),
	FLAG("trigger", helm.trigger),
	FLAG("special-trigger", helm.special_trigger),
	SMALL("recoil", helm.recoil),
	ANGLE("blocked", helm.blocked),
	NUMBER("trail-newest", trail.newest, 0, TRAIL_LENGTH - 1),
	FIRST("upgrade-1", upgrades[0], UPGRADE_COUNT, upgrade_name),
	FIRST("upgrade-2", upgrades[1], UPGRADE_COUNT, upgrade_name),
	FIRST("upgrade-3", upgrades[2], UPGRADE_COUNT, upgrade_name),
	FIRST("upgrade-4", upgrades[3], UPGRADE_COUNT, upgrade_name),
	FIRST("upgrade-5", upgrades[4], UPGRADE_COUNT, upgrade_name),
	FIRST("upgrade-6", upgrades[5], UPGRADE_COUNT, upgrade_name),
	FIRST("upgrade-7", upgrades[6], UPGRADE_COUNT, upgrade_name),
	ZERO("sector-rest", rests[0], MOST_SMALL_COUNT),
	ZERO("hull-rest", rests[1], MOST_SMALL_COUNT),
	ZERO("rest-1", rests[2], MOST_SMALL_COUNT),
	ZERO("rest-2", rests[3], MOST_SMALL_COUNT),
	ZERO("rest-3", rests[4], MOST_SMALL_COUNT),
	ZERO("rest-4", rests[5], MOST_SMALL_COUNT),
	ZERO("rest-5", rests[6], MOST_SMALL_COUNT),
	ZERO("rest-6", rests[7], MOST_SMALL_COUNT),
	ZERO("rest-7", rests[8], MOST_SMALL_COUNT),
	ZERO("cursor", cursor, CARDS_DEALT - 1),
	ZERO("decided", decided, 1),
};
#undef RECORD

#define RECORD struct unit
static const struct property unit_list[] = {
	NAMED("kind", kind, UNIT_NONE + 1, UNIT_KIND_COUNT, unit_kind_name),
	NUMBER("generation", generation, 1, MAX_COUNT),
	OWNER,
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
	NUMBER("link", link, 0, MAX_UNITS),
	NUMBER("sibling", sibling, 0, MAX_UNITS),
	NUMBER("lag", lag, 0, TRAIL_LENGTH - 1),
	NUMBER("size", size, 0, 99),
	SMALL("grip", grip),
	COUNT("frenzy", frenzy),
	SMALL("pain", pain),
	COUNT("count", count),
	NAMED("cargo", cargo, 0, SHOT_KIND_COUNT, shot_kind_name),
	COUNT("pierced-by", pierced_by),
};
#undef RECORD

#define RECORD struct shot
static const struct property shot_list[] = {
	NAMED("kind", kind, SHOT_NONE + 1, SHOT_KIND_COUNT, shot_kind_name),
	NUMBER("generation", generation, 1, MAX_COUNT),
	NAMED("source", source, 0, UNIT_KIND_COUNT, unit_kind_name),
	OWNER,
	BODY,
	SMALL("life", life),
	OPTIONAL("damage", damage, 0, MOST_SMALL_COUNT, damage_of_its_kind),
};
#undef RECORD

#define RECORD struct planet
static const struct property planet_list[] = {
	X("x", centre.x),
	Y("y", centre.y),
	NUMBER("radius", radius, 1, MOST_RADIUS),
};
#undef RECORD

#define RECORD struct vec
static const struct property point_list[] = {X("x", x), Y("y", y)};
#undef RECORD

#define RECORD struct game
static const struct property arena_game_list[] = {
	NAMED("rules", rules, 0, RULES_COUNT, rules_name),
	COUNT("score", score),
	SMALL("spares", crew.spares),
	SMALL("stand", crew.stand),
	COUNT("stands", crew.stands),
	COUNT("unattended", crew.unattended),
	COUNT("debts", crew.debts),
	X("left-x", crew.left_at.x),
	Y("left-y", crew.left_at.y),
	SMALL("left-air", crew.left_air),
	NUMBER("left-tower", crew.left_tower, NOBODY, MAX_PLAYERS),
	FLAG("yielded-ship", crew.yielded_ship),
	SMALL("just-left", crew.just_left),
	SMALL("largest", crew.largest),
	SMALL("starts-in", starts_in),
	NUMBER("leader", leader, NOBODY, MAX_PLAYERS),
	COUNT("top-score", top_score),
};
#undef RECORD

#define RECORD struct pilot
static const struct property arena_pilot_list[] = {
	NAMED("seat", seat, 0, SEAT_COUNT, seat_name),
	NAMED("call", call, 0, CALL_COUNT, call_name),
	SMALL("call-ticks", call_ticks),
	FLAG("absent", absent),
	COUNT("absence", absence),
	COUNT("wrecks", wrecks),
	COUNT("assists", assists),
	COUNT("saves", saves),
	COUNT("stolen", stolen),
	COUNT("robbed", robbed),
	NUMBER("pod-slot", pod.slot, 0, MAX_UNITS - 1),
	COUNT("pod-generation", pod.generation),
	SMALL("air", air),
	FLAG("sat-out", sat_out),
	SMALL("helpers", helpers),
	SMALL("keeping", keeping),
	SMALL("stun", stun),
	SMALL("steady", steady),
	SMALL("mending", mending),
	SMALL("loiter", loiter),
	FLAG("won", won),
};
#undef RECORD

#define RECORD struct unit
static const struct property arena_unit_list[] = {
	NUMBER("passenger", passenger, NOBODY, MAX_PLAYERS),
	NUMBER("finder", finder, NOBODY, DEPARTED),
	NUMBER("bounty", bounty, NOBODY, DEPARTED),
};
#undef RECORD
/* clang-format on */

const struct schema game_schema = TABLE(game_list);
const struct schema player_schema = TABLE(player_list);
const struct schema unit_schema = TABLE(unit_list);
const struct schema shot_schema = TABLE(shot_list);
const struct schema planet_schema = TABLE(planet_list);
const struct schema point_schema = TABLE(point_list);
const struct schema arena_game_schema = TABLE(arena_game_list);
const struct schema arena_pilot_schema = TABLE(arena_pilot_list);
const struct schema arena_unit_schema = TABLE(arena_unit_list);

/* No property is ever negative, so all that are not flags can be read as unsigned. */
int64_t schema_get(const void *record, const struct property *property)
{
	const void *at = (const char *)record + property->offset;
	uint32_t word;

	if (property->size == sizeof(bool))
		return *(const bool *)at;
	memcpy(&word, at, sizeof word);
	return word;
}

bool schema_is_default(const void *record, const struct property *property)
{
	return property->by_default &&
	       schema_get(record, property) == property->by_default(record, property);
}

void schema_set(void *record, const struct property *property, int64_t value)
{
	void *at = (char *)record + property->offset;
	const uint32_t word = (uint32_t)value;

	if (property->size == sizeof(bool))
		*(bool *)at = value != 0;
	else
		memcpy(at, &word, sizeof word);
}

static const char *owner_inconsistency(const struct game *game, const struct unit *unit)
{
	const bool passing =
		unit->state != STATE_WRECKED && unit->state != STATE_AWAY && !unit_solid(unit);

	if (unit->kind != UNIT_SHIP && unit->state != STATE_TOWED)
		return unit->owner != NOBODY ? "an owner for what nobody flies or tows" : NULL;

	const struct player *owner = unit->owner != NOBODY && unit->owner <= game->player_count
	                                     ? &game->players[unit->owner - 1]
	                                     : NULL;
	if (unit->kind == UNIT_SHIP &&
	    (!owner || unit != &game->units[owner->ship.slot] || passing))
		return "a ship that is not a player's";
	if (unit->kind == UNIT_POD)
		return owner ? NULL : "a pod in tow behind nobody";
	if (unit->state == STATE_TOWED &&
	    (unit->kind != UNIT_DRIFTER || !owner || unit->link == 0 || unit->link > owner->chain))
		return "a drifter outside its chain";
	return NULL;
}

static const char *unit_inconsistency(const struct game *game, const struct unit *unit)
{
	if (unit->kind == UNIT_SHRIKE && (unit->sibling >= MAX_SHRIKES || unit->size == 0))
		return "a shrike with no size or number";
	if (unit->kind == UNIT_POD && game->rules == RULES_SOLO)
		return "a pod, which only the arena has";
	if (unit->state == STATE_AWAY && game->rules == RULES_SOLO)
		return "a pilot who is away, which only the arena has";
	if (unit->kind == UNIT_AMMO && unit->cargo < SHOT_FIRST_SPECIAL)
		return "a pick-up with no special in it";
	if (unit->kind == UNIT_DRIFTER && unit->state != STATE_ROAMING &&
	    unit->state != STATE_TOWED && unit->state != STATE_SEIZED)
		return "a drifter that is not adrift, in tow or seized";
	return owner_inconsistency(game, unit);
}

static const char *build_inconsistency(const enum upgrade build[MAX_UPGRADES])
{
	for (int32_t i = 1; i < MAX_UPGRADES; i++)
		for (int32_t earlier = 0; earlier < i && build[i] != UPGRADE_NONE; earlier++)
			if (build[earlier] == build[i] || build[earlier] == UPGRADE_NONE)
				return "an upgrade twice, or after an empty slot";
	return NULL;
}

static const char *player_inconsistency(const struct game *game, int32_t number)
{
	const struct player *player = &game->players[number - 1];
	const struct unit *ship = &game->units[player->ship.slot];
	bool taken[1 + MAX_UNITS] = {false};
	int32_t towed = 0;

	if (ship->kind != UNIT_SHIP || !unit_is(ship, player->ship) || ship->owner != number)
		return "a player with no ship";
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *unit = &game->units[slot];

		if (unit->state != STATE_TOWED || unit->owner != number || unit->kind == UNIT_POD)
			continue;
		if (taken[unit->link])
			return "two drifters in one place of a chain";
		taken[unit->link] = true;
		towed++;
	}
	if (towed != player->chain)
		return "a chain of the wrong length";
	if (towed > 0 && game->wave.phase != PHASE_FLYING && game->wave.phase != PHASE_OVER)
		return "a chain after the wave's end";
	return build_inconsistency(player->upgrades);
}

const char *schema_inconsistency(const struct game *game)
{
	const char *error = game->player_count == 0 ? "no player" : NULL;

	if (game->rules != RULES_RIVALS && game->voyage.sector == SECTOR_NONE)
		error = "a voyage in no sector";
	for (int32_t number = 1; number <= game->player_count && !error; number++)
		error = player_inconsistency(game, number);
	for (int32_t slot = 0; slot < game->unit_slots && !error; slot++)
		error = unit_inconsistency(game, &game->units[slot]);
	for (int32_t slot = 0; slot < game->shot_slots && !error; slot++)
		if (game->shots[slot].owner > game->player_count)
			error = "a shot from a player who is not in it";
	return error;
}

/* FNV-1a, taking a whole value at each step. */
static uint64_t mix(uint64_t hash, int64_t value)
{
	return (hash ^ (uint64_t)value) * UINT64_C(0x100000001b3);
}

static uint64_t mix_record(uint64_t hash, const void *record, const struct schema *schema)
{
	for (size_t i = 0; i < schema->count; i++) {
		const struct property *property = &schema->properties[i];

		if (schema_is_default(record, property))
			continue;
		/* Or one such row could pass for the next. */
		if (property->by_default)
			hash = mix(hash, (int64_t)i);
		hash = mix(hash, schema_get(record, property));
	}
	return hash;
}

static uint64_t mix_arena(uint64_t hash, const struct game *game)
{
	hash = mix_record(hash, game, &arena_game_schema);
	for (int32_t nth = 0; nth < game->player_count; nth++)
		hash = mix_record(hash, &game->players[nth].pilot, &arena_pilot_schema);
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind != UNIT_NONE)
			hash = mix_record(hash, &game->units[slot], &arena_unit_schema);
	return hash;
}

uint64_t schema_hash(const struct game *game)
{
	uint64_t hash = mix_record(UINT64_C(0xcbf29ce484222325), game, &game_schema);

	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind != UNIT_NONE)
			hash = mix_record(mix(hash, slot), &game->units[slot], &unit_schema);
	for (int32_t slot = 0; slot < game->shot_slots; slot++)
		if (game->shots[slot].kind != SHOT_NONE)
			hash = mix_record(mix(hash, slot), &game->shots[slot], &shot_schema);
	for (int32_t nth = 0; nth < game->player_count; nth++) {
		hash = mix_record(hash, &game->players[nth], &player_schema);
		for (int32_t i = 0; i < TRAIL_LENGTH; i++)
			hash = mix_record(hash, &game->players[nth].trail.points[i], &point_schema);
	}
	for (int32_t i = 0; i < game->terrain.planet_count; i++)
		hash = mix_record(hash, &game->terrain.planets[i], &planet_schema);
	for (int32_t row = 0; row < WORLD_ROWS; row++)
		for (int32_t column = 0; column < WORLD_COLUMNS; column++)
			hash = mix(hash, game->terrain.cells[row][column]);
	return game->rules == RULES_SOLO ? hash : mix_arena(hash, game);
}
