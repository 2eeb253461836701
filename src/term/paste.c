#include "term/paste.h"

/* Between two keys; less than any keyboard takes to repeat. */
#define RUSH MSEC(10)
#define LONG_OVER MSEC(3000)
#define ALONE MSEC(400)

void paste_begin(struct paste *paste, usec now)
{
	*paste = (struct paste){.open = true, .last_key = now, .last_rush = now};
}

void paste_end(struct paste *paste)
{
	*paste = (struct paste){.open = false};
}

bool paste_swallows(struct paste *paste, struct key key, usec now)
{
	/* A release counts even in a paste, or its key would stay down. */
	if (!paste->open || key.motion == KEY_RELEASED)
		return false;
	if (now - paste->last_key < RUSH)
		paste->last_rush = now;
	paste->last_key = now;
	paste->held = now - paste->last_rush > LONG_OVER ? key : (struct key){.code = K_NONE};
	return true;
}

usec paste_deadline(const struct paste *paste)
{
	return paste->held.code == K_NONE ? NEVER : paste->last_key + ALONE;
}

struct key paste_give_up(struct paste *paste)
{
	struct key key = paste->held;

	/* Its release may have gone by already. */
	key.motion = KEY_TYPED;
	paste_end(paste);
	return key;
}
