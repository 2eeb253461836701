#include "saves/save.h"

#include <inttypes.h>
#include <string.h>

#include "core/schema.h"
#include "ledger/score.h"
#include "saves/upgrade.h"

/* A terrain row is runs such as "12s3r": a count, then one of these. */
static const char material_letters[MATERIAL_COUNT] = {[MATERIAL_SPACE] = 's',
                                                      [MATERIAL_ROCK] = 'r',
                                                      [MATERIAL_BUMPER] = 'b',
                                                      [MATERIAL_PLANET] = 'p'};

/* Writing */

static void print_properties(FILE *out, const void *record, const struct schema *schema)
{
	for (size_t i = 0; i < schema->count; i++) {
		const struct property *property = &schema->properties[i];
		const int64_t value = schema_get(record, property);

		if (schema_is_default(record, property))
			continue;
		if (property->namer)
			fprintf(out, "%s = %s\n", property->name, property->namer((int32_t)value));
		else
			fprintf(out, "%s = %" PRId64 "\n", property->name, value);
	}
}

static void print_section(FILE *out, const char *name, int32_t slot, const void *record,
                          const struct schema *schema)
{
	fprintf(out, "[%s]\nslot = %" PRId32 "\n", name, slot);
	print_properties(out, record, schema);
}

static void print_player(FILE *out, const struct player *player)
{
	fputs("[player]\n", out);
	print_properties(out, player, &player_schema);
	for (int32_t slot = 0; slot < TRAIL_LENGTH; slot++)
		print_section(out, "trail", slot, &player->trail.points[slot], &point_schema);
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

	fprintf(out, "format = %d\nid = %" PRId64 "\nmode = %s\n", upgrade_newest_format(),
	        save->id, mode_name((int32_t)save->mode));
	if (save->pauses == PAUSES_UNKNOWN)
		fputs("pauses = unknown\n", out);
	else
		fprintf(out, "pauses = %" PRId32 "\n", save->pauses);
	fputs("[game]\n", out);
	print_properties(out, game, &game_schema);
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind != UNIT_NONE)
			print_section(out, "unit", slot, &game->units[slot], &unit_schema);
	for (int32_t slot = 0; slot < game->shot_slots; slot++)
		if (game->shots[slot].kind != SHOT_NONE)
			print_section(out, "shot", slot, &game->shots[slot], &shot_schema);
	for (int32_t nth = 0; nth < game->player_count; nth++)
		print_player(out, &game->players[nth]);
	for (int32_t slot = 0; slot < game->terrain.planet_count; slot++)
		print_section(out, "planet", slot, &game->terrain.planets[slot], &planet_schema);
	fputs("[terrain]\n", out);
	for (int32_t row = 0; row < WORLD_ROWS; row++)
		print_row(out, game->terrain.cells[row]);
	fputs("[end]\n", out);
}

/* Reading. Each step takes one section, and moves on to the next. */

struct parser {
	const struct line *section;
	struct parse_error *error;
	size_t found; /* of the section's values */
	bool newer;   /* the fault is a name that a later release may know */
};

static bool at(const struct parser *parser, const char *name)
{
	return strcmp(parser->section->name, name) == 0;
}

static bool expect(struct parser *parser, const char *name)
{
	const struct line *section = parser->section;

	if (section->kind == ENTRY_END)
		return READER_FAIL(parser->error, section->number, "the file is cut short");
	return at(parser, name) || READER_FAIL(parser->error, section->number,
	                                       "expected '%s', not '%s'", name, section->name);
}

/* A release can add a kind or a property without a new format. Leaves the error alone if no
 * release would have such a word. Returns false. */
static bool refuse_as_newer(struct parser *parser, int line, const char *what, const char *word)
{
	parser->newer =
		word[0] >= 'a' && !word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789-")];
	return parser->newer &&
	       READER_FAIL(parser->error, line,
	                   "the %s '%.40s' is from a newer version of starshrike", what, word);
}

static bool parse_name(struct parser *parser, const struct entry *entry,
                       const struct property *property, int64_t *value)
{
	const char *word = entry->value;
	int32_t member;

	if (reader_member(entry, property->namer, (int32_t)property->highest + 1, &member,
	                  parser->error)) {
		*value = member;
		return member >= property->lowest ||
		       READER_FAIL(parser->error, entry->line, "%s cannot be '%s'", entry->name,
		                   word);
	}
	return refuse_as_newer(parser, entry->line, entry->name, word);
}

static bool parse_value(struct parser *parser, const struct property *property, int64_t *value)
{
	const struct line *line = parser->section->next;
	struct entry entry;

	while (line->kind == ENTRY_VALUE && strcmp(line->name, property->name) != 0)
		line = line->next;
	if (line->kind != ENTRY_VALUE)
		return READER_FAIL(parser->error, line->number, "'%s' is missing", property->name);
	parser->found++;
	entry.line = line->number;
	memcpy(entry.name, line->name, sizeof entry.name);
	memcpy(entry.value, line->value, strlen(line->value) + 1);
	return property->namer ? parse_name(parser, &entry, property, value)
	                       : reader_number(&entry, property->lowest, property->highest, value,
	                                       parser->error);
}

/* Moves on from a section, in which no value may be left unread. */
static bool leave(struct parser *parser)
{
	const struct line *line = parser->section->next;

	for (; parser->found > 0; parser->found--)
		line = line->next;
	if (line->kind == ENTRY_VALUE)
		return READER_FAIL(
			parser->error, parser->section->number,
			"this section has a value that does not belong, or has one twice");
	parser->section = line;
	return true;
}

static bool has_row(const struct schema *schema, const char *name)
{
	for (size_t i = 0; i < schema->count; i++)
		if (strcmp(schema->properties[i].name, name) == 0)
			return true;
	return false;
}

/* In any order. Each must be there, unless it has a default. Then leaves the section. */
static bool parse_properties(struct parser *parser, void *record, const struct schema *schema)
{
	for (size_t i = 0; i < schema->count; i++) {
		const struct property *property = &schema->properties[i];
		int64_t value;

		if (property->by_default && !outline_value(parser->section, property->name))
			value = property->by_default(record, property);
		else if (!parse_value(parser, property, &value))
			return false;
		schema_set(record, property, value);
	}
	if (leave(parser))
		return true;
	for (const struct line *line = parser->section->next; line->kind == ENTRY_VALUE;
	     line = line->next)
		if (!has_row(schema, line->name) && strcmp(line->name, "slot") != 0)
			return refuse_as_newer(parser, line->number, "property", line->name);
	return false;
}

static bool parse_record(struct parser *parser, const char *name, void *record,
                         const struct schema *schema)
{
	return expect(parser, name) && parse_properties(parser, record, schema);
}

/* An array that is saved as one section for each slot in use, in rising order. */
struct pool {
	const char *section;
	const struct schema *schema;
	void *records;
	size_t record_size;
	int32_t capacity;
	bool gaps; /* whether slots may be skipped */
};

static bool parse_pool(struct parser *parser, struct pool pool, int32_t *slots_used)
{
	for (*slots_used = 0; at(parser, pool.section);) {
		const struct property free_slot = {
			.name = "slot",
			.lowest = *slots_used,
			.highest = int_min(pool.gaps ? pool.capacity : *slots_used,
		                           pool.capacity - 1)};
		int64_t slot;

		if (!parse_value(parser, &free_slot, &slot) ||
		    !parse_properties(parser,
		                      (char *)pool.records + (size_t)slot * pool.record_size,
		                      pool.schema))
			return false;
		*slots_used = (int32_t)slot + 1;
	}
	return true;
}

#define POOL(section, schema, array, gaps)                                                         \
	((struct pool){section, &(schema), array, sizeof((array)[0]), COUNT_OF(array), gaps})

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
	const struct line *line = parser->section;

	if (!expect(parser, "terrain"))
		return false;
	for (int32_t row = 0; row < WORLD_ROWS; row++) {
		line = line->next;
		if (strcmp(line->name, "row") != 0 || !parse_row(line->value, terrain->cells[row]))
			return READER_FAIL(parser->error, line->number, "not a row of %d cells",
			                   WORLD_COLUMNS);
	}
	parser->found = WORLD_ROWS;
	return leave(parser);
}

static bool parse_heading(struct parser *parser, struct save *save)
{
	static const struct property id = {.name = "id", .highest = INT64_MAX};
	static const struct property mode = {
		.name = "mode", .highest = MODE_PRACTICE, .namer = mode_name};
	static const struct property pauses = {.name = "pauses", .highest = INT32_MAX};
	int64_t member = MODE_RANKED;
	int64_t count = PAUSES_UNKNOWN;

	if (!parse_value(parser, &id, &save->id) || !parse_value(parser, &mode, &member))
		return false;
	if (outline_is(parser->section, "pauses", "unknown"))
		parser->found++;
	else if (!parse_value(parser, &pauses, &count))
		return false;
	save->mode = (enum mode)member;
	save->pauses = (int32_t)count;
	return leave(parser);
}

static bool parse_players(struct parser *parser, struct game *game)
{
	do {
		struct player *player = &game->players[game->player_count++];
		int32_t points;

		if (!parse_record(parser, "player", player, &player_schema) ||
		    !parse_pool(parser, POOL("trail", point_schema, player->trail.points, false),
		                &points) ||
		    (points < TRAIL_LENGTH && !expect(parser, "trail")))
			return false;
	} while (game->player_count < MAX_PLAYERS && at(parser, "player"));
	return true;
}

static bool parse_game(struct parser *parser, struct game *game)
{
	struct terrain *terrain = &game->terrain;

	if (!parse_record(parser, "game", game, &game_schema) ||
	    !parse_pool(parser, POOL("unit", unit_schema, game->units, true), &game->unit_slots) ||
	    !parse_pool(parser, POOL("shot", shot_schema, game->shots, true), &game->shot_slots) ||
	    !parse_players(parser, game) ||
	    !parse_pool(parser, POOL("planet", planet_schema, terrain->planets, false),
	                &terrain->planet_count) ||
	    !parse_terrain(parser, terrain) || !expect(parser, "end"))
		return false;

	const char *inconsistency = schema_inconsistency(game);
	return !inconsistency ||
	       READER_FAIL(parser->error, parser->section->number, "it has %s", inconsistency);
}

static enum verdict parse_outline(const struct outline *outline, struct save *save,
                                  struct parse_error *error)
{
	struct parser parser = {.section = outline->start, .error = error};

	memset(save, 0, sizeof *save);
	if (parse_heading(&parser, save) && parse_game(&parser, &save->game))
		return VERDICT_SOUND;
	/* A file that is cut short can end in half a name. */
	return parser.newer && outline_section(outline->start, "end") ? VERDICT_NEWER
	                                                              : VERDICT_DAMAGED;
}

static enum verdict parse(struct reader *reader, void *record, struct parse_error *error)
{
	struct outline outline;
	int format;
	enum verdict verdict = reader_check_format(reader, upgrade_newest_format(), &format, error);

	if (verdict != VERDICT_SOUND)
		return verdict;
	const bool read = outline_read(&outline, reader, error);
	if (read)
		upgrade_save(&outline, format);
	if (outline.incomplete) {
		(void)READER_FAIL(error, 0, "there is not enough memory to read it");
		verdict = VERDICT_NO_MEMORY;
	} else {
		verdict = read ? parse_outline(&outline, record, error) : VERDICT_DAMAGED;
	}
	outline_free(&outline);
	return verdict;
}

const struct format save_format = {"save", "the saved game", 512 << 10, parse, print};
