/* Turns a stream, which may be anyone's, back into scenes. Give a model its vocabulary
 * (vocabulary.h) and its terrain (chart.h) first. */
#ifndef SCENE_STREAM_DECODER_H
#define SCENE_STREAM_DECODER_H

#include "scene/stream/model.h"

/* After true, the model's scene is safe to draw. After false it is not, and it needs a keyframe. */
bool decoder_read_keyframe(struct model *model, struct bits_in *in);
bool decoder_read_delta(struct model *model, struct bits_in *in);

/* Copies all of the model's scene but its terrain, which seldom changes and is most of its size. */
void decoder_copy_scene(const struct model *model, struct scene *scene);

#endif
