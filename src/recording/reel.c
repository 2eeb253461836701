#include "recording/reel.h"

#include <zlib.h>

#include "scene/stream/chart.h"
#include "scene/stream/decoder.h"

static bool same_joint(struct joint a, struct joint b)
{
	return a.offset == b.offset && a.checksum == b.checksum;
}

void reel_forget(struct reel *reel)
{
	reel->vocabulary = reel->terrain = (struct joint){0};
}

static enum finding inflate_block(struct reel *reel, struct source *source, struct joint joint,
                                  struct bits_in *piece)
{
	struct block block;
	uLongf length = sizeof reel->buffer;
	const enum finding finding = blocks_read(source, &joint, &block);

	if (finding != FOUND_SOUND)
		return finding;
	if (uncompress(reel->buffer, &length, block.data, block.length) != Z_OK)
		return FOUND_DAMAGED;
	*piece = (struct bits_in){.data = reel->buffer, .size = length};
	return FOUND_SOUND;
}

static enum finding load_vocabulary(struct reel *reel, struct source *source, struct joint joint)
{
	struct bits_in piece;

	if (same_joint(reel->vocabulary, joint))
		return FOUND_SOUND;
	reel_forget(reel);

	const enum finding finding = inflate_block(reel, source, joint, &piece);
	if (finding != FOUND_SOUND)
		return finding;

	const enum vocabulary_verdict verdict =
		vocabulary_read(&reel->model.vocabulary, piece.data, piece.size);
	if (verdict != VOCABULARY_SOUND)
		return verdict == VOCABULARY_NEWER ? FOUND_NEWER : FOUND_DAMAGED;
	reel->vocabulary = joint;
	return FOUND_SOUND;
}

static enum finding load_terrain(struct reel *reel, struct source *source, struct joint joint)
{
	struct bits_in piece;

	if (same_joint(reel->terrain, joint))
		return FOUND_SOUND;
	reel->terrain = (struct joint){0};
	reel->new_terrain = true;

	const enum finding finding = inflate_block(reel, source, joint, &piece);
	if (finding != FOUND_SOUND)
		return finding;
	if (!chart_read(&reel->model.scene.terrain, &reel->model.vocabulary, &piece))
		return FOUND_DAMAGED;
	reel->terrain = joint;
	return FOUND_SOUND;
}

static enum finding settle(struct reel *reel, bool decoded)
{
	reel->threaded = decoded && reel->model.scene.ticks == reel->bookmark.tick - reel->waiting;
	return reel->threaded ? FOUND_SOUND : FOUND_DAMAGED;
}

/* The bookmark is just before it. */
static enum finding load_keyframe(struct reel *reel, struct source *source,
                                  struct bookmark bookmark)
{
	struct block block;

	reel->threaded = false;

	enum finding finding = load_vocabulary(reel, source, bookmark.vocabulary);
	if (finding == FOUND_SOUND)
		finding = load_terrain(reel, source, bookmark.terrain);
	if (finding == FOUND_SOUND)
		finding = blocks_next(source, &bookmark, &block);
	if (finding != FOUND_SOUND)
		return finding;

	struct bits_in piece = {.data = block.data, .size = block.length};
	bits_get(&piece, 32); /* the tick */
	reel->bookmark = bookmark;
	reel->waiting = 0;
	return settle(reel, decoder_read_keyframe(&reel->model, &piece));
}

enum finding reel_next(struct reel *reel, struct source *source)
{
	for (struct bookmark bookmark = reel->bookmark; reel->waiting == 0;) {
		const struct bookmark before = bookmark;
		struct block block;
		const enum finding finding = blocks_next(source, &bookmark, &block);

		if (finding != FOUND_SOUND)
			return finding;
		if (block.kind == BLOCK_KEYFRAME)
			return load_keyframe(reel, source, before);
		if (block.kind == BLOCK_DELTAS) {
			memcpy(reel->buffer, block.data, block.length);
			reel->deltas = (struct bits_in){.data = reel->buffer, .size = block.length};
			reel->waiting = block.ticks;
			reel->bookmark = bookmark;
		}
	}
	reel->waiting--;
	return settle(reel, decoder_read_delta(&reel->model, &reel->deltas));
}

enum finding reel_seek(struct reel *reel, struct source *source, struct bookmark from, int32_t tick)
{
	/* From where it is, if that is on the way. */
	bool onward = reel->threaded && reel->model.scene.ticks <= tick &&
	              reel->bookmark.joint.offset > from.joint.offset;
	struct bookmark bookmark = onward ? reel->bookmark : from;
	struct bookmark keyframe = from;
	int32_t reached = bookmark.tick;

	while (bookmark.tick < tick) {
		const struct bookmark before = bookmark;
		struct block block;
		const enum finding finding = blocks_next(source, &bookmark, &block);

		if (finding != FOUND_SOUND)
			return finding;
		if (block.kind == BLOCK_KEYFRAME && bookmark.tick > tick)
			break;
		if (block.kind == BLOCK_KEYFRAME) {
			keyframe = before;
			onward = false;
		}
		reached = bookmark.tick;
	}

	enum finding finding = onward ? FOUND_SOUND : load_keyframe(reel, source, keyframe);
	while (finding == FOUND_SOUND && reel->model.scene.ticks < int_min(tick, reached))
		finding = reel_next(reel, source);
	return finding;
}
