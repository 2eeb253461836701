#include "store/save.h"

#include <inttypes.h>
#include <string.h>

#include "core/fields.h"

enum {
	SAVE_FORMAT = 1
};

/* A terrain row is runs such as "12s3r": a count, then one of these. */
static const char material_letters[MATERIAL_COUNT] = {[MATERIAL_SPACE] = 's',
                                                      [MATERIAL_ROCK] = 'r',
                                                      [MATERIAL_BUMPER] = 'b',
                                                      [MATERIAL_PLANET] = 'p'};

static const char *mode_name(int32_t member)
{
	static const char *const names[MODE_COUNT] = {"ranked", "daily", "practice"};

	return names[member];
}

/* Writing */

static void print_fields(FILE *out, const void *record, const struct field_table *table)
{
	for (size_t i = 0; i < table->count; i++) {
		const struct field *field = &table->fields[i];
		const int64_t value = fields_get(record, field);

		if (field->namer)
			fprintf(out, "%s = %s\n", field->name, field->namer((int32_t)value));
		else
			fprintf(out, "%s = %" PRId64 "\n", field->name, value);
	}
}

static void print_section(FILE *out, const char *name, int32_t slot, const void *record,
                          const struct field_table *table)
{
	fprintf(out, "[%s]\nslot = %" PRId32 "\n", name, slot);
	print_fields(out, record, table);
}

static void print_row(FILE *out, const uint8_t cells[WORLD_COLUMNS])
{
	int run = 0;

	fputs("row = ", out);
	for (int column = 0; column < WORLD_COLUMNS; column++) {
		run++;
		if (column + 1 == WORLD_COLUMNS || cells[column + 1] != cells[column]) {
			fprintf(out, "%d%c", run, material_letters[cells[column]]);
			run = 0;
		}
	}
	fputc('\n', out);
}

static void print(FILE *out, const void *record)
{
	const struct save *save = record;
	const struct game *game = &save->game;

	fprintf(out, "format = %d\nid = %" PRId64 "\nmode = %s\n[game]\n", SAVE_FORMAT, save->id,
	        mode_name((int32_t)save->mode));
	print_fields(out, game, &game_fields);
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind != UNIT_NONE)
			print_section(out, "unit", slot, &game->units[slot], &unit_fields);
	for (int32_t slot = 0; slot < game->shot_slots; slot++)
		if (game->shots[slot].kind != SHOT_NONE)
			print_section(out, "shot", slot, &game->shots[slot], &shot_fields);
	for (int32_t slot = 0; slot < TRAIL_LENGTH; slot++)
		print_section(out, "trail", slot, &game->trail.points[slot], &point_fields);
	for (int32_t slot = 0; slot < game->terrain.planet_count; slot++)
		print_section(out, "planet", slot, &game->terrain.planets[slot], &planet_fields);
	fputs("[terrain]\n", out);
	for (int32_t row = 0; row < WORLD_ROWS; row++)
		print_row(out, game->terrain.cells[row]);
	fputs("[end]\n", out);
}

/* Reading. Each step leaves the entry after its own in `entry`. */

struct parser {
	struct reader *reader;
	struct entry entry;
	struct fault *fault;
};

static bool advance(struct parser *parser)
{
	return reader_next(parser->reader, &parser->entry, parser->fault) != ENTRY_MALFORMED;
}

static bool at(const struct parser *parser, enum entry_kind kind, const char *name)
{
	return parser->entry.kind == kind && reader_is(&parser->entry, name);
}

static bool expect(struct parser *parser, enum entry_kind kind, const char *name)
{
	if (at(parser, kind, name))
		return true;
	if (parser->entry.kind == ENTRY_END)
		return READER_FAIL(parser->fault, parser->entry.line, "the file is cut short");
	return READER_FAIL(parser->fault, parser->entry.line, "expected '%s', not '%s'", name,
	                   parser->entry.name);
}

static bool parse_field(const struct entry *entry, const struct field *field, void *record,
                        struct fault *fault)
{
	int32_t member = 0;
	int64_t value = 0;

	if (field->namer) {
		if (!reader_member(entry, field->namer, (int32_t)field->highest + 1, &member,
		                   fault))
			return false;
		if (member < field->lowest)
			return READER_FAIL(fault, entry->line, "%s cannot be '%s'", entry->name,
			                   entry->value);
		value = member;
	} else if (!reader_number(entry, field->lowest, field->highest, &value, fault)) {
		return false;
	}
	fields_set(record, field, value);
	return true;
}

/* Every field must be there once, in any order. */
static bool parse_fields(struct parser *parser, void *record, const struct field_table *table)
{
	const struct entry *entry = &parser->entry;
	uint64_t seen = 0;

	while (advance(parser) && entry->kind == ENTRY_VALUE) {
		size_t i = 0;

		while (i < table->count && !reader_is(entry, table->fields[i].name))
			i++;
		if (i == table->count || seen >> i & 1)
			return READER_FAIL(parser->fault, entry->line, "'%s' does not belong here",
			                   entry->name);
		if (!parse_field(entry, &table->fields[i], record, parser->fault))
			return false;
		seen |= UINT64_C(1) << i;
	}
	if (entry->kind == ENTRY_MALFORMED)
		return false;
	for (size_t i = 0; i < table->count; i++)
		if (!(seen >> i & 1))
			return READER_FAIL(parser->fault, entry->line, "'%s' is missing",
			                   table->fields[i].name);
	return true;
}

/* An array that is saved as one section for each slot in use, in rising order. */
struct pool {
	const char *section;
	const struct field_table *table;
	void *records;
	size_t record_size;
	int32_t capacity;
	bool gaps; /* whether slots may be skipped */
};

static bool parse_pool(struct parser *parser, struct pool pool, int32_t *slots_used)
{
	for (*slots_used = 0; at(parser, ENTRY_SECTION, pool.section);) {
		const int32_t highest =
			int_min(pool.gaps ? pool.capacity : *slots_used, pool.capacity - 1);
		int64_t slot;

		if (!advance(parser) || !expect(parser, ENTRY_VALUE, "slot") ||
		    !reader_number(&parser->entry, *slots_used, highest, &slot, parser->fault) ||
		    !parse_fields(parser, (char *)pool.records + (size_t)slot * pool.record_size,
		                  pool.table))
			return false;
		*slots_used = (int32_t)slot + 1;
	}
	return true;
}

#define POOL(section, table, array, gaps)                                                          \
	((struct pool){section, &(table), array, sizeof((array)[0]), COUNT_OF(array), gaps})

static bool parse_row(const char *text, uint8_t cells[WORLD_COLUMNS])
{
	size_t filled = 0;
	size_t run = 0;

	for (; *text && run <= WORLD_COLUMNS - filled; text++) {
		const char *letter = memchr(material_letters, *text, sizeof material_letters);

		if (letter) {
			memset(cells + filled, (int)(letter - material_letters), run);
			filled += run;
			run = 0;
		} else if (*text >= '0' && *text <= '9') {
			run = run * 10 + (size_t)(*text - '0');
		} else {
			return false;
		}
	}
	return filled == WORLD_COLUMNS && run == 0;
}

static bool parse_terrain(struct parser *parser, struct terrain *terrain)
{
	if (!expect(parser, ENTRY_SECTION, "terrain"))
		return false;
	for (int32_t row = 0; row < WORLD_ROWS; row++) {
		if (!advance(parser) || !expect(parser, ENTRY_VALUE, "row"))
			return false;
		if (!parse_row(parser->entry.value, terrain->cells[row]))
			return READER_FAIL(parser->fault, parser->entry.line,
			                   "not a row of %d cells", WORLD_COLUMNS);
	}
	return advance(parser);
}

static bool parse_heading(struct parser *parser, struct save *save)
{
	int32_t mode;

	if (!advance(parser) || !expect(parser, ENTRY_VALUE, "id") ||
	    !reader_number(&parser->entry, 0, INT64_MAX, &save->id, parser->fault) ||
	    !advance(parser) || !expect(parser, ENTRY_VALUE, "mode") ||
	    !reader_member(&parser->entry, mode_name, MODE_COUNT, &mode, parser->fault))
		return false;
	save->mode = (enum mode)mode;
	return advance(parser);
}

static bool parse_game(struct parser *parser, struct game *game)
{
	struct terrain *terrain = &game->terrain;
	int32_t points;

	if (!expect(parser, ENTRY_SECTION, "game") || !parse_fields(parser, game, &game_fields) ||
	    !parse_pool(parser, POOL("unit", unit_fields, game->units, true), &game->unit_slots) ||
	    !parse_pool(parser, POOL("shot", shot_fields, game->shots, true), &game->shot_slots) ||
	    !parse_pool(parser, POOL("trail", point_fields, game->trail.points, false), &points) ||
	    (points < TRAIL_LENGTH && !expect(parser, ENTRY_SECTION, "trail")) ||
	    !parse_pool(parser, POOL("planet", planet_fields, terrain->planets, false),
	                &terrain->planet_count) ||
	    !parse_terrain(parser, terrain) || !expect(parser, ENTRY_SECTION, "end"))
		return false;

	const char *inconsistency = fields_inconsistency(game);
	return !inconsistency ||
	       READER_FAIL(parser->fault, parser->entry.line, "it has %s", inconsistency);
}

static enum verdict parse(struct reader *reader, void *record, struct fault *fault)
{
	const enum verdict verdict = reader_check_format(reader, SAVE_FORMAT, fault);
	struct parser parser = {.reader = reader, .fault = fault};
	struct save *save = record;

	if (verdict != VERDICT_SOUND)
		return verdict;
	memset(save, 0, sizeof *save);
	return parse_heading(&parser, save) && parse_game(&parser, &save->game) ? VERDICT_SOUND
	                                                                        : VERDICT_DAMAGED;
}

const struct format save_format = {"save", "the saved game", 512 << 10, false, parse, print};
