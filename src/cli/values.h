/* What each option's value may be, and where it goes. */
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include "cli/options.h"
#include "cli/specs.h"

/* On failure it has said why. Text that is kept as it was given, such as a path, is only checked.
 */
bool values_take(struct options *options, enum option option, const char *value);

#endif
