/* The fields in which one struct of a scene differs from what was expected. */
#ifndef SCENE_STREAM_CHANGES_H
#define SCENE_STREAM_CHANGES_H

#include "scene/stream/vocabulary.h"

/* Writes what turns `item` into `wanted`, and does so. NULL stands for an item that is all 0. A
 * value out of range goes as the nearest that is in it. */
void changes_write(struct bits_out *out, enum part part, void *item, const void *wanted);
/* Whatever is read, each field stays in its range. */
void changes_read(struct bits_in *in, const struct vocabulary *vocabulary, enum part part,
                  void *item);

#endif
