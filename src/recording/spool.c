#include "recording/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "recording/header.h"

static bool fail(struct spool *spool, int error)
{
	if (spool->error == 0)
		spool->error = error;
	return false;
}

/* Finds the end of all that is sound and comes before the tick. A block of deltas that runs on past
 * it goes into the batch, claiming fewer. False if the file cannot be read. */
static bool find_cut(struct spool *spool, struct source *source, struct bookmark bookmark,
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
				spool_add(spool, block);
			return true;
		}
		if (block.kind == BLOCK_WAVE)
			*marked_wave = (int32_t)bytes_number(block.data, (int)block.length);
		if (block.kind != BLOCK_VOCABULARY && block.kind != BLOCK_TERRAIN)
			spool->written = spool->added = bookmark.joint;
	}
}

static bool carry_on(struct spool *spool, const struct recording_label *label, int32_t tick,
                     int32_t *marked_wave)
{
	struct header header;
	const enum finding finding = header_read(spool->descriptor, &header);

	if (finding != FOUND_SOUND || header.label.game != label->game)
		return finding != FOUND_UNREADABLE;

	struct source *source = calloc(1, sizeof *source);
	if (!source)
		return false;
	source->descriptor = spool->descriptor;

	const bool found = find_cut(spool, source, header.start, tick, marked_wave);
	free(source);
	return found && (!label->name.text[0] || header_rename(spool->descriptor, label->name));
}

bool spool_open(struct spool *spool, const char *path, const struct recording_label *label,
                int32_t tick, int64_t most_bytes, int32_t *marked_wave)
{
	*spool = (struct spool){
		.descriptor = blocks_open(path, O_RDWR | O_CREAT),
		.most_bytes =
			most_bytes < RECORDING_LARGEST ? (int32_t)most_bytes : RECORDING_LARGEST,
	};
	*marked_wave = 0;
	if (spool->descriptor < 0 || !carry_on(spool, label, tick, marked_wave) ||
	    ftruncate(spool->descriptor, spool->written.offset) != 0)
		return fail(spool, errno);
	/* A shortened block goes back by itself, so that it fits even on a full disk. */
	if (spool->written.offset > 0)
		return spool_write(spool);

	uint8_t header[HEADER_SIZE];
	spool->added = header_write(header, label);
	bytes_add(&spool->batch, (const char *)header, sizeof header);
	return true;
}

void spool_add(struct spool *spool, struct block block)
{
	blocks_add(&spool->batch, &spool->added, block);
}

void spool_spoil(struct spool *spool, int error)
{
	spool->spoilt = error;
}

static int stop(struct spool *spool, int error)
{
	spool->stopped = true;
	return error;
}

/* Returns an errno, or 0. */
static int write_batch(struct spool *spool)
{
	const struct bytes *batch = &spool->batch;

	if (spool->stopped)
		return spool->error;
	if (spool->spoilt != 0 || batch->incomplete)
		return batch->incomplete ? ENOMEM : spool->spoilt;
	if (spool->added.offset > spool->most_bytes)
		return stop(spool, EFBIG);
	if (lseek(spool->descriptor, 0, SEEK_END) != spool->written.offset)
		return stop(spool, EBUSY);
	for (size_t done = 0; done < batch->length;) {
		const ssize_t length =
			write(spool->descriptor, batch->data + done, batch->length - done);
		const int error = length < 0 ? errno : ENOSPC;

		if (length > 0)
			done += (size_t)length;
		else if (error != EINTR)
			return ftruncate(spool->descriptor, spool->written.offset) == 0
			               ? error
			               : stop(spool, error);
	}
	return 0;
}

bool spool_write(struct spool *spool)
{
	const int error = write_batch(spool);

	if (error == 0)
		spool->written = spool->added;
	spool->added = spool->written;
	spool->batch.length = 0;
	spool->batch.incomplete = false;
	spool->spoilt = 0;
	return error == 0 || fail(spool, error);
}

int spool_close(struct spool *spool)
{
	if (spool->descriptor >= 0 && close(spool->descriptor) != 0)
		fail(spool, errno);
	bytes_free(&spool->batch);
	return spool->error;
}
