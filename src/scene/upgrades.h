/* The upgrades that drifters buy. Each is one row: its member, its name in files and on its card,
 * its family, and what the card says. The rest of the row is a struct perk, which only the core
 * reads; a function named there is in core/voyage/upgrades.c. */
#ifndef SCENE_UPGRADES_H
#define SCENE_UPGRADES_H

#include "scene/kinds.h"

enum {
	UPGRADE_SLOTS = 6,
	MAX_UPGRADES = UPGRADE_SLOTS + 1, /* a sector can give one more */
	CARDS_DEALT = 3,
	CARD_TEXT_WIDTH = 34, /* fits the smallest screen */
};

enum upgrade_family {
	UPGRADES_ARMS, /* the chain fights */
	UPGRADES_GUN,
	UPGRADES_RIG,     /* towing and banking */
	UPGRADES_ESCAPE,  /* a ship holds only one: with two, greed would be safe */
	UPGRADES_BARGAIN, /* more pay, on terms */
	UPGRADE_FAMILY_COUNT
};

/* clang-format off */
#define UPGRADES(ROW) \
	ROW(STINGER, "stinger", ARMS, "The last of 3 or more links shoots", \
		.when = ON_TICK, .act = links_shoot, .arms = LAST_LINK, .links = 3, \
		.rest = MILLISECONDS(1100)) \
	ROW(BROADSIDE, "broadside", ARMS, "Links 4 and up shoot", \
		.when = ON_TICK, .act = links_shoot, .arms = 4, .rest = MILLISECONDS(700)) \
	ROW(BARBS, "barbs", ARMS, "A chain of 4 burns what it touches", \
		.when = ON_TICK, .act = links_burn, .arms = 1, .links = 4) \
	ROW(WHIP, "whip", ARMS, "A sharp turn sets off your tail", \
		.when = ON_TURN, .act = tail_bursts, .arms = LAST_LINK, .links = 3, .rest = SECONDS(1), \
		.amount = ROWS(7)) \
	ROW(FLARE, "flare", ARMS, "Each drifter you pick up blasts", \
		.when = ON_TOW, .act = ship_bursts, .amount = ROWS(7)) \
	ROW(SQUALL, "squall", ARMS, "A chain of 3 trails storms", \
		.when = ON_TICK, .act = tail_drops_a_storm, .arms = LAST_LINK, .links = 3, \
		.rest = SECONDS(2)) \
	ROW(DYNAMO, "dynamo", GUN, "Every 4 links widen your fire", \
		.when = ON_FIRE, .act = fire_a_fan, .links = 4) \
	ROW(TWIN, "twin", GUN, "A second gun covers your chain", \
		.when = ON_FIRE, .act = fire_the_other_way, .links = 1, .rest = MILLISECONDS(600)) \
	ROW(HAMMER, "hammer", GUN, "Your bolts hit three times as hard", \
		.change = {.bolt_damage = 2 * BOLT_DAMAGE}) \
	ROW(SEEKER, "seeker", GUN, "Your gun finds foes far off line", \
		.change = {.aim_cone = DEGREES(17)}) \
	ROW(HARPOON, "harpoon", GUN, "Shoot at a drifter to reel it in", \
		.when = ON_FIRE, .act = reel_in, .rest = SECONDS(3), .amount = ROWS(7)) \
	ROW(ARMOURY, "armoury", GUN, "Banking 3 or more loads a special", \
		.when = ON_BANK, .act = load_a_special, .links = 3) \
	ROW(MAGNET, "magnet", RIG, "Drifters leap to you from afar", \
		.change = {.reach = MILLIROWS(2400)}) \
	ROW(SLIPSTREAM, "slipstream", RIG, "Links speed you up, not slow you", \
		.change = {.link_drag_percent = -4}) \
	ROW(TRACTOR, "tractor", RIG, "Bank from far out, for 20% more", \
		.change = {.bank_reach = ROWS(7), .pay_percent = 20}) \
	ROW(AEGIS, "aegis", RIG, "Each chain you bank gives a shield", \
		.when = ON_BANK, .act = raise_the_shield, .links = 2) \
	ROW(MARTYR, "martyr", RIG, "3 in tow? A hit costs only them", \
		.when = ON_HIT, .act = scatter_the_chain, .links = 3, .rest = SECONDS(30)) \
	ROW(SHOCK, "shock", RIG, "Bank 3 or more: be safe for 8 s", \
		.when = ON_BANK, .act = burst_and_guard, .links = 3, .amount = ROWS(20)) \
	ROW(HUSH, "hush", ESCAPE, "The shrike is slow to frenzy", \
		.change = {.frenzy_percent = -45}) \
	ROW(BURNER, "burner", ESCAPE, "You fly faster while hunted", \
		.when = ON_TICK, .act = feel_the_hunt, .rest = SECONDS(1), .brief = true, \
		.change = {.speed = MILLIROWS(130)}) \
	ROW(DECOY, "decoy", ESCAPE, "A decoy takes a bite every 20 s", \
		.when = ON_BITE, .act = drive_off, .rest = SECONDS(20), .amount = SECONDS(2)) \
	ROW(BLOOD, "blood", BARGAIN, "70% more pay, and a quicker frenzy", \
		.change = {.pay_percent = 70, .frenzy_percent = 40}) \
	ROW(BALLAST, "ballast", BARGAIN, "Links pay 60% more, and drag more", \
		.change = {.pay_percent = 60, .link_drag_percent = 1, .most_drag_percent = 10}) \
	ROW(DAREDEVIL, "daredevil", BARGAIN, "Bank in a frenzy for 60% more", \
		.when = ON_BANK, .act = pay_for_frenzy, .amount = 60) \
	ROW(JACKPOT, "jackpot", BARGAIN, "Chains of 6 or more pay double", \
		.when = ON_BANK, .act = pay_more, .links = 6, .amount = 100) \
	ROW(QUARTET, "quartet", BARGAIN, "Exactly 4 links pay 150% more", \
		.when = ON_BANK, .act = pay_for_no_more, .links = 4, .amount = 150) \
	ROW(SHEPHERD, "shepherd", BARGAIN, "150% more pay until one is eaten", \
		.when = ON_BANK, .act = pay_for_no_loss, .amount = 150) \
	ROW(BOUNTY, "bounty", BARGAIN, "Kills pay more, the more you tow", \
		.when = ON_KILL, .act = pay_by_the_link, .links = 1, .amount = 18)
/* clang-format on */

#define AS_MEMBER(member, ...) UPGRADE_##member,
enum upgrade {
	UPGRADE_NONE,
	UPGRADES(AS_MEMBER) UPGRADE_COUNT
};
#undef AS_MEMBER

struct upgrade_card {
	const char *name;
	enum upgrade_family family;
	const char *text;
};

const struct upgrade_card *upgrade_card(enum upgrade upgrade);
kind_namer upgrade_name, upgrade_family_name;

/* A build is a list of MAX_UPGRADES in the order of their picking, and then UPGRADE_NONE. */
int32_t upgrade_count(const enum upgrade build[MAX_UPGRADES]);
bool upgrade_is_in(const enum upgrade build[MAX_UPGRADES], enum upgrade upgrade);

#endif
