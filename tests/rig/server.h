/* A real sshd on loopback, and a relay that makes the way to it slow. Each stops by itself. */
#ifndef RIG_SERVER_H
#define RIG_SERVER_H

#include <sys/types.h>

#include "rig/wire.h"

struct server {
	pid_t pid;
	int port;
};

/* Starts sshd.sh in ./server, and waits for it. The options go to the game. The client is then
 * `ssh -F server/ssh_config -i server/key1 arcade`. Returns false if it does not come up. */
bool server_start_sshd(struct server *server, int seconds, int keys, const char *options);
/* The same with another of sshd.sh's recipes than the one for friends. */
bool server_start_recipe(struct server *server, const char *recipe, int seconds, int keys,
                         const char *options);

/* Carries one connection to a port on loopback, over a simulated link. */
void server_start_relay(struct server *relay, int port, struct link link, int seconds);

void server_stop(struct server *server);

/* Listens on a free port of loopback, and returns the socket. */
int server_listen(int *port);

#endif
