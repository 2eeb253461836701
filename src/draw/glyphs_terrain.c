#include "draw/glyphs.h"

/* clang-format off */
const struct look glyphs_beacon = {
	.sprite =
	"  .-H-.  \n"
	" /     \\ \n"
	"(   H   )\n"
	" \\     / \n"
	"  '---'  ",
	.other =
	"  .-H-.  \n"
	" /  .  \\ \n"
	"( . H . )\n"
	" \\  '  / \n"
	"  '---'  ",
	.blip = 'H', .ink = INK_CYAN, .about = "home: bring your chain here to score",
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

const struct material_look *glyphs_material(enum material material)
{
	return &materials[material];
}
