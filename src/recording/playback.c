#include "recording/playback.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>

#include "recording/header.h"
#include "scene/stream/chart.h"
#include "scene/stream/decoder.h"

enum {
	STOP_SPACING = 64 << 10 /* bytes, at least */
};

/* A keyframe from which a seek can start. */
struct stop {
	struct bookmark before;
	int32_t tick;
};

/* A decoder, and its place among the blocks. */
struct cursor {
	bool has_scene;                   /* a sound one, in the model */
	bool new_terrain;                 /* read since a scene was last delivered */
	struct bookmark bookmark;         /* after the block that the scene came from */
	struct joint vocabulary, terrain; /* those that the model has */
	int32_t waiting;                  /* ticks of that block still to come */
	struct bits_in deltas;
	struct model model;
	uint8_t buffer[BLOCK_LARGEST];
};

struct playback {
	struct path path;
	struct contents contents;
	struct bookmark end; /* of all that has been taken in */
	enum finding beyond; /* what was found there */
	bool displaced;      /* the file has been cut back past the caller's scene */
	int stop_count;
	struct stop stops[RECORDING_LARGEST / STOP_SPACING + 1];
	struct cursor shown, last; /* at the caller's scene, and at the last tick */
	struct source source;
};

static bool same_joint(struct joint a, struct joint b)
{
	return a.offset == b.offset && a.checksum == b.checksum;
}

/* For when the file has been cut back, since other blocks may now follow the same joints. */
static void forget_pieces(struct cursor *cursor)
{
	cursor->vocabulary = cursor->terrain = (struct joint){0};
}

static enum finding inflate_block(struct cursor *cursor, struct source *source, struct joint joint,
                                  struct bits_in *piece)
{
	struct block block;
	uLongf length = sizeof cursor->buffer;
	const enum finding finding = blocks_read(source, &joint, &block);

	if (finding != FOUND_SOUND)
		return finding;
	if (uncompress(cursor->buffer, &length, block.data, block.length) != Z_OK)
		return FOUND_DAMAGED;
	*piece = (struct bits_in){.data = cursor->buffer, .size = length};
	return FOUND_SOUND;
}

static enum finding load_vocabulary(struct cursor *cursor, struct source *source,
                                    struct joint joint)
{
	struct bits_in piece;

	if (same_joint(cursor->vocabulary, joint))
		return FOUND_SOUND;
	forget_pieces(cursor);

	const enum finding finding = inflate_block(cursor, source, joint, &piece);
	if (finding != FOUND_SOUND)
		return finding;

	const enum vocabulary_verdict verdict =
		vocabulary_read(&cursor->model.vocabulary, piece.data, piece.size);
	if (verdict != VOCABULARY_SOUND)
		return verdict == VOCABULARY_NEWER ? FOUND_NEWER : FOUND_DAMAGED;
	cursor->vocabulary = joint;
	return FOUND_SOUND;
}

static enum finding load_terrain(struct cursor *cursor, struct source *source, struct joint joint)
{
	struct bits_in piece;

	if (same_joint(cursor->terrain, joint))
		return FOUND_SOUND;
	cursor->terrain = (struct joint){0};
	cursor->new_terrain = true;

	const enum finding finding = inflate_block(cursor, source, joint, &piece);
	if (finding != FOUND_SOUND)
		return finding;
	if (!chart_read(&cursor->model.scene.terrain, &cursor->model.vocabulary, &piece))
		return FOUND_DAMAGED;
	cursor->terrain = joint;
	return FOUND_SOUND;
}

static enum finding settle(struct cursor *cursor, bool decoded)
{
	cursor->has_scene =
		decoded && cursor->model.scene.ticks == cursor->bookmark.tick - cursor->waiting;
	return cursor->has_scene ? FOUND_SOUND : FOUND_DAMAGED;
}

/* The bookmark is just before it. */
static enum finding load_keyframe(struct cursor *cursor, struct source *source,
                                  struct bookmark bookmark)
{
	struct block block;

	cursor->has_scene = false;

	enum finding finding = load_vocabulary(cursor, source, bookmark.vocabulary);
	if (finding == FOUND_SOUND)
		finding = load_terrain(cursor, source, bookmark.terrain);
	if (finding == FOUND_SOUND)
		finding = blocks_next(source, &bookmark, &block);
	if (finding != FOUND_SOUND)
		return finding;

	struct bits_in piece = {.data = block.data, .size = block.length};
	bits_get(&piece, 32); /* the tick */
	cursor->bookmark = bookmark;
	cursor->waiting = 0;
	return settle(cursor, decoder_read_keyframe(&cursor->model, &piece));
}

/* It must have a scene. */
static enum finding advance(struct cursor *cursor, struct source *source)
{
	for (struct bookmark bookmark = cursor->bookmark; cursor->waiting == 0;) {
		const struct bookmark before = bookmark;
		struct block block;
		const enum finding finding = blocks_next(source, &bookmark, &block);

		if (finding != FOUND_SOUND)
			return finding;
		if (block.kind == BLOCK_KEYFRAME)
			return load_keyframe(cursor, source, before);
		if (block.kind == BLOCK_DELTAS) {
			memcpy(cursor->buffer, block.data, block.length);
			cursor->deltas =
				(struct bits_in){.data = cursor->buffer, .size = block.length};
			cursor->waiting = block.ticks;
			cursor->bookmark = bookmark;
		}
	}
	cursor->waiting--;
	return settle(cursor, decoder_read_delta(&cursor->model, &cursor->deltas));
}

/* Goes to the last scene at or before a tick, looking from a bookmark that is before a keyframe
 * which is no later. */
static enum finding seek_from(struct cursor *cursor, struct source *source, struct bookmark from,
                              int32_t tick)
{
	/* From where it is, if that is on the way. */
	bool onward = cursor->has_scene && cursor->model.scene.ticks <= tick &&
	              cursor->bookmark.joint.offset > from.joint.offset;
	struct bookmark bookmark = onward ? cursor->bookmark : from;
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

	enum finding finding = onward ? FOUND_SOUND : load_keyframe(cursor, source, keyframe);
	while (finding == FOUND_SOUND && cursor->model.scene.ticks < int_min(tick, reached))
		finding = advance(cursor, source);
	return finding;
}

static bool complain(const char *path, enum finding finding, struct error *error)
{
	static const char *const causes[] = {
		[FOUND_CUT] = "was cut short before it had anything to show",
		[FOUND_DAMAGED] = "is damaged",
		[FOUND_NEWER] = "was recorded by a newer Starshrike: upgrade to see it",
		[FOUND_FOREIGN] = "is not a Starshrike recording",
		[FOUND_AS_TEXT] =
			("was saved as text, which ruins a recording. PowerShell's > does "
	                 "that before 7.4: fetch it again with "
	                 "cmd /c \"ssh HOST recording NAME >FILE\""),
	};

	if (finding != FOUND_UNREADABLE)
		text_format(error->text, sizeof error->text, "%s %s", path, causes[finding]);
	else if (errno == EFBIG)
		text_format(error->text, sizeof error->text,
		            "%s is too large to be a recording: the limit is %d MiB", path,
		            RECORDING_LARGEST >> 20);
	else
		text_format(error->text, sizeof error->text, "cannot read %s: %s", path,
		            file_cause(errno));
	return false;
}

static void note_block(struct playback *playback, struct bookmark before, const struct block *block)
{
	struct contents *contents = &playback->contents;
	const int32_t tick = playback->end.tick;
	const int stops = playback->stop_count;

	if (block->kind == BLOCK_KEYFRAME &&
	    (stops == 0 ||
	     before.joint.offset - playback->stops[stops - 1].before.joint.offset >= STOP_SPACING))
		playback->stops[playback->stop_count++] = (struct stop){before, tick};
	if ((block->kind == BLOCK_WAVE || block->kind == BLOCK_DEATH) &&
	    contents->mark_count < PLAYBACK_MOST_MARKS)
		contents->marks[contents->mark_count++] =
			(struct mark){block->kind == BLOCK_WAVE ? MARK_WAVE : MARK_DEATH, tick,
		                      (int32_t)bytes_number(block->data, (int)block->length)};
}

static enum finding seek(struct playback *playback, struct cursor *cursor, int32_t tick)
{
	int stop = playback->stop_count - 1;

	if (stop < 0)
		return playback->beyond;
	tick = int_clamp(tick, playback->stops[0].tick, playback->end.tick);
	while (playback->stops[stop].tick > tick)
		stop--;
	return seek_from(cursor, &playback->source, playback->stops[stop].before, tick);
}

/* Checks every block from the end on, and decodes only what leads to the last scene. */
static void take_in(struct playback *playback)
{
	struct contents *contents = &playback->contents;
	const struct scene *last = &playback->last.model.scene;

	for (;;) {
		const struct bookmark before = playback->end;
		struct block block;

		playback->beyond = blocks_next(&playback->source, &playback->end, &block);
		if (playback->beyond != FOUND_SOUND)
			break;
		note_block(playback, before, &block);
	}
	if (playback->stop_count == 0)
		return;
	contents->first_tick = playback->stops[0].tick;
	contents->last_tick = playback->end.tick;
	contents->complete = playback->end.ended;
	contents->private = playback->end.private;
	if (playback->last.has_scene && last->ticks == contents->last_tick)
		return;

	const enum finding finding = seek(playback, &playback->last, contents->last_tick);
	if (finding != FOUND_SOUND) {
		playback->beyond = finding;
		return;
	}
	contents->mode = last->mode;
	contents->setup = last->setup;
	contents->score = scene_score(last);
	contents->wave = last->wave.number;
}

static void take_label(struct playback *playback, const struct header *header)
{
	playback->contents.label = header->label;
	memcpy(playback->contents.release, header->release, sizeof playback->contents.release);
}

static void start_over(struct playback *playback)
{
	struct header header;

	playback->end = (struct bookmark){.tick = -1};
	playback->stop_count = playback->contents.mark_count = 0;
	playback->last.has_scene = playback->contents.complete = false;
	playback->beyond = header_read(playback->source.descriptor, &header);
	if (playback->beyond != FOUND_SOUND)
		return;
	take_label(playback, &header);
	playback->end = header.start;
	take_in(playback);
}

static enum finding check_whole(struct playback *playback)
{
	if (lseek(playback->source.descriptor, 0, SEEK_END) > RECORDING_LARGEST) {
		errno = EFBIG;
		return FOUND_UNREADABLE;
	}
	start_over(playback);
	if (playback->beyond != FOUND_CUT || !playback->last.has_scene)
		return playback->beyond;
	return FOUND_SOUND;
}

struct playback *playback_open_for(enum audience audience, const char *path, struct error *error)
{
	struct playback *playback = calloc(1, sizeof *playback);
	enum finding finding = FOUND_UNREADABLE;

	error->text[0] = '\0';
	if (playback) {
		playback->path = file_path(path, "", "");
		playback->source.audience = audience;
		playback->source.descriptor = blocks_open(path, O_RDONLY);
		if (playback->source.descriptor >= 0)
			finding = check_whole(playback);
	}
	if (finding == FOUND_SOUND)
		return playback;
	complain(path, finding, error);
	playback_close(playback);
	return NULL;
}

struct playback *playback_open(const char *path, struct error *error)
{
	return playback_open_for(AUDIENCE_OWNER, path, error);
}

void playback_close(struct playback *playback)
{
	if (playback && playback->source.descriptor >= 0)
		close(playback->source.descriptor);
	free(playback);
}

bool playback_can_open(const char *path)
{
	struct error unheard;
	struct playback *playback = playback_open(path, &unheard);
	const bool opened = playback != NULL;

	playback_close(playback);
	return opened;
}

const struct contents *playback_contents(const struct playback *playback)
{
	return &playback->contents;
}

/* Returns whether the file had been cut back. */
static bool notice_cut(struct playback *playback)
{
	const int descriptor = playback->source.descriptor;
	struct cursor *shown = &playback->shown;

	playback->source.length = 0;
	if (blocks_unchanged(descriptor, playback->end.joint))
		return false;
	if (shown->has_scene && !blocks_unchanged(descriptor, shown->bookmark.joint)) {
		shown->has_scene = false;
		playback->displaced = true;
	}
	forget_pieces(shown);
	forget_pieces(&playback->last);
	start_over(playback);
	return true;
}

void playback_refresh(struct playback *playback)
{
	const int32_t end = playback->end.joint.offset;
	struct header header;

	if (notice_cut(playback))
		return;
	take_in(playback);
	/* The name may have changed too. */
	if (playback->end.joint.offset != end &&
	    header_read(playback->source.descriptor, &header) == FOUND_SOUND)
		take_label(playback, &header);
}

static bool deliver(struct playback *playback, enum finding finding, struct scene *scene,
                    struct error *error)
{
	struct cursor *shown = &playback->shown;

	error->text[0] = '\0';
	if (finding != FOUND_SOUND)
		return complain(playback->path.text, finding, error);
	decoder_copy_scene(&shown->model, scene);
	if (shown->new_terrain)
		scene->terrain = shown->model.scene.terrain;
	shown->new_terrain = playback->displaced = false;
	return true;
}

bool playback_seek(struct playback *playback, int32_t tick, struct scene *scene,
                   struct error *error)
{
	enum finding finding = seek(playback, &playback->shown, tick);

	if (finding != FOUND_SOUND && notice_cut(playback))
		finding = seek(playback, &playback->shown, tick);
	playback->shown.new_terrain = true;
	return deliver(playback, finding, scene, error);
}

static enum finding step(struct playback *playback)
{
	struct cursor *shown = &playback->shown;

	if (playback->displaced)
		return seek(playback, shown, MAX_COUNT);
	if (!shown->has_scene)
		return shown->bookmark.joint.offset == 0 ? seek(playback, shown, 0) : FOUND_DAMAGED;
	if (shown->model.scene.ticks >= playback->end.tick)
		return playback->beyond;
	return advance(shown, &playback->source);
}

bool playback_next(struct playback *playback, struct scene *scene, struct error *error)
{
	enum finding finding = step(playback);

	if (finding != FOUND_SOUND && notice_cut(playback))
		finding = step(playback);
	error->text[0] = '\0';
	return finding != FOUND_CUT && deliver(playback, finding, scene, error);
}
