/* Which ship of a recording is shown, as pilots come and go. */
#ifndef FEED_FOLLOWING_H
#define FEED_FOLLOWING_H

#include "base/name.h"
#include "scene/scene.h"

/* A seat and a name, since a seat passes from one pilot to another. */
struct followed {
	int32_t player; /* or NOBODY */
	struct pilot_name name;
};

/* Starts zeroed. */
struct following {
	struct followed chosen; /* by the watcher; is gone back to whenever they are there */
	struct followed shown;
	int32_t seat; /* to stay with, whoever has it; or NOBODY */
};

/* The player to show in this scene. Left to itself, it prefers a person to a computer pilot. It is
 * an empty seat only if all are. */
int32_t following_update(struct following *following, const struct scene *scene);
/* Chooses the person of that name. False if they are not in this scene. */
bool following_find(struct following *following, const struct scene *scene, struct name name);
/* Chooses the next pilot by seat, and returns them. */
int32_t following_next(struct following *following, const struct scene *scene);

#endif
