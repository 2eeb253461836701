/* The recording that --record asks for, of the first game that the process plays or shows. */
#ifndef FEED_COPY_H
#define FEED_COPY_H

#include "ledger/store.h"
#include "recording/recorder.h"

/* Zeroed, it records nothing. */
struct copy {
	const char *path;
	enum {
		COPY_WAITING, /* for the first game */
		COPY_WRITING,
		COPY_ENDED,
	} state;
	struct recorder *recorder; /* while writing */
	int64_t game;
	int32_t tick;       /* of the latest scene */
	struct store store; /* the game's; it has no folder if there is none */
	int cause;          /* the errno of the first failure */
};

/* Call before the terminal is taken. False, with an error, if the file cannot be written, or holds
 * something other than a recording. It loses nothing until a game begins. */
bool copy_prepare(struct copy *copy, const char *path, struct error *error);
/* Call as any game is started or continued. A continued one begins with what `store`, which may be
 * NULL, has of it. Another game than the first ends the copy. */
void copy_begin(struct copy *copy, const struct store *store, const struct recording_label *label,
                const struct scene *scene);
/* Call at least once for each of that game's scenes. */
void copy_follow(struct copy *copy, const struct scene *scene);
/* Brings the file up to date, as when the game pauses. */
void copy_flush(struct copy *copy);
/* Gives it the name that the player has signed that game with. */
void copy_sign(struct copy *copy, int64_t game, struct name name);
/* False, with an error, if any of it could not be written. */
bool copy_finish(struct copy *copy, struct error *error);

#endif
