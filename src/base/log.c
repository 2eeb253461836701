#include "base/log.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define PROGRAM "starshrike"

enum {
	LONGEST_LINE = 1024
};

static const char *log_file;

void log_start(const char *file)
{
	log_file = file;
	openlog(PROGRAM, LOG_PID, LOG_USER);
}

/* In one write, so that two visits' lines do not mix. */
static bool append(const char *text)
{
	const int file = open(log_file, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK | O_NOCTTY,
	                      S_IRUSR | S_IWUSR);
	char line[LONGEST_LINE + 64];

	if (file < 0)
		return false;
	const int length = snprintf(line, sizeof line, PROGRAM "[%ld]: %s\n", (long)getpid(), text);
	const bool written = write(file, line, (size_t)length) == length;

	return close(file) == 0 && written;
}

void log_line(int priority, const char *format, ...)
{
	char raw[LONGEST_LINE];
	char text[LONGEST_LINE];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(raw, sizeof raw, format, arguments);
	va_end(arguments);
	text_copy_safe(text, sizeof text, raw);
	if (!log_file || !append(text))
		syslog(priority, "%s", text);
}
