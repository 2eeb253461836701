#include "arena/sender.h"

#include "scene/stream/chart.h"

void sender_start(struct sender *sender)
{
	encoder_start(&sender->encoder);
}

void sender_stop(struct sender *sender)
{
	bytes_free(&sender->chart);
	bytes_free(&sender->delta);
	bytes_free(&sender->keyframe);
}

static struct bits_out blank_piece(struct sender *sender)
{
	return (struct bits_out){.data = sender->piece, .size = sizeof sender->piece};
}

static void keep(struct bytes *message, enum message_kind kind, const struct bits_out *piece)
{
	message->length = 0;
	if (!piece->overflowed)
		protocol_put(message, kind, piece);
}

void sender_take(struct sender *sender, const struct scene *scene)
{
	struct bits_out piece = blank_piece(sender);

	if (scene->round.number != sender->round || scene->wave.number != sender->wave ||
	    scene_has_event(scene, EVENT_WAVE_STARTED)) {
		chart_write(&scene->terrain, &piece);
		keep(&sender->chart, MESSAGE_TERRAIN, &piece);
		sender->latest.chart++;
		sender->round = scene->round.number;
		sender->wave = scene->wave.number;
		piece = blank_piece(sender);
	}
	encoder_write_delta(&sender->encoder, scene, &piece);
	keep(&sender->delta, MESSAGE_DELTA, &piece);
	sender->keyframe.length = 0;
	sender->latest.scene++;
}

static const struct bytes *keyframe(struct sender *sender)
{
	struct bits_out piece = blank_piece(sender);

	if (sender->keyframe.length == 0) {
		encoder_write_keyframe(&sender->encoder, &piece);
		keep(&sender->keyframe, MESSAGE_KEYFRAME, &piece);
	}
	return &sender->keyframe;
}

void sender_update(struct sender *sender, struct delivery *delivery, struct bytes *out)
{
	const bool follows = delivery->scene > 0 && delivery->scene + 1 == sender->latest.scene &&
	                     sender->delta.length > 0;
	const struct bytes *scene = follows ? &sender->delta : keyframe(sender);

	if (delivery->chart != sender->latest.chart)
		bytes_add(out, sender->chart.data, sender->chart.length);
	bytes_add(out, scene->data, scene->length);
	*delivery = sender->latest;
}
