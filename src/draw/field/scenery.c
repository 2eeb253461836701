#include "draw/field/scenery.h"

/* clang-format off */
static const struct scenery sceneries[SECTOR_COUNT] = {
	[SECTOR_SHALLOWS] = {
		.clouds = {{232, 233, 234}, .cover = 35, .height = 16},
		.motifs = {".", " . \n. .\n ' ", ".    \n     \n    '"},
		.motif_ink = INK_STAR, .rock_ink = INK_SLATE, .rock = {234, 236, 238, 60}},
	[SECTOR_BELT] = {
		.clouds = {{232, 233, 234}, .cover = 45, .height = 8, .slant = 3},
		.motifs = {"    ,.\n .;'  \n'     ", "   .\n.'  ", "     .\n  .,' \n.'    "},
		.motif_ink = INK_DUST, .rock_ink = INK_RUST, .rock = {234, 236, 58, 94}},
	[SECTOR_WELLS] = {
		.clouds = {{232, 233, 233}, .cover = 25, .height = 20, .slant = -3},
		.motifs = {".", "'", ".  \n  ."},
		.motif_ink = INK_STAR, .rock_ink = INK_BACKDROP, .rock = {234, 235, 237, 239}},
	[SECTOR_PINBALL] = {
		.motifs = {" | \n-+-\n | ", " | \n-+-\n | ", " | \n-+-\n | "}, .in_ranks = true,
		.motif_ink = INK_GRID, .rock_ink = INK_SLATE, .rock = {234, 235, 237, 239}},
	[SECTOR_NEBULA] = {
		.motifs = {".", "'", "."},
		.motif_ink = INK_STAR, .rock_ink = INK_BACKDROP, .rock = {235, 237, 239, 96}},
	[SECTOR_TIDE] = {
		.clouds = {{233, 17, 17}, .cover = 40, .height = 4},
		.motifs = {"_.-'-._.-'-._", "_.-'-._", ".-._.-."},
		.motif_ink = INK_SURF, .rock_ink = INK_JADE, .rock = {234, 236, 23, 29}},
	[SECTOR_NEST] = {
		.clouds = {{232, 233, 234}, .cover = 40, .height = 10, .slant = -3},
		.motifs = {"\\_ /  \n  \\|_/\n    \\ ", "  _/ \n_/ \\_\n \\   ", "\\ |  \n-\\|/-\n  |\\ "},
		.motif_ink = INK_THORN, .rock_ink = INK_BONE, .rock = {234, 236, 52, 95}},
};
/* clang-format on */

const struct scenery *scenery_of(const struct scene *scene)
{
	static const enum sector by_field[FIELD_KIND_COUNT] = {[FIELD_OPEN] = SECTOR_SHALLOWS,
	                                                       [FIELD_BELT] = SECTOR_BELT,
	                                                       [FIELD_PLANETS] = SECTOR_WELLS,
	                                                       [FIELD_BUMPERS] = SECTOR_PINBALL,
	                                                       [FIELD_VOID] = SECTOR_TIDE};
	const enum sector sector = scene->voyage.sector;

	return &sceneries[sector != SECTOR_NONE ? sector : by_field[scene->wave.field]];
}
