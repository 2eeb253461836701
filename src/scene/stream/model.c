#include "scene/stream/model.h"

#define LIST(part, items, count, type, capacity, first_track, order)                               \
	{                                                                                          \
		part, offsetof(struct scene, items), offsetof(struct scene, count), sizeof(type),  \
			offsetof(type, id), offsetof(type, kind), offsetof(type, body), capacity,  \
			first_track, order                                                         \
	}

const struct body_list model_lists[MODEL_LISTS] = {
	LIST(PART_UNIT, units, unit_count, struct scene_unit, MAX_UNITS, 0, 4),
	LIST(PART_SHOT, shots, shot_count, struct scene_shot, MAX_SHOTS, MAX_UNITS, 1),
};

void model_clear(struct model *model)
{
	struct scene *scene = &model->scene;

	vocabulary_blank(&model->vocabulary, PART_GAME, scene);
	scene->unit_count = scene->shot_count = scene->events.count = 0;
}

void model_seat_players(struct model *model, int32_t seated)
{
	for (int32_t i = seated; i < model->scene.player_count; i++)
		vocabulary_blank(&model->vocabulary, PART_PLAYER, &model->scene.players[i]);
}

static void run_timers(const struct model *model, enum part part, void *items, int32_t count)
{
	const struct words_used *timers = &model->vocabulary.timers[part];
	const size_t size = fields_parts[part].size;

	for (int32_t nth = 0; nth < timers->count; nth++) {
		const struct field *field = &fields_parts[part].fields[timers->meanings[nth]];
		const int32_t step = field->coding == CODING_RISING ? 1 : -1;
		const int32_t end = step > 0 ? field->high : field->low;
		char *at = (char *)items + field->offset;

		for (int32_t i = 0; i < count; i++) {
			int32_t *timer = (void *)(at + (size_t)i * size);

			*timer += *timer != end ? step : 0;
		}
	}
}

void model_advance(struct model *model, bool moving)
{
	struct scene *scene = &model->scene;

	run_timers(model, PART_GAME, scene, 1);
	if (!moving)
		return;
	run_timers(model, PART_PLAYER, scene->players, scene->player_count);
	for (const struct body_list *list = model_lists; list < model_lists + MODEL_LISTS; list++) {
		const int32_t count = model_count(scene, list);
		const struct track *tracks = model->tracks + list->first_track;

		run_timers(model, list->part, model_item(model, list, 0), count);
		for (int32_t i = 0; i < count; i++) {
			struct body *body = model_body(list, model_item(model, list, i));

			body->position = vec_move(body->position, tracks[i].velocity);
		}
	}
}

/* Moves the items from `index` on by one place, up or down. */
static void shift(struct model *model, const struct body_list *list, int32_t index, int32_t by)
{
	int32_t *count = (void *)((char *)&model->scene + list->count_at);
	struct track *track = model->tracks + list->first_track + index;
	const size_t moved = (size_t)(*count - index);

	memmove(model_item(model, list, index + by), model_item(model, list, index),
	        moved * list->size);
	memmove(track + by, track, moved * sizeof *track);
	*count += by;
}

void model_insert(struct model *model, const struct body_list *list, int32_t index, int32_t pattern)
{
	void *item = model_item(model, list, index);

	shift(model, list, index, 1);
	if (pattern > 0) {
		memcpy(item, model_item(model, list, pattern - (pattern <= index)), list->size);
	} else {
		memset(item, 0, list->size);
		vocabulary_blank(&model->vocabulary, list->part, item);
	}
}

void model_remove(struct model *model, const struct body_list *list, int32_t index)
{
	shift(model, list, index + 1, -1);
}

void model_retrack(struct model *model, const struct body_list *list, int32_t index)
{
	const struct body *body = model_body(list, model_item(model, list, index));

	model->tracks[list->first_track + index].velocity = vec_polar(body->heading, body->speed);
}
