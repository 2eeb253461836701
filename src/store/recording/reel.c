#include "store/recording/reel.h"

#include <zlib.h>

#include "scene/stream/chart.h"
#include "scene/stream/decoder.h"

static bool same_link(struct link a, struct link b)
{
	return a.offset == b.offset && a.checksum == b.checksum;
}

static enum finding inflate_block(struct reel *reel, struct window *window, struct link link,
                                  struct bits_in *piece)
{
	struct block block;
	uLongf length = sizeof reel->buffer;
	const enum finding finding = blocks_read(window, &link, &block);

	if (finding != FOUND_SOUND)
		return finding;
	if (uncompress(reel->buffer, &length, block.data, block.length) != Z_OK)
		return FOUND_DAMAGED;
	*piece = (struct bits_in){.data = reel->buffer, .size = length};
	return FOUND_SOUND;
}

static enum finding load_vocabulary(struct reel *reel, struct window *window, struct link link)
{
	struct bits_in piece;

	if (same_link(reel->vocabulary, link))
		return FOUND_SOUND;
	reel->vocabulary = reel->terrain = (struct link){0};

	const enum finding finding = inflate_block(reel, window, link, &piece);
	if (finding != FOUND_SOUND)
		return finding;

	const enum vocabulary_verdict verdict =
		vocabulary_read(&reel->model.vocabulary, piece.data, piece.size);
	if (verdict != VOCABULARY_SOUND)
		return verdict == VOCABULARY_NEWER ? FOUND_NEWER : FOUND_DAMAGED;
	reel->vocabulary = link;
	return FOUND_SOUND;
}

static enum finding load_terrain(struct reel *reel, struct window *window, struct link link)
{
	struct bits_in piece;

	if (same_link(reel->terrain, link))
		return FOUND_SOUND;
	reel->terrain = (struct link){0};
	reel->new_terrain = true;

	const enum finding finding = inflate_block(reel, window, link, &piece);
	if (finding != FOUND_SOUND)
		return finding;
	if (!chart_read(&reel->model.scene.terrain, &reel->model.vocabulary, &piece))
		return FOUND_DAMAGED;
	reel->terrain = link;
	return FOUND_SOUND;
}

static enum finding settle(struct reel *reel, bool decoded)
{
	reel->threaded = decoded && reel->model.scene.ticks == reel->cursor.tick - reel->waiting;
	return reel->threaded ? FOUND_SOUND : FOUND_DAMAGED;
}

/* The cursor is just before it. */
static enum finding load_keyframe(struct reel *reel, struct window *window, struct cursor cursor)
{
	struct block block;

	reel->threaded = false;

	enum finding finding = load_vocabulary(reel, window, cursor.vocabulary);
	if (finding == FOUND_SOUND)
		finding = load_terrain(reel, window, cursor.terrain);
	if (finding == FOUND_SOUND)
		finding = blocks_next(window, &cursor, &block);
	if (finding != FOUND_SOUND)
		return finding;

	struct bits_in piece = {.data = block.data, .size = block.length};
	bits_get(&piece, 32); /* the tick */
	reel->cursor = cursor;
	reel->waiting = 0;
	return settle(reel, decoder_read_keyframe(&reel->model, &piece));
}

enum finding reel_next(struct reel *reel, struct window *window)
{
	for (struct cursor cursor = reel->cursor; reel->waiting == 0;) {
		const struct cursor before = cursor;
		struct block block;
		const enum finding finding = blocks_next(window, &cursor, &block);

		if (finding != FOUND_SOUND)
			return finding;
		if (block.kind == BLOCK_KEYFRAME)
			return load_keyframe(reel, window, before);
		if (block.kind == BLOCK_DELTAS) {
			memcpy(reel->buffer, block.data, block.length);
			reel->deltas = (struct bits_in){.data = reel->buffer, .size = block.length};
			reel->waiting = block.ticks;
			reel->cursor = cursor;
		}
	}
	reel->waiting--;
	return settle(reel, decoder_read_delta(&reel->model, &reel->deltas));
}

enum finding reel_seek(struct reel *reel, struct window *window, struct cursor from, int32_t tick)
{
	/* From where it is, if that is on the way. */
	bool onward = reel->threaded && reel->model.scene.ticks <= tick &&
	              reel->cursor.link.offset > from.link.offset;
	struct cursor cursor = onward ? reel->cursor : from;
	struct cursor keyframe = from;
	int32_t reached = cursor.tick;

	while (cursor.tick < tick) {
		const struct cursor before = cursor;
		struct block block;
		const enum finding finding = blocks_next(window, &cursor, &block);

		if (finding != FOUND_SOUND)
			return finding;
		if (block.kind == BLOCK_KEYFRAME && cursor.tick > tick)
			break;
		if (block.kind == BLOCK_KEYFRAME) {
			keyframe = before;
			onward = false;
		}
		reached = cursor.tick;
	}

	enum finding finding = onward ? FOUND_SOUND : load_keyframe(reel, window, keyframe);
	while (finding == FOUND_SOUND && reel->model.scene.ticks < int_min(tick, reached))
		finding = reel_next(reel, window);
	return finding;
}
