/* A game's lasting state as named, range-limited fields. The hash and the saved-game format are
 * both made from these tables, so neither depends on a machine's layout or byte order. */
#ifndef CORE_FIELDS_H
#define CORE_FIELDS_H

#include <stddef.h>

#include "core/game.h"

struct field {
	const char *name;
	size_t offset, size;
	/* What the rules can survive, not what they are tuned to: a retuned game must still accept
	 * an old save. */
	int64_t lowest, highest;
	kind_namer *namer; /* for an enum, else NULL */
};

/* A reader can track which it has seen in one 64-bit word. */
enum {
	FIELDS_PER_TABLE = 64
};

struct field_table {
	const struct field *fields;
	size_t count;
};

/* For struct game, struct unit, struct shot, struct planet and a point of the trail. */
extern const struct field_table game_fields, unit_fields, shot_fields, planet_fields, point_fields;

int64_t fields_get(const void *record, const struct field *field);
/* The value must be within the field's range. */
void fields_set(void *record, const struct field *field, int64_t value);

/* Checks what ranges cannot: that the parts of a game agree. Returns the fault, or NULL. */
const char *fields_inconsistency(const struct game *game);

/* Equal for two games that will go on alike. */
uint64_t fields_hash(const struct game *game);

#endif
