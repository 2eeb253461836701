#include "recording/header.h"

#include <unistd.h>
#include <zlib.h>

static const char magic[8] = "\x89SSR\r\n\x1a\n";

enum {
	VERSION_NOW = 1,
	NAME_SIZE = 48,
	TRIES = 3,
	CONVERTED_MAGIC = 32, /* bytes that can hold it, even as UTF-32 */

	VERSION_AT = 8, /* then the same with its bits inverted, to tell damage from news */
	NAME_AT = 10,
	NAME_CHECK_AT = NAME_AT + NAME_SIZE,
	GAME_AT = NAME_CHECK_AT + BLOCK_CHECK,
	DATE_AT = GAME_AT + 8,
	RELEASE_AT = DATE_AT + 4,
	CHECK_AT = RELEASE_AT + HEADER_RELEASE_SIZE,
};

_Static_assert(CHECK_AT + BLOCK_CHECK == HEADER_SIZE, "the header's parts must fill it");
_Static_assert(sizeof(struct name) == NAME_SIZE + 1, "a longer name needs a new version");

static uint32_t checksum_of(const uint8_t *bytes, int from, int to)
{
	return (uint32_t)crc32(0, bytes + from, (uInt)(to - from));
}

static bool checks(const uint8_t *bytes, int from, int to)
{
	return checksum_of(bytes, from, to) == bytes_number(bytes + to, BLOCK_CHECK);
}

void header_set_name(uint8_t bytes[HEADER_SIZE], struct name name)
{
	memset(bytes + NAME_AT, 0, NAME_SIZE);
	memcpy(bytes + NAME_AT, name.text, strnlen(name.text, NAME_SIZE));
	bytes_put_number(bytes + NAME_CHECK_AT, checksum_of(bytes, NAME_AT, NAME_CHECK_AT),
	                 BLOCK_CHECK);
}

struct joint header_write(uint8_t bytes[HEADER_SIZE], const struct recording_label *label)
{
	memset(bytes, 0, HEADER_SIZE);
	memcpy(bytes, magic, sizeof magic);
	bytes[VERSION_AT] = VERSION_NOW;
	bytes[VERSION_AT + 1] = UINT8_MAX - VERSION_NOW;
	header_set_name(bytes, label->name);
	bytes_put_number(bytes + GAME_AT, (uint64_t)label->game, 8);
	bytes_put_number(bytes + DATE_AT, (uint32_t)label->date, 4);
	text_copy_safe((char *)bytes + RELEASE_AT, HEADER_RELEASE_SIZE, PACKAGE_VERSION);

	const struct joint joint = {HEADER_SIZE, checksum_of(bytes, GAME_AT, CHECK_AT)};
	bytes_put_number(bytes + CHECK_AT, joint.checksum, BLOCK_CHECK);
	return joint;
}

bool header_rename(int descriptor, struct name name)
{
	uint8_t bytes[HEADER_SIZE];

	header_set_name(bytes, name);
	return pwrite(descriptor, bytes + NAME_AT, GAME_AT - NAME_AT, NAME_AT) == GAME_AT - NAME_AT;
}

/* What is left of the magic in any encoding and with any line ends. A double-byte code page takes
 * the first S as half of a character. */
static bool was_saved_as_text(const uint8_t *bytes, size_t length)
{
	char start[CONVERTED_MAGIC + 1] = "";
	size_t kept = 0;

	for (size_t i = 0; i < length && i < CONVERTED_MAGIC; i++)
		if (bytes[i] != '\0' && bytes[i] != '\r')
			start[kept++] = (char)bytes[i];
	return strstr(start, "SR\n\x1a") != NULL;
}

static enum finding parse(const uint8_t *bytes, size_t length, struct header *header)
{
	char name[NAME_SIZE + 1] = "";
	char release[HEADER_RELEASE_SIZE + 1] = "";

	if (memcmp(bytes, magic, length < sizeof magic ? length : sizeof magic) != 0)
		return was_saved_as_text(bytes, length) ? FOUND_AS_TEXT : FOUND_FOREIGN;
	if (length < NAME_AT)
		return FOUND_CUT;
	if (bytes[VERSION_AT] == 0 || bytes[VERSION_AT] + bytes[VERSION_AT + 1] != UINT8_MAX)
		return FOUND_DAMAGED;
	if (bytes[VERSION_AT] > VERSION_NOW)
		return FOUND_NEWER;
	if (length < HEADER_SIZE)
		return FOUND_CUT;

	const uint64_t game = bytes_number(bytes + GAME_AT, 8);
	const uint64_t date = bytes_number(bytes + DATE_AT, 4);
	if (!checks(bytes, NAME_AT, NAME_CHECK_AT) || !checks(bytes, GAME_AT, CHECK_AT) ||
	    game > INT64_MAX || date > 99991231)
		return FOUND_DAMAGED;
	memcpy(name, bytes + NAME_AT, NAME_SIZE);
	memcpy(release, bytes + RELEASE_AT, HEADER_RELEASE_SIZE);
	*header = (struct header){
		.label = {(int64_t)game, (int32_t)date, name_from(name)},
		.start = {.joint = {HEADER_SIZE, checksum_of(bytes, GAME_AT, CHECK_AT)},
	                  .tick = -1},
	};
	text_copy_safe(header->release, sizeof header->release, release);
	return FOUND_SOUND;
}

enum finding header_read(int descriptor, struct header *header)
{
	enum finding finding = FOUND_DAMAGED;

	/* A read can catch a name half changed. */
	for (int tries = 0; tries < TRIES && finding == FOUND_DAMAGED; tries++) {
		uint8_t bytes[HEADER_SIZE];
		const ssize_t length = pread(descriptor, bytes, sizeof bytes, 0);

		finding = length < 0 ? FOUND_UNREADABLE : parse(bytes, (size_t)length, header);
	}
	return finding;
}
