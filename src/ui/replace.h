/* Asks before a new game replaces the saved one of its mode. */
#ifndef UI_REPLACE_H
#define UI_REPLACE_H

#include "saves/saves.h"
#include "ui/screen.h"

struct replace {
	struct screen screen;
	struct save_summary saved;
};

void replace_open(struct replace *replace, struct save_summary saved);

#endif
