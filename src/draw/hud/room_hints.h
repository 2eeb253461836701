/* What the line under the field says of a pilot's lot in a room. Each is given an empty message,
 * and returns whether it had anything to say. */
#ifndef DRAW_HUD_ROOM_HINTS_H
#define DRAW_HUD_ROOM_HINTS_H

#include "draw/hud/coach.h"

/* For one who is down, away or yet to start, and so has no use for alarms. */
bool room_hints_grounded(const struct coach *coach, const struct viewpoint *from,
                         struct message *message);
/* The mode's one idea, when there is a chance to use it. */
bool room_hints_lesson(const struct coach *coach, const struct viewpoint *from,
                       struct message *message);
/* What is worth saying while there is no news. */
bool room_hints_reminder(const struct coach *coach, const struct viewpoint *from,
                         struct message *message);
/* The keys of the calls, for a while. */
void room_hints_calls(const struct coach *coach, struct message *message);

#endif
