#include "recording/blocks.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum {
	READ_AHEAD = 16 << 10,
	/* In a block's head. */
	TICKS_AT = 1,
	LENGTH_AT = 2,
	PARITY_AT = 5,
};

/* Without it, a spoilt length would pass for a file that has been cut short. */
static uint8_t parity_of(const uint8_t head[BLOCK_HEAD])
{
	uint8_t parity = 0;

	for (int i = 0; i < PARITY_AT; i++)
		parity ^= head[i];
	return parity;
}

void blocks_add(struct bytes *bytes, struct joint *joint, struct block block)
{
	uint8_t head[BLOCK_HEAD] = {(uint8_t)block.kind, (uint8_t)block.ticks};
	uint8_t check[BLOCK_CHECK];

	bytes_put_number(head + LENGTH_AT, block.length, PARITY_AT - LENGTH_AT);
	head[PARITY_AT] = parity_of(head);
	bytes_add(bytes, (const char *)head, sizeof head);
	joint->checksum = (uint32_t)crc32(joint->checksum, head, sizeof head);
	if (block.length > 0) {
		bytes_add(bytes, (const char *)block.data, block.length);
		joint->checksum = (uint32_t)crc32(joint->checksum, block.data, (uInt)block.length);
	}
	bytes_put_number(check, joint->checksum, BLOCK_CHECK);
	bytes_add(bytes, (const char *)check, sizeof check);
	joint->offset += (int32_t)(BLOCK_HEAD + block.length + BLOCK_CHECK);
}

static enum finding fetch(struct source *source, int32_t offset, size_t length,
                          const uint8_t **bytes)
{
	if (offset < source->offset ||
	    (size_t)(offset - source->offset) + length > source->length) {
		const ssize_t got = pread(source->descriptor, source->data,
		                          length > READ_AHEAD ? length : READ_AHEAD, offset);

		source->offset = offset;
		source->length = got < 0 ? 0 : (size_t)got;
		if (source->length < length)
			return got < 0 ? FOUND_UNREADABLE : FOUND_CUT;
	}
	*bytes = source->data + (offset - source->offset);
	return FOUND_SOUND;
}

/* After a power cut a file can end in zeros, where the last of it never reached the disk. */
static enum finding damaged_or_cut(struct source *source, int32_t last_byte)
{
	for (int32_t at = last_byte; at <= RECORDING_LARGEST;) {
		const uint8_t *bytes;
		const enum finding finding = fetch(source, at, 1, &bytes);

		if (finding != FOUND_SOUND)
			return finding;

		const size_t length = source->length - (size_t)(at - source->offset);
		if (bytes[0] != 0 || memcmp(bytes, bytes + 1, length - 1) != 0)
			break;
		at += (int32_t)length;
	}
	return FOUND_DAMAGED;
}

enum finding blocks_read(struct source *source, struct joint *joint, struct block *block)
{
	const uint8_t *head;
	enum finding finding = fetch(source, joint->offset, BLOCK_HEAD, &head);

	if (finding != FOUND_SOUND)
		return finding;
	if (head[0] == 0 || head[PARITY_AT] != parity_of(head))
		return damaged_or_cut(source, joint->offset + BLOCK_HEAD - 1);

	const size_t length = (size_t)bytes_number(head + LENGTH_AT, PARITY_AT - LENGTH_AT);
	const size_t checked = BLOCK_HEAD + length;
	const int32_t end = joint->offset + (int32_t)(checked + BLOCK_CHECK);
	if (length > BLOCK_LARGEST || end > RECORDING_LARGEST)
		return FOUND_DAMAGED;
	finding = fetch(source, joint->offset, checked + BLOCK_CHECK, &head);
	if (finding != FOUND_SOUND)
		return finding;

	const uint32_t checksum = (uint32_t)crc32(joint->checksum, head, (uInt)checked);
	if (checksum != bytes_number(head + checked, BLOCK_CHECK))
		return damaged_or_cut(source, end - 1);
	*block =
		(struct block){(enum block_kind)head[0], head[TICKS_AT], head + BLOCK_HEAD, length};
	*joint = (struct joint){end, checksum};
	return FOUND_SOUND;
}

static bool pass_keyframe(struct bookmark *bookmark, const struct block *block)
{
	if (block->length < 4 || bookmark->vocabulary.offset == 0 || bookmark->terrain.offset == 0)
		return false;

	const int64_t tick = (int64_t)bytes_number(block->data, 4);
	if (tick <= bookmark->tick || tick > MAX_COUNT)
		return false;
	bookmark->tick = (int32_t)tick;
	bookmark->run_ticks = bookmark->run_bytes = 0;
	return true;
}

static bool pass_deltas(struct bookmark *bookmark, const struct block *block)
{
	const bool keyed = bookmark->tick >= 0;

	bookmark->tick += block->ticks;
	bookmark->run_ticks += block->ticks;
	bookmark->run_bytes += (int32_t)block->length;
	return keyed && block->ticks > 0 && bookmark->tick <= MAX_COUNT &&
	       bookmark->run_ticks <= BLOCKS_LONGEST_RUN &&
	       bookmark->run_bytes <= BLOCKS_LARGEST_RUN;
}

static bool sound_mark(const struct bookmark *bookmark, const struct block *block)
{
	return bookmark->tick >= 0 && block->length == 2 &&
	       bytes_number(block->data, 2) <= MAX_WAVE;
}

/* `start` is the joint before the block that it finds. */
static enum finding read_for_audience(struct source *source, struct bookmark *bookmark,
                                      struct joint *start, struct block *block)
{
	for (;;) {
		*start = bookmark->joint;

		const enum finding finding = blocks_read(source, &bookmark->joint, block);
		if (finding != FOUND_SOUND)
			return finding;
		if (block->kind == BLOCK_PRIVATE || block->kind == BLOCK_OPEN)
			bookmark->private = block->kind == BLOCK_PRIVATE;
		else if (!bookmark->private || source->audience == AUDIENCE_OWNER)
			return FOUND_SOUND;
	}
}

enum finding blocks_next(struct source *source, struct bookmark *bookmark, struct block *block)
{
	struct bookmark next = *bookmark;
	struct joint start;
	const enum finding finding = read_for_audience(source, &next, &start, block);
	bool sound = !bookmark->ended;

	if (finding != FOUND_SOUND)
		return finding;
	switch (block->kind) {
	case BLOCK_VOCABULARY:
		next.vocabulary = start;
		next.terrain = (struct joint){0};
		break;
	case BLOCK_TERRAIN:
		next.terrain = start;
		break;
	case BLOCK_KEYFRAME:
		sound &= pass_keyframe(&next, block);
		break;
	case BLOCK_DELTAS:
		sound &= pass_deltas(&next, block);
		break;
	case BLOCK_WAVE:
	case BLOCK_DEATH:
		sound &= sound_mark(bookmark, block);
		break;
	case BLOCK_END:
		next.ended = true;
		break;
	default:
		return FOUND_NEWER;
	}
	if (sound)
		*bookmark = next;
	return sound ? FOUND_SOUND : FOUND_DAMAGED;
}

bool blocks_unchanged(int descriptor, struct joint joint)
{
	uint8_t check[BLOCK_CHECK];

	return joint.offset >= BLOCK_CHECK &&
	       pread(descriptor, check, sizeof check, joint.offset - BLOCK_CHECK) == sizeof check &&
	       bytes_number(check, BLOCK_CHECK) == joint.checksum;
}

static bool regular(const struct stat *status)
{
	if (!S_ISREG(status->st_mode))
		errno = S_ISDIR(status->st_mode) ? EISDIR : ENODEV;
	return S_ISREG(status->st_mode);
}

int blocks_open(const char *path, int flags)
{
	struct stat status;

	/* Merely opening a device can disturb it. */
	if (stat(path, &status) == 0 && !regular(&status))
		return -1;

	const int descriptor = open(path, flags | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0666);
	if (descriptor < 0 || (fstat(descriptor, &status) == 0 && regular(&status)))
		return descriptor;
	close(descriptor);
	errno = ENODEV;
	return -1;
}
