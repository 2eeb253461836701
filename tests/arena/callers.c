#include "arena/callers.h"

#include "ledger/entries.h"

const struct pulse callers_pulse = {.keyed = true, .watchable = true, .record = true};

struct hello callers_hello(enum role role, int number, const char *name)
{
	return (struct hello){.room = CALLERS_ROOM,
	                      .token = (uint64_t)number,
	                      .role = role,
	                      .key = entries_key(number),
	                      .name = name_from(name),
	                      .pulse = callers_pulse};
}
