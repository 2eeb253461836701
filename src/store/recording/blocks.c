#include "store/recording/blocks.h"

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

void blocks_put_number(uint8_t *bytes, uint64_t number, int size)
{
	for (int i = 0; i < size; i++)
		bytes[i] = (uint8_t)(number >> 8 * i);
}

uint64_t blocks_number(const uint8_t *bytes, int size)
{
	uint64_t number = 0;

	for (int i = 0; i < size; i++)
		number |= (uint64_t)bytes[i] << 8 * i;
	return number;
}

/* Without it, a spoilt length would pass for a file that has been cut short. */
static uint8_t parity_of(const uint8_t head[BLOCK_HEAD])
{
	uint8_t parity = 0;

	for (int i = 0; i < PARITY_AT; i++)
		parity ^= head[i];
	return parity;
}

void blocks_add(struct bytes *bytes, struct link *link, struct block block)
{
	uint8_t head[BLOCK_HEAD] = {(uint8_t)block.kind, (uint8_t)block.ticks};
	uint8_t check[BLOCK_CHECK];

	blocks_put_number(head + LENGTH_AT, block.length, PARITY_AT - LENGTH_AT);
	head[PARITY_AT] = parity_of(head);
	bytes_add(bytes, (const char *)head, sizeof head);
	link->checksum = (uint32_t)crc32(link->checksum, head, sizeof head);
	if (block.length > 0) {
		bytes_add(bytes, (const char *)block.data, block.length);
		link->checksum = (uint32_t)crc32(link->checksum, block.data, (uInt)block.length);
	}
	blocks_put_number(check, link->checksum, BLOCK_CHECK);
	bytes_add(bytes, (const char *)check, sizeof check);
	link->offset += (int32_t)(BLOCK_HEAD + block.length + BLOCK_CHECK);
}

static enum finding fetch(struct window *window, int32_t offset, size_t length,
                          const uint8_t **bytes)
{
	if (offset < window->offset ||
	    (size_t)(offset - window->offset) + length > window->length) {
		const ssize_t got = pread(window->descriptor, window->data,
		                          length > READ_AHEAD ? length : READ_AHEAD, offset);

		window->offset = offset;
		window->length = got < 0 ? 0 : (size_t)got;
		if (window->length < length)
			return got < 0 ? FOUND_UNREADABLE : FOUND_CUT;
	}
	*bytes = window->data + (offset - window->offset);
	return FOUND_SOUND;
}

enum finding blocks_read(struct window *window, struct link *link, struct block *block)
{
	const uint8_t *head;
	enum finding finding = fetch(window, link->offset, BLOCK_HEAD, &head);

	if (finding != FOUND_SOUND)
		return finding;
	/* After a power cut, a file can end in zeros. */
	if (blocks_number(head, BLOCK_HEAD) == 0)
		return FOUND_CUT;

	const size_t length = (size_t)blocks_number(head + LENGTH_AT, PARITY_AT - LENGTH_AT);
	const size_t checked = BLOCK_HEAD + length;
	if (head[PARITY_AT] != parity_of(head) || length > BLOCK_LARGEST ||
	    (size_t)link->offset + checked + BLOCK_CHECK > RECORDING_LARGEST)
		return FOUND_DAMAGED;
	finding = fetch(window, link->offset, checked + BLOCK_CHECK, &head);
	if (finding != FOUND_SOUND)
		return finding;

	const uint32_t checksum = (uint32_t)crc32(link->checksum, head, (uInt)checked);
	if (checksum != blocks_number(head + checked, BLOCK_CHECK))
		return FOUND_DAMAGED;
	*block =
		(struct block){(enum block_kind)head[0], head[TICKS_AT], head + BLOCK_HEAD, length};
	*link = (struct link){link->offset + (int32_t)(checked + BLOCK_CHECK), checksum};
	return FOUND_SOUND;
}

static bool pass_keyframe(struct cursor *cursor, const struct block *block)
{
	if (block->length < 4 || cursor->vocabulary.offset == 0 || cursor->terrain.offset == 0)
		return false;

	const int64_t tick = (int64_t)blocks_number(block->data, 4);
	if (tick <= cursor->tick || tick > MAX_COUNT)
		return false;
	cursor->tick = (int32_t)tick;
	cursor->run_ticks = cursor->run_bytes = 0;
	return true;
}

static bool pass_deltas(struct cursor *cursor, const struct block *block)
{
	const bool keyed = cursor->tick >= 0;

	cursor->tick += block->ticks;
	cursor->run_ticks += block->ticks;
	cursor->run_bytes += (int32_t)block->length;
	return keyed && block->ticks > 0 && cursor->tick <= MAX_COUNT &&
	       cursor->run_ticks <= BLOCKS_LONGEST_RUN && cursor->run_bytes <= BLOCKS_LARGEST_RUN;
}

static bool sound_mark(const struct cursor *cursor, const struct block *block)
{
	return cursor->tick >= 0 && block->length == 2 && blocks_number(block->data, 2) <= MAX_WAVE;
}

enum finding blocks_next(struct window *window, struct cursor *cursor, struct block *block)
{
	struct cursor next = *cursor;
	const enum finding finding = blocks_read(window, &next.link, block);
	bool sound = !cursor->ended;

	if (finding != FOUND_SOUND)
		return finding;
	switch (block->kind) {
	case BLOCK_VOCABULARY:
		next.vocabulary = cursor->link;
		next.terrain = (struct link){0};
		break;
	case BLOCK_TERRAIN:
		next.terrain = cursor->link;
		break;
	case BLOCK_KEYFRAME:
		sound &= pass_keyframe(&next, block);
		break;
	case BLOCK_DELTAS:
		sound &= pass_deltas(&next, block);
		break;
	case BLOCK_WAVE:
	case BLOCK_DEATH:
		sound &= sound_mark(cursor, block);
		break;
	case BLOCK_END:
		next.ended = true;
		break;
	default:
		return FOUND_NEWER;
	}
	if (sound)
		*cursor = next;
	return sound ? FOUND_SOUND : FOUND_DAMAGED;
}

bool blocks_unchanged(int descriptor, struct link link)
{
	uint8_t check[BLOCK_CHECK];

	return link.offset >= BLOCK_CHECK &&
	       pread(descriptor, check, sizeof check, link.offset - BLOCK_CHECK) == sizeof check &&
	       blocks_number(check, BLOCK_CHECK) == link.checksum;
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
