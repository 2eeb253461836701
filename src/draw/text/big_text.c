#include "draw/text/big_text.h"

#include "base/text.h"

static const struct letter {
	char name;
	const char *rows[BIG_TEXT_ROWS];
} letters[] = {
	{' ', {" ", " ", " ", " ", " "}},
	{'A', {"###", "# #", "###", "# #", "# #"}},
	{'B', {"## ", "# #", "## ", "# #", "## "}},
	{'C', {"###", "#  ", "#  ", "#  ", "###"}},
	{'D', {"## ", "# #", "# #", "# #", "## "}},
	{'E', {"###", "#  ", "## ", "#  ", "###"}},
	{'G', {"####", "#   ", "# ##", "#  #", "####"}},
	{'H', {"# #", "# #", "###", "# #", "# #"}},
	{'I', {"#", "#", "#", "#", "#"}},
	{'K', {"# #", "# #", "## ", "# #", "# #"}},
	{'M', {"#   #", "## ##", "# # #", "#   #", "#   #"}},
	{'N', {"#  #", "## #", "# ##", "#  #", "#  #"}},
	{'O', {"###", "# #", "# #", "# #", "###"}},
	{'P', {"###", "# #", "###", "#  ", "#  "}},
	{'R', {"## ", "# #", "## ", "# #", "# #"}},
	{'S', {"###", "#  ", "###", "  #", "###"}},
	{'T', {"###", " # ", " # ", " # ", " # "}},
	{'U', {"# #", "# #", "# #", "# #", "###"}},
	{'V', {"#   #", "#   #", "## ##", " ### ", "  #  "}},
	{'W', {"#   #", "#   #", "# # #", "## ##", "#   #"}},
	{'Y', {"# #", "# #", "###", " # ", " # "}},
	{'1', {" # ", "## ", " # ", " # ", "###"}},
	{'2', {"###", "  #", "###", "#  ", "###"}},
	{'3', {"###", "  #", "###", "  #", "###"}},
};

static const struct {
	uint8_t grounds[BIG_TEXT_ROWS];
	enum ink plate; /* in their place, where there are no grounds */
} tints[] = {
	[BIG_ICE] = {{231, 195, 123, 81, 39}, INK_REVERSE},
	[BIG_ROSE] = {{225, 219, 213, 171, 129}, INK_MAGENTA_PLATE},
	[BIG_GOLD] = {{230, 228, 221, 220, 214}, INK_GOLD_PLATE},
};

static const struct letter *letter_for(char name)
{
	for (size_t i = 0; i < COUNT_OF(letters); i++)
		if (letters[i].name == name)
			return &letters[i];
	return &letters[0];
}

static int stroke_of(struct big_text big)
{
	return big.thin ? 1 : 2;
}

int big_text_width(struct big_text big)
{
	int strokes = -1;

	for (const char *at = big.text; *at; at++)
		strokes += (int)strlen(letter_for(*at)->rows[0]) + 1;
	return strokes * stroke_of(big);
}

int big_text_draw(struct canvas *canvas, int left, int top, struct big_text big)
{
	const int stroke = stroke_of(big);
	const enum ink ink = canvas->painted ? INK_PLAIN : tints[big.tint].plate;

	for (const char *at = big.text; *at; at++) {
		const struct letter *letter = letter_for(*at);
		const int width = stroke * (int)strlen(letter->rows[0]);

		for (int y = 0; y < BIG_TEXT_ROWS; y++) {
			for (int x = 0; x < width; x++) {
				if (letter->rows[y][x / stroke] == ' ')
					continue;
				canvas_put(canvas, left + x, top + y, ' ', ink);
				canvas_paint(canvas, left + x, top + y, tints[big.tint].grounds[y]);
			}
		}
		left += width + stroke;
	}
	return left;
}
