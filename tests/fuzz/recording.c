/* An input is a whole recording. Random bytes would never pass its checksums, so the mutator works
 * inside the blocks, or on the scenes, and then seals the file again. */
#include <unistd.h>
#include <zlib.h>

#include "base/rng.h"
#include "draw/picture.h"
#include "fuzz/fuzz.h"
#include "fuzz/mutate.h"
#include "recording/header.h"
#include "recording/playback.h"
#include "recording/recorder.h"

#define INPUT "recording.input"
#define REMADE "recording.remade"

enum {
	TICKS = 30, /* after each seek */
	SEEKS = 2,
	MUTATION_SIZE = 12,
	MOST_BLOCKS = 512,
};

static struct scene scene;
static struct error error;

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

static struct playback *open_input(const uint8_t *data, size_t size)
{
	unlink(INPUT);

	FILE *file = fopen(INPUT, "w");
	fuzz_require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
	return playback_open(INPUT, &error);
}

/* Records a moment of the input again, with fields moved about within their ranges. */
static struct bytes remake_scenes(struct playback *playback, struct rng *rng)
{
	static struct scene changed;
	const struct contents *contents = playback_contents(playback);
	const int32_t tick = rng_between(rng, contents->first_tick - TICKS, contents->last_tick);
	const struct rng mutations = *rng;
	struct recorder *recorder = NULL;
	struct file_text text = {0};

	unlink(REMADE);
	for (bool more = playback_seek(playback, tick, &scene, &error);
	     more && scene.ticks <= int_max(tick, contents->first_tick) + TICKS;
	     more = playback_next(playback, &scene, &error)) {
		/* Mostly the same from tick to tick, so that it lasts. */
		struct rng again = rng_chance(rng, 80) ? mutations : *rng;

		changed = scene;
		for (int i = rng_between(&again, 0, MUTATION_SIZE); i > 0; i--)
			mutate_scene(&changed, &again);
		if (recorder)
			recorder_add(recorder, &changed);
		else
			recorder = recorder_open(REMADE, &contents->label, &changed,
			                         RECORDING_LARGEST);
	}
	recorder_close(recorder, RECORDER_COMPLETE);
	file_read(REMADE, RECORDING_LARGEST, &text);
	return (struct bytes){.data = text.data, .length = text.length};
}

static struct block mutate_data(struct block block)
{
	static uint8_t plain[BLOCK_LARGEST];
	static uint8_t deflated[2 * BLOCK_LARGEST];
	uLongf length = sizeof plain;
	uLongf size = sizeof deflated;
	const bool inflated = uncompress(plain, &length, block.data, block.length) == Z_OK;

	if (!inflated) {
		length = block.length < sizeof plain ? block.length : sizeof plain;
		memcpy(plain, block.data, length);
	}
	length = LLVMFuzzerMutate(plain, length, length + 64 < sizeof plain ? length + 64 : length);
	if (inflated && compress(deflated, &size, plain, length) == Z_OK)
		return (struct block){block.kind, block.ticks, deflated, size};
	return (struct block){block.kind, block.ticks, plain, length};
}

/* Takes no notice of checksums. Returns how many there are. */
static int32_t split(const uint8_t *data, size_t size, struct block blocks[MOST_BLOCKS])
{
	int32_t count = 0;

	for (size_t at = HEADER_SIZE; at + BLOCK_HEAD <= size && count < MOST_BLOCKS;) {
		const size_t length = (size_t)bytes_number(data + at + 2, 3);

		if (at + BLOCK_HEAD + length > size)
			break;
		blocks[count++] =
			(struct block){data[at], data[at + 1], data + at + BLOCK_HEAD, length};
		at += BLOCK_HEAD + length + BLOCK_CHECK;
	}
	return count;
}

static struct bytes remake_blocks(const uint8_t *data, size_t size, struct rng *rng)
{
	static struct block blocks[MOST_BLOCKS];
	int32_t count = split(data, size, blocks);
	struct recording_label label = {0};
	struct bytes remade = {0};
	uint8_t header[HEADER_SIZE];

	if (count == 0)
		return remade;

	struct block *victim = &blocks[rng_between(rng, 0, count - 1)];
	if (rng_chance(rng, 70))
		*victim = mutate_data(*victim);
	else if (rng_chance(rng, 40))
		*victim = blocks[rng_between(rng, 0, count - 1)];
	else if (rng_chance(rng, 30))
		victim->ticks = rng_between(rng, 0, UINT8_MAX);
	else if (rng_chance(rng, 50))
		count = (int32_t)(victim - blocks);
	else
		LLVMFuzzerMutate((uint8_t *)label.name.text, 1, sizeof label.name.text - 1);

	struct joint joint = header_write(header, &label);
	bytes_add(&remade, (const char *)header, sizeof header);
	for (int32_t i = 0; i < count; i++)
		blocks_add(&remade, &joint, blocks[i]);
	return remade;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
	struct rng rng = rng_seeded(seed, 0);

	if (rng_chance(&rng, 5))
		return LLVMFuzzerMutate(data, size, most);

	struct playback *playback = rng_chance(&rng, 50) ? open_input(data, size) : NULL;
	struct bytes remade =
		playback ? remake_scenes(playback, &rng) : remake_blocks(data, size, &rng);
	if (remade.length > 0 && remade.length <= most)
		memcpy(data, remade.data, size = remade.length);
	playback_close(playback);
	bytes_free(&remade);
	return size;
}

static void watch(struct playback *playback, struct rng *rng)
{
	static const int sizes[][2] = {{80, 24}, {40, 12}, {132, 43}};
	static struct picture picture;
	static struct canvas canvas;
	const int32_t player = rng_between(rng, 1, scene.player_count);
	const int *size = sizes[rng_next(rng) % COUNT_OF(sizes)];
	const enum detail detail = (enum detail)rng_between(rng, DETAIL_FULL, DETAIL_BARE);

	fuzz_require(canvas_resize(&canvas, size[0], size[1]));
	picture_start_watching(&picture, scene_viewpoint(&scene, player), false);
	for (int tick = 0; tick < TICKS; tick++) {
		const struct viewpoint seen =
			scene_viewpoint(&scene, int_min(player, scene.player_count));
		const int32_t before = scene.ticks;

		picture_follow(&picture, seen, &(struct command){0});
		if (tick % 14 == 0)
			picture_draw(&picture, seen, &canvas,
			             (struct picture_extras){
					     .detail = detail, .status = "", .banner = true});
		if (!playback_next(playback, &scene, &error))
			return;
		fuzz_require(scene.ticks > before);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct playback *playback = open_input(data, size);
	struct rng rng = rng_seeded((uint32_t)size, 0);

	fuzz_require_safe(error.text);
	fuzz_require(playback || error.text[0]);
	if (!playback)
		return 0;

	const struct contents *contents = playback_contents(playback);
	fuzz_require_safe(contents->label.name.text);
	fuzz_require_safe(contents->release);
	for (int i = 0; i < SEEKS; i++) {
		const int32_t tick =
			i == 0 ? contents->first_tick
			       : rng_between(&rng, contents->first_tick, contents->last_tick);

		if (playback_seek(playback, tick, &scene, &error)) {
			fuzz_require(scene.ticks <= tick);
			watch(playback, &rng);
		}
		fuzz_require_safe(error.text);
	}
	playback_close(playback);
	return 0;
}
