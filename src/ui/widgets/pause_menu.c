#include "ui/widgets/pause_menu.h"

enum {
	WIDTH_FOR_GAPS = 56
};

void pause_menu_add(struct panel *panel, struct pause_menu menu, int chosen, int width)
{
	const char *gap = width < WIDTH_FOR_GAPS ? " " : "   ";
	char line[64] = "";
	int column = 1;

	for (int item = 0; item < menu.count; item++) {
		text_append(line, sizeof line, "%s", item > 0 ? gap : " ");
		if (item == chosen)
			column = text_width(line);
		text_append(line, sizeof line, "%s", menu.items[item].label);
	}
	/* The brackets take the place of spaces, so that it fits the narrowest screen. */
	text_append(line, sizeof line, " ");
	line[column - 1] = '[';
	line[column + text_width(menu.items[chosen].label)] = ']';
	PANEL_ADD(panel, INK_PLAIN, "%s", line);
	panel_rest_cursor(panel, column);
}

void pause_menu_add_privacy(struct panel *panel, bool watchable)
{
	PANEL_ADD(panel, INK_CYAN,
	          watchable ? "Others can watch: m shuts them out"
	                    : "m lets others watch, from the start");
}

bool pause_menu_switches_privacy(struct press press)
{
	return key_is(press.key, 'm');
}

void pause_menu_add_answers(struct panel *panel, enum next question,
                            const struct bindings *bindings)
{
	if (question == NEXT_QUIT)
		PANEL_ADD(panel, INK_PLAIN, "%s or y quit   n stay",
		          bindings_first(bindings, ACTION_QUIT).text);
	else
		PANEL_ADD(panel, INK_PLAIN, "y yes   n stay");
	panel_rest_cursor(panel, 0);
}

bool pause_menu_agrees(struct press press, enum next question)
{
	return key_is(press.key, 'y') || (press.action == ACTION_QUIT && question == NEXT_QUIT);
}

bool pause_menu_declines(struct press press)
{
	return key_is(press.key, 'n') || press.key.code == K_ESCAPE;
}
