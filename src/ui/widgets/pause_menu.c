#include "ui/widgets/pause_menu.h"

enum {
	WIDTH_FOR_GAPS = 56
};

enum pause_choice pause_menu_key(struct pause_menu *menu, struct press press, bool offers_privacy)
{
	const struct point step = menu_step(press);

	if (press.action == ACTION_PAUSE)
		return CHOICE_RESUME;
	if (press.action == ACTION_QUIT)
		return CHOICE_QUIT;
	if (press.action == ACTION_HELP)
		return CHOICE_HELP;
	if (offers_privacy && key_is(press.key, 'm'))
		return CHOICE_WATCHERS;
	if (press.key.code == K_ENTER)
		return menu->items[menu->chosen].choice;
	menu->chosen = int_wrap(menu->chosen + step.x + step.y, menu->count);
	return CHOICE_NONE;
}

void pause_menu_add(struct panel *panel, const struct pause_menu *menu, int width)
{
	const char *gap = width < WIDTH_FOR_GAPS ? " " : "   ";
	char line[64] = "";
	int column = 1;

	for (int item = 0; item < menu->count; item++) {
		text_append(line, sizeof line, "%s", item > 0 ? gap : " ");
		if (item == menu->chosen)
			column = text_width(line);
		text_append(line, sizeof line, "%s", menu->items[item].label);
	}
	/* The brackets take the place of spaces, so that it fits the narrowest screen. */
	text_append(line, sizeof line, " ");
	line[column - 1] = '[';
	line[column + text_width(menu->items[menu->chosen].label)] = ']';
	PANEL_ADD(panel, INK_PLAIN, "%s", line);
	panel_rest_cursor(panel, column);
}

void pause_menu_add_privacy(struct panel *panel, bool watchable)
{
	PANEL_ADD(panel, INK_CYAN,
	          watchable ? "Others can watch: m shuts them out"
	                    : "m lets others watch, from now on");
}

enum pause_choice pause_menu_answer(const struct pause_menu *menu, struct press press)
{
	if (key_is(press.key, 'y'))
		return CHOICE_YES;
	if (press.action == ACTION_QUIT)
		return menu->question == CHOICE_QUIT ? CHOICE_YES : CHOICE_QUIT;
	if (key_is(press.key, 'n') || press.key.code == K_ESCAPE)
		return CHOICE_NO;
	return press.action == ACTION_PAUSE ? CHOICE_RESUME : CHOICE_NONE;
}

void pause_menu_add_answers(struct panel *panel, const struct pause_menu *menu,
                            const struct bindings *bindings)
{
	if (menu->question == CHOICE_QUIT)
		PANEL_ADD(panel, INK_PLAIN, "%s or y quit   n stay",
		          bindings_first(bindings, ACTION_QUIT).text);
	else
		PANEL_ADD(panel, INK_PLAIN, "y yes   n stay");
	panel_rest_cursor(panel, 0);
}
