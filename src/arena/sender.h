/* A room's scenes as messages. Each is made once, however many clients it goes to. */
#ifndef ARENA_SENDER_H
#define ARENA_SENDER_H

#include "arena/protocol.h"
#include "scene/stream/encoder.h"

/* What one client has been sent. Zeroed, it is nothing. */
struct delivery {
	int64_t scene, chart;
};

struct sender {
	struct encoder encoder;
	struct delivery latest;
	int32_t round, wave;
	struct bytes chart, delta, keyframe; /* each empty until it has been made */
	uint8_t piece[PROTOCOL_LONGEST_PIECE];
};

/* It must be zeroed. */
void sender_start(struct sender *sender);
void sender_stop(struct sender *sender);

/* Call with each scene. */
void sender_take(struct sender *sender, const struct scene *scene);
/* Adds what brings a client to the latest scene: one delta, or if it has missed any, a keyframe. */
void sender_update(struct sender *sender, struct delivery *delivery, struct bytes *out);

#endif
