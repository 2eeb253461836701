#include "draw/glyphs.h"

/* clang-format off */
static const struct ship_look ships[DIRECTION_COUNT] = {
	[DIRECTION_EAST] = {
		"     \n"
		" =@> \n"
		"     ", .wings = {{-1, -1, '\\'}, {-1, 1, '/'}}, .stern = {.x = -1, .y = 0}},
	[DIRECTION_WEST] = {
		"     \n"
		" <@= \n"
		"     ", .wings = {{1, -1, '/'}, {1, 1, '\\'}}, .stern = {.x = 1, .y = 0}},
	[DIRECTION_NORTH] = {
		"  ^  \n"
		" /@\\ \n"
		"     ", .wings = {{-1, 1, '/'}, {1, 1, '\\'}}, .stern = {.x = 0, .y = 1}},
	[DIRECTION_SOUTH] = {
		"     \n"
		" \\@/ \n"
		"  v  ", .wings = {{-1, -1, '\\'}, {1, -1, '/'}}, .stern = {.x = 0, .y = -1}},
	[DIRECTION_NORTH_EAST] = {
		"   /|\n"
		" =@/ \n"
		"     ", .wings = {{-2, 0, '-'}, {0, 1, '|'}}, .stern = {.x = -1, .y = 0}},
	[DIRECTION_NORTH_WEST] = {
		"|\\   \n"
		" \\@= \n"
		"     ", .wings = {{0, 1, '|'}, {2, 0, '-'}}, .stern = {.x = 1, .y = 0}},
	[DIRECTION_SOUTH_WEST] = {
		"     \n"
		" /@= \n"
		"|/   ", .wings = {{0, -1, '|'}, {2, 0, '-'}}, .stern = {.x = 1, .y = 0}},
	[DIRECTION_SOUTH_EAST] = {
		"     \n"
		" =@\\ \n"
		"   \\|", .wings = {{-2, 0, '-'}, {0, -1, '|'}}, .stern = {.x = -1, .y = 0}},
};
/* clang-format on */

const struct ship_look *glyphs_ship(enum direction direction)
{
	return &ships[direction];
}

char glyphs_stern(enum hull hull)
{
	static const char sterns[HULL_COUNT] = {
		[HULL_DART] = 'x', [HULL_BARGE] = '#', [HULL_WARDEN] = 'I'};

	return sterns[hull];
}
