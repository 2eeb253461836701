#include "saves/save.h"
#include "core/capture.h"
#include "core/pilot/autopilot.h"
#include "core/schema.h"
#include "core/ship/chain.h"
#include "draw/picture.h"
#include "fuzz/fuzz.h"

enum {
	TICKS = 40,
	MUTATION_SIZE = 8,
};

static struct save save;

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

static void mutate_property(void *record, const struct schema *schema, struct rng *rng)
{
	const struct property *property = &schema->properties[rng_next(rng) % schema->count];
	const int64_t any = property->lowest +
	                    (int64_t)rng_next(rng) % (property->highest - property->lowest + 1);
	const int64_t choices[] = {property->lowest, property->highest, any};

	schema_set(record, property, choices[rng_next(rng) % COUNT_OF(choices)]);
}

/* Random bytes seldom make a save that loads, so half the time this moves properties about within
 * their ranges instead: those are the games that the rules must survive. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
	struct rng rng = rng_seeded(seed, 0);
	struct game *game = &save.game;

	if (rng_chance(&rng, 50) || fuzz_parse(&save_format, data, size, &save) != VERDICT_SOUND)
		return LLVMFuzzerMutate(data, size, most);
	/* Only a game with nothing in tow can be between waves. */
	if (rng_chance(&rng, 10)) {
		for (int32_t player = 1; player <= game->player_count; player++)
			chain_cut(game, player, 1);
		game->wave.phase = (enum phase)rng_between(&rng, 0, PHASE_COUNT - 1);
	}
	for (int i = rng_between(&rng, 1, MUTATION_SIZE); i > 0; i--) {
		struct unit *unit = &game->units[rng_between(&rng, 0, game->unit_slots - 1)];
		struct shot *shot =
			&game->shots[rng_between(&rng, 0, int_max(game->shot_slots - 1, 0))];

		if (rng_chance(&rng, 30))
			mutate_property(game, &game_schema, &rng);
		else if (rng_chance(&rng, 25))
			mutate_property(&game->players[0], &player_schema, &rng);
		else if (rng_chance(&rng, 25) && shot->kind != SHOT_NONE)
			mutate_property(shot, &shot_schema, &rng);
		else if (rng_chance(&rng, 10))
			mutate_property(&game->terrain.planets[0], &planet_schema, &rng);
		else if (unit->kind != UNIT_NONE)
			mutate_property(unit, &unit_schema, &rng);
	}
	const struct file_text text = fuzz_print(&save_format, &save);
	if (text.length <= most)
		memcpy(data, text.data, size = text.length);
	free(text.data);
	return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct picture picture;
	static struct scene scene;
	static struct canvas canvas;
	struct autopilot pilot;

	if (fuzz_parse(&save_format, data, size, &save) != VERDICT_SOUND)
		return 0;
	fuzz_require(canvas_resize(&canvas, 80, 24));
	autopilot_start(&pilot, size % 2 ? PILOT_RANDOM : PILOT_EXPERT, 1);
	capture_start(&scene, &save.game, save.mode);
	picture_start(&picture, scene_viewpoint(&scene, 1), &(struct coach_keys){0}, false);
	for (int tick = 0; tick < TICKS; tick++) {
		const struct viewpoint seen = scene_viewpoint(&scene, 1);

		if (tick % 13 == 0)
			picture_draw(&picture, seen, &canvas,
			             (struct picture_extras){.status = "", .banner = true});
		const struct command command = autopilot_command(&pilot, &seen);
		game_step(&save.game, &(struct commands){{command}});
		capture_tick(&scene, &save.game);
		picture_follow(&picture, scene_viewpoint(&scene, 1), &command);
	}
	return 0;
}
