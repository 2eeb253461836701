#include "ui/widgets/title_heading.h"

#include <string.h>

#include "draw/text/big_text.h"
#include "draw/text/wrap.h"
#include "feed/launch.h"

enum {
	WELCOME_LINES = 2,
	HEIGHT_FOR_LOGO = 18,
};

/* Centred, and as wide as the canvas allows. */
static void draw_logo(struct canvas *canvas, int top)
{
	struct big_text whole = {.text = "STARSHRIKE"};

	whole.thin = big_text_width(whole) + 2 > canvas->width;

	const int left = (canvas->width - big_text_width(whole)) / 2;
	const int middle =
		big_text_draw(canvas, left, top, (struct big_text){"STAR", BIG_ICE, whole.thin});
	big_text_draw(canvas, middle, top, (struct big_text){"SHRIKE", BIG_ROSE, whole.thin});
}

struct welcome {
	char lines[WELCOME_LINES][sizeof((struct launch){0}).welcome + sizeof "..."];
	int count;
};

static struct welcome wrap_welcome(const char *text, int width)
{
	struct welcome welcome = {.count = 0};

	while (*text && welcome.count < WELCOME_LINES) {
		char *line = welcome.lines[welcome.count++];
		const bool cut = welcome.count == WELCOME_LINES && text_width(text) > width;

		text = wrap_line(line, sizeof welcome.lines[0], text, cut ? width - 3 : width);
		if (cut)
			text_append(line, sizeof welcome.lines[0], "...");
	}
	return welcome;
}

static int spend(int *spare, int rows)
{
	if (*spare < rows)
		return 0;
	*spare -= rows;
	return rows;
}

int title_heading_least_rows(const char *greeting, int width)
{
	return 1 + wrap_welcome(greeting, width).count;
}

int title_heading_draw(struct canvas *canvas, const char *greeting, int rows)
{
	const struct welcome welcome = wrap_welcome(greeting, canvas->width);
	int spare = rows - 1 - welcome.count;
	const int tagline = spend(&spare, 1);
	const int logo = canvas->height >= HEIGHT_FOR_LOGO ? spend(&spare, BIG_TEXT_ROWS - 1) : 0;
	const int gap_above = spend(&spare, 1);
	const int gap_below = spend(&spare, 1);
	int y = int_clamp(spare, 0, canvas->height / 16);

	if (logo)
		draw_logo(canvas, y);
	else
		canvas_centre(canvas, y, "  S T A R S H R I K E  ", INK_MAGENTA_PLATE);
	y += 1 + logo + gap_above;
	if (tagline)
		canvas_centre(canvas, y++,
		              canvas->width < TITLE_WIDTH_FOR_LONG_TEXT
		                      ? "Tow the drifters home. Mind the shrike"
		                      : "Tow the drifters home before the shrike eats them",
		              INK_CYAN);
	for (int line = 0; line < welcome.count; line++)
		canvas_centre(canvas, y++, welcome.lines[line], INK_GOLD);
	return y + gap_below;
}
