/* What the writer and the reader of a recording share. docs/recordings.md has the format. */
#ifndef RECORDING_RECORDING_H
#define RECORDING_RECORDING_H

#include "base/name.h"
#include "scene/scene.h"

enum {
	RECORDING_LARGEST = 64 << 20 /* bytes */
};

/* Whom scenes are written for, or read for. Those that are written for the owner are private: a
 * reader for anyone finds a gap in their place. */
enum audience {
	AUDIENCE_OWNER,
	AUDIENCE_ANYONE,
};

/* All that a file says of whose game it is. */
struct recording_label {
	int64_t game;
	int32_t date;     /* YYYYMMDD, UTC, on which it began */
	struct name name; /* may be empty */
};

/* Changes the name in a file, which may be being written or read. */
bool recording_rename(const char *path, struct name name);
/* Copies what the audience may see, under another name if `name` is not empty. False sets errno. */
bool recording_copy(const char *path, enum audience audience, FILE *out, struct name name);
/* Whether it has scenes, but only private ones. */
bool recording_is_private(const char *path);

#endif
