#include "core/packed.h"
#include "core/sandbox.h"
#include "core/schema.h"

/* Counts each byte once, so that a row given twice cannot make up for one that is missing. */
static size_t bytes_named(const struct schema *schema)
{
	size_t bytes = 0;

	for (size_t i = 0; i < schema->count; i++) {
		const struct property *row = &schema->properties[i];

		for (const struct property *other = schema->properties; other < row; other++)
			ck_assert(other->offset != row->offset &&
			          strcmp(other->name, row->name) != 0);
		bytes += row->size;
	}
	return bytes;
}

TEST(every_member_that_lasts_has_a_row)
{
	ck_assert_uint_eq(bytes_named(&game_schema) + bytes_named(&arena_game_schema), packed_game);
	ck_assert_uint_eq(bytes_named(&player_schema), packed_player);
	ck_assert_uint_eq(bytes_named(&arena_pilot_schema), packed_pilot);
	ck_assert_uint_eq(bytes_named(&unit_schema) + bytes_named(&arena_unit_schema), packed_unit);
	ck_assert_uint_eq(bytes_named(&shot_schema), packed_shot);
	ck_assert_uint_eq(bytes_named(&planet_schema), sizeof(struct planet));
}

TEST(the_hash_tells_which_property_has_left_its_default)
{
	struct game *game = sandbox_open();
	int32_t *rests = game->players[0].rests;
	const uint64_t neither = schema_hash(game);

	rests[0] = 1;

	const uint64_t first = schema_hash(game);
	rests[0] = 0;
	rests[1] = 1;
	ck_assert(first != neither);
	ck_assert(schema_hash(game) != neither && schema_hash(game) != first);
}
