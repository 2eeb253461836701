/* Root, working in another user's folder, would leave files there that its owner cannot use. */
#ifndef HOST_OWNER_H
#define HOST_OWNER_H

#include <stdbool.h>

/* If this is root, it becomes for good the owner of the folder, or of the nearest one above it that
 * exists. On failure it has said why. */
bool owner_become(const char *folder);

#endif
