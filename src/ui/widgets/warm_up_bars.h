/* What stands above and below the field in a warm-up: who is ready, what to press, and how to
 * invite others. */
#ifndef UI_WIDGETS_WARM_UP_BARS_H
#define UI_WIDGETS_WARM_UP_BARS_H

#include "draw/view.h"
#include "scene/roster.h"
#include "ui/widgets/invitation.h"

struct warm_up_bars {
	const struct roster *roster;
	struct viewpoint from;
	const struct invitation *invitation;
	const char *ready_key, *menu_key;
	bool under_panel; /* which has the keys, so the prompt does not hold */
};

/* The rows that each needs on a screen so wide. */
int warm_up_bars_above(const struct warm_up_bars *bars, int width);
int warm_up_bars_below(const struct warm_up_bars *bars, int width);
/* Leaving `spared` rows at the very bottom. */
void warm_up_bars_draw(const struct warm_up_bars *bars, struct canvas *canvas, int spared);

#endif
