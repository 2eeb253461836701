/* The name, coding and range of everything in a scene. A stream says which of them it holds and in
 * what order, so rows may be added and moved. A row's name and coding may never change, and its
 * range may only widen. */
#ifndef SCENE_STREAM_FIELDS_H
#define SCENE_STREAM_FIELDS_H

#include <stddef.h>

#include "scene/scene.h"

/* The structs of a scene. */
enum part {
	PART_GAME, /* all that is in no list */
	PART_PLAYER,
	PART_UNIT,
	PART_SHOT,
	PART_EVENT,
	PART_PLANET,
	PART_COUNT
};

/* Its enums. */
enum family {
	FAMILY_UNIT,
	FAMILY_STATE,
	FAMILY_SHOT,
	FAMILY_EVENT,
	FAMILY_MATERIAL,
	FAMILY_MODE,
	FAMILY_DIFFICULTY,
	FAMILY_WAVE,
	FAMILY_FIELD,
	FAMILY_BOSS,
	FAMILY_TACTIC,
	FAMILY_PHASE,
	FAMILY_HUNT,
	FAMILY_SEAT,
	FAMILY_CALL,
	FAMILY_RULES,
	FAMILY_HULL,
	FAMILY_SECTOR,
	FAMILY_UPGRADE,
	FAMILY_LESSON,
	FAMILY_COUNT,
	FAMILY_NONE = FAMILY_COUNT
};

enum coding {
	CODING_NUMBER,
	CODING_RISING,  /* a number that is expected to gain one a tick */
	CODING_FALLING, /* or to lose one */
	CODING_COORDINATE,
	CODING_FLAG,
	CODING_KIND,
	CODING_LETTERS, /* four bytes of text, the first being the lowest on any machine */
};

struct field {
	const char *name;
	size_t offset;
	enum coding coding;
	enum family family; /* of a kind */
	int32_t low, high;  /* within which it is safe to draw */
};

struct part_table {
	const char *name;
	size_t size;
	const struct field *fields;
	int32_t count;
};

struct family_table {
	const char *name;
	kind_namer *namer;
	int32_t count;
};

enum {
	COORDINATE_BITS = 24
};

extern const struct part_table fields_parts[PART_COUNT];
extern const struct family_table fields_families[FAMILY_COUNT];

/* What an event's value means depends on its kind. */
enum family fields_event_family(enum event_kind kind);

/* Whether a scene keeps the rules that join one field to another, as drawing needs it to. */
bool fields_agree(const struct scene *scene);

/* Reverses the bytes on a big-endian machine, and so is its own inverse. */
static inline int32_t fields_lowest_first(int32_t value)
{
	uint8_t bytes[sizeof value];

	memcpy(bytes, &value, sizeof value);
	return (int32_t)(bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
	                 (uint32_t)bytes[3] << 24);
}

static inline int32_t fields_get(const struct field *field, const void *item)
{
	const void *at = (const char *)item + field->offset;
	int32_t value;

	if (field->coding == CODING_FLAG)
		return *(const bool *)at;
	memcpy(&value, at, sizeof value);
	return field->coding == CODING_LETTERS ? fields_lowest_first(value) : value;
}

static inline void fields_set(const struct field *field, void *item, int32_t value)
{
	void *at = (char *)item + field->offset;

	if (field->coding == CODING_LETTERS)
		value = fields_lowest_first(value);
	if (field->coding == CODING_FLAG)
		*(bool *)at = value != 0;
	else
		memcpy(at, &value, sizeof value);
}

#endif
