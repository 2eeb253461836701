/* Where an export goes. A regular file is written under another name and put in place when it is
 * whole, so that neither a failure nor an interrupt leaves a part of one. One is open at a time. */
#ifndef CAST_DESTINATION_H
#define CAST_DESTINATION_H

#include <stdio.h>

#include "base/file.h"

struct destination {
	FILE *stream;
	const char *name;  /* for messages */
	struct path final; /* empty for a stream that is written as it is */
};

/* "-" is standard output. It refuses a file that holds a recording. Both have said why if they
 * return false. */
bool destination_open(struct destination *destination, const char *path);
/* Keeps what was written only if it is `whole`. Call it straight after a write that has failed,
 * while errno holds the cause. */
bool destination_close(struct destination *destination, bool whole);

#endif
