#include "core/pilot/autopilot.h"

#include <stddef.h>
#include <string.h>

#include "core/pilot/course.h"
#include "core/pilot/crew_tactics.h"
#include "core/pilot/rival_tactics.h"
#include "core/tuning.h"
#include "core/unit.h"

enum {
	PILOT_STREAM = MAX_WAVE + 1, /* and the next; no wave uses them */
	SIGHT_ACROSS = ROWS(20),
	SIGHT_DOWN = ROWS(12),
	SPECIAL_CONE = DEGREES(35),
	DETOUR_RANGE = ROWS(14), /* for a pick-up */
	/* The adaptive rule: home with this many, once a shrike is after them and this near. */
	WORTH_BANKING = 4,
	QUARTET_LINKS = 4,
	SHRIKE_CLOSING_SPEED = MILLIROWS(300),
	SPARE_TIME = SECONDS(2),
	FIGHT_RANGE = ROWS(26),
	STAND_OFF = ROWS(7), /* in a fight it stops to shoot, but no closer than this */
	STAND_WITHIN = SIGHT_DOWN,
	SPECIAL_RANGE = ROWS(12),
	RANDOM_KEY_PERCENT = 10,
	CHOOSING_PACE = SECONDS(1), /* between keys */
};

static const struct {
	const char *name;
	struct pilot_skill skill;
} pilots[PILOT_KIND_COUNT] = {
	[PILOT_IDLE] = {"idle", {0}},
	[PILOT_RANDOM] = {"random", {0}},
	[PILOT_NOVICE] = {"novice", {MILLISECONDS(400), MILLISECONDS(200), 12, 25, DEGREES(35)}},
	[PILOT_EXPERT] = {"expert", {MILLISECONDS(100), MILLISECONDS(70), 0, 0, DEGREES(180)}},
};

const char *pilot_kind_name(int32_t member)
{
	return pilots[member].name;
}

static const struct {
	const char *name;
	int32_t links;
} bank_rules[BANK_RULE_COUNT] = {
	[BANK_ADAPTIVE] = {"adaptive", MAX_UNITS},
	[BANK_AT_1] = {"1", 1},
	[BANK_AT_3] = {"3", 3},
	[BANK_AT_5] = {"5", 5},
	[BANK_ALL] = {"all", MAX_UNITS},
};

const char *bank_rule_name(int32_t member)
{
	return bank_rules[member].name;
}

const char *pilot_style_name(int32_t member)
{
	static const char *const names[STYLE_COUNT] = {[STYLE_MIXED] = "mixed",
	                                               [STYLE_COVER] = "cover",
	                                               [STYLE_APART] = "apart",
	                                               [STYLE_ROB] = "rob",
	                                               [STYLE_CAMP] = "camp"};

	return names[member];
}

void autopilot_start(struct autopilot *pilot, enum pilot_kind kind, uint32_t seed)
{
	*pilot = (struct autopilot){.kind = kind,
	                            .skill = pilots[kind].skill,
	                            .rng = rng_seeded(seed, PILOT_STREAM),
	                            .taste = rng_seeded(seed, PILOT_STREAM + 1)};
}

/* The shrike that is bare to the gun, or NULL. */
static const struct scene_unit *quarry_of(const struct viewpoint *seen)
{
	return seen->scene->wave.kind == WAVE_FIGHT && seen->scene->wave.hunt != HUNT_DRIFTERS
	               ? scene_nearest(seen, UNIT_SHRIKE)
	               : NULL;
}

static bool is_away(const struct viewpoint *seen)
{
	return seen->player->pilot.seat == SEAT_AWAY || seen->ship->state == STATE_AWAY;
}

/* Round the beacon, well out, so that to come back is no short cut to it. */
static struct vec holding_pattern(const struct viewpoint *seen)
{
	const struct vec beacon = seen->scene->wave.beacon;

	return vec_ahead(beacon, vec_bearing(beacon, seen->ship->body.position) + DEGREES(30),
	                 ROOM_AWAY_ORBIT);
}

/* Whether the shrike could be in a frenzy, and upon the chain, by the time that it is home. */
static bool time_is_short(const struct viewpoint *seen)
{
	const struct scene_player *player = seen->player;
	const struct scene_unit *shrike = scene_nearest(seen, UNIT_SHRIKE);

	if (!shrike)
		return false;

	const int32_t home = scene_distance(seen, seen->scene->wave.beacon) / player->cruise;
	const int32_t frenzy = int_percent(SHRIKE_FULL_FRENZY, 100 - shrike->frenzy) /
	                       int_max(player->chain * player->stats.frenzy_percent, 1);
	const int32_t reach = scene_distance(seen, shrike->body.position) / SHRIKE_CLOSING_SPEED;

	return int_max(frenzy, reach) < home + SPARE_TIME;
}

static bool wants_to_bank(const struct autopilot *pilot, const struct viewpoint *seen)
{
	const int32_t chain = seen->player->chain;

	if (chain >= int_min(bank_rules[pilot->bank].links, seen->player->stats.most_links))
		return true;
	if (pilot->bank != BANK_ADAPTIVE)
		return false;
	if (chain >= QUARTET_LINKS && upgrade_is_in(seen->player->upgrades, UPGRADE_QUARTET))
		return true;
	return chain >= WORTH_BANKING && seen->player->chain_hunted && time_is_short(seen);
}

static struct vec choose_goal(const struct autopilot *pilot, const struct viewpoint *seen)
{
	const struct scene_unit *drifter = scene_nearest(seen, UNIT_DRIFTER);
	const struct scene_unit *shrike = scene_nearest(seen, UNIT_SHRIKE);
	const struct scene_unit *quarry = quarry_of(seen);
	const struct scene_unit *shield = scene_nearest(seen, UNIT_SHIELD);
	const struct scene_unit *ammo = scene_nearest(seen, UNIT_AMMO);

	if (scene_near(seen, quarry, STAND_OFF))
		return vec_ahead(shrike->body.position,
		                 vec_bearing(shrike->body.position, seen->ship->body.position),
		                 FIGHT_RANGE);
	if (quarry)
		return shrike->body.position;
	if (wants_to_bank(pilot, seen) || seen->scene->wave.hunt != HUNT_DRIFTERS)
		return seen->scene->wave.beacon;
	if (!seen->player->shield && scene_near(seen, shield, DETOUR_RANGE))
		return shield->body.position;
	if (scene_near(seen, ammo, DETOUR_RANGE / 2))
		return ammo->body.position;
	return drifter ? drifter->body.position : seen->scene->wave.beacon;
}

static struct vec goal_of(const struct autopilot *pilot, const struct viewpoint *seen)
{
	if (is_away(seen))
		return holding_pattern(seen);
	if (seen->scene->rules == RULES_RIVALS)
		return rival_tactics_goal(pilot, seen, wants_to_bank(pilot, seen));

	const struct vec alone = choose_goal(pilot, seen);
	return seen->scene->rules == RULES_CREW
	               ? crew_tactics_goal(pilot, seen, alone, wants_to_bank(pilot, seen))
	               : alone;
}

/* Where the ship will be when a key chosen now is pressed, given the keys already on their way. */
static struct body foresee_ship(const struct autopilot *pilot, const struct viewpoint *seen)
{
	struct body ship = seen->ship->body;

	for (int32_t tick = 0; tick < pilot->skill.reaction; tick++) {
		if (pilot->decided[tick].steer != DIRECTION_NONE) {
			ship.heading = direction_heading(pilot->decided[tick].steer);
			ship.speed = seen->player->cruise;
		}
		if (pilot->decided[tick].brake)
			ship.speed = 0;
		motion_fly(&seen->scene->terrain, &ship);
	}
	return ship;
}

static void notice(struct autopilot *pilot, const struct viewpoint *seen, struct outlook *outlook,
                   struct threat threat)
{
	const struct vec offset = vec_offset(seen->ship->body.position, threat.body.position);
	const fixed sight = seen->scene->voyage.sight;

	if (int_abs(offset.x) > SIGHT_ACROSS || int_abs(offset.y) > SIGHT_DOWN ||
	    (sight > 0 && !vec_within(seen->ship->body.position, threat.body.position, sight)) ||
	    outlook->threat_count == MAX_THREATS ||
	    rng_chance(&pilot->rng, pilot->skill.blind_percent))
		return;
	outlook->threats[outlook->threat_count++] = threat;
}

/* It knows each enemy's habits, as a player comes to. */
static struct threat threat_of(const struct viewpoint *seen, const struct scene_unit *unit)
{
	const struct unit_rules *rules = unit_rules(unit->kind);
	struct threat threat = {
		.body = unit->body,
		.homing = unit->kind == UNIT_RAIDER && unit->state == STATE_ATTACKING,
		.frail = rules->health <= 2 * seen->player->stats.bolt_damage &&
	                 unit->kind != UNIT_SHRIKE,
		.target = true,
	};

	if (!threat.frail)
		threat.body.radius += ROWS(1);
	if (rules->charge_speed > 0 && unit->state == STATE_WARNING)
		threat.body.speed = rules->charge_speed / 2;
	return threat;
}

static void look(struct autopilot *pilot, const struct viewpoint *seen, struct outlook *outlook)
{
	outlook->terrain = &seen->scene->terrain;
	outlook->ship = foresee_ship(pilot, seen);
	outlook->goal = goal_of(pilot, seen);
	outlook->cruise = seen->player->cruise;
	outlook->astern = seen->player->astern;
	outlook->aim_cone = seen->player->stats.aim_cone;
	outlook->delay = pilot->skill.reaction;
	outlook->threat_count = 0;
	for (int32_t i = 0; i < seen->scene->unit_count; i++)
		if (seen->scene->units[i].hostile && seen->scene->units[i].state != STATE_FADING)
			notice(pilot, seen, outlook, threat_of(seen, &seen->scene->units[i]));
	for (int32_t i = 0; i < seen->scene->shot_count; i++)
		if (seen->scene->shots[i].owner == NOBODY)
			notice(pilot, seen, outlook,
			       (struct threat){.body = seen->scene->shots[i].body});
}

static void choose_weapons(struct autopilot *pilot, const struct outlook *outlook, angle heading,
                           struct command *command)
{
	int32_t close = 0;

	pilot->firing = false;
	for (int32_t i = 0; i < outlook->threat_count; i++) {
		const struct threat *threat = &outlook->threats[i];
		const struct vec at = threat->body.position;

		const angle off = angle_gap(heading + (outlook->astern ? DEGREES(180) : 0),
		                            vec_bearing(outlook->ship.position, at));

		pilot->firing |= threat->target && off <= pilot->skill.firing_cone;
		if (threat->target && off <= SPECIAL_CONE &&
		    vec_within(outlook->ship.position, at, SPECIAL_RANGE))
			close += threat->frail ? 1 : 2;
	}
	command->special = close >= 2;
}

static bool should_stand(const struct viewpoint *seen, const struct outlook *outlook)
{
	const struct scene_unit *quarry = quarry_of(seen);
	const struct vec ship = outlook->ship.position;

	if (!quarry || !vec_within(ship, quarry->body.position, STAND_WITHIN))
		return false;
	for (int32_t i = 0; i < outlook->threat_count; i++) {
		const struct threat *threat = &outlook->threats[i];

		if (vec_within(ship, threat->body.position, STAND_OFF))
			return false;
	}
	return true;
}

static struct command decide(struct autopilot *pilot, const struct viewpoint *seen)
{
	struct command command = {.steer = DIRECTION_NONE};

	if (seen->player->pilot.in_pod)
		return (struct command){.steer = crew_tactics_crawl(seen)};
	if (seen->scene->ticks % pilot->skill.glance == 0) {
		struct outlook outlook;

		look(pilot, seen, &outlook);
		command.brake = !is_away(seen) && should_stand(seen, &outlook);
		angle heading = direction_heading(
			command.brake
				? direction_nearest(vec_bearing(outlook.ship.position,
		                                                quarry_of(seen)->body.position) +
		                                    (outlook.astern ? DEGREES(180) : 0))
				: course_choose(&outlook));
		if (heading != outlook.ship.heading || outlook.ship.speed == 0) {
			if (rng_chance(&pilot->rng, pilot->skill.slip_percent))
				heading += rng_chance(&pilot->rng, 50) ? DEGREES(45) : -DEGREES(45);
			command.steer = direction_nearest(heading);
		}

		choose_weapons(pilot, &outlook, heading, &command);
		pilot->firing |= upgrade_is_in(seen->player->upgrades, UPGRADE_HARPOON) &&
		                 !wants_to_bank(pilot, seen);
		if (seen->scene->rules == RULES_RIVALS)
			pilot->firing |= rival_tactics_fire(pilot, seen, heading);
		command.special &= !is_away(seen);
		if (seen->scene->rules == RULES_CREW && !is_away(seen))
			command.brake |= crew_tactics_offers(pilot, seen, outlook.ship.position);
	}
	command.fire = pilot->firing;
	return command;
}

static struct command mash_keys(struct rng *rng)
{
	struct command command = {.steer = DIRECTION_NONE};

	if (rng_chance(rng, RANDOM_KEY_PERCENT))
		command.steer = direction_nearest(rng_heading(rng));
	command.fire = rng_chance(rng, RANDOM_KEY_PERCENT);
	command.special = rng_chance(rng, 1);
	command.next_special = rng_chance(rng, 1);
	command.brake = rng_chance(rng, 1);
	return command;
}

/* At random, moving the cursor as a player would; but at the ending it lands. */
static struct command choose(struct autopilot *pilot, const struct viewpoint *seen)
{
	const struct scene_wave *wave = &seen->scene->wave;
	const int32_t further = scene_options(wave->phase) - 1 - seen->player->cursor;

	if (wave->ticks % CHOOSING_PACE != CHOOSING_PACE - 1)
		return (struct command){.steer = DIRECTION_NONE};
	if (wave->phase == PHASE_ENDING || rng_between(&pilot->taste, 0, further) == 0)
		return (struct command){.confirm = true};
	return (struct command){.steer = DIRECTION_SOUTH};
}

struct command autopilot_command(struct autopilot *pilot, const struct viewpoint *seen)
{
	struct command command = {.steer = DIRECTION_NONE};

	if (scene_options(seen->scene->wave.phase) > 0) {
		command = choose(pilot, seen);
	} else if (pilot->kind == PILOT_RANDOM) {
		command = mash_keys(&pilot->rng);
	} else if (pilot->kind != PILOT_IDLE) {
		pilot->decided[pilot->skill.reaction] = decide(pilot, seen);
		if (seen->scene->rules == RULES_CREW && !is_away(seen))
			pilot->decided[pilot->skill.reaction].call = crew_tactics_talk(pilot, seen);
		command = pilot->decided[0];
		memmove(pilot->decided, pilot->decided + 1, sizeof pilot->decided - sizeof command);
	}
	return command;
}
