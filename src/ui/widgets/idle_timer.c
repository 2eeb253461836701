#include "ui/widgets/idle_timer.h"

enum {
	UNATTENDED_TIME = SECONDS(20),
	UNATTENDED_LOSS_TIME = SECONDS(8),
	THINKING_TIME = SECONDS(2), /* enough for a replay to show a choice */
};

bool idle_timer_tick(struct idle_timer *idle, struct viewpoint from)
{
	const bool wrecked = from.ship->state == STATE_WRECKED;

	if (scene_options(from.scene->wave.phase) > 0) {
		/* Nothing can be lost in a choice, and the next wave starts with a key. */
		idle->ticks = int_min(idle->ticks + 1, THINKING_TIME);
		return false;
	}
	idle->wrecked |= wrecked;
	/* In a room, a wreck may rightly wait a long time for a friend. */
	if (!wrecked || !scene_in_arena(from.scene))
		count_up(&idle->ticks, 1);
	return idle->ticks >= (idle->wrecked ? UNATTENDED_LOSS_TIME : UNATTENDED_TIME);
}

bool idle_timer_is_thinking(const struct idle_timer *idle, const struct scene *scene)
{
	return scene_options(scene->wave.phase) > 0 &&
	       int_min(idle->ticks, scene->wave.ticks) >= THINKING_TIME;
}
