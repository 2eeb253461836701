#include "ui/keyless.h"

enum {
	UNATTENDED_TIME = SECONDS(20),
	UNATTENDED_LOSS_TIME = SECONDS(8),
};

bool keyless_tick(struct keyless *keyless, struct viewpoint from)
{
	const bool wrecked = from.ship->state == STATE_WRECKED;

	keyless->wrecked |= wrecked;
	/* In a room, a wreck may rightly wait a long time for a friend. */
	if (!wrecked || !mode_in_arena(from.scene->mode))
		count_up(&keyless->ticks, 1);
	return keyless->ticks >= (keyless->wrecked ? UNATTENDED_LOSS_TIME : UNATTENDED_TIME);
}
