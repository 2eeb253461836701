/* The rows of the title's menu, and what each says. */
#ifndef UI_SCREENS_TITLE_MENU_H
#define UI_SCREENS_TITLE_MENU_H

#include "ui/screens/title.h"

/* These follow the offer, and a row for each saved game. */
enum title_item {
	ITEM_NEW,
	ITEM_DAILY,
	ITEM_DIFFICULTY,
	ITEM_HULL,
	ITEM_SCORES,
	ITEM_PROFILE,
	ITEM_WATCH, /* this and the next only where that can be done */
	ITEM_ARENA,
	ITEM_HELP,
	ITEM_SETTINGS,
	ITEM_QUIT,
	ITEM_COUNT
};

/* What there is to say of the chosen row. */
struct title_notes {
	struct message lines[2];
};

bool title_menu_has_arena(const struct title *title);
int title_menu_rows(const struct title *title);
/* The row of the first saved game. */
int title_menu_first_save(const struct title *title);
/* An enum title_item; negative for the offer, or a saved game. */
int title_menu_item(const struct title *title, int row);
struct words title_menu_label(const struct title *title, int row);
struct title_notes title_menu_notes(const struct title *title);

#endif
