#include "arena/receiver.h"

#include "scene/stream/chart.h"

/* Both ends are of one release, so the vocabulary is never sent. */
void receiver_start(struct receiver *receiver)
{
	vocabulary_start(&receiver->model.vocabulary);
}

static bool read_scene(struct receiver *receiver, struct protocol_message *message)
{
	struct model *model = &receiver->model;
	struct bits_in *body = &message->body;

	if (!bits_require(body, receiver->has_chart && receiver->status.player != NOBODY))
		return false;
	if (message->kind == MESSAGE_KEYFRAME)
		decoder_read_keyframe(model, body);
	else if (bits_require(body, receiver->has_scene))
		decoder_read_delta(model, body);
	return bits_require(body, scene_in_arena(&model->scene));
}

static void read_status(struct receiver *receiver, struct bits_in *body)
{
	const struct status status = protocol_get_status(body);

	if (!body->failed)
		receiver->status = status;
}

bool receiver_take(struct receiver *receiver, struct protocol_message message, struct scene *scene)
{
	struct model *model = &receiver->model;
	bool moved = false;

	switch (message.kind) {
	case MESSAGE_STATUS:
		read_status(receiver, &message.body);
		break;
	case MESSAGE_TERRAIN:
		receiver->has_chart = receiver->new_chart =
			chart_read(&model->scene.terrain, &model->vocabulary, &message.body);
		break;
	case MESSAGE_KEYFRAME:
	case MESSAGE_DELTA:
		moved = read_scene(receiver, &message);
		break;
	case MESSAGE_FAREWELL:
		receiver->farewell = protocol_get_farewell(&message.body);
		break;
	default:
		message.body.failed = true;
	}
	if (message.body.failed)
		receiver->farewell = FAREWELL_GARBLED;
	if (!moved)
		return false;
	decoder_copy_scene(model, scene);
	if (receiver->new_chart)
		scene->terrain = model->scene.terrain;
	receiver->new_chart = false;
	receiver->has_scene = true;
	return true;
}
