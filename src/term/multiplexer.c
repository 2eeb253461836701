#include "term/multiplexer.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

/* TMUX is the socket, the server's process and the session, with commas between. */
static void find_tmux(char *path, size_t size)
{
	const char *value = getenv("TMUX");

	snprintf(path, size, "%s", value ? value : "");
	for (int field = 0; field < 2; field++) {
		char *comma = strrchr(path, ',');

		if (comma)
			*comma = '\0';
	}
}

/* STY is the socket's name, in a folder that depends on how screen was built. */
static void find_screen(char *path, size_t size)
{
	const char *name = getenv("STY");

	if (!name || !*name)
		return;

	const struct passwd *account = getpwuid(getuid());
	const char *user = account ? account->pw_name : "";
	const char *const folders[][2] = {
		{getenv("SCREENDIR"), ""},      {"/run/screen/S-", user},
		{"/var/run/screen/S-", user},   {"/tmp/screens/S-", user},
		{"/tmp/uscreens/S-", user},     {getenv("HOME"), "/.screen"},
		{getenv("TMPDIR"), "/.screen"},
	};
	for (size_t i = 0; i < COUNT_OF(folders); i++) {
		if (!folders[i][0])
			continue;
		snprintf(path, size, "%s%s/%s", folders[i][0], folders[i][1], name);
		if (access(path, F_OK) == 0)
			return;
	}
	path[0] = '\0';
}

static bool has_dropped(struct multiplexer_socket *socket)
{
	const bool was_attached = socket->attached;
	struct stat status;

	if (*socket->path && stat(socket->path, &status) == 0)
		socket->attached = status.st_mode & S_IXUSR;
	return was_attached && !socket->attached;
}

bool multiplexer_dropped(struct multiplexer *multiplexer)
{
	const bool from_tmux = has_dropped(&multiplexer->tmux);

	return has_dropped(&multiplexer->screen) || from_tmux;
}

void multiplexer_find(struct multiplexer *multiplexer)
{
	*multiplexer = (struct multiplexer){0};
	find_tmux(multiplexer->tmux.path, sizeof multiplexer->tmux.path);
	find_screen(multiplexer->screen.path, sizeof multiplexer->screen.path);
	multiplexer_dropped(multiplexer);
}
