/* Where a computer pilot heads in a round of rivals, and when it fires at one. */
#ifndef CORE_PILOT_RIVAL_TACTICS_H
#define CORE_PILOT_RIVAL_TACTICS_H

#include "core/pilot/autopilot.h"

/* `homeward` is what its banking rule says. */
struct vec rival_tactics_goal(const struct autopilot *pilot, const struct viewpoint *seen,
                              bool homeward);
/* Whether a rival who is worth stunning, to rob or to ward off, lies along this heading. */
bool rival_tactics_fire(const struct autopilot *pilot, const struct viewpoint *seen, angle heading);

#endif
