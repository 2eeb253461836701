/* What a crew has between them. Nothing in it depends on who sits where, so no coming or going can
 * add to it. */
#ifndef CORE_MODES_CREW_H
#define CORE_MODES_CREW_H

#include <stdint.h>

struct crew {
	int32_t spares;
	int32_t earned;     /* spares, whether or not there was room for them */
	int32_t stand;      /* ticks left of a last stand, or 0 */
	int32_t stands;     /* so far, counting this one */
	int32_t unattended; /* ticks with nobody there, not yet paid for */
	int32_t left_down;  /* pilots who left while down, and whose places nobody has taken */
	int32_t just_left;  /* ticks for which a newcomer may be someone who has just left */
	int32_t largest;    /* the most ships that this wave has had */
};

#endif
