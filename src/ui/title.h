/* The title and its menu, with the autopilot playing behind. */
#ifndef UI_TITLE_H
#define UI_TITLE_H

#include "draw/picture.h"
#include "feed/demo.h"
#include "feed/launch.h"
#include "store/saves.h"
#include "store/settings.h"
#include "ui/screen.h"

struct title {
	struct screen screen;
	struct settings *settings; /* the menu changes the difficulty */
	const struct launch *launch;
	struct store *store;
	enum role role;
	bool watchable;   /* it is a host that lets visitors watch */
	int playing;      /* there, now */
	struct name name; /* on a host; empty if they have none */
	struct save_list saves;
	int32_t best[DIFFICULTY_COUNT];
	int item;           /* chosen in the menu, where the saves come first */
	int32_t idle_ticks; /* since the last key */
	struct demo demo;
	struct picture picture;
};

void title_open(struct title *title, struct settings *settings, const struct launch *launch,
                struct store *store);
/* Counts those who are playing again. Returns whether the count has changed. */
bool title_refresh(struct title *title);
/* After NEXT_CONTINUE: which of the saved games. */
enum mode title_chosen_save(const struct title *title);

#endif
