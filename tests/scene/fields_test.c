/* The tables that name everything in a scene. */
#include "draw/picture.h"
#include "scene/packed.h"
#include "scene/scramble.h"
#include "scene/stream/vocabulary.h"
#include "test.h"

static size_t width_of(const struct field *field)
{
	return field->coding == CODING_FLAG ? sizeof(bool) : sizeof(int32_t);
}

TEST_EACH(every_field_of_a_scene_has_a_row_of_its_own, PART_COUNT)
{
	const struct part_table *table = &fields_parts[nth];
	size_t covered = 0;

	for (const struct field *a = table->fields; a < table->fields + table->count; a++) {
		covered += width_of(a);
		for (const struct field *b = table->fields; b < a; b++)
			REQUIRE(a->offset + width_of(a) <= b->offset ||
			                b->offset + width_of(b) <= a->offset,
			        "%s and %s overlap", a->name, b->name);
	}
	ck_assert_msg(covered == packed_size((enum part)nth),
	              "a field of the %s has no row in scene/stream/fields.c", table->name);
}

TEST_EACH(every_range_holds_the_zero_that_a_stream_starts_from, PART_COUNT)
{
	const struct part_table *table = &fields_parts[nth];

	ck_assert_int_le(table->count, VOCABULARY_MOST_WORDS);
	for (const struct field *field = table->fields; field < table->fields + table->count;
	     field++)
		REQUIRE(field->low <= 0 && field->high > 0, "%s cannot be 0", field->name);
}

TEST_EACH(every_kind_has_a_name, FAMILY_COUNT)
{
	const struct family_table *family = &fields_families[nth];

	ck_assert_int_le(family->count, VOCABULARY_MOST_WORDS);
	for (int32_t member = 0; member < family->count; member++)
		REQUIRE(family->namer(member), "number %d of the %s has no name", member,
		        family->name);
}

/* What is out of sight is not drawn. */
static void gather(struct scene *scene, struct vec centre, struct rng *rng)
{
	for (int32_t i = 0; i < scene->unit_count; i++)
		scene->units[i].body.position = rng_around(rng, centre, 0, ROWS(20));
	for (int32_t i = 0; i < scene->shot_count; i++)
		scene->shots[i].body.position = rng_around(rng, centre, 0, ROWS(20));
}

/* An overflow or a stray index shows best under the sanitizers. */
TEST(any_scene_within_the_ranges_is_safe_to_draw)
{
	static struct scene scene;
	static struct picture picture;
	static struct canvas canvas;
	struct rng rng = rng_seeded(2, 0);

	for (int i = 0; i < 150; i++) {
		scramble_scene(&scene, &rng);
		gather(&scene, scene.wave.beacon, &rng);
		/* The last event has the last word. */
		scene.events.count = int_min(scene.events.count, i % 2 ? MAX_EVENTS : 2);
		REQUIRE(fields_agree(&scene), "scene %d breaks a rule", i);

		const struct viewpoint seen =
			scene_viewpoint(&scene, rng_between(&rng, 1, scene.player_count));
		REQUIRE(canvas_resize(&canvas, i % 4 ? 80 : 40, i % 4 ? 24 : 12), "no memory");
		if (i % 10 == 0)
			picture_start_watching(&picture, seen, false);
		picture_follow(&picture, seen, &(struct command){0});
		picture_draw(&picture, seen, &canvas,
		             (struct picture_extras){
				     .detail = (enum detail)(i % 3), .status = "", .banner = true});
		for (int at = 0; at < canvas.width * canvas.height; at++)
			REQUIRE(canvas.cells[at].glyph >= ' ' && canvas.cells[at].ink < INK_COUNT,
			        "scene %d has a cell that cannot be painted", i);
	}
}
