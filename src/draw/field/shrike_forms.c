#include "draw/field/shrike_forms.h"

#include <string.h>

#include "base/text.h"

enum {
	SIZES_TO_A_FORM = 3
};

/* The left half of the bird, up to and with its middle column, in each pose. The face goes in the
 * middle row. '`' stands for a backslash, so that the rows line up. */
/* clang-format off */
static const shrike_row fledgling[] = {
	{"      ", "      ", "      ", "``|   ", "      "},
	{"``_ ,^", " __ ,^", "    ,^", " ```,^", "   _,^"},
	{" ``(  ", "///(  ", " //(  ", "  `(  ", "  /(  "},
	{"    /^", "    /^", "//' /^", "    /v", "  `|  "},
	{"      ", "      ", "      ", "      ", "      "},
};

static const shrike_row hunter[] = {
	{"```_     ", "         ", "         ", " ````|   ", "         "},
	{" ````_ .^", " _.--._.^", "    __ .^", "  `````.^", "     _,.^"},
	{"  '```(  ", "//////(  ", "  .///(  ", "    ``(  ", "    //(  "},
	{"       `v", "/'     `v", " ////' `v", "      /`v", "    |||`v"},
	{"       /|", "       /|", " //'   /|", "      v ^", "    ``   "},
};

static const shrike_row elder[] = {
	{"``_         ", "            ", "            ", " ````|      ", "            "},
	{"`````_      ", "  _.--._    ", "            ", "  ``````    ", "            "},
	{" '`````_ .-^", ".///////`.-^", "    .---..-^", "   ``````.-^", "     _.-..-^"},
	{"   '````(   ", "////////(   ", "  ./////(   ", "     ```(   ", "    ////(   "},
	{"         `vv", "//' '    `vv", " //////' `vv", "        /`vv", "    |||| `vv"},
	{"         //|", "         //|", " ////'   //|", "       /v /|", "    ````    "},
	{"         ' |", "         ' |", " //'     ' |", "            ", "      ``    "},
};

static const shrike_row butcher[] = {
	{"|`           ", "             ", "             ", " |`|`|`      ", "             "},
	{"|#`|`        ", " _____       ", "             ", " |#|#|#`     ", "             "},
	{"`##`#`__ (`__", "/#/#/#`__(`__", "    _____(`__", "  `#`#`#`(`__", "     ____(`__"},
	{" '`##`##`[   ", "|#|#|#|#/[   ", "  _/#/#/#[   ", "    `#`#`[   ", "    /#/#/[   "},
	{"          `WW", "|/|/|/    `WW", " /#/#/#|/ `WW", "         /VWW", "    |#|#| `WW"},
	{"         _/ |", "         _/ |", " |#|#|/  _/ |", "        J  /^", "    |#|/     "},
	{"         J   ", "         J   ", " |/|/    J   ", "             ", "    |/       "},
};

static const shrike_row thorn_queen[] = {
	{"` |        . |", "           . |", "           . |", " ` | /     . |", "           . |"},
	{"-`+ |      ``|", " `  `      ``|", "           ``|", " -`+/ | /  ``|", "           ``|"},
	{"  -`+_|_  .^^^", " _`__`_`_ .^^^", "     `__`_.^^^", "   -`+|/_ .^^^", "     `_`__.^^^"},
	{"    /-`+`+(   ", ">-+--+--+-(   ", "  `_/+-/+-(   ", "     -`+`+(   ", "    -/+/+/(   "},
	{"        '  ` Y", " /  /  /   ` Y", " -/+ | |   ` Y", "         /'` Y", "    -|+|+  ` Y"},
	{"            )|", "            )|", "-/ |        )|", "        v   )|", "    -`+       "},
	{"           / |", "           / |", "/          / |", "           / |", "      `       "},
};

static const shrike_row widow[] = {
	{"(`_            ", "               ", "               ", " (` (`         ", "               "},
	{"(::`__       .-", "   _.---._   .-", "             .-", " (::`::`     .-", "             .-"},
	{" (::::`___  /  ", " .':::::::'./  ", "     _.---../  ", "  (::::::`_ /  ", "       _.-../  "},
	{"  '(::::::`(   ", "(::(::(::(:(   ", "   .'::::::(   ", "   '(::::::(   ", "      /::::(   "},
	{"    ' ( ' ( `::", " ):' ):' ): `::", "  /::(::(:' `::", "     ' ( ' /`::", "     (::(:: `::"},
	{"             ):", " (   (   '   ):", " (::' ):'    ):", "          v  ):", "      ):):'    "},
	{"            ( .", " '          ( .", "  )'  (     ( .", "            ( .", "      ( (      "},
};

#define SHEET(name) .sheet = (name), .rows = COUNT_OF(name)

static const struct shrike_form hunters[] = {
	{SHEET(fledgling),   .ink = INK_SHRIKE,      .body = 127, .wings = 53, .stretched = 3},
	{SHEET(hunter),      .ink = INK_SHRIKE,      .body = 127, .wings = 53, .stretched = 4},
	{SHEET(elder),       .ink = INK_SHRIKE,      .body = 127, .wings = 53, .stretched = 6},
};

static const struct shrike_form bosses[BOSS_COUNT] = {
	[BOSS_BUTCHER] =     {SHEET(butcher),     .ink = INK_BUTCHER,     .body = 94, .wings = 235},
	[BOSS_THORN_QUEEN] = {SHEET(thorn_queen), .ink = INK_THORN_QUEEN, .body = 56, .wings = 17},
	[BOSS_WIDOW] =       {SHEET(widow),       .ink = INK_WIDOW,       .body = 60, .wings = 236},
};
/* clang-format on */

struct shrike_form shrike_form_of(const struct scene *scene, const struct scene_unit *shrike)
{
	const int growth = int_clamp(shrike->size - 1, 0, COUNT_OF(hunters) * SIZES_TO_A_FORM - 1);
	struct shrike_form form = hunters[growth / SIZES_TO_A_FORM];

	form.stretch = growth % SIZES_TO_A_FORM;
	return scene->wave.kind == WAVE_FIGHT ? bosses[scene->wave.fight.boss] : form;
}

int shrike_form_reach(const struct shrike_form *form)
{
	return (int)strlen(form->sheet[0][0]) - 1 + form->stretch;
}

static char mirrored(char glyph)
{
	static const char pairs[] = "/\\()[]<>JL";
	const char *found = strchr(pairs, glyph);

	if (!found)
		return glyph;
	return pairs[(found - pairs) ^ 1];
}

char shrike_form_glyph(const struct shrike_form *form, enum shrike_pose pose, int x, int y)
{
	const char *half = form->sheet[y + form->rows / 2][pose];
	const int out = int_abs(x) - int_clamp(int_abs(x) - form->stretched, 0, form->stretch);
	char glyph = half[(int)strlen(half) - 1 - out];

	if (glyph == '`')
		glyph = '\\';
	if (x > 0)
		glyph = mirrored(glyph);
	return glyph;
}
