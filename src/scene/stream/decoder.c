#include "scene/stream/decoder.h"

#include "scene/stream/changes.h"
#include "scene/stream/correction.h"

static void read_game(struct model *model, struct bits_in *in)
{
	struct scene *scene = &model->scene;
	const int32_t seated = scene->player_count;

	changes_read(in, &model->vocabulary, PART_GAME, scene);
	/* A stream that does not name its rules has those that go with its mode. */
	if (model->vocabulary.kinds[FAMILY_RULES].count == 0)
		scene->rules = mode_usual_rules(scene->mode);
	model_seat_players(model, seated);
	for (int32_t i = 0; i < scene->player_count; i++)
		changes_read(in, &model->vocabulary, PART_PLAYER, &scene->players[i]);
}

static void read_item(struct model *model, const struct body_list *list, int32_t index,
                      enum edit edit, struct bits_in *in)
{
	void *item = model_item(model, list, index);

	if (edit != EDIT_CORRECT)
		changes_read(in, &model->vocabulary, list->part, item);
	correction_read(in, model_body(list, item));
	model_retrack(model, list, index);
}

static void read_edits(struct model *model, const struct body_list *list, struct bits_in *in)
{
	for (int32_t index = 0; bits_get(in, 1);) {
		const int32_t count = model_count(&model->scene, list);

		index += bits_get_up_to(in, count - index, list->order);

		const enum edit edit = (enum edit)bits_get_choice(in, EDIT_COUNT);
		if (!bits_require(in, edit == EDIT_INSERT ? count < list->capacity : index < count))
			return;
		if (edit == EDIT_INSERT)
			model_insert(model, list, index, bits_get_up_to(in, count, list->order));
		if (edit == EDIT_REMOVE)
			model_remove(model, list, index);
		else
			read_item(model, list, index++, edit, in);
	}
}

static void read_whole_list(struct model *model, const struct body_list *list, struct bits_in *in)
{
	const int32_t count = bits_get_up_to(in, list->capacity, list->order);

	for (int32_t i = 0; i < count; i++) {
		model_insert(model, list, i, i - bits_get_up_to(in, i, MODEL_PATTERN_ORDER));
		read_item(model, list, i, EDIT_INSERT, in);
	}
}

static void read_events(struct model *model, struct bits_in *in)
{
	struct events *events = &model->scene.events;
	struct event event = {0};

	vocabulary_blank(&model->vocabulary, PART_EVENT, &event);
	events->count = bits_get_up_to(in, MAX_EVENTS, 0);
	for (int32_t i = 0; i < events->count; i++) {
		changes_read(in, &model->vocabulary, PART_EVENT, &event);
		events->list[i] = event;

		const enum family family = fields_event_family(event.kind);
		if (family != FAMILY_NONE)
			events->list[i].value = vocabulary_meaning(&model->vocabulary.kinds[family],
			                                           (uint32_t)event.value, in);
	}
}

bool decoder_read_keyframe(struct model *model, struct bits_in *in)
{
	model_clear(model);
	read_game(model, in);
	for (int32_t nth = 0; nth < MODEL_LISTS; nth++)
		read_whole_list(model, &model_lists[nth], in);
	read_events(model, in);
	return bits_require(in, fields_agree(&model->scene));
}

bool decoder_read_delta(struct model *model, struct bits_in *in)
{
	model_advance(model, bits_get(in, 1));
	read_game(model, in);
	for (int32_t nth = 0; nth < MODEL_LISTS; nth++)
		read_edits(model, &model_lists[nth], in);
	read_events(model, in);
	return bits_require(in, fields_agree(&model->scene));
}

void decoder_copy_scene(const struct model *model, struct scene *scene)
{
	const struct scene *held = &model->scene;
	const struct part_table *game = &fields_parts[PART_GAME];

	for (int32_t i = 0; i < game->count; i++)
		fields_set(&game->fields[i], scene, fields_get(&game->fields[i], held));
	scene->unit_count = held->unit_count;
	scene->shot_count = held->shot_count;
	scene->events.count = held->events.count;
	memcpy(scene->players, held->players, (size_t)held->player_count * sizeof held->players[0]);
	memcpy(scene->units, held->units, (size_t)held->unit_count * sizeof held->units[0]);
	memcpy(scene->shots, held->shots, (size_t)held->shot_count * sizeof held->shots[0]);
	memcpy(scene->events.list, held->events.list,
	       (size_t)held->events.count * sizeof held->events.list[0]);
}
