#include "recording/recording.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "recording/header.h"

static bool close_after(int descriptor, bool done)
{
	const int error = errno;

	close(descriptor);
	errno = error;
	return done;
}

static bool is_sound(enum finding finding)
{
	if (finding != FOUND_SOUND && finding != FOUND_UNREADABLE)
		errno = EINVAL;
	return finding == FOUND_SOUND;
}

bool recording_rename(const char *path, struct name name)
{
	const int descriptor = blocks_open(path, O_RDWR);
	struct header header;

	return descriptor >= 0 &&
	       close_after(descriptor, is_sound(header_read(descriptor, &header)) &&
	                                       header_rename(descriptor, name));
}

static void close_source(struct source *source)
{
	const int error = errno;

	if (source && source->descriptor >= 0)
		close(source->descriptor);
	free(source);
	errno = error;
}

/* NULL sets errno. */
static struct source *open_source(const char *path, enum audience audience, struct header *header)
{
	struct source *source = calloc(1, sizeof *source);

	if (!source)
		return NULL;
	source->audience = audience;
	source->descriptor = blocks_open(path, O_RDONLY);
	if (source->descriptor >= 0 && is_sound(header_read(source->descriptor, header)))
		return source;
	close_source(source);
	return NULL;
}

static bool copy_header(int descriptor, FILE *out, struct name name)
{
	uint8_t bytes[HEADER_SIZE];

	if (pread(descriptor, bytes, sizeof bytes, 0) != sizeof bytes)
		return false;
	if (name.text[0])
		header_set_name(bytes, name);
	return fwrite(bytes, sizeof bytes, 1, out) == 1;
}

/* Each is chained afresh, since those before it may have been left out. */
static bool copy_blocks(struct source *source, struct bookmark bookmark, FILE *out)
{
	struct joint joint = bookmark.joint;
	struct bytes bytes = {0};
	struct block block;
	enum finding finding = FOUND_SOUND;
	bool written = true;

	while (written && (finding = blocks_next(source, &bookmark, &block)) == FOUND_SOUND) {
		bytes.length = 0;
		blocks_add(&bytes, &joint, block);
		written = !bytes.incomplete && fwrite(bytes.data, bytes.length, 1, out) == 1;
	}
	bytes_free(&bytes);
	return written && (finding == FOUND_CUT || is_sound(finding)) && fflush(out) == 0;
}

bool recording_copy(const char *path, enum audience audience, FILE *out, struct name name)
{
	struct header header;
	struct source *source = open_source(path, audience, &header);
	const bool copied = source && copy_header(source->descriptor, out, name) &&
	                    copy_blocks(source, header.start, out);

	close_source(source);
	return copied;
}

static enum finding first_block(struct source *source, enum audience audience,
                                struct bookmark start)
{
	struct block block;

	source->audience = audience;
	return blocks_next(source, &start, &block);
}

bool recording_is_private(const char *path)
{
	struct header header;
	struct source *source = open_source(path, AUDIENCE_ANYONE, &header);
	const bool private = source &&
	                     first_block(source, AUDIENCE_ANYONE, header.start) == FOUND_CUT &&
	                     first_block(source, AUDIENCE_OWNER, header.start) == FOUND_SOUND;

	close_source(source);
	return private;
}
