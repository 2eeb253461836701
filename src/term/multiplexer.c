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

static bool is_in(char *path, size_t size, const char *folder, const char *below, const char *name)
{
	if (!folder)
		return false;
	snprintf(path, size, "%s%s/%s", folder, below, name);
	return access(path, F_OK) == 0;
}

/* STY is the socket's name, in a folder that depends on how screen was built. */
static void find_screen(char *path, size_t size, const char *root)
{
	static const char *const parents[] = {"run", "var/run", "tmp"};
	static const char *const folders[] = {"screen", "screens", "uscreens"};
	const char *name = getenv("STY");

	if (!name || !*name || is_in(path, size, getenv("SCREENDIR"), "", name))
		return;

	const struct passwd *account = getpwuid(getuid());
	for (size_t parent = 0; account && parent < COUNT_OF(parents); parent++) {
		for (size_t folder = 0; folder < COUNT_OF(folders); folder++) {
			char below[128];

			snprintf(below, sizeof below, "%s/%s/S-%s", parents[parent],
			         folders[folder], account->pw_name);
			if (is_in(path, size, root, below, name))
				return;
		}
	}
	if (!is_in(path, size, getenv("HOME"), "/.screen", name) &&
	    !is_in(path, size, getenv("TMPDIR"), "/.screen", name))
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

void multiplexer_find(struct multiplexer *multiplexer, const char *root)
{
	*multiplexer = (struct multiplexer){0};
	find_tmux(multiplexer->tmux.path, sizeof multiplexer->tmux.path);
	find_screen(multiplexer->screen.path, sizeof multiplexer->screen.path, root);
	multiplexer_dropped(multiplexer);
}
