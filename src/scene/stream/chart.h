/* The piece of a stream that holds the terrain. */
#ifndef SCENE_STREAM_CHART_H
#define SCENE_STREAM_CHART_H

#include "scene/stream/vocabulary.h"

void chart_write(const struct terrain *terrain, struct bits_out *out);
/* Whatever is read, terrain that was safe to draw stays so. */
bool chart_read(struct terrain *terrain, const struct vocabulary *vocabulary, struct bits_in *in);

#endif
