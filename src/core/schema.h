/* A game's lasting state as named, range-limited properties. The hash and the saved-game format are
 * both made from these tables, so neither depends on a machine's layout or byte order. */
#ifndef CORE_SCHEMA_H
#define CORE_SCHEMA_H

#include <stddef.h>

#include "core/game.h"

struct property {
	const char *name;
	size_t offset, size;
	/* What the rules can survive, not what they are tuned to: a retuned game must still accept
	 * an old save. */
	int64_t lowest, highest;
	kind_namer *namer; /* for an enum, else NULL */
	/* Optional: the value that it has unless a file says otherwise, which may depend on the
	 * rows above it. At that value it is neither saved nor hashed, so a new row that has one
	 * needs no new format. */
	int64_t (*by_default)(const void *record, const struct property *property);
};

struct schema {
	const struct property *properties;
	size_t count;
};

/* For struct game, struct player, struct unit, struct shot, struct planet and a point of the trail.
 */
extern const struct schema game_schema, player_schema, unit_schema, shot_schema, planet_schema,
	point_schema;
/* What only the arena has of a game, a struct pilot and a unit: hashed there, and never saved. */
extern const struct schema arena_game_schema, arena_pilot_schema, arena_unit_schema;

int64_t schema_get(const void *record, const struct property *property);
bool schema_is_default(const void *record, const struct property *property);
/* The value must be within the property's range. */
void schema_set(void *record, const struct property *property, int64_t value);

/* Checks what ranges cannot: that the parts of a game agree. Returns the fault, or NULL. */
const char *schema_inconsistency(const struct game *game);

/* Equal for two games that will go on alike. */
uint64_t schema_hash(const struct game *game);

#endif
