/* A host's log: syslog, or a file that the operator names. */
#ifndef BASE_LOG_H
#define BASE_LOG_H

#include <syslog.h>

#include "base/text.h"

/* `file` may be NULL, and must outlast the logging. Lines that it cannot take go to syslog. */
void log_start(const char *file);
/* One line, made safe as by text_format. `priority` is syslog's. It never waits for the file. */
void log_line(int priority, const char *format, ...) PRINTF_LIKE(2);

#endif
