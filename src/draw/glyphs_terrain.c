#include "draw/glyphs.h"

/* clang-format off */
const struct look glyphs_beacon = {
	.sprite =
	"  .---.  \n"
	" / /^\\ \\ \n"
	"(H O M E)\n"
	" \\ \"\"\" / \n"
	"  '---'  ",
	.other =
	"  .===.  \n"
	" // ^ \\\\ \n"
	"(H O M E)\n"
	" \\\\ \" // \n"
	"  '==='  ",
	.blip = 'H', .ink = INK_HOME, .about = "home: bring your chain here to score",
};

static const struct material_look materials[MATERIAL_COUNT] = {
	[MATERIAL_ROCK] = {".#." "###" "'#'", INK_BACKDROP, "rock",
		"mirrors whatever hits it"},
	[MATERIAL_BUMPER] = {".=." "(/)" "'='", INK_BUMPER, "bumper",
		"throws everything straight out"},
	[MATERIAL_PLANET] = {".-." "(:)" "`-'", INK_SLATE, "planet",
		"solid as rock, and pulls bombs"},
};
/* clang-format on */

const struct material_look *glyphs_material(enum material material)
{
	return &materials[material];
}
