/* Which options go together. */
#ifndef CLI_COMBINATIONS_H
#define CLI_COMBINATIONS_H

#include "cli/options.h"
#include "cli/specs.h"

/* `given` has each option's value, or NULL if it is absent. On failure it has said why. */
bool combinations_check(const struct options *options, const char *const given[OPTION_COUNT]);

#endif
