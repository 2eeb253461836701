#include "scene/stream/fields.h"

_Static_assert(sizeof(enum phase) == sizeof(int32_t), "a kind is read as a number");
_Static_assert(WORLD_WIDTH <= 1 << COORDINATE_BITS && WORLD_HEIGHT <= 1 << COORDINATE_BITS,
               "a coordinate must fit");

/* Far above what the rules make, and low enough that no sum overflows and no loop is long. */
enum {
	MOST_PERCENT = 1000,
	MOST_PHASES = 32,
	MOST_PLATES = 9999,
	MOST_POINTS = 10000000, /* for one event */
	LONGEST_CHAIN = 255,
	LONGEST_SPAN = SECONDS(3600),
	LONGEST_AIM = ROWS(128),
	WIDEST = ROWS(64),
	WIDEST_CLOUD = ROWS(16),
};

/* ITEM is the struct whose table this is. */
#define ROW(name, member, coding, family, low, high)                                               \
	{                                                                                          \
		name, offsetof(ITEM, member), coding, family, low, high                            \
	}
#define NUMBER(name, member, low, high) ROW(name, member, CODING_NUMBER, FAMILY_NONE, low, high)
#define COUNT(name, member) NUMBER(name, member, 0, MAX_COUNT)
#define RISING(name, member) ROW(name, member, CODING_RISING, FAMILY_NONE, 0, MAX_COUNT)
#define FALLING(name, member) ROW(name, member, CODING_FALLING, FAMILY_NONE, 0, MAX_COUNT)
#define FLAG(name, member) ROW(name, member, CODING_FLAG, FAMILY_NONE, 0, 1)
#define KIND(name, member, family) ROW(name, member, CODING_KIND, family, 0, INT32_MAX)
#define PLAYER(name, member) NUMBER(name, member, NOBODY, MAX_PLAYERS)
#define COUNTDOWN(name, member) ROW(name, member, CODING_FALLING, FAMILY_NONE, 0, LONGEST_SPAN)
#define LETTERS(name, member) ROW(name, member, CODING_LETTERS, FAMILY_NONE, INT32_MIN, INT32_MAX)
/* Its range keeps the text terminated. */
#define LAST_LETTERS(name, member) ROW(name, member, CODING_LETTERS, FAMILY_NONE, 0, 0xffffff)
#define ACROSS(name, member) ROW(name, member, CODING_COORDINATE, FAMILY_NONE, 0, WORLD_WIDTH - 1)
#define DOWN(name, member) ROW(name, member, CODING_COORDINATE, FAMILY_NONE, 0, WORLD_HEIGHT - 1)

/* In each table, what changes most often comes first, where it costs least. */

#define ITEM struct scene
static const struct field game_fields[] = {
	NUMBER("health", wave.fight.health_percent, 0, MOST_PERCENT),
	COUNT("adrift", wave.adrift),
	COUNT("wave-rescued", wave.rescued),
	COUNT("wave-eaten", wave.eaten),
	COUNT("eaten", eaten),
	KIND("hunt", wave.hunt, FAMILY_HUNT),
	KIND("phase", wave.phase, FAMILY_PHASE),
	RISING("phase-ticks", wave.ticks),
	RISING("ticks", ticks),
	NUMBER("wave", wave.number, 0, MAX_WAVE),
	KIND("wave-kind", wave.kind, FAMILY_WAVE),
	KIND("field", wave.field, FAMILY_FIELD),
	KIND("newcomer", wave.newcomer, FAMILY_UNIT),
	FLAG("new-field", wave.new_field),
	COUNT("drifters", wave.drifters),
	COUNT("bonus", wave.bonus),
	FLAG("penalty", wave.penalty),
	ACROSS("beacon-x", wave.beacon.x),
	DOWN("beacon-y", wave.beacon.y),
	KIND("boss", wave.fight.boss, FAMILY_BOSS),
	KIND("tactic", wave.fight.tactic, FAMILY_TACTIC),
	NUMBER("fight-phase", wave.fight.phase, 0, MOST_PHASES),
	NUMBER("fight-phases", wave.fight.phases, 0, MOST_PHASES),
	FLAG("shielded", wave.fight.shielded),
	NUMBER("players", player_count, 0, MAX_PLAYERS),
	KIND("mode", mode, FAMILY_MODE),
	NUMBER("seed", setup.seed, INT32_MIN, INT32_MAX),
	KIND("difficulty", setup.difficulty, FAMILY_DIFFICULTY),
	NUMBER("first-wave", setup.first_wave, 0, MAX_WAVE),
	COUNT("round-score", round.score),
	COUNTDOWN("ticks-left", round.ticks_left),
	COUNTDOWN("starts-in", round.starts_in),
	COUNTDOWN("next-in", round.next_in),
	COUNT("round", round.number),
	NUMBER("haven", round.haven, 0, WIDEST),
	KIND("rules", rules, FAMILY_RULES),
	NUMBER("armour", wave.fight.armour, 0, MOST_PLATES),
	NUMBER("full-armour", wave.fight.full_armour, 0, MOST_PLATES),
	KIND("lesson", wave.lesson, FAMILY_LESSON),
	COUNT("saved", voyage.saved),
	NUMBER("saved-percent", voyage.saved_percent, 0, 100),
	NUMBER("card-percent", voyage.card_percent, 0, 100),
	NUMBER("cards-earned", voyage.cards_earned, 0, MAX_UPGRADES),
	COUNTDOWN("choice-left", voyage.choice_left),
	KIND("sector", voyage.sector, FAMILY_SECTOR),
	KIND("route-1", voyage.route[0], FAMILY_SECTOR),
	KIND("route-2", voyage.route[1], FAMILY_SECTOR),
	KIND("route-3", voyage.route[2], FAMILY_SECTOR),
	KIND("offer-1", voyage.offers[0], FAMILY_SECTOR),
	KIND("offer-2", voyage.offers[1], FAMILY_SECTOR),
	NUMBER("moults", voyage.moults, 0, MAX_WAVE),
	NUMBER("sight", voyage.sight, 0, WIDEST),
	FLAG("won", voyage.won),
	KIND("hull", setup.hull, FAMILY_HULL),
};
#undef ITEM

#define ITEM struct scene_player
static const struct field player_fields[] = {
	FALLING("guard", guard),
	COUNT("score", score),
	COUNT("kills", kills),
	COUNT("streak", streak),
	COUNT("ammo", ammo),
	FLAG("astern", astern),
	FLAG("chain-hunted", chain_hunted),
	FLAG("ship-hunted", ship_hunted),
	NUMBER("chain", chain, 0, LONGEST_CHAIN),
	COUNT("chain-worth", chain_worth),
	COUNT("next-link-worth", next_link_worth),
	NUMBER("cruise", cruise, 0, WIDEST),
	NUMBER("drag", drag_percent, -MOST_PERCENT, MOST_PERCENT),
	COUNT("rescued", rescued),
	COUNT("best-chain", best_chain),
	KIND("special", special, FAMILY_SHOT),
	FLAG("shield", shield),
	COUNT("ships", ships),
	KIND("lost-to", lost_to, FAMILY_UNIT),
	NUMBER("ship", ship, 0, MAX_UNITS - 1),
	NUMBER("place", pilot.place, 0, MAX_PLAYERS),
	COUNTDOWN("back-in", pilot.back_in),
	COUNTDOWN("air", pilot.air),
	KIND("call", pilot.call, FAMILY_CALL),
	FLAG("in-pod", pilot.in_pod),
	FLAG("leader", pilot.leader),
	FLAG("stunned", pilot.stunned),
	FLAG("mending", pilot.mending),
	FLAG("loitering", pilot.loitering),
	FLAG("won", pilot.won),
	COUNT("wrecks", pilot.wrecks),
	COUNT("assists", pilot.assists),
	COUNT("saves", pilot.saves),
	COUNT("stolen", pilot.stolen),
	COUNT("robbed", pilot.robbed),
	COUNT("wins", pilot.wins),
	KIND("seat", pilot.seat, FAMILY_SEAT),
	LETTERS("name-0", pilot.name.text[0]),
	LETTERS("name-4", pilot.name.text[4]),
	LETTERS("name-8", pilot.name.text[8]),
	LETTERS("name-12", pilot.name.text[12]),
	LETTERS("name-16", pilot.name.text[16]),
	LETTERS("name-20", pilot.name.text[20]),
	LETTERS("name-24", pilot.name.text[24]),
	LETTERS("name-28", pilot.name.text[28]),
	LETTERS("name-32", pilot.name.text[32]),
	LETTERS("name-36", pilot.name.text[36]),
	LETTERS("name-40", pilot.name.text[40]),
	LETTERS("name-44", pilot.name.text[44]),
	LAST_LETTERS("name-48", pilot.name.text[48]),
	NUMBER("ship-speed", stats.speed, 0, WIDEST),
	NUMBER("link-drag", stats.link_drag_percent, -MOST_PERCENT, MOST_PERCENT),
	NUMBER("most-drag", stats.most_drag_percent, 0, MOST_PERCENT),
	NUMBER("reach", stats.reach, 0, WIDEST),
	NUMBER("most-links", stats.most_links, 0, LONGEST_CHAIN),
	NUMBER("reload", stats.reload, 0, LONGEST_SPAN),
	NUMBER("special-reload", stats.special_reload, 0, LONGEST_SPAN),
	NUMBER("aim-cone", stats.aim_cone, 0, FULL_TURN),
	NUMBER("aim-range", stats.aim_range, 0, LONGEST_AIM),
	COUNT("bolt-damage", stats.bolt_damage),
	NUMBER("bank-reach", stats.bank_reach, 0, WIDEST),
	NUMBER("pay", stats.pay_percent, 0, MOST_PERCENT),
	NUMBER("frenzy-rate", stats.frenzy_percent, 0, MOST_PERCENT),
	NUMBER("cursor", cursor, 0, CARDS_DEALT - 1),
	FLAG("decided", decided),
	KIND("card-1", cards[0], FAMILY_UPGRADE),
	KIND("card-2", cards[1], FAMILY_UPGRADE),
	KIND("card-3", cards[2], FAMILY_UPGRADE),
	KIND("upgrade-1", upgrades[0], FAMILY_UPGRADE),
	KIND("upgrade-2", upgrades[1], FAMILY_UPGRADE),
	KIND("upgrade-3", upgrades[2], FAMILY_UPGRADE),
	KIND("upgrade-4", upgrades[3], FAMILY_UPGRADE),
	KIND("upgrade-5", upgrades[4], FAMILY_UPGRADE),
	KIND("upgrade-6", upgrades[5], FAMILY_UPGRADE),
	KIND("upgrade-7", upgrades[6], FAMILY_UPGRADE),
};
#undef ITEM

/* A body's position, heading and speed go by corrections, and so have no rows. */
#define ITEM struct scene_unit
static const struct field unit_fields[] = {
	KIND("state", state, FAMILY_STATE),
	RISING("state-ticks", state_ticks),
	NUMBER("state-span", state_span, 0, LONGEST_SPAN),
	NUMBER("frenzy", frenzy, 0, MOST_PERCENT),
	COUNT("id", id),
	NUMBER("aim", aim, 0, LONGEST_AIM),
	FLAG("targeted", targeted),
	PLAYER("owner", owner),
	NUMBER("link", link, 0, LONGEST_CHAIN),
	COUNT("grip", grip),
	COUNT("size", size),
	KIND("kind", kind, FAMILY_UNIT),
	NUMBER("radius", body.radius, 0, WIDEST),
	FLAG("hostile", hostile),
	KIND("cargo", cargo, FAMILY_SHOT),
	PLAYER("passenger", passenger),
	FLAG("armed", armed),
};
#undef ITEM

#define ITEM struct scene_shot
static const struct field shot_fields[] = {
	COUNT("id", id),
	KIND("kind", kind, FAMILY_SHOT),
	PLAYER("owner", owner),
	NUMBER("radius", body.radius, 0, WIDEST),
	NUMBER("cloud", cloud, 0, WIDEST_CLOUD),
};
#undef ITEM

#define ITEM struct event
static const struct field event_fields[] = {
	KIND("kind", kind, FAMILY_EVENT),
	ACROSS("x", position.x),
	DOWN("y", position.y),
	NUMBER("value", value, 0, WIDEST),
	PLAYER("player", player),
	NUMBER("points", points, 0, MOST_POINTS),
};
#undef ITEM

#define ITEM struct planet
static const struct field planet_fields[] = {
	ACROSS("x", centre.x),
	DOWN("y", centre.y),
	NUMBER("radius", radius, 0, WIDEST),
};
#undef ITEM

#define PART(name, type, fields)                                                                   \
	{                                                                                          \
		name, sizeof(type), fields, sizeof(fields) / sizeof(fields)[0]                     \
	}

const struct part_table fields_parts[PART_COUNT] = {
	[PART_GAME] = PART("game", struct scene, game_fields),
	[PART_PLAYER] = PART("player", struct scene_player, player_fields),
	[PART_UNIT] = PART("unit", struct scene_unit, unit_fields),
	[PART_SHOT] = PART("shot", struct scene_shot, shot_fields),
	[PART_EVENT] = PART("event", struct event, event_fields),
	[PART_PLANET] = PART("planet", struct planet, planet_fields),
};

const struct family_table fields_families[FAMILY_COUNT] = {
	[FAMILY_UNIT] = {"units", unit_kind_name, UNIT_KIND_COUNT},
	[FAMILY_STATE] = {"states", unit_state_name, STATE_COUNT},
	[FAMILY_SHOT] = {"shots", shot_kind_name, SHOT_KIND_COUNT},
	[FAMILY_EVENT] = {"events", event_kind_name, EVENT_KIND_COUNT},
	[FAMILY_MATERIAL] = {"materials", material_name, MATERIAL_COUNT},
	[FAMILY_MODE] = {"modes", mode_name, MODE_COUNT},
	[FAMILY_DIFFICULTY] = {"difficulties", difficulty_name, DIFFICULTY_COUNT},
	[FAMILY_WAVE] = {"waves", wave_kind_name, WAVE_KIND_COUNT},
	[FAMILY_FIELD] = {"fields", field_kind_name, FIELD_KIND_COUNT},
	[FAMILY_BOSS] = {"bosses", boss_name, BOSS_COUNT},
	[FAMILY_TACTIC] = {"tactics", tactic_name, TACTIC_COUNT},
	[FAMILY_PHASE] = {"phases", phase_name, PHASE_COUNT},
	[FAMILY_HUNT] = {"hunts", hunt_name, HUNT_COUNT},
	[FAMILY_SEAT] = {"seats", seat_name, SEAT_COUNT},
	[FAMILY_CALL] = {"calls", call_name, CALL_COUNT},
	[FAMILY_RULES] = {"rules", rules_name, RULES_COUNT},
	[FAMILY_HULL] = {"hulls", hull_name, HULL_COUNT},
	[FAMILY_SECTOR] = {"sectors", sector_name, SECTOR_COUNT},
	[FAMILY_UPGRADE] = {"upgrades", upgrade_name, UPGRADE_COUNT},
	[FAMILY_LESSON] = {"lessons", lesson_name, LESSON_COUNT},
};

enum family fields_event_family(enum event_kind kind)
{
	if (kind == EVENT_DESTROYED || kind == EVENT_SEIZED)
		return FAMILY_UNIT;
	if (kind == EVENT_PICKED || kind == EVENT_UPGRADE_ACTED)
		return FAMILY_UPGRADE;
	if (kind == EVENT_CALLED)
		return FAMILY_CALL;
	return kind == EVENT_AMMO ? FAMILY_SHOT : FAMILY_NONE;
}

static bool event_agrees(const struct scene *scene, const struct event *event)
{
	if (event->kind >= EVENT_JOINED && (!scene_in_arena(scene) || event->player == NOBODY))
		return false;
	switch (event->kind) {
	case EVENT_AMMO:
		return event->value >= SHOT_FIRST_SPECIAL;
	case EVENT_LINK_HOME:
	case EVENT_CALLED:
		return event->value > 0;
	case EVENT_ASSIST:
	case EVENT_HANDED:
	case EVENT_POD_TOWED:
	case EVENT_ROBBED:
	case EVENT_STUNNED:
		return event->value != NOBODY && event->value <= MAX_PLAYERS;
	case EVENT_SAVED:
		return event->value <= MAX_PLAYERS;
	default:
		return true;
	}
}

static bool unit_agrees(const struct scene *scene, const struct scene_unit *unit)
{
	if (unit->kind == UNIT_POD)
		return scene_in_arena(scene) && unit->passenger != NOBODY;
	return unit->kind != UNIT_NONE &&
	       (unit->kind != UNIT_AMMO || unit->cargo >= SHOT_FIRST_SPECIAL);
}

bool fields_agree(const struct scene *scene)
{
	bool agree = scene->player_count > 0 && scene->wave.number > 0;

	agree &= !scene_in_arena(scene) || scene->player_count == MAX_PLAYERS;
	for (int32_t i = 0; i < scene->player_count; i++)
		agree &= scene->players[i].ship < scene->unit_count;
	for (int32_t i = 0; i < scene->unit_count; i++)
		agree &= unit_agrees(scene, &scene->units[i]);
	for (int32_t i = 0; i < scene->shot_count; i++)
		agree &= scene->shots[i].kind != SHOT_NONE;
	for (int32_t i = 0; i < scene->events.count; i++)
		agree &= event_agrees(scene, &scene->events.list[i]);
	return agree;
}
