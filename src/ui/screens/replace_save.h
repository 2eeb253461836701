/* Asks before a new game replaces the saved one of its mode. */
#ifndef UI_SCREENS_REPLACE_SAVE_H
#define UI_SCREENS_REPLACE_SAVE_H

#include "saves/saves.h"
#include "ui/screen.h"

struct replace_save {
	struct screen screen;
	struct save_summary saved;
};

void replace_save_open(struct replace_save *replace, struct save_summary saved);

#endif
