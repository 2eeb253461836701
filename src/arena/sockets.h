/* Each slot's Unix socket, in a folder whose path may be longer than a socket's can be. A function
 * that fails returns -1, with the cause in errno. The sockets never wait. */
#ifndef ARENA_SOCKETS_H
#define ARENA_SOCKETS_H

/* Replaces whatever an earlier room has left there. */
int sockets_listen(const char *folder, int slot);
int sockets_connect(const char *folder, int slot);
void sockets_remove(const char *folder, int slot);

#endif
