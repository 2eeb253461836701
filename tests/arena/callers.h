/* People who come to a room. */
#ifndef TESTS_CALLERS_H
#define TESTS_CALLERS_H

#include "arena/protocol.h"

enum {
	CALLERS_ROOM = 77,
};

/* One who lets others watch, and wants rounds recorded. */
extern const struct pulse callers_pulse;

/* To that room. The number makes the token, and a player's key. */
struct hello callers_hello(enum role role, int number, const char *name);

#endif
