#include "store/waiting.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FORMAT "1"

enum field {
	FIELD_FORMAT,
	FIELD_GAME,
	FIELD_TABLE,
	FIELD_SEED,
	FIELD_DATE,
	FIELD_POINTS,
	FIELD_WAVE,
	FIELD_TICKS,
	FIELD_PAUSES,
	FIELD_RESCUED,
	FIELD_EATEN,
	FIELD_KILLS,
	FIELD_CHAIN,
	FIELD_OWNER,
	FIELD_COUNT
};

struct file_name {
	char text[256];
};

static struct file_name name_of(const struct result *result)
{
	const int32_t figures[] = {result->date,  result->points, result->wave,
	                           result->ticks, result->pauses, result->rescued,
	                           result->eaten, result->kills,  result->best_chain};
	const char *unkeyed = result->role == ROLE_GUEST ? "guest" : "local";
	struct file_name name;

	text_format(name.text, sizeof name.text, FORMAT ",%" PRId64 ",%s,%" PRIu32, result->game,
	            scores_table_name((int32_t)result->table), result->seed);
	for (size_t i = 0; i < COUNT_OF(figures); i++)
		text_append(name.text, sizeof name.text, ",%" PRId32, figures[i]);
	text_append(name.text, sizeof name.text, ",%s",
	            result->role == ROLE_PLAYER ? result->key.hex : unkeyed);
	return name;
}

static bool parse_figures(char *const fields[FIELD_COUNT], struct result *result)
{
	int32_t *const figures[] = {&result->date,  &result->points, &result->wave,
	                            &result->ticks, &result->pauses, &result->rescued,
	                            &result->eaten, &result->kills,  &result->best_chain};
	int64_t number;

	for (size_t i = 0; i < COUNT_OF(figures); i++) {
		const char *text = fields[FIELD_DATE + i];

		if (FIELD_DATE + i == FIELD_PAUSES && strcmp(text, "-1") == 0)
			number = PAUSES_UNKNOWN;
		else if (!text_to_number(text, 0, INT32_MAX, &number))
			return false;
		*figures[i] = (int32_t)number;
	}
	if (!text_to_number(fields[FIELD_SEED], 0, UINT32_MAX, &number))
		return false;
	result->seed = (uint32_t)number;
	return text_to_number(fields[FIELD_GAME], 0, INT64_MAX, &result->game);
}

static bool parse(const char *file, struct result *result)
{
	struct file_name name;
	char *fields[FIELD_COUNT] = {name.text};

	text_copy_safe(name.text, sizeof name.text, file);
	for (int field = 1; field < FIELD_COUNT; field++) {
		char *comma = strchr(fields[field - 1], ',');

		if (!comma)
			return false;
		*comma = '\0';
		fields[field] = comma + 1;
	}
	const int32_t table =
		text_to_member(fields[FIELD_TABLE], scores_table_name, TABLE_PRACTICE + 1);
	if (table < 0 || strcmp(fields[FIELD_FORMAT], FORMAT) != 0)
		return false;
	*result = (struct result){.table = (enum table)table};
	if (store_read_digest(fields[FIELD_OWNER], &result->key))
		result->role = ROLE_PLAYER;
	else if (strcmp(fields[FIELD_OWNER], "guest") == 0)
		result->role = ROLE_GUEST;
	else if (strcmp(fields[FIELD_OWNER], "local") != 0)
		return false;
	return parse_figures(fields, result);
}

struct waiting waiting_open(const char *folder)
{
	struct waiting waiting = {.folder = file_path(folder, "/", "waiting")};

	waiting.listing = opendir(waiting.folder.text);
	return waiting;
}

static bool next_without_name(struct waiting *waiting, struct result *result)
{
	const struct dirent *entry;

	while (waiting->listing && (entry = readdir(waiting->listing)))
		if (parse(entry->d_name, result)) {
			waiting->latest = file_path(waiting->folder.text, "/", entry->d_name);
			return true;
		}
	return false;
}

bool waiting_next(struct waiting *waiting, struct result *result)
{
	if (!next_without_name(waiting, result))
		return false;
	result->name = name_read(waiting->latest.text);
	return true;
}

void waiting_remove(const struct waiting *waiting)
{
	unlink(waiting->latest.text);
}

void waiting_close(struct waiting *waiting)
{
	if (waiting->listing)
		closedir(waiting->listing);
	waiting->listing = NULL;
}

/* Counts the games, unless it finds this one: then -1. */
static int count_others(const char *folder, int64_t game)
{
	struct waiting waiting = waiting_open(folder);
	struct result result;
	int count = 0;

	while (count >= 0 && next_without_name(&waiting, &result))
		count = result.game == game ? -1 : count + 1;
	waiting_close(&waiting);
	return count;
}

bool waiting_has(const char *folder, int64_t game)
{
	return count_others(folder, game) < 0;
}

static bool write_named(const char *path, struct name name)
{
	struct file_text text = {0};
	FILE *out = open_memstream(&text.data, &text.length);

	if (out)
		name_format.print(out, &name);

	const bool written =
		out && fclose(out) == 0 && file_replace(&file_system_calls, path, text);
	free(text.data);
	return written;
}

bool waiting_add(const char *folder, const struct result *result, const char *spare)
{
	const int others = count_others(folder, result->game);
	const struct path waiting = file_path(folder, "/", "waiting");
	const struct path path = file_path(waiting.text, "/", name_of(result).text);

	if (others < 0)
		return true;
	if (others >= WAITING_MOST) {
		errno = ENOSPC;
		return false;
	}
	if (!file_make_folder(waiting.text))
		return false;
	if (write_named(path.text, result->name) ||
	    file_replace(&file_system_calls, path.text, (struct file_text){0}))
		return true;

	const int cause = errno;
	if (spare && rename(spare, path.text) == 0)
		return true;
	errno = cause;
	return false;
}
