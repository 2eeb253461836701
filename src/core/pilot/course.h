/* The autopilot's steering: tries all eight headings a little way into the future. */
#ifndef CORE_PILOT_COURSE_H
#define CORE_PILOT_COURSE_H

#include "core/world/motion.h"
#include "scene/command.h"

enum {
	MAX_THREATS = 48
};

struct threat {
	struct body body;
	bool homing; /* follows the ship, rather than its own heading */
	bool target; /* shots can hit it */
	bool frail;  /* and will stop it in time */
};

struct outlook {
	const struct terrain *terrain;
	struct body ship; /* as it will be after `delay` */
	fixed cruise;     /* its speed in flight */
	bool astern;      /* its gun */
	angle aim_cone;   /* its gun's */
	struct vec goal;
	int32_t delay;                      /* ticks until the choice takes effect */
	struct threat threats[MAX_THREATS]; /* as they are now */
	int32_t threat_count;
};

enum direction course_choose(const struct outlook *outlook);

#endif
