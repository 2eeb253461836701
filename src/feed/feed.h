/* Where a game's scenes come from, and where the player's commands go. The screens know a game
 * only through this. Each kind of feed is a struct that begins with one. */
#ifndef FEED_FEED_H
#define FEED_FEED_H

#include "scene/command.h"
#include "scene/scene.h"

enum keeping {
	KEEPING_DONE,
	KEEPING_FAILED,
	KEEPING_TAKEN, /* another process has continued the game, so this one must leave it */
};

struct feed {
	struct scene scene; /* the latest */
	int32_t player;     /* whose ship to follow */
	bool steered;       /* by the person at this terminal */
	int32_t watchers;   /* of a game that is */
	/* Brings the scene on by a tick. A feed that nobody steers ignores the command. */
	void (*step)(struct feed *feed, const struct command *command);
	/* Both NULL for a game that is only watched. */
	enum keeping (*keep)(struct feed *feed);
	bool (*taken)(struct feed *feed);
};

static inline struct viewpoint feed_viewpoint(const struct feed *feed)
{
	return scene_viewpoint(&feed->scene, feed->player);
}

#endif
