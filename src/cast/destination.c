#include "cast/destination.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "recording/playback.h"

static const int interrupts[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
static struct path draft;

static void abandon_draft(int number)
{
	unlink(draft.text);
	signal(number, SIG_DFL);
	raise(number);
}

/* One that is ignored, as under nohup, stays so. */
static void on_interrupt(void (*handler)(int))
{
	for (size_t i = 0; i < COUNT_OF(interrupts); i++)
		if (signal(interrupts[i], handler) == SIG_IGN)
			signal(interrupts[i], SIG_IGN);
}

static bool is_standard_output(const struct stat *status)
{
	struct stat out;

	return fstat(STDOUT_FILENO, &out) == 0 && file_same(&out, status);
}

/* `earlier` is the file that it is to replace, or NULL. */
static int open_draft(struct destination *destination, const char *path, const struct stat *earlier)
{
	char name[48];

	if (earlier && access(path, W_OK) != 0)
		return -1;
	destination->final = file_follow(path);
	if (!destination->final.text[0]) {
		errno = *path ? ENAMETOOLONG : ENOENT;
		return -1;
	}
	text_format(name, sizeof name, "/.starshrike-%lld.part", (long long)clock_unique());
	draft = file_path(file_folder(destination->final.text).text, "", name);
	on_interrupt(abandon_draft);

	const int descriptor = open(draft.text, O_WRONLY | O_CREAT | O_EXCL, 0666);
	if (descriptor >= 0 && earlier)
		fchmod(descriptor, earlier->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
	return descriptor;
}

static int open_path(struct destination *destination, const char *path)
{
	struct stat status;

	if (stat(path, &status) != 0)
		return errno == ENOENT ? open_draft(destination, path, NULL) : -1;
	if (is_standard_output(&status))
		return dup(STDOUT_FILENO);
	if (S_ISREG(status.st_mode))
		return open_draft(destination, path, &status);
	return open(path, O_WRONLY | O_NOCTTY);
}

/* `cause` is 0 for a failure that is not the destination's, or for none. */
static bool finish(const struct destination *destination, bool kept, int cause)
{
	if (destination->final.text[0]) {
		if (!kept)
			unlink(draft.text);
		on_interrupt(SIG_DFL);
	}
	if (cause != 0)
		text_complain("cannot write to %s: %s", destination->name, strerror(cause));
	return kept;
}

bool destination_open(struct destination *destination, const char *path)
{
	const bool standard = strcmp(path, "-") == 0;

	*destination = (struct destination){.name = standard ? "standard output" : path};
	if (playback_can_open(standard ? "/dev/stdout" : path)) {
		text_complain("%s is a recording, so the cast must go elsewhere",
		              destination->name);
		return false;
	}

	const int descriptor = standard ? dup(STDOUT_FILENO) : open_path(destination, path);
	if (descriptor >= 0 && (destination->stream = fdopen(descriptor, "w")))
		return true;
	const int cause = errno;
	if (descriptor >= 0)
		close(descriptor);
	return finish(destination, false, cause);
}

bool destination_close(struct destination *destination, bool whole)
{
	FILE *stream = destination->stream;
	const bool drafted = whole && destination->final.text[0];
	int cause = 0;

	if (ferror(stream) || fflush(stream) != 0 || (drafted && fsync(fileno(stream)) != 0))
		cause = errno != 0 ? errno : EIO;
	if (fclose(stream) != 0 && cause == 0)
		cause = errno;
	if (drafted && cause == 0 && rename(draft.text, destination->final.text) != 0)
		cause = errno;
	return finish(destination, whole && cause == 0, cause);
}
