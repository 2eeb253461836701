/* Unix sockets, in a folder whose path may be longer than a socket's can be. A function that fails
 * returns -1, with the cause in errno. The sockets never wait. */
#ifndef ARENA_SOCKETS_H
#define ARENA_SOCKETS_H

#include "base/file.h"

/* Replaces whatever an earlier room has left there. */
int sockets_listen(struct path path);
int sockets_connect(struct path path);

#endif
