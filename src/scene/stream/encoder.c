#include "scene/stream/encoder.h"

#include "scene/stream/changes.h"
#include "scene/stream/correction.h"

_Static_assert(sizeof(struct scene_shot) <= sizeof(struct scene_unit), "a unit is the larger item");

/* Items are compared eight bytes at a time, and the last eight may overlap those before. */
static uint64_t word_of(const void *item, size_t at)
{
	uint64_t word;

	memcpy(&word, (const char *)item + at, sizeof word);
	return word;
}

static bool same_fields(const uint64_t *exact, size_t size, const void *a, const void *b)
{
	uint64_t difference = 0;

	for (size_t at = 0; at + 8 < size; at += 8)
		difference |= (word_of(a, at) ^ word_of(b, at)) & *exact++;
	return (difference | ((word_of(a, size - 8) ^ word_of(b, size - 8)) & *exact)) == 0;
}

void encoder_start(struct encoder *encoder)
{
	vocabulary_start(&encoder->model.vocabulary);
	model_clear(&encoder->model);
	for (int32_t nth = 0; nth < MODEL_LISTS; nth++) {
		const struct part_table *table = &fields_parts[model_lists[nth].part];
		struct scene_unit mask;

		memset(&mask, 0, sizeof mask);
		for (int32_t i = 0; i < table->count; i++)
			fields_set(&table->fields[i], &mask, -1);
		for (size_t at = 0; at < table->size; at += 8)
			encoder->exact[nth][at / 8] =
				word_of(&mask, at + 8 < table->size ? at : table->size - 8);
	}
}

static const void *item_at(const struct scene *scene, const struct body_list *list, int32_t index)
{
	return (const char *)scene + list->items_at + (size_t)index * list->size;
}

static int32_t number_at(const void *item, size_t offset)
{
	int32_t number;

	memcpy(&number, (const char *)item + offset, sizeof number);
	return number;
}

static const struct body *body_of(const struct body_list *list, const void *item)
{
	return (const void *)((const char *)item + list->body_at);
}

/* The camera follows a ship's cell. A heading shows in a ship, a shot, an aim and a wake. */
static enum precision precision_of(const struct body_list *list, const void *item)
{
	const struct scene_unit *unit = item;

	if (list->part != PART_UNIT)
		return PRECISION_COURSE;
	if (unit->kind == UNIT_SHIP)
		return PRECISION_CELL;
	return unit->aim > 0 || (unit->kind == UNIT_SHRIKE &&
	                         (unit->state == STATE_ATTACKING || unit->state == STATE_ENTERING))
	               ? PRECISION_COURSE
	               : PRECISION_ROUGH;
}

/* The newest of the same kind among the first `count`, numbered from 1; or 0. */
static int32_t pattern_for(const struct scene *scene, const struct body_list *list, int32_t count,
                           const void *item)
{
	int32_t pattern = 0;
	int32_t newest = -1;

	for (int32_t i = 0; i < count; i++) {
		const void *other = item_at(scene, list, i);

		if (number_at(other, list->kind_at) == number_at(item, list->kind_at) &&
		    number_at(other, list->id_at) > newest) {
			newest = number_at(other, list->id_at);
			pattern = i + 1;
		}
	}
	return pattern;
}

static bool holds_from(const struct scene *scene, const struct body_list *list, int32_t index,
                       int32_t id)
{
	for (; index < model_count(scene, list); index++)
		if (number_at(item_at(scene, list, index), list->id_at) == id)
			return true;
	return false;
}

/* A walk down one list of the model, which makes it the scene's. */
struct editor {
	struct model *model;
	const struct body_list *list;
	struct bits_out *out;
	int32_t next; /* the index from which the next edit's is counted */
};

static void begin_edit(struct editor *editor, int32_t index, enum edit edit)
{
	bits_put(editor->out, 1, 1);
	bits_put_number(editor->out, (uint32_t)(index - editor->next), editor->list->order);
	bits_put_choice(editor->out, (int)edit, EDIT_COUNT);
	editor->next = index + (edit != EDIT_REMOVE);
}

static void edit_item(struct editor *editor, int32_t index, enum edit edit, const void *wanted)
{
	struct model *model = editor->model;
	const struct body_list *list = editor->list;
	const struct vec before = model->tracks[list->first_track + index].actual;
	const enum precision precision = precision_of(list, wanted);
	struct body body = *body_of(list, wanted);
	void *item = model_item(model, list, index);

	begin_edit(editor, index, edit);
	if (edit == EDIT_INSERT) {
		const int32_t pattern =
			pattern_for(&model->scene, list, model_count(&model->scene, list), wanted);

		bits_put_number(editor->out, (uint32_t)pattern, list->order);
		model_insert(model, list, index, pattern);
	} else if (precision == PRECISION_ROUGH && before.x == body.position.x &&
	           before.y == body.position.y) {
		/* Many keep their speed while they stand still. */
		body.speed = 0;
		body.heading = model_body(list, item)->heading;
	}
	if (edit != EDIT_CORRECT)
		changes_write(editor->out, list->part, item, wanted);
	correction_write(editor->out, model_body(list, item), body, precision);
	model_retrack(model, list, index);
}

static bool on_course(const struct body *predicted, const struct body *actual,
                      enum precision precision)
{
	return correction_close(predicted->position, actual->position, precision) &&
	       (precision == PRECISION_ROUGH ||
	        (predicted->heading == actual->heading && predicted->speed == actual->speed));
}

static void remove_item(struct editor *editor, int32_t index)
{
	begin_edit(editor, index, EDIT_REMOVE);
	model_remove(editor->model, editor->list, index);
}

/* Removes what has gone from before this item. False if the item is new. */
static bool line_up(struct editor *editor, const struct scene *scene, int32_t index)
{
	const struct body_list *list = editor->list;
	const struct scene *held = &editor->model->scene;

	while (index < model_count(held, list)) {
		const int32_t id = number_at(item_at(held, list, index), list->id_at);

		if (id == number_at(item_at(scene, list, index), list->id_at))
			return true;
		if (model_count(held, list) < list->capacity && holds_from(scene, list, index, id))
			break;
		remove_item(editor, index);
	}
	return false;
}

static void write_list(struct encoder *encoder, int32_t nth, const struct scene *scene,
                       struct bits_out *out)
{
	const struct body_list *list = &model_lists[nth];
	struct editor editor = {&encoder->model, list, out, 0};
	struct track *tracks = encoder->model.tracks + list->first_track;
	const int32_t count = model_count(scene, list);

	for (int32_t i = 0; i < count; i++) {
		const void *wanted = item_at(scene, list, i);
		const void *item = model_item(editor.model, list, i);

		if (!line_up(&editor, scene, i))
			edit_item(&editor, i, EDIT_INSERT, wanted);
		else if (!same_fields(encoder->exact[nth], list->size, item, wanted))
			edit_item(&editor, i, EDIT_CHANGE, wanted);
		else if (!on_course(body_of(list, item), body_of(list, wanted),
		                    precision_of(list, wanted)))
			edit_item(&editor, i, EDIT_CORRECT, wanted);
		tracks[i].actual = body_of(list, wanted)->position;
	}
	while (model_count(&encoder->model.scene, list) > count)
		remove_item(&editor, count);
	bits_put(out, 0, 1);
}

/* Each as a change from the one before, since they often share a place. */
static void write_events(const struct events *events, struct bits_out *out)
{
	struct event event = {0};

	bits_put_number(out, (uint32_t)events->count, 0);
	for (int32_t i = 0; i < events->count; i++)
		changes_write(out, PART_EVENT, &event, &events->list[i]);
}

void encoder_write_delta(struct encoder *encoder, const struct scene *scene, struct bits_out *out)
{
	struct model *model = &encoder->model;
	struct scene *held = &model->scene;
	const bool moving = held->wave.phase == PHASE_FLYING;
	const int32_t seated = held->player_count;

	bits_put(out, moving, 1);
	model_advance(model, moving);
	changes_write(out, PART_GAME, held, scene);
	model_seat_players(model, seated);
	for (int32_t i = 0; i < held->player_count; i++)
		changes_write(out, PART_PLAYER, &held->players[i], &scene->players[i]);
	for (int32_t nth = 0; nth < MODEL_LISTS; nth++)
		write_list(encoder, nth, scene, out);
	write_events(&scene->events, out);
	held->events.count = scene->events.count;
	memcpy(held->events.list, scene->events.list,
	       (size_t)scene->events.count * sizeof scene->events.list[0]);
}

static void write_whole_list(const struct scene *scene, const struct body_list *list,
                             struct bits_out *out)
{
	bits_put_number(out, (uint32_t)model_count(scene, list), list->order);
	for (int32_t i = 0; i < model_count(scene, list); i++) {
		const void *wanted = item_at(scene, list, i);
		const int32_t pattern = pattern_for(scene, list, i, wanted);
		struct scene_unit item = {0};

		if (pattern > 0)
			memcpy(&item, item_at(scene, list, pattern - 1), list->size);
		bits_put_number(out, (uint32_t)(i - pattern), MODEL_PATTERN_ORDER);
		changes_write(out, list->part, &item, wanted);
		correction_write(out, model_body(list, &item), *body_of(list, wanted),
		                 PRECISION_ALL);
	}
}

void encoder_write_keyframe(const struct encoder *encoder, struct bits_out *out)
{
	const struct scene *scene = &encoder->model.scene;

	changes_write(out, PART_GAME, NULL, scene);
	for (int32_t i = 0; i < scene->player_count; i++)
		changes_write(out, PART_PLAYER, NULL, &scene->players[i]);
	for (int32_t nth = 0; nth < MODEL_LISTS; nth++)
		write_whole_list(scene, &model_lists[nth], out);
	write_events(&scene->events, out);
}
