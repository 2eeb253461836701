#include "ledger/waiter.h"

#include <inttypes.h>
#include <string.h>

#include "base/geometry.h"

#define GAME_FORMAT "1"
#define PART_FORMAT "round-1"
#define COMPUTER "computer"

/* Both formats have these, and then their figures, and last whose it is. */
enum field {
	FIELD_FORMAT,
	FIELD_GAME,
	FIELD_KIND, /* a table, or a mode */
	FIELD_SEED,
	FIELD_FIGURES
};

enum {
	MOST_FIELDS = 16
};

struct fields {
	char *list[MOST_FIELDS];
	size_t count;
};

static const char *owner_word(enum role role, const struct digest *key)
{
	if (role == ROLE_PLAYER)
		return key->hex;
	return role == ROLE_GUEST ? "guest" : "local";
}

struct waiter_file waiter_game_file(const struct result *result)
{
	const int32_t figures[] = {result->date,  result->points, result->wave,
	                           result->ticks, result->pauses, result->rescued,
	                           result->eaten, result->kills,  result->best_chain};
	struct waiter_file file;

	text_format(file.text, sizeof file.text, GAME_FORMAT ",%" PRId64 ",%s,%" PRIu32,
	            result->game, scores_table_name((int32_t)result->table), result->seed);
	for (size_t i = 0; i < COUNT_OF(figures); i++)
		text_append(file.text, sizeof file.text, ",%" PRId32, figures[i]);
	text_append(file.text, sizeof file.text, ",%s", owner_word(result->role, &result->key));
	return file;
}

struct waiter_file waiter_part_file(const struct round_part *part)
{
	const struct round_pilot *pilot = &part->pilot;
	const int32_t figures[] = {part->date,   part->points,  part->wave,   part->ticks,
	                           part->number, pilot->points, pilot->ticks, pilot->rescued,
	                           pilot->kills, pilot->won};
	struct waiter_file file;

	text_format(file.text, sizeof file.text, PART_FORMAT ",%" PRId64 ",%s,%" PRIu32, part->game,
	            mode_name((int32_t)part->mode), part->seed);
	for (size_t i = 0; i < COUNT_OF(figures); i++)
		text_append(file.text, sizeof file.text, ",%" PRId32, int_max(figures[i], 0));
	text_append(file.text, sizeof file.text, ",%s",
	            pilot->computer ? COMPUTER : owner_word(pilot->role, &pilot->key));
	return file;
}

/* The last field has any commas that are left over. */
static struct fields split(char *text)
{
	struct fields fields = {{text}, 1};

	while (fields.count < MOST_FIELDS && (text = strchr(text, ','))) {
		*text++ = '\0';
		fields.list[fields.count++] = text;
	}
	return fields;
}

/* `pauses`, which may be NULL, is the one figure that can be unknown. */
static bool parse_figures(const struct fields *fields, int32_t *const figures[], size_t count,
                          const int32_t *pauses)
{
	int64_t number;

	if (fields->count != FIELD_FIGURES + count + 1)
		return false;
	for (size_t i = 0; i < count; i++) {
		const char *text = fields->list[FIELD_FIGURES + i];

		if (figures[i] == pauses && strcmp(text, "-1") == 0)
			number = PAUSES_UNKNOWN;
		else if (!text_to_number(text, 0, INT32_MAX, &number))
			return false;
		*figures[i] = (int32_t)number;
	}
	return true;
}

static bool parse_identity(const struct fields *fields, int64_t *game, uint32_t *seed)
{
	int64_t number;

	if (!text_to_number(fields->list[FIELD_SEED], 0, UINT32_MAX, &number))
		return false;
	*seed = (uint32_t)number;
	return text_to_number(fields->list[FIELD_GAME], 0, INT64_MAX, game);
}

static bool parse_owner(const char *word, enum role *role, struct digest *key)
{
	if (store_read_digest(word, key))
		*role = ROLE_PLAYER;
	else
		*role = strcmp(word, "guest") == 0 ? ROLE_GUEST : ROLE_LOCAL;
	return strcmp(word, owner_word(*role, key)) == 0;
}

static bool parse_game(const struct fields *fields, struct result *result)
{
	int32_t *const figures[] = {&result->date,  &result->points, &result->wave,
	                            &result->ticks, &result->pauses, &result->rescued,
	                            &result->eaten, &result->kills,  &result->best_chain};

	if (!parse_figures(fields, figures, COUNT_OF(figures), &result->pauses))
		return false;
	const int32_t table =
		text_to_member(fields->list[FIELD_KIND], scores_table_name, TABLE_PRACTICE + 1);

	if (table < 0)
		return false;
	result->table = (enum table)table;
	return parse_identity(fields, &result->game, &result->seed) &&
	       parse_owner(fields->list[fields->count - 1], &result->role, &result->key);
}

static bool parse_part(const struct fields *fields, struct round_part *part)
{
	struct round_pilot *pilot = &part->pilot;
	int32_t won;
	int32_t *const figures[] = {
		&part->date,    &part->points, &part->wave,     &part->ticks,  &part->number,
		&pilot->points, &pilot->ticks, &pilot->rescued, &pilot->kills, &won};

	if (!parse_figures(fields, figures, COUNT_OF(figures), NULL))
		return false;
	const int32_t mode = text_to_member(fields->list[FIELD_KIND], mode_name, MODE_COUNT);
	const char *owner = fields->list[fields->count - 1];

	if (mode < 0 || !mode_in_arena((enum mode)mode) || part->number >= ROUNDS_MOST_PILOTS)
		return false;
	part->mode = (enum mode)mode;
	pilot->won = won != 0;
	pilot->computer = strcmp(owner, COMPUTER) == 0;
	return parse_identity(fields, &part->game, &part->seed) &&
	       (pilot->computer || parse_owner(owner, &pilot->role, &pilot->key));
}

bool waiter_parse(const char *file, struct waiter *waiter)
{
	struct waiter_file copy;

	text_copy_safe(copy.text, sizeof copy.text, file);

	const struct fields fields = split(copy.text);
	const char *format = fields.list[FIELD_FORMAT];

	*waiter = (struct waiter){.of_round = strcmp(format, PART_FORMAT) == 0};
	if (waiter->of_round)
		return parse_part(&fields, &waiter->part);
	return strcmp(format, GAME_FORMAT) == 0 && parse_game(&fields, &waiter->result);
}
