/* Who is playing now. */
#ifndef HOST_WHO_H
#define HOST_WHO_H

#include <stdbool.h>
#include <stdio.h>

/* One name a line, as the tables would show it. Who is in which room follows on standard
 * error, where it cannot pass for a name. On failure it has said why. */
bool who_print(FILE *out, const char *folder);

#endif
