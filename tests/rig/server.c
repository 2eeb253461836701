#include "rig/server.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static struct sockaddr_in loopback(int port)
{
	return (struct sockaddr_in){.sin_family = AF_INET,
	                            .sin_port = htons((uint16_t)port),
	                            .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int server_listen(int *port)
{
	struct sockaddr_in address = loopback(0);
	socklen_t size = sizeof address;
	const int listener = socket(AF_INET, SOCK_STREAM, 0);

	if (listener < 0 || bind(listener, (struct sockaddr *)&address, size) != 0 ||
	    listen(listener, 1) != 0 ||
	    getsockname(listener, (struct sockaddr *)&address, &size) != 0) {
		perror("cannot listen on loopback");
		exit(EXIT_FAILURE);
	}
	*port = ntohs(address.sin_port);
	return listener;
}

static int connect_to(int port)
{
	const struct sockaddr_in address = loopback(port);
	const int connection = socket(AF_INET, SOCK_STREAM, 0);

	if (connection < 0 ||
	    connect(connection, (const struct sockaddr *)&address, sizeof address) == 0)
		return connection;
	close(connection);
	return -1;
}

bool server_start_sshd(struct server *server, int seconds, int keys, const char *options)
{
	return server_start_recipe(server, "friends", seconds, keys, options);
}

bool server_start_recipe(struct server *server, const char *recipe, int seconds, int keys,
                         const char *options)
{
	const usec deadline = clock_now() + MSEC(20000);
	char command[512];

	close(server_listen(&server->port));
	chmod(".", S_IRWXU | S_IXGRP | S_IXOTH);
	snprintf(command, sizeof command,
	         "exec sh \"$SOURCE/tests/rig/sshd.sh\" %s \"$PWD/server\" %d %d %d %s", recipe,
	         server->port, seconds, keys, options);
	server->pid = fork();
	if (server->pid == 0) {
		execl("/bin/sh", "sh", "-c", command, (char *)NULL);
		_exit(127);
	}
	while (clock_now() < deadline && waitpid(server->pid, NULL, WNOHANG) == 0) {
		const int connection = connect_to(server->port);

		if (connection >= 0)
			return close(connection) == 0;
		poll(NULL, 0, 10);
	}
	return false;
}

static void relay_between(const int ends[2], struct link link)
{
	struct wire from[2] = {{.link = link}, {.link = link}};
	struct pollfd watch[2] = {{ends[0], POLLIN, 0}, {ends[1], POLLIN, 0}};
	char piece[WIRE_PIECE];

	for (int side = 0; side < 2; side++)
		setsockopt(ends[side], IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
	while (poll(watch, 2,
	            clock_timeout(clock_earlier(wire_next(&from[0]), wire_next(&from[1])))) >= 0) {
		for (int side = 0; side < 2; side++) {
			const ssize_t got =
				watch[side].revents ? read(ends[side], piece, sizeof piece) : 0;
			size_t length;

			if (watch[side].revents && got <= 0)
				return;
			wire_put(&from[side], piece, (size_t)got, clock_now());
			while ((length = wire_take(&from[side], piece, clock_now())) > 0)
				if (write(ends[!side], piece, length) != (ssize_t)length)
					return;
		}
	}
}

void server_start_relay(struct server *relay, int port, struct link link, int seconds)
{
	const int listener = server_listen(&relay->port);

	relay->pid = fork();
	if (relay->pid == 0) {
		signal(SIGTERM, SIG_DFL);
		signal(SIGALRM, SIG_DFL);
		alarm((unsigned)seconds);
		const int client = accept(listener, NULL, NULL);
		relay_between((const int[]){client, connect_to(port)}, link);
		_exit(EXIT_SUCCESS);
	}
	close(listener);
}

void server_stop(struct server *server)
{
	kill(server->pid, SIGTERM);
	kill(server->pid, SIGCONT);
	waitpid(server->pid, NULL, 0);
}
