#include "host/owner.h"

#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

static bool stat_nearest(const char *folder, struct stat *status)
{
	struct path path = file_path(folder, "", "");

	while (path.text[0] && stat(path.text, status) != 0) {
		const struct path above = file_folder(path.text);

		if (strcmp(above.text, path.text) == 0)
			return false;
		path = above;
	}
	return path.text[0] != '\0';
}

static bool take_groups(const struct stat *status)
{
	const struct passwd *account = getpwuid(status->st_uid);

	if (!account)
		return setgroups(0, NULL) == 0 && setgid(status->st_gid) == 0;
	return setgid(account->pw_gid) == 0 && initgroups(account->pw_name, account->pw_gid) == 0;
}

bool owner_become(const char *folder)
{
	struct stat status;

	if (geteuid() != 0 || !stat_nearest(folder, &status) || status.st_uid == 0)
		return true;
	if (take_groups(&status) && setuid(status.st_uid) == 0)
		return true;
	text_complain("cannot act as the owner of %s: %s", folder, strerror(errno));
	return false;
}
