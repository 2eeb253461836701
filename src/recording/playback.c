#include "recording/playback.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "recording/header.h"
#include "recording/reel.h"
#include "scene/stream/decoder.h"

enum {
	STOP_SPACING = 64 << 10 /* bytes, at least */
};

/* A keyframe from which a seek can start. */
struct stop {
	struct bookmark before;
	int32_t tick;
};

struct playback {
	struct path path;
	struct contents contents;
	struct bookmark end; /* of all that has been taken in */
	enum finding beyond; /* what was found there */
	bool displaced;      /* the file has been cut back past the caller's scene */
	int stop_count;
	struct stop stops[RECORDING_LARGEST / STOP_SPACING + 1];
	struct reel shown, last; /* at the caller's scene, and at the last tick */
	struct source source;
};

static bool complain(const char *path, enum finding finding, struct error *error)
{
	static const char *const causes[] = {
		[FOUND_CUT] = "was cut short before it had anything to show",
		[FOUND_DAMAGED] = "is damaged",
		[FOUND_NEWER] = "was recorded by a newer Starshrike: upgrade to see it",
		[FOUND_FOREIGN] = "is not a Starshrike recording",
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

static enum finding seek_reel(struct playback *playback, struct reel *reel, int32_t tick)
{
	int stop = playback->stop_count - 1;

	if (stop < 0)
		return playback->beyond;
	tick = int_clamp(tick, playback->stops[0].tick, playback->end.tick);
	while (playback->stops[stop].tick > tick)
		stop--;
	return reel_seek(reel, &playback->source, playback->stops[stop].before, tick);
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
	if (playback->last.threaded && last->ticks == contents->last_tick)
		return;

	const enum finding finding = seek_reel(playback, &playback->last, contents->last_tick);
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
	playback->last.threaded = playback->contents.complete = false;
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
	if (playback->beyond != FOUND_CUT || !playback->last.threaded)
		return playback->beyond;
	return FOUND_SOUND;
}

struct playback *playback_open(const char *path, struct error *error)
{
	struct playback *playback = calloc(1, sizeof *playback);
	enum finding finding = FOUND_UNREADABLE;

	error->text[0] = '\0';
	if (playback) {
		playback->path = file_path(path, "", "");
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
	struct reel *shown = &playback->shown;

	playback->source.length = 0;
	if (blocks_unchanged(descriptor, playback->end.joint))
		return false;
	if (shown->threaded && !blocks_unchanged(descriptor, shown->bookmark.joint)) {
		shown->threaded = false;
		playback->displaced = true;
	}
	reel_forget(shown);
	reel_forget(&playback->last);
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
	struct reel *shown = &playback->shown;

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
	enum finding finding = seek_reel(playback, &playback->shown, tick);

	if (finding != FOUND_SOUND && notice_cut(playback))
		finding = seek_reel(playback, &playback->shown, tick);
	playback->shown.new_terrain = true;
	return deliver(playback, finding, scene, error);
}

static enum finding step(struct playback *playback)
{
	struct reel *shown = &playback->shown;

	if (playback->displaced)
		return seek_reel(playback, shown, MAX_COUNT);
	if (!shown->threaded)
		return shown->bookmark.joint.offset == 0 ? seek_reel(playback, shown, 0)
		                                         : FOUND_DAMAGED;
	if (shown->model.scene.ticks >= playback->end.tick)
		return playback->beyond;
	return reel_next(shown, &playback->source);
}

bool playback_next(struct playback *playback, struct scene *scene, struct error *error)
{
	enum finding finding = step(playback);

	if (finding != FOUND_SOUND && notice_cut(playback))
		finding = step(playback);
	error->text[0] = '\0';
	return finding != FOUND_CUT && deliver(playback, finding, scene, error);
}
