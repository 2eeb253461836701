#include "recording/recording.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "recording/header.h"

static bool close_after(int descriptor, bool done)
{
	const int error = errno;

	close(descriptor);
	errno = error;
	return done;
}

static bool sound_header(int descriptor)
{
	struct header header;
	const enum finding finding = header_read(descriptor, &header);

	if (finding != FOUND_SOUND && finding != FOUND_UNREADABLE)
		errno = EINVAL;
	return finding == FOUND_SOUND;
}

bool recording_rename(const char *path, struct name name)
{
	const int descriptor = blocks_open(path, O_RDWR);

	return descriptor >= 0 &&
	       close_after(descriptor, sound_header(descriptor) && header_rename(descriptor, name));
}

static bool copy_all(int descriptor, FILE *out, struct name name)
{
	uint8_t bytes[16 << 10];
	ssize_t length;

	for (off_t at = 0; (length = pread(descriptor, bytes, sizeof bytes, at)) > 0;
	     at += length) {
		if (at == 0 && name.text[0])
			header_set_name(bytes, name);
		if (fwrite(bytes, 1, (size_t)length, out) != (size_t)length)
			return false;
	}
	return length == 0 && fflush(out) == 0;
}

bool recording_copy(const char *path, FILE *out, struct name name)
{
	const int descriptor = blocks_open(path, O_RDONLY);

	return descriptor >= 0 &&
	       close_after(descriptor, sound_header(descriptor) && copy_all(descriptor, out, name));
}
