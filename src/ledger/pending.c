#include "ledger/pending.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/geometry.h"
#include "ledger/games.h"
#include "ledger/rounds.h"

#define FOLDER "/waiting"
#define PART_PREFIX "round-"
#define COMPUTER "computer"

enum {
	BATCH = 200, /* files to a transaction, so that no other process waits long */
	/* Twice what may wait: processes that add at once can pass that a little. */
	LONGEST_QUEUE = 4 * PENDING_MOST,
};

struct file_name {
	char text[256];
};

struct pending {
	bool of_round; /* it is the part, and not the result */
	struct result result;
	struct round_part part;
};

static const char *owner_word(enum role role, const struct digest *key)
{
	if (role == ROLE_PLAYER)
		return key->hex;
	return role == ROLE_GUEST ? "guest" : "local";
}

/* Version 2 adds a voyage's fields, so version 1 is how anything else is named. */
static int version_for(struct voyage_result voyage)
{
	return voyage.end == VOYAGE_NONE ? 1 : 2;
}

static void append_voyage(struct file_name *file, struct voyage_result voyage)
{
	if (voyage.end != VOYAGE_NONE)
		text_append(file->text, sizeof file->text, ",%s,%s,%" PRId32,
		            scores_end_name((int32_t)voyage.end), hull_name((int32_t)voyage.hull),
		            voyage.saved_percent);
}

static struct file_name game_file(const struct result *result)
{
	const int32_t figures[] = {result->date,  result->points, result->wave,
	                           result->ticks, result->pauses, result->rescued,
	                           result->eaten, result->kills,  result->best_chain};
	struct file_name file;

	text_format(file.text, sizeof file.text, "%d,%" PRId64 ",%s,%" PRIu32,
	            version_for(result->voyage), result->game,
	            scores_table_name((int32_t)result->table), result->seed);
	for (size_t i = 0; i < COUNT_OF(figures); i++)
		text_append(file.text, sizeof file.text, ",%" PRId32, figures[i]);
	append_voyage(&file, result->voyage);
	text_append(file.text, sizeof file.text, ",%s", owner_word(result->role, &result->key));
	return file;
}

static struct file_name part_file(const struct round_part *part)
{
	const struct round_pilot *pilot = &part->pilot;
	const int32_t figures[] = {part->date,   part->points,  part->wave,   part->ticks,
	                           part->number, pilot->points, pilot->ticks, pilot->rescued,
	                           pilot->kills, pilot->won};
	struct file_name file;

	text_format(file.text, sizeof file.text, PART_PREFIX "%d,%" PRId64 ",%s,%" PRIu32,
	            version_for(part->voyage), part->game, mode_name((int32_t)part->mode),
	            part->seed);
	for (size_t i = 0; i < COUNT_OF(figures); i++)
		text_append(file.text, sizeof file.text, ",%" PRId32, int_max(figures[i], 0));
	append_voyage(&file, part->voyage);
	text_append(file.text, sizeof file.text, ",%s",
	            pilot->computer ? COMPUTER : owner_word(pilot->role, &pilot->key));
	return file;
}

static enum role role_of(const char *owner, struct digest *key)
{
	if (sha256_read(owner, key))
		return ROLE_PLAYER;
	return strcmp(owner, "guest") == 0 ? ROLE_GUEST : ROLE_LOCAL;
}

/* Each takes the next field, or "" after the last. A number that is none is read as 0. */

static const char *next_word(char **rest)
{
	const char *word = *rest;

	*rest += strcspn(*rest, ",");
	if (**rest)
		*(*rest)++ = '\0';
	return word;
}

static int64_t next_number(char **rest, int64_t highest)
{
	int64_t number;

	return text_to_number(next_word(rest), 0, highest, &number) ? number : 0;
}

static int32_t next_member(char **rest, kind_namer *name_of, int32_t count)
{
	return int_max(text_to_member(next_word(rest), name_of, count), 0);
}

/* Only the owner is left in a name that has none. */
static struct voyage_result next_voyage(char **rest)
{
	if (!strchr(*rest, ','))
		return (struct voyage_result){.end = VOYAGE_NONE};
	const char *end = next_word(rest);
	const char *hull = next_word(rest);

	return scores_read_voyage(end, hull, (int32_t)next_number(rest, 100));
}

static void parse_game(char *rest, struct result *result)
{
	int32_t *const figures[] = {&result->date,  &result->points, &result->wave,
	                            &result->ticks, &result->pauses, &result->rescued,
	                            &result->eaten, &result->kills,  &result->best_chain};

	result->game = next_number(&rest, INT64_MAX);
	result->table = (enum table)next_member(&rest, scores_table_name, TABLE_PRACTICE + 1);
	result->seed = (uint32_t)next_number(&rest, UINT32_MAX);
	for (size_t i = 0; i < COUNT_OF(figures); i++) {
		const bool unknown = figures[i] == &result->pauses && *rest == '-';
		const int32_t figure = (int32_t)next_number(&rest, INT32_MAX);

		*figures[i] = unknown ? PAUSES_UNKNOWN : figure;
	}
	result->voyage = next_voyage(&rest);
	result->role = role_of(rest, &result->key);
}

static void parse_part(char *rest, struct round_part *part)
{
	struct round_pilot *pilot = &part->pilot;
	int32_t *const figures[] = {&part->date,   &part->points,   &part->wave,
	                            &part->ticks,  &part->number,   &pilot->points,
	                            &pilot->ticks, &pilot->rescued, &pilot->kills};

	part->game = next_number(&rest, INT64_MAX);
	part->mode = (enum mode)next_member(&rest, mode_name, MODE_COUNT);
	part->seed = (uint32_t)next_number(&rest, UINT32_MAX);
	for (size_t i = 0; i < COUNT_OF(figures); i++)
		*figures[i] = (int32_t)next_number(&rest, INT32_MAX);
	pilot->won = next_number(&rest, 1);
	part->voyage = next_voyage(&rest);
	pilot->computer = strcmp(rest, COMPUTER) == 0;
	pilot->role = role_of(rest, &pilot->key);
}

/* A file is ours if what is read from its name would be written under that name. */
static bool parse(const char *file, struct pending *pending)
{
	struct file_name copy;
	char *rest = copy.text;

	text_copy_safe(copy.text, sizeof copy.text, file);
	*pending = (struct pending){
		.of_round = strncmp(next_word(&rest), PART_PREFIX, strlen(PART_PREFIX)) == 0};
	if (!pending->of_round) {
		parse_game(rest, &pending->result);
		return strcmp(game_file(&pending->result).text, file) == 0;
	}
	parse_part(rest, &pending->part);
	return strcmp(part_file(&pending->part).text, file) == 0 &&
	       mode_in_arena(pending->part.mode) && pending->part.number < ROUNDS_MOST_PILOTS;
}

static struct path path_of(const char *folder, const char *file)
{
	return file_path(folder, FOLDER "/", file);
}

/* Passes over any other file. NULL after the last, and for no listing. */
static const char *next_file(DIR *listing, struct pending *pending)
{
	for (const struct dirent *entry; listing && (entry = readdir(listing));)
		if (parse(entry->d_name, pending))
			return entry->d_name;
	return NULL;
}

struct census {
	int games, parts;
	bool found; /* the game asked for, and then the counts are short */
};

static struct census look_for(const char *folder, int64_t game)
{
	DIR *listing = opendir(path_of(folder, "").text);
	struct census census = {.found = false};
	struct pending pending;

	while (!census.found && next_file(listing, &pending)) {
		census.found = game == (pending.of_round ? pending.part.game : pending.result.game);
		census.games += !pending.of_round;
		census.parts += pending.of_round;
	}
	if (listing)
		closedir(listing);
	return census;
}

bool pending_has(const char *folder, int64_t game)
{
	return look_for(folder, game).found;
}

void pending_each(const char *folder, void (*visit)(void *context, int64_t game), void *context)
{
	DIR *listing = opendir(path_of(folder, "").text);
	struct pending pending;

	while (next_file(listing, &pending))
		visit(context, pending.of_round ? pending.part.game : pending.result.game);
	if (listing)
		closedir(listing);
}

bool pending_any(const char *folder)
{
	DIR *listing = opendir(path_of(folder, "").text);
	struct pending pending;
	const bool any = next_file(listing, &pending) != NULL;

	if (listing)
		closedir(listing);
	return any;
}

static bool write_named(const char *path, struct name name)
{
	struct file_text text = {0};
	FILE *out = open_memstream(&text.data, &text.length);

	if (out)
		name_format.print(out, &name);

	const bool written = out && fclose(out) == 0 && file_replace(path, text);
	free(text.data);
	return written;
}

static bool add_file(const char *folder, struct file_name file, struct name name, const char *spare)
{
	const struct path path = path_of(folder, file.text);

	if (!file_make_folder(file_path(folder, FOLDER, "").text))
		return false;
	if (write_named(path.text, name) || file_replace(path.text, (struct file_text){0}))
		return true;

	const int cause = errno;
	if (spare && rename(spare, path.text) == 0)
		return true;
	errno = cause;
	return false;
}

static bool has_room(int files)
{
	if (files >= PENDING_MOST)
		errno = ENOSPC;
	return files < PENDING_MOST;
}

bool pending_add(const char *folder, const struct result *result, const char *spare)
{
	const struct census census = look_for(folder, result->game);

	return census.found ||
	       (has_room(census.games) && add_file(folder, game_file(result), result->name, spare));
}

/* An earlier try may have left only some of the parts, so all are written again. */
bool pending_add_round(const char *folder, const struct round_part *parts, int count)
{
	const struct census census = look_for(folder, parts[0].game);
	bool added = census.found || has_room(census.parts);

	for (int i = 0; i < count && added; i++)
		added = add_file(folder, part_file(&parts[i]), parts[i].pilot.name, NULL);
	return added;
}

struct queued {
	usec written;
	struct file_name file;
};

static int oldest_first(const void *one, const void *other)
{
	const struct queued *a = one;
	const struct queued *b = other;

	if (a->written != b->written)
		return a->written < b->written ? -1 : 1;
	return strcmp(a->file.text, b->file.text);
}

/* Returns how many it put in `queue`. */
static size_t list_in_order(const char *folder, struct queued *queue)
{
	DIR *listing = opendir(path_of(folder, "").text);
	struct pending pending;
	size_t count = 0;

	for (const char *file; count < LONGEST_QUEUE && (file = next_file(listing, &pending));
	     count++) {
		queue[count].written = file_written_at(path_of(folder, file).text);
		text_copy_safe(queue[count].file.text, sizeof queue[count].file.text, file);
	}
	if (listing)
		closedir(listing);
	qsort(queue, count, sizeof *queue, oldest_first);
	return count;
}

static void enter_file(struct ledger *ledger, const char *file)
{
	const struct path path = path_of(ledger->folder.text, file);
	struct pending pending;

	/* One that has gone was entered by another process, and may have been removed since. */
	if (!parse(file, &pending) || access(path.text, F_OK) != 0)
		return;
	pending.result.name = pending.part.pilot.name = name_read(path.text);
	if (pending.of_round)
		rounds_insert(ledger, &pending.part);
	else
		games_enter(ledger, &pending.result);
}

static void enter_batch(struct ledger *ledger, const struct queued *batch, size_t count,
                        bool bounded)
{
	sql_begin_writing(ledger, bounded);
	for (size_t i = 0; i < count && !ledger->failed; i++)
		enter_file(ledger, batch[i].file.text);
	sql_script(ledger, "COMMIT");
	for (size_t i = 0; i < count && !ledger->failed && ledger->lasting; i++)
		unlink(path_of(ledger->folder.text, batch[i].file.text).text);
}

void pending_enter(struct ledger *ledger, bool bounded)
{
	if (ledger->failed || !pending_any(ledger->folder.text))
		return;
	struct queued *queue = malloc(LONGEST_QUEUE * sizeof *queue);

	if (!queue) {
		sql_fail(ledger, strerror(ENOMEM));
		return;
	}
	const size_t count = list_in_order(ledger->folder.text, queue);

	for (size_t done = 0; done < count && !ledger->failed; done += BATCH)
		enter_batch(ledger, queue + done, count - done < BATCH ? count - done : BATCH,
		            bounded);
	free(queue);
}
