/* The scene as both ends of a stream hold it, and what both expect of the next tick. A delta says
 * only where that is wrong, so none of this may change without a new version of the format. */
#ifndef SCENE_STREAM_MODEL_H
#define SCENE_STREAM_MODEL_H

#include "scene/stream/vocabulary.h"

/* What a delta does to an item of a list. */
enum edit {
	EDIT_CORRECT,
	EDIT_CHANGE, /* its fields, and then a correction */
	EDIT_INSERT, /* a copy of another, or a blank, and then a change */
	EDIT_REMOVE,
	EDIT_COUNT
};

enum {
	MODEL_LISTS = 2,
	MODEL_PATTERN_ORDER = 2,
};

/* Where a scene keeps its units, or its shots. */
struct body_list {
	enum part part;
	size_t items_at, count_at; /* in the scene */
	size_t size, id_at, kind_at, body_at;
	int32_t capacity;
	int32_t first_track;
	int order; /* of the code for an index */
};

extern const struct body_list model_lists[MODEL_LISTS];

/* What is kept beside each body. */
struct track {
	struct vec velocity; /* from its heading and speed */
	struct vec actual;   /* where it really was, which only an encoder knows */
};

struct model {
	struct vocabulary vocabulary;
	struct track tracks[MAX_UNITS + MAX_SHOTS];
	struct scene scene;
};

/* Empties all of the scene but its terrain. */
void model_clear(struct model *model);
/* Goes on a tick. Unless `moving`, only the game's own clocks do. */
void model_advance(struct model *model, bool moving);
/* Blanks the players who have joined since there were `seated`. */
void model_seat_players(struct model *model, int32_t seated);

/* Inserts a copy of the item numbered `pattern` from 1, or for 0 a blank. There must be room. */
void model_insert(struct model *model, const struct body_list *list, int32_t index,
                  int32_t pattern);
void model_remove(struct model *model, const struct body_list *list, int32_t index);
/* Call when a body has been corrected. */
void model_retrack(struct model *model, const struct body_list *list, int32_t index);

static inline int32_t model_count(const struct scene *scene, const struct body_list *list)
{
	return *(const int32_t *)(const void *)((const char *)scene + list->count_at);
}

static inline void *model_item(struct model *model, const struct body_list *list, int32_t index)
{
	return (char *)&model->scene + list->items_at + (size_t)index * list->size;
}

static inline struct body *model_body(const struct body_list *list, void *item)
{
	return (void *)((char *)item + list->body_at);
}

#endif
