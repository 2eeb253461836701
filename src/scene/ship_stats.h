/* The numbers of one player's ship. The rules and the pilots read them here, never from a constant,
 * so that two ships in a game can differ. All are int32_t, to be summed as a list. */
#ifndef SCENE_SHIP_STATS_H
#define SCENE_SHIP_STATS_H

#include "base/geometry.h"

struct ship_stats {
	fixed speed;               /* a tick, with no chain */
	int32_t link_drag_percent; /* of that, lost for each link in tow */
	int32_t most_drag_percent;
	fixed reach; /* its radius toward drifters, pods and pick-ups */
	int32_t most_links;
	int32_t reload, special_reload; /* ticks */
	angle aim_cone;                 /* to each side, within which the gun finds a target */
	fixed aim_range;
	int32_t bolt_damage;
	fixed bank_reach;       /* from the beacon */
	int32_t pay_percent;    /* of a link's usual worth */
	int32_t frenzy_percent; /* of the usual rate at which its chain excites a shrike */
};

#endif
