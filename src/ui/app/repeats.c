#include "ui/app/repeats.h"

/* Keyboards start repeating within the first of these, and then repeat well within the second,
 * which allows for a link that bunches them. */
#define REPEAT_DELAY MSEC(750)
#define REPEAT_GAP MSEC(250)

void repeats_watch(struct repeats *repeats, struct key key, usec now)
{
	*repeats = (struct repeats){REPEAT_WATCHING, key, now};
}

bool repeats_admit(struct repeats *repeats, struct key key, usec now)
{
	const usec patience = repeats->state == REPEAT_WATCHING ? REPEAT_DELAY : 2 * REPEAT_GAP;
	const bool again = repeats->state != REPEAT_NONE && key.code == repeats->key.code &&
	                   (key.motion == KEY_REPEATED ||
	                    (key.motion == KEY_TYPED && now - repeats->at < patience));

	if (!again)
		repeats->state = REPEAT_NONE;
	else if (repeats->state == REPEAT_WATCHING && key.motion == KEY_TYPED)
		repeats->state = REPEAT_DOUBTED;
	else
		repeats->state = REPEAT_HELD;
	repeats->at = now;
	return !again;
}

bool repeats_due(struct repeats *repeats, const struct key *next, usec now)
{
	if (repeats->state != REPEAT_DOUBTED ||
	    (now - repeats->at < REPEAT_GAP && (!next || next->code == repeats->key.code)))
		return false;
	repeats->state = REPEAT_NONE;
	return true;
}
