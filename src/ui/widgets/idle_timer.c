#include "ui/widgets/idle_timer.h"

enum {
	UNATTENDED_TIME = SECONDS(20),
	UNATTENDED_LOSS_TIME = SECONDS(8),
};

bool idle_timer_tick(struct idle_timer *idle, struct viewpoint from)
{
	const bool wrecked = from.ship->state == STATE_WRECKED;

	idle->wrecked |= wrecked;
	/* In a room, a wreck may rightly wait a long time for a friend. */
	if (!wrecked || !scene_in_arena(from.scene))
		count_up(&idle->ticks, 1);
	return idle->ticks >= (idle->wrecked ? UNATTENDED_LOSS_TIME : UNATTENDED_TIME);
}
