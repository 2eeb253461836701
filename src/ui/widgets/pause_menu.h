/* The one-line menu over a game, alone or in a room, and the questions that it leads to. */
#ifndef UI_WIDGETS_PAUSE_MENU_H
#define UI_WIDGETS_PAUSE_MENU_H

#include "draw/text/panel.h"
#include "ui/widgets/menu.h"

enum pause_choice {
	CHOICE_NONE,
	CHOICE_RESUME,
	CHOICE_HELP,
	CHOICE_SETTINGS,
	CHOICE_WATCHERS, /* let them in, or shut them out */
	CHOICE_ROOM,
	CHOICE_RESTART,
	CHOICE_TITLE,
	CHOICE_QUIT,
	CHOICE_YES, /* these two only to a question */
	CHOICE_NO,
};

struct pause_item {
	const char *label;
	enum pause_choice choice;
};

/* Valid while its items are. */
struct pause_menu {
	const struct pause_item *items;
	int count, chosen;
	enum pause_choice question; /* what is being asked about, if anything is */
};

enum pause_choice pause_menu_key(struct pause_menu *menu, struct press press, bool offers_privacy);
/* `width` is the screen's. */
void pause_menu_add(struct panel *panel, const struct pause_menu *menu, int width);
/* The line that tells of the key for CHOICE_WATCHERS. */
void pause_menu_add_privacy(struct panel *panel, bool watchable);

/* Yes or no; or else the key may be the one to resume, or to quit. */
enum pause_choice pause_menu_answer(const struct pause_menu *menu, struct press press);
void pause_menu_add_answers(struct panel *panel, const struct pause_menu *menu,
                            const struct bindings *bindings);

#endif
