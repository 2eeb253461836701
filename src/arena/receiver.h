/* Turns a server's messages, which may be anyone's, back into scenes. */
#ifndef ARENA_RECEIVER_H
#define ARENA_RECEIVER_H

#include "arena/protocol.h"
#include "scene/stream/decoder.h"

struct receiver {
	struct model model;
	struct status status;
	enum farewell farewell; /* once it is not FAREWELL_NONE, there is no more to take */
	bool has_chart, has_scene;
	bool new_chart; /* it is for the next scene */
};

/* It must be zeroed. */
void receiver_start(struct receiver *receiver);
/* Returns whether the message has brought the scene on. If not, the scene is as it was. */
bool receiver_take(struct receiver *receiver, struct protocol_message message, struct scene *scene);

#endif
