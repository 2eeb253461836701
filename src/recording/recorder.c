#include "recording/recorder.h"

#include <errno.h>
#include <stdlib.h>
#include <zlib.h>

#include "recording/spool.h"
#include "scene/stream/chart.h"
#include "scene/stream/encoder.h"

enum {
	FLUSH_TICKS = 24,
	FLUSH_BYTES = 16 << 10, /* which leaves the largest delta room in the block */
	RETRY_TICKS = SECONDS(1),
	/* The pieces are small, and so can zlib's memory be. */
	DEFLATE_WINDOW_BITS = 12,
	DEFLATE_MEMORY_LEVEL = 5,
};

struct recorder {
	struct spool spool;
	int32_t tick;                 /* of the last scene */
	int32_t retry;                /* after a failure, the tick at which to try again; else 0 */
	int32_t waiting;              /* ticks of deltas in `piece` */
	int32_t run_ticks, run_bytes; /* of deltas since the last keyframe */
	/* What the file has. */
	bool has_vocabulary, has_terrain;
	int32_t marked_wave;
	struct bits_out piece; /* the deltas, or for a moment another piece */
	struct encoder encoder;
	uint8_t buffer[BLOCK_LARGEST];
};

static void start_piece(struct recorder *recorder)
{
	recorder->piece = (struct bits_out){.data = recorder->buffer, .size = BLOCK_LARGEST};
	recorder->waiting = 0;
}

static void add_piece(struct recorder *recorder, enum block_kind kind, const struct bits_out *piece)
{
	if (piece->overflowed)
		spool_spoil(&recorder->spool, EOVERFLOW);
	spool_add(&recorder->spool,
	          (struct block){kind, recorder->waiting, piece->data, bits_length(piece)});
	start_piece(recorder);
}

/* Into the rest of the piece's own buffer. */
static void add_deflated(struct recorder *recorder, enum block_kind kind,
                         const struct bits_out *piece)
{
	const size_t length = bits_length(piece);
	z_stream stream = {.next_in = piece->data,
	                   .avail_in = (uInt)length,
	                   .next_out = piece->data + length,
	                   .avail_out = (uInt)(piece->size - length)};

	if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, DEFLATE_WINDOW_BITS,
	                 DEFLATE_MEMORY_LEVEL, Z_FILTERED) != Z_OK) {
		spool_spoil(&recorder->spool, ENOMEM);
		return;
	}

	const bool whole = deflate(&stream, Z_FINISH) == Z_STREAM_END && !piece->overflowed;
	add_piece(recorder, kind,
	          &(struct bits_out){.data = piece->data + length,
	                             .used = 8 * stream.total_out,
	                             .overflowed = !whole});
	deflateEnd(&stream);
}

static void add_deltas(struct recorder *recorder)
{
	recorder->run_bytes += (int32_t)bits_length(&recorder->piece);
	if (recorder->waiting > 0)
		add_piece(recorder, BLOCK_DELTAS, &recorder->piece);
}

static void add_keyframe(struct recorder *recorder, const struct scene *scene)
{
	struct bits_out *piece = &recorder->piece;
	uint8_t tick[4];

	add_deltas(recorder);
	if (!recorder->has_vocabulary) {
		vocabulary_write(piece);
		add_deflated(recorder, BLOCK_VOCABULARY, piece);
	}
	if (!recorder->has_terrain) {
		chart_write(&scene->terrain, piece);
		add_deflated(recorder, BLOCK_TERRAIN, piece);
	}
	bytes_put_number(tick, (uint32_t)scene->ticks, sizeof tick);
	for (size_t i = 0; i < sizeof tick; i++)
		bits_put(piece, tick[i], 8);
	encoder_write_delta(&recorder->encoder, scene, &(struct bits_out){0});
	encoder_write_keyframe(&recorder->encoder, piece);
	add_piece(recorder, BLOCK_KEYFRAME, piece);
	recorder->run_ticks = recorder->run_bytes = 0;
}

static void add_mark(struct recorder *recorder, enum block_kind kind, int32_t wave)
{
	uint8_t number[2];

	add_deltas(recorder);
	bytes_put_number(number, (uint32_t)wave, sizeof number);
	spool_add(&recorder->spool, (struct block){kind, 0, number, sizeof number});
}

/* A room has wrecks by the dozen, so only those of a crew with no spare ship are worth a mark. */
static bool is_a_loss(const struct scene *scene, const struct event *event)
{
	if (event->kind != EVENT_DESTROYED || event->value != UNIT_SHIP)
		return false;
	return !mode_in_arena(scene->mode) ||
	       (scene->mode == MODE_CREW && event->player != NOBODY &&
	        scene->players[event->player - 1].ships == 0);
}

static bool ship_lost(const struct scene *scene)
{
	for (int32_t i = 0; i < scene->events.count; i++)
		if (is_a_loss(scene, &scene->events.list[i]))
			return true;
	return false;
}

/* Returns whether the file has all that was added. */
static bool write_out(struct recorder *recorder)
{
	add_deltas(recorder);
	if (spool_write(&recorder->spool))
		return true;
	recorder->retry = recorder->tick + RETRY_TICKS;
	return false;
}

static void write_keyframe(struct recorder *recorder, const struct scene *scene)
{
	add_keyframe(recorder, scene);
	if (scene->wave.number != recorder->marked_wave)
		add_mark(recorder, BLOCK_WAVE, scene->wave.number);
	if (ship_lost(scene))
		add_mark(recorder, BLOCK_DEATH, scene->wave.number);
	if (!write_out(recorder))
		return;
	recorder->has_vocabulary = recorder->has_terrain = true;
	recorder->marked_wave = scene->wave.number;
	recorder->retry = 0;
}

static void write_delta(struct recorder *recorder, const struct scene *scene)
{
	const bool lost = ship_lost(scene);

	encoder_write_delta(&recorder->encoder, scene, &recorder->piece);
	recorder->waiting++;
	recorder->run_ticks++;
	if (lost)
		add_mark(recorder, BLOCK_DEATH, scene->wave.number);
	if (lost || recorder->waiting == FLUSH_TICKS ||
	    bits_length(&recorder->piece) >= FLUSH_BYTES)
		write_out(recorder);
}

void recorder_add(struct recorder *recorder, const struct scene *scene)
{
	if (scene->ticks <= recorder->tick || recorder->spool.stopped)
		return;

	const bool follows = scene->ticks == recorder->tick + 1;
	if (scene->wave.number != recorder->marked_wave ||
	    scene_has_event(scene, EVENT_WAVE_STARTED) || !follows)
		recorder->has_terrain = false;
	recorder->tick = scene->ticks;
	if (scene->ticks < recorder->retry)
		return;
	if (recorder->retry > 0 || !recorder->has_terrain ||
	    recorder->run_ticks == BLOCKS_LONGEST_RUN ||
	    recorder->run_bytes > BLOCKS_LARGEST_RUN - BLOCK_LARGEST)
		write_keyframe(recorder, scene);
	else
		write_delta(recorder, scene);
}

struct recorder *recorder_open(const char *path, const struct recording_label *label,
                               const struct scene *scene, int64_t most_bytes)
{
	struct recorder *recorder = calloc(1, sizeof *recorder);

	if (!recorder)
		return NULL;
	if (spool_open(&recorder->spool, path, label, scene->ticks, most_bytes,
	               &recorder->marked_wave)) {
		encoder_start(&recorder->encoder);
		start_piece(recorder);
		recorder->tick = scene->ticks;
		write_keyframe(recorder, scene);
	}
	if (recorder->spool.error == 0)
		return recorder;
	errno = recorder_close(recorder, RECORDER_TAKEN);
	return NULL;
}

void recorder_flush(struct recorder *recorder)
{
	if (recorder->waiting > 0)
		write_out(recorder);
}

int recorder_error(const struct recorder *recorder)
{
	return recorder->spool.error;
}

int recorder_close(struct recorder *recorder, enum recorder_end end)
{
	if (!recorder)
		return 0;
	if (end != RECORDER_TAKEN && recorder->retry == 0) {
		add_deltas(recorder);
		if (end == RECORDER_COMPLETE)
			spool_add(&recorder->spool, (struct block){.kind = BLOCK_END});
		write_out(recorder);
	}

	const int error = spool_close(&recorder->spool);
	free(recorder);
	return error;
}
