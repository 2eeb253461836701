/* The one-line menu over a game, alone or in a room. */
#ifndef UI_WIDGETS_PAUSE_MENU_H
#define UI_WIDGETS_PAUSE_MENU_H

#include "draw/text/panel.h"
#include "ui/screen.h"

struct pause_item {
	const char *label;
	enum next next;
};

/* Valid while its items are. */
struct pause_menu {
	const struct pause_item *items;
	int count;
};

/* `width` is the screen's. */
void pause_menu_add(struct panel *panel, struct pause_menu menu, int chosen, int width);
/* The line that tells of the key which lets watchers in, or shuts them out. */
void pause_menu_add_privacy(struct panel *panel, bool watchable);
bool pause_menu_switches_privacy(struct press press);

/* The keys that answer a question, and what the answer is. */
void pause_menu_add_answers(struct panel *panel, enum next question,
                            const struct bindings *bindings);
bool pause_menu_agrees(struct press press, enum next question);
bool pause_menu_declines(struct press press);

#endif
