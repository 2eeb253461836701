#include "draw/glyphs.h"

/* clang-format off */
static const struct look units[UNIT_KIND_COUNT] = {
	[UNIT_SHIP] = {.sprite = "=@>", .blip = '@', .ink = INK_BOLD,
		.about = "yours; rock only bounces it"},
	[UNIT_DRIFTER] = {.sprite = "(o)", .blip = 'o', .ink = INK_DRIFTER,
		.about = "touch it to tow it"},
	[UNIT_POD] = {.sprite = "{@}", .blip = 'P', .ink = INK_GREEN, .minor = true,
		.about = "a wrecked friend: tow them home"},
	[UNIT_SHRIKE] = {.sprite = "\\'V'/", .blip = 'V', .ink = INK_SHRIKE,
		.about = "eats drifters; only its lunge kills you"},
	[UNIT_RAIDER] = {.sprite = "-w-", .other = "~w~", .attack = "*W*", .ink = INK_DANGER,
		.about = "wanders, and dives when you come near"},
	[UNIT_LANCER] = {.sprite = "<X>", .attack = ">X<", .ink = INK_DANGER,
		.about = "takes aim, then charges: leave its line"},
	[UNIT_SPLITTER] = {.sprite = " %%% \n{%%%}\n %%% ", .other = " %%% \n}%%%{\n %%% ",
		.ink = INK_DANGER,
		.about = "bursts into shards: shoot it from afar"},
	[UNIT_SHARD] = {.sprite = "%", .ink = INK_DANGER, .arriving = ":", .minor = true,
		.about = "a splitter's piece: fast but short-lived"},
	[UNIT_GUNNER] = {.sprite = "|T|", .ink = INK_DANGER,
		.about = "stops and shoots ahead of you: turn"},
	[UNIT_LEADER] = {.sprite = "/M\\", .attack = "\\M/", .ink = INK_DANGER, .group = "formation",
		.about = "shoot it, and its formation scatters"},
	[UNIT_WINGMAN] = {.sprite = "m", .ink = INK_DANGER, .minor = true,
		.about = "flies and swoops with its leader"},
	[UNIT_THIEF] = {.sprite = "<$>", .attack = ">$<", .ink = INK_DANGER,
		.about = "snatches your last link: shoot it"},
	[UNIT_MINER] = {.sprite = "=U=", .other = "-U-", .ink = INK_DANGER,
		.about = "sows mines across your way home"},
	[UNIT_MINE] = {.sprite = "&", .arriving = ":", .ink = INK_DANGER,
		.about = "cuts a passing chain; deadly to touch"},
	[UNIT_CHICK] = {.sprite = "'v'", .other = ",v,", .ink = INK_DANGER,
		.about = "shields the shrike while it lives"},
	[UNIT_AMMO] = {.sprite = "[R]", .blip = '+', .ink = INK_PRIZE,
		.about = "ammunition for the special of its letter"},
	[UNIT_SHIELD] = {.sprite = "[+]", .blip = '+', .ink = INK_PRIZE,
		.about = "takes one hit for you"},
};

static const struct look shots[SHOT_KIND_COUNT] = {
	[SHOT_BOLT] = {.sprite = "-", .ink = INK_BOLT,
		.about = "unlimited; aims itself within 22 degrees"},
	[SHOT_PELLET] = {.sprite = "*", .ink = INK_DANGER_PLATE,
		.about = "an enemy's shot"},
	[SHOT_RICOCHET] = {.sprite = "+", .other = "x", .ink = INK_GOLD,
		.about = "hits hard, and bounces off terrain"},
	[SHOT_STORM] = {.sprite = "~", .ink = INK_BLUE,
		.about = "a cloud that wears down all inside it"},
	[SHOT_BOMB] = {.sprite = "0", .ink = INK_GOLD,
		.about = "falls toward planets; has a wide blast"},
	[SHOT_LANCE] = {.sprite = "=", .ink = INK_GOLD,
		.about = "pierces a whole line of enemies"},
};
/* clang-format on */

const struct look *glyphs_unit(enum unit_kind kind)
{
	return &units[kind];
}

const struct look *glyphs_shot(enum shot_kind kind)
{
	return &shots[kind];
}

const char *glyphs_pickup(enum shot_kind cargo)
{
	static const char *const sprites[SHOT_KIND_COUNT] = {[SHOT_RICOCHET] = "[R]",
	                                                     [SHOT_STORM] = "[S]",
	                                                     [SHOT_BOMB] = "[B]",
	                                                     [SHOT_LANCE] = "[L]"};

	return sprites[cargo];
}

char glyphs_stroke(angle heading)
{
	return "-/|\\"[(direction_nearest(heading) - DIRECTION_EAST) % 4];
}

fixed glyphs_stroke_length(angle heading)
{
	return glyphs_stroke(heading) == '-' ? CELL_WIDTH : CELL_HEIGHT;
}

char glyphs_arrow(angle heading)
{
	return ">^<v"[angle_wrap(heading + DEGREES(45)) / DEGREES(90)];
}
