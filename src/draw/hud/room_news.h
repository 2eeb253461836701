/* What the line under the field says of a room's events, worded for whoever is looking. */
#ifndef DRAW_HUD_ROOM_NEWS_H
#define DRAW_HUD_ROOM_NEWS_H

#include "draw/text/message.h"
#include "scene/scene.h"

/* News gives way only to news that matters as much. */
enum weight {
	WEIGHT_GOSSIP, /* of others */
	WEIGHT_NEWS,
	WEIGHT_URGENT, /* is told even over an alarm */
};

struct news {
	struct message message; /* may be empty */
	enum weight weight;
};

/* A watcher is told of the pilot whom they follow by name. False for an event that is told as in a
 * solo game. */
bool room_news_report(const struct viewpoint *from, bool watching, const struct event *event,
                      struct news *news);

#endif
