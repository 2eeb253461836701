/* The tables that name everything in a scene. */
#include "scene/packed.h"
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
