/* A file that the game keeps in a folder, and the policy common to all of them: a damaged one is
 * set aside, and one that is newer, too big or unreadable is left alone. */
#ifndef BASE_DOCUMENT_H
#define BASE_DOCUMENT_H

#include <stdio.h>

#include "base/error.h"
#include "base/file.h"
#include "base/reader.h"

struct format {
	const char *file;
	const char *what; /* "the high scores" */
	size_t limit;     /* bytes */
	enum verdict (*parse)(struct reader *reader, void *record, struct parse_error *parse_error);
	void (*print)(FILE *out, const void *record);
};

struct document {
	const struct format *format;
	struct path path;
	struct error *error;
	int lock;             /* -1 when the document can only be read */
	int lock_error;       /* why */
	struct path obstacle; /* and where */
};

enum load {
	LOAD_DONE,
	LOAD_NOTHING,     /* there is no file, or no longer; one may be written */
	LOAD_UNTOUCHABLE, /* there is a file that must not be written over */
};

/* `create` makes the folder and takes the lock, if it can. Without it the document is only looked
 * at, and nothing on disk changes. An empty folder is nowhere. */
struct document document_open(const char *folder, const struct format *format, bool create,
                              struct error *error);
void document_close(struct document *document);

enum load document_load(struct document *document, void *record);
bool document_write(struct document *document, const void *record);

#endif
