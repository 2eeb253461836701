#include "store/save.h"
#include "core/fields.h"
#include "core/pilot/autopilot.h"
#include "draw/stage.h"
#include "fuzz/fuzz.h"

enum {
	TICKS = 40,
	MUTATION_SIZE = 8,
};

static struct save save;

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

static void mutate_field(void *record, const struct field_table *table, struct rng *rng)
{
	const struct field *field = &table->fields[rng_next(rng) % table->count];
	const int64_t any =
		field->lowest + (int64_t)rng_next(rng) % (field->highest - field->lowest + 1);
	const int64_t choices[] = {field->lowest, field->highest, any};

	fields_set(record, field, choices[rng_next(rng) % COUNT_OF(choices)]);
}

/* Random bytes seldom make a save that loads, so half the time this moves fields about within
 * their ranges instead: those are the games that the rules must survive. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
	struct rng rng = rng_seeded(seed, 0);
	struct game *game = &save.game;

	if (rng_chance(&rng, 50) || fuzz_parse(&save_format, data, size, &save) != VERDICT_SOUND)
		return LLVMFuzzerMutate(data, size, most);
	for (int i = rng_between(&rng, 1, MUTATION_SIZE); i > 0; i--) {
		struct unit *unit = &game->units[rng_between(&rng, 0, game->unit_slots - 1)];
		struct shot *shot =
			&game->shots[rng_between(&rng, 0, int_max(game->shot_slots - 1, 0))];

		if (rng_chance(&rng, 30))
			mutate_field(game, &game_fields, &rng);
		else if (rng_chance(&rng, 25) && shot->kind != SHOT_NONE)
			mutate_field(shot, &shot_fields, &rng);
		else if (rng_chance(&rng, 10))
			mutate_field(&game->terrain.planets[0], &planet_fields, &rng);
		else if (unit->kind != UNIT_NONE)
			mutate_field(unit, &unit_fields, &rng);
	}
	const struct file_text text = fuzz_print(&save_format, &save);
	if (text.length <= most)
		memcpy(data, text.data, size = text.length);
	free(text.data);
	return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct stage stage;
	static struct canvas canvas;
	struct bindings bindings;
	struct autopilot pilot;

	if (fuzz_parse(&save_format, data, size, &save) != VERDICT_SOUND)
		return 0;
	fuzz_require(canvas_resize(&canvas, 80, 24));
	bindings_default(&bindings);
	autopilot_start(&pilot, size % 2 ? PILOT_RANDOM : PILOT_EXPERT, 1);
	stage_start(&stage, &save.game, &bindings, true, false);
	for (int tick = 0; tick < TICKS; tick++) {
		if (tick % 13 == 0)
			stage_draw(&stage, &canvas,
			           (struct stage_dressing){.status = "", .banner = true});
		const struct command command = autopilot_command(&pilot, &stage.scene);
		game_step(&save.game, &command);
		stage_follow(&stage, &save.game, &command);
	}
	return 0;
}
