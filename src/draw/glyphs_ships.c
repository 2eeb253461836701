#include "draw/glyphs.h"

/* clang-format off */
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
		"___\n"
		"\\@|\n"
		" \\|",
	[DIRECTION_NORTH_WEST] =
		"___\n"
		"|@/\n"
		"|/ ",
	[DIRECTION_SOUTH_WEST] =
		"|\\ \n"
		"|@\\\n"
		"\"\"\"",
	[DIRECTION_SOUTH_EAST] =
		" /|\n"
		"/@|\n"
		"\"\"\"",
};
/* clang-format on */

const char *glyphs_ship(enum direction direction)
{
	return ships[direction];
}

const char *glyphs_other_ship(enum direction direction)
{
	static const char *const hulls[DIRECTION_COUNT] = {
		[DIRECTION_EAST] = "=@>",   [DIRECTION_NORTH_EAST] = "/@>",
		[DIRECTION_NORTH] = "/@\\", [DIRECTION_NORTH_WEST] = "<@\\",
		[DIRECTION_WEST] = "<@=",   [DIRECTION_SOUTH_WEST] = "<@/",
		[DIRECTION_SOUTH] = "\\@/", [DIRECTION_SOUTH_EAST] = "\\@>"};

	return hulls[direction];
}

char glyphs_stern(enum hull hull)
{
	static const char sterns[HULL_COUNT] = {
		[HULL_DART] = 'x', [HULL_BARGE] = '#', [HULL_WARDEN] = 'I'};

	return sterns[hull];
}
