/* What a room says to a client, which draws it. Random bytes seldom make a scene, so the mutator
 * often starts again from a real room's, with its fields moved about. */
#include "arena/channel.h"
#include "arena/receiver.h"
#include "arena/sender.h"
#include "core/room/match.h"
#include "draw/picture.h"
#include "fuzz/fuzz.h"
#include "fuzz/mutate.h"

enum {
	SCENES = 4,
	MUTATION_SIZE = 12,
};

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

/* A room of each mode plays on from one call to the next. */
static const struct scene *next_scene(bool rivals)
{
	static struct match matches[2];
	struct match *match = &matches[rivals];
	struct autopilot pilots[MAX_PLAYERS];

	if (match->round == 0) {
		for (uint32_t i = 0; i < MAX_PLAYERS; i++)
			autopilot_start(&pilots[i], PILOT_NOVICE, i);
		match_start_unseen(match, rivals ? MODE_RIVALS : MODE_CREW,
		                   (struct setup){1, DIFFICULTY_HARD, 1, HULL_SKIFF}, pilots,
		                   MAX_PLAYERS);
	}
	match_step(match, &(struct commands){0});
	return &match->scene;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
	static struct sender sender;
	static struct scene changed;
	struct rng rng = rng_seeded(seed, 0);
	struct delivery delivery = {0};
	struct bytes stream = {0};

	if (rng_chance(&rng, 50))
		return LLVMFuzzerMutate(data, size, most);
	memset(&sender, 0, sizeof sender);
	sender_start(&sender);
	protocol_put_status(&stream, &(struct status){.player = rng_between(&rng, 1, MAX_PLAYERS)});
	for (int i = 0; i < SCENES; i++) {
		changed = *next_scene(seed % 2);
		/* The whole terrain would not fit in an input. */
		memset(changed.terrain.cells, MATERIAL_SPACE, sizeof changed.terrain.cells);
		for (int left = rng_between(&rng, 0, MUTATION_SIZE); left > 0; left--)
			mutate_scene(&changed, &rng);
		sender_take(&sender, &changed);
		sender_update(&sender, &delivery, &stream);
	}
	if (stream.length <= most)
		memcpy(data, stream.data, size = stream.length);
	sender_stop(&sender);
	bytes_free(&stream);
	return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const int sizes[][2] = {{80, 24}, {40, 16}, {132, 43}};
	static struct receiver receiver;
	static struct scene scene;
	static struct picture picture;
	static struct canvas canvas;
	struct channel channel = {.longest = PROTOCOL_LONGEST_PIECE};
	struct protocol_message message;

	fuzz_require(canvas_resize(&canvas, sizes[size % 3][0], sizes[size % 3][1]));
	memset(&receiver, 0, sizeof receiver);
	receiver_start(&receiver);
	bytes_add(&channel.in, (const char *)data, size);
	for (int scenes = 0;
	     receiver.farewell == FAREWELL_NONE && channel_take(&channel, &message);) {
		if (!receiver_take(&receiver, message, &scene))
			continue;

		const struct viewpoint seen = scene_viewpoint(&scene, receiver.status.player);
		if (scenes++ == 0)
			picture_start(&picture, seen, &(struct coach_keys){0}, false);
		picture_follow(&picture, seen, &(struct command){0});
		picture_draw(&picture, seen, &canvas,
		             (struct picture_extras){.status = "",
		                                     .banner = true,
		                                     .roster = &receiver.status.roster});
	}
	channel_close(&channel);
	return 0;
}
