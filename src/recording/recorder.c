#include "recording/recorder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>

#include "recording/header.h"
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

/* Blocks reach the file in batches, each whole or not at all. */
struct output {
	int descriptor;
	int32_t most_bytes;
	struct joint written, added; /* the end of the file, and of the batch */
	struct bytes batch;
	int spoilt;   /* the errno for which the batch will be dropped, or 0 */
	int error;    /* of the first failure */
	bool private; /* as the end of the file was found */
	bool stopped; /* for good: the file is at its bound, or another process has changed it */
};

struct recorder {
	struct output output;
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

static bool fail(struct output *output, int error)
{
	if (output->error == 0)
		output->error = error;
	return false;
}

static void add_block(struct output *output, struct block block)
{
	blocks_add(&output->batch, &output->added, block);
}

static int stop(struct output *output, int error)
{
	output->stopped = true;
	return error;
}

/* Returns an errno, or 0. */
static int write_batch(struct output *output)
{
	const struct bytes *batch = &output->batch;

	if (output->stopped)
		return output->error;
	if (output->spoilt != 0 || batch->incomplete)
		return batch->incomplete ? ENOMEM : output->spoilt;
	if (output->added.offset > output->most_bytes)
		return stop(output, EFBIG);
	if (lseek(output->descriptor, 0, SEEK_END) != output->written.offset)
		return stop(output, EBUSY);
	for (size_t done = 0; done < batch->length;) {
		const ssize_t length =
			write(output->descriptor, batch->data + done, batch->length - done);
		const int error = length < 0 ? errno : ENOSPC;

		if (length > 0)
			done += (size_t)length;
		else if (error != EINTR)
			return ftruncate(output->descriptor, output->written.offset) == 0
			               ? error
			               : stop(output, error);
	}
	return 0;
}

static bool end_batch(struct output *output)
{
	const int error = write_batch(output);

	if (error == 0)
		output->written = output->added;
	output->added = output->written;
	output->batch.length = 0;
	output->batch.incomplete = false;
	output->spoilt = 0;
	return error == 0 || fail(output, error);
}

/* Finds the end of all that is sound and comes before the tick. A block of deltas that runs on past
 * it goes into the batch, claiming fewer. False if the file cannot be read. */
static bool find_cut(struct output *output, struct source *source, struct bookmark bookmark,
                     int32_t tick, int32_t *marked_wave)
{
	for (;;) {
		struct block block;
		const enum finding finding = blocks_next(source, &bookmark, &block);

		if (finding != FOUND_SOUND || bookmark.ended)
			return finding != FOUND_UNREADABLE;
		if (bookmark.tick >= tick) {
			block.ticks -= bookmark.tick - tick + 1;
			if (block.kind == BLOCK_DELTAS && block.ticks > 0)
				add_block(output, block);
			return true;
		}
		if (block.kind == BLOCK_WAVE)
			*marked_wave = (int32_t)bytes_number(block.data, (int)block.length);
		if (block.kind != BLOCK_VOCABULARY && block.kind != BLOCK_TERRAIN) {
			output->written = output->added = bookmark.joint;
			output->private = bookmark.private;
		}
	}
}

static bool carry_on(struct output *output, const struct recording_label *label, int32_t tick,
                     int32_t *marked_wave)
{
	struct header header;
	const enum finding finding = header_read(output->descriptor, &header);

	if (finding != FOUND_SOUND || header.label.game != label->game)
		return finding != FOUND_UNREADABLE;

	struct source *source = calloc(1, sizeof *source);
	if (!source)
		return false;
	source->descriptor = output->descriptor;

	const bool found = find_cut(output, source, header.start, tick, marked_wave);
	free(source);
	return found && (!label->name.text[0] || header_rename(output->descriptor, label->name));
}

/* Keeps what the file has of this game before `tick`, and gives the last wave marked in that. */
static bool open_output(struct output *output, const char *path,
                        const struct recording_label *label, int32_t tick, int64_t most_bytes,
                        int32_t *marked_wave)
{
	*output = (struct output){
		.descriptor = blocks_open(path, O_RDWR | O_CREAT),
		.most_bytes =
			most_bytes < RECORDING_LARGEST ? (int32_t)most_bytes : RECORDING_LARGEST,
	};
	if (output->descriptor < 0 || !carry_on(output, label, tick, marked_wave) ||
	    ftruncate(output->descriptor, output->written.offset) != 0)
		return fail(output, errno);
	/* A shortened block goes back by itself, so that it fits even on a full disk. */
	if (output->written.offset > 0)
		return end_batch(output);

	uint8_t header[HEADER_SIZE];
	output->added = header_write(header, label);
	bytes_add(&output->batch, (const char *)header, sizeof header);
	return true;
}

static void start_piece(struct recorder *recorder)
{
	recorder->piece = (struct bits_out){.data = recorder->buffer, .size = BLOCK_LARGEST};
	recorder->waiting = 0;
}

static void add_piece(struct recorder *recorder, enum block_kind kind, const struct bits_out *piece)
{
	if (piece->overflowed)
		recorder->output.spoilt = EOVERFLOW;
	add_block(&recorder->output,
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
		recorder->output.spoilt = ENOMEM;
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
	add_block(&recorder->output, (struct block){kind, 0, number, sizeof number});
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
	if (end_batch(&recorder->output))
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
	if (scene->ticks <= recorder->tick || recorder->output.stopped)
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

struct recorder *recorder_open_for(enum audience audience, const char *path,
                                   const struct recording_label *label, const struct scene *scene,
                                   int64_t most_bytes)
{
	const bool private = audience == AUDIENCE_OWNER;
	struct recorder *recorder = calloc(1, sizeof *recorder);

	if (!recorder)
		return NULL;
	if (open_output(&recorder->output, path, label, scene->ticks, most_bytes,
	                &recorder->marked_wave)) {
		if (recorder->output.private != private)
			add_block(&recorder->output,
			          (struct block){.kind = private ? BLOCK_PRIVATE : BLOCK_OPEN});
		encoder_start(&recorder->encoder);
		start_piece(recorder);
		recorder->tick = scene->ticks;
		write_keyframe(recorder, scene);
	}
	if (recorder->output.error == 0)
		return recorder;
	errno = recorder_close(recorder, RECORDER_TAKEN);
	return NULL;
}

struct recorder *recorder_open(const char *path, const struct recording_label *label,
                               const struct scene *scene, int64_t most_bytes)
{
	return recorder_open_for(AUDIENCE_ANYONE, path, label, scene, most_bytes);
}

void recorder_flush(struct recorder *recorder)
{
	if (recorder->waiting > 0)
		write_out(recorder);
}

int recorder_close(struct recorder *recorder, enum recorder_end end)
{
	if (!recorder)
		return 0;
	if (end != RECORDER_TAKEN && recorder->retry == 0) {
		add_deltas(recorder);
		if (end == RECORDER_COMPLETE)
			add_block(&recorder->output, (struct block){.kind = BLOCK_END});
		write_out(recorder);
	}
	if (recorder->output.descriptor >= 0 && close(recorder->output.descriptor) != 0)
		fail(&recorder->output, errno);

	const int error = recorder->output.error;
	bytes_free(&recorder->output.batch);
	free(recorder);
	return error;
}
