/* What a computer pilot does about the rest of its crew. It fetches the pods that it is nearest to,
 * gives its chain to a friend who has a longer one, and guards a hunted chain. With STYLE_APART it
 * only keeps off the drifters that others are nearer to. */
#ifndef CORE_PILOT_CREW_TACTICS_H
#define CORE_PILOT_CREW_TACTICS_H

#include "core/pilot/autopilot.h"

/* Where it heads, given where it would alone. `homeward` is what its banking rule says. */
struct vec crew_tactics_goal(const struct autopilot *pilot, const struct viewpoint *seen,
                             struct vec alone, bool homeward);
/* Whether to stop and hand its chain over, when the ship has got to `ship`. */
bool crew_tactics_offers(const struct autopilot *pilot, const struct viewpoint *seen,
                         struct vec ship);
/* Which way its pod crawls. */
enum direction crew_tactics_crawl(const struct viewpoint *seen);
/* Listens to this tick's events, and returns what to say. Call once for each tick. */
enum call crew_tactics_talk(struct autopilot *pilot, const struct viewpoint *seen);

#endif
