#include "draw/glyphs.h"

#include <stddef.h>

#include "base/text.h"

/* clang-format off */
const struct look glyphs_beacon = {
	"  .-H-.  \n"
	" /     \\ \n"
	"(   H   )\n"
	" \\     / \n"
	"  '---'  ",
	"  .-H-.  \n"
	" /  .  \\ \n"
	"( . H . )\n"
	" \\  '  / \n"
	"  '---'  ",
	NULL, 'H', INK_CYAN, "home: bring your chain here to score",
};

static const char *const ships[DIRECTION_COUNT] = {
	[DIRECTION_EAST] =
		"=@>",
	[DIRECTION_WEST] =
		"<@=",
	[DIRECTION_NORTH] =
		" ^ \n"
		"/@\\\n"
		"   ",
	[DIRECTION_SOUTH] =
		"   \n"
		"\\@/\n"
		" v ",
	[DIRECTION_NORTH_EAST] =
		" __\n"
		" @|\n"
		"/  ",
	[DIRECTION_NORTH_WEST] =
		"__ \n"
		"|@ \n"
		"  \\",
	[DIRECTION_SOUTH_WEST] =
		"  /\n"
		"|@_\n"
		"   ",
	[DIRECTION_SOUTH_EAST] =
		"\\  \n"
		"_@|\n"
		"   ",
};

/* By size; wings down, then up. */
static const char *const shrikes[][2] = {
	{
		"/'V'\\",

		"\\'V'/",
	},
	{
		"       \n"
		"_/'V'\\_\n"
		"/  ^  \\",

		"\\_   _/\n"
		" \\'V'/ \n"
		"   ^   ",
	},
	{
		"   ,^,   \n"
		"//('V')\\\\\n"
		"/  /W\\  \\",

		"\\\\_,^,_//\n"
		" \\('V')/ \n"
		"   /W\\   ",
	},
	{
		"           \n"
		"  __,^,__  \n"
		"///('V')\\\\\\\n"
		"// \\WWW/ \\\\\n"
		"/   /^\\   \\",

		"\\\\       //\n"
		"\\\\\\_,^,_///\n"
		" \\\\('V')// \n"
		"   \\WWW/   \n"
		"    /^\\    ",
	},
};

static const struct look units[UNIT_KIND_COUNT] = {
	[UNIT_SHIP] = {"=@>", NULL, NULL, '@', INK_BOLD,
		"yours; rock only bounces it"},
	[UNIT_DRIFTER] = {"(o)", NULL, NULL, 'o', INK_GREEN,
		"touch it to tow it"},
	[UNIT_SHRIKE] = {"\\'V'/", NULL, NULL, 'V', INK_MAGENTA,
		"eats drifters and grows; deadly to touch"},
	[UNIT_RAIDER] = {"-w-", "~w~", "*W*", 0, INK_RED,
		"wanders, and dives when you come near"},
	[UNIT_LANCER] = {"<X>", NULL, ">X<", 0, INK_ORANGE,
		"takes aim, then charges: leave its line"},
	[UNIT_SPLITTER] = {" %%% \n{%%%}\n %%% ", NULL, NULL, 0, INK_ORANGE,
		"bursts into shards: shoot it from afar"},
	[UNIT_SHARD] = {"%", NULL, NULL, 0, INK_ORANGE,
		"a splitter's piece: fast but short-lived"},
	[UNIT_GUNNER] = {"|T|", NULL, NULL, 0, INK_RED,
		"stops and shoots ahead of you: turn"},
	[UNIT_LEADER] = {"/M\\", NULL, "\\M/", 0, INK_RED,
		"shoot it, and its formation scatters"},
	[UNIT_WINGMAN] = {"m", NULL, NULL, 0, INK_RED,
		"flies and swoops with its leader"},
	[UNIT_AMMO] = {"[R]", NULL, NULL, '+', INK_GOLD,
		"ammunition for the special of its letter"},
	[UNIT_SHIELD] = {"[+]", NULL, NULL, '+', INK_GOLD,
		"takes one hit for you"},
};

static const struct look shots[SHOT_KIND_COUNT] = {
	[SHOT_BOLT] = {"-", NULL, NULL, 0, INK_PLAIN,
		"unlimited; aims itself within 22 degrees"},
	[SHOT_PELLET] = {"*", NULL, NULL, 0, INK_RED,
		"an enemy's shot"},
	[SHOT_RICOCHET] = {"+", "x", NULL, 0, INK_GOLD,
		"hits hard, and bounces off terrain"},
	[SHOT_STORM] = {"~", NULL, NULL, 0, INK_BLUE,
		"a cloud that wears down all inside it"},
	[SHOT_BOMB] = {"0", NULL, NULL, 0, INK_GOLD,
		"falls toward planets; has a wide blast"},
	[SHOT_LANCE] = {"=", NULL, NULL, 0, INK_GOLD,
		"pierces a whole line of enemies"},
};

static const struct material_look materials[MATERIAL_COUNT] = {
	[MATERIAL_ROCK] = {".#." "###" "'#'", INK_BACKDROP, "rock",
		"mirrors whatever hits it"},
	[MATERIAL_BUMPER] = {"/=\\" "|=|" "\\=/", INK_BLUE, "bumper",
		"throws everything straight out"},
	[MATERIAL_PLANET] = {".-." "(:)" "`-'", INK_BLUE, "planet",
		"solid as rock, and pulls bombs"},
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

const struct material_look *glyphs_material(enum material material)
{
	return &materials[material];
}

const char *glyphs_ship(enum direction direction)
{
	return ships[direction];
}

const char *glyphs_shrike(int32_t size, bool wings_up)
{
	return shrikes[int_min(size / 2, COUNT_OF(shrikes) - 1)][wings_up];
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
