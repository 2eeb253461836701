#include "arena/hashes.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arena/protocol.h"
#include "base/sha256.h"
#include "core/room/match.h"
#include "core/schema.h"
#include "scene/stream/vocabulary.h"

enum {
	SAMPLE_TICKS = SECONDS(4), /* which is past a round's countdown */
	LONGEST_VOCABULARY = 8 << 10,
};

static uint64_t hash_of(const void *data, size_t length)
{
	struct digest digest = sha256(data, length);

	digest.hex[2 * sizeof(uint64_t)] = '\0';
	return strtoull(digest.hex, NULL, 16) | 1;
}

static uint64_t hash_of_text(const char *text)
{
	return hash_of(text, strlen(text));
}

/* It tells apart most builds that share a version but not their rules. */
static uint64_t sample_of_play(enum mode mode)
{
	static struct match match;

	match_start(&match, mode, (struct setup){1, DIFFICULTY_NORMAL, 1});
	for (int32_t tick = 0; tick < SAMPLE_TICKS; tick++)
		match_step(&match, &(struct commands){0});
	return schema_hash(&match.game);
}

uint64_t hashes_release(void)
{
	static uint64_t known;
	uint8_t words[LONGEST_VOCABULARY];
	struct bits_out vocabulary = {.data = words, .size = sizeof words};
	char text[128];

	if (known)
		return known;
	vocabulary_write(&vocabulary);
	snprintf(text, sizeof text, "%s %d %" PRIx64 " %" PRIx64 " %" PRIx64, PACKAGE_VERSION,
	         PROTOCOL_VERSION, hash_of(words, bits_length(&vocabulary)),
	         sample_of_play(MODE_CREW), sample_of_play(MODE_RIVALS));
	known = hash_of_text(text);
	return known;
}

uint64_t hashes_room_name(struct name name)
{
	return name.text[0] ? hash_of_text(name_fold(name).text) : 0;
}

uint64_t hashes_token(const struct store *store, struct name name)
{
	const char *slash = strrchr(store->own.text, '/');
	const char *connection = store->role == ROLE_GUEST ? getenv("SSH_CONNECTION") : NULL;
	const char *address = connection ? connection : "";
	char text[256];

	if (store->role == ROLE_PLAYER && slash)
		return hash_of_text(slash);
	snprintf(text, sizeof text, "%d %s %.*s", (int)store->role, name_fold(name).text,
	         (int)strcspn(address, " "), address);
	return hash_of_text(text);
}
