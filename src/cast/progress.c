#include "cast/progress.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/ticks.h"

enum {
	LONG_EXPORT = SECONDS(5 * 60),
	LOGGED_STEP = 10, /* percent */
};

struct progress progress_start(int32_t total, FILE *out)
{
	const bool on_terminal = isatty(STDERR_FILENO);
	struct stat status;
	struct stat errors;

	if (total < LONG_EXPORT || fstat(fileno(out), &status) != 0 ||
	    fstat(STDERR_FILENO, &errors) != 0)
		return (struct progress){0};
	/* It must not land in the cast, nor on the picture of a player that it is piped to. */
	if (file_same(&status, &errors) || (on_terminal && S_ISFIFO(status.st_mode)))
		return (struct progress){0};
	return (struct progress){.total = total, .on_terminal = on_terminal};
}

void progress_report(struct progress *progress, int32_t done)
{
	if (progress->total == 0)
		return;

	const int32_t step = progress->on_terminal ? 1 : LOGGED_STEP;
	const int32_t percent = (int32_t)((int64_t)done * 100 / progress->total) / step * step;
	if (percent <= progress->reported)
		return;
	progress->reported = percent;
	fprintf(stderr, "%sstarshrike: exporting, %d%%%s", progress->on_terminal ? "\r" : "",
	        (int)percent, progress->on_terminal ? "" : "\n");
}

void progress_finish(const struct progress *progress)
{
	const int cause = errno;

	if (progress->on_terminal && progress->reported > 0)
		fputc('\n', stderr);
	errno = cause;
}
