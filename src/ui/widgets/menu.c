#include "ui/widgets/menu.h"

struct point menu_step(struct press press)
{
	const uint32_t code = press.key.code;
	const enum action action = press.action;

	if (code >= K_UP && code <= K_LEFT)
		return (struct point){(code == K_RIGHT) - (code == K_LEFT),
		                      (code == K_DOWN) - (code == K_UP)};
	return (struct point){(action == ACTION_RIGHT) - (action == ACTION_LEFT),
	                      (action == ACTION_DOWN) - (action == ACTION_UP)};
}

bool menu_chooses(struct press press)
{
	return press.key.code == K_ENTER || press.action == ACTION_FIRE;
}

bool menu_leaves(struct press press)
{
	return press.key.code == K_ESCAPE || press.action == ACTION_QUIT;
}

int menu_first_row(int chosen, int shown, int count)
{
	return int_max(int_min(chosen - shown / 2, count - shown), 0);
}

int menu_draw_tab(struct canvas *canvas, struct point at, const char *name, bool chosen)
{
	char tab[40];

	text_format(tab, sizeof tab, chosen ? "[%s]" : " %s ", name);
	if (chosen)
		canvas->cursor = (struct cursor){true, at.x + 1, at.y};
	return canvas_text(canvas, at.x, at.y, tab, chosen ? INK_CYAN_PLATE : INK_GREY);
}
