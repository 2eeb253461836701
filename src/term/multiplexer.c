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

void multiplexer_find(struct multiplexer *multiplexer)
{
	const size_t size = sizeof multiplexer->sockets[0].path;

	*multiplexer = (struct multiplexer){0};
	find_tmux(multiplexer->sockets[MULTIPLEXER_TMUX].path, size);
	find_screen(multiplexer->sockets[MULTIPLEXER_SCREEN].path, size);
	multiplexer_dropped(multiplexer);
}

bool multiplexer_dropped(struct multiplexer *multiplexer)
{
	bool dropped = false;

	for (int kind = 0; kind < MULTIPLEXER_KINDS; kind++) {
		const char *path = multiplexer->sockets[kind].path;
		struct stat status;

		if (!*path || stat(path, &status) != 0)
			continue;

		const bool attached = status.st_mode & S_IXUSR;
		dropped |= multiplexer->sockets[kind].attached && !attached;
		multiplexer->sockets[kind].attached = attached;
	}
	return dropped;
}
