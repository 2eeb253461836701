#include "draw/field/scenery.h"

/* clang-format off */
#define RULING \
	"     :     \n" \
	"- - -+- - -\n" \
	"     :     "

static const struct scenery sceneries[SECTOR_COUNT] = {
	[SECTOR_SHALLOWS] = {
		.clouds = {"...:::;;", .scatter = 30, .ink = INK_SHOAL},
		.motifs = {".", " . \n.+.\n ' ", ".    \n     \n    '"},
		.motif_ink = INK_STAR, .rock_ink = INK_SLATE, .rock_ground = 237},
	[SECTOR_BELT] = {
		.clouds = {"....,,;;", .slant = 3, .scatter = 256, .ink = INK_DUST},
		.motifs = {"  .,;'\n;''   ", " .,\n'  ", "."},
		.motif_ink = INK_DUST, .rock_ink = INK_RUST, .rock_ground = 237},
	[SECTOR_WELLS] = {
		.clouds = {".....:::", .slant = -3, .scatter = 240, .ink = INK_EDDY},
		.motifs = {".", "'", ".  \n  ."},
		.motif_ink = INK_EDDY, .rock_ink = INK_JADE, .rock_ground = 236},
	[SECTOR_PINBALL] = {
		.motifs = {RULING, RULING, RULING}, .in_ranks = true,
		.motif_ink = INK_GRID, .rock_ink = INK_SLATE, .rock_ground = 237},
	[SECTOR_NEBULA] = {
		.motifs = {".", ",", "'"},
		.motif_ink = INK_FOG, .rock_ink = INK_HAZE, .rock_ground = 237},
	[SECTOR_TIDE] = {
		.sky = 17,
		.motifs = {"_.-'-._.-'-._", "_.-'-._", ".-._.-."},
		.motif_ink = INK_SURF, .rock_ink = INK_JADE, .rock_ground = 23},
	[SECTOR_NEST] = {
		.sky = 233,
		.motifs = {"\\_ /     \n  \\|_/__/\n    \\  \\ ", "    _/ _/\n___/_\\/  \n \\    \\  ",
			"\\__ |  / \n   \\|_/__\n  _/  \\  "},
		.motif_ink = INK_THORN, .rock_ink = INK_BONE, .rock_ground = 238},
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
