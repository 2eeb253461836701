#include "term/multiplexer.h"

#include <pwd.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "rig/scratch.h"
#include "test.h"

static const char *const folders[] = {"run/screen",     "run/screens", "run/uscreens",
                                      "var/run/screen", "tmp/screens", "tmp/uscreens"};

TEST_EACH(a_detach_is_seen_wherever_the_system_keeps_screens_sockets, COUNT_OF(folders))
{
	const struct passwd *account = getpwuid(getuid());
	struct multiplexer multiplexer;

	if (!account)
		SKIP("this user has no name");

	const struct path folder = file_path(folders[nth], "/S-", account->pw_name);
	const struct path socket = file_path(folder.text, "/", "12.game");

	ck_assert(file_make_folder(folder.text));
	scratch_write(socket.text, "");
	ck_assert_int_eq(chmod(socket.text, S_IRWXU), 0);
	setenv("STY", "12.game", 1);
	multiplexer_find(&multiplexer, "./");
	ck_assert(!multiplexer_dropped(&multiplexer));
	ck_assert_int_eq(chmod(socket.text, S_IRUSR | S_IWUSR), 0);
	ck_assert(multiplexer_dropped(&multiplexer));
}
