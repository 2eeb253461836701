/* Throwaway folders and a known environment, so no test can touch a real player's files. */
#ifndef RIG_SCRATCH_H
#define RIG_SCRATCH_H

#include "base/file.h"

/* Bracket a whole run. */
void scratch_start(void);
void scratch_finish(void);

/* Moves to a new empty folder, which is also HOME. */
void scratch_enter(void);

/* The absolute path of a file in the source tree. */
struct path scratch_source(const char *file);

void scratch_write(const char *path, const char *text);
/* Empty for a missing file. Valid until the call after next. */
const char *scratch_read(const char *path);
bool scratch_exists(const char *path);

struct outcome {
	int status;
	char out[16384], err[4096];
};

/* Runs a shell command with no terminal. In it, `starshrike` is the built game. */
const struct outcome *scratch_run(const char *command);

#endif
