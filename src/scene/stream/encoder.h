/* Turns scenes into a stream, which docs/recordings.md describes. A decoder needs the vocabulary,
 * the terrain (chart.h) and a keyframe; from then on it needs every delta, and the terrain again
 * before each scene that starts a wave. */
#ifndef SCENE_STREAM_ENCODER_H
#define SCENE_STREAM_ENCODER_H

#include "scene/stream/model.h"

struct encoder {
	struct model model; /* without terrain */
	/* The bits of an item that must be exact, for a quick look at one that has not changed. */
	uint64_t exact[MODEL_LISTS][(sizeof(struct scene_unit) + 7) / 8];
};

void encoder_start(struct encoder *encoder);

/* Takes in a scene. Any scene will do, but the next tick's is by far the cheapest. If `out`
 * overflows the scene has still been taken in, and a keyframe can stand in for the delta. */
void encoder_write_delta(struct encoder *encoder, const struct scene *scene, struct bits_out *out);
/* All that a decoder of the deltas so far would hold, so the later deltas suit both. */
void encoder_write_keyframe(const struct encoder *encoder, struct bits_out *out);

#endif
