#include "arena/sockets.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "arena/child.h"

enum {
	BACKLOG = 128
};

enum use {
	USE_BIND,
	USE_CONNECT,
};

static bool attach(int socket, enum use use, const char *path)
{
	struct sockaddr_un address = {.sun_family = AF_UNIX};

	memcpy(address.sun_path, path, strlen(path));
	if (use == USE_BIND)
		return bind(socket, (struct sockaddr *)&address, sizeof address) == 0;
	return connect(socket, (struct sockaddr *)&address, sizeof address) == 0;
}

/* A child shares the socket, and can go to the folder without this process having to get back. */
static bool attach_from_within(int socket, enum use use, struct path path)
{
	const char *slash = strrchr(path.text, '/');
	const char *name = slash ? slash + 1 : path.text;
	const pid_t child = child_fork();

	if (child == 0)
		_exit(chdir(file_folder(path.text).text) == 0 && attach(socket, use, name) ? 0
		                                                                           : errno);
	if (child > 0)
		errno = child_wait(child);
	return child > 0 && errno == 0;
}

static int open_socket(enum use use, struct path path)
{
	const size_t length = strlen(path.text);
	const bool fits = length > 0 && length < sizeof((struct sockaddr_un){0}).sun_path;
	const int opened = socket(AF_UNIX, SOCK_STREAM, 0);

	if (opened < 0)
		return -1;
	fcntl(opened, F_SETFL, O_NONBLOCK);
	if ((fits ? attach(opened, use, path.text) : attach_from_within(opened, use, path)) &&
	    (use == USE_CONNECT ||
	     (chmod(path.text, S_IRUSR | S_IWUSR) == 0 && listen(opened, BACKLOG) == 0)))
		return opened;

	const int cause = errno;
	close(opened);
	errno = cause;
	return -1;
}

int sockets_listen(struct path path)
{
	unlink(path.text);
	return open_socket(USE_BIND, path);
}

int sockets_connect(struct path path)
{
	return open_socket(USE_CONNECT, path);
}
