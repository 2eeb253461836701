#include "ledger/waiting.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

struct waiting waiting_open(const char *folder)
{
	struct waiting waiting = {.folder = file_path(folder, "/", "waiting")};

	waiting.listing = opendir(waiting.folder.text);
	return waiting;
}

static bool next_without_name(struct waiting *waiting, struct waiter *waiter)
{
	const struct dirent *entry;

	while (waiting->listing && (entry = readdir(waiting->listing)))
		if (waiter_parse(entry->d_name, waiter)) {
			waiting->latest = file_path(waiting->folder.text, "/", entry->d_name);
			return true;
		}
	return false;
}

bool waiting_next(struct waiting *waiting, struct waiter *waiter)
{
	if (!next_without_name(waiting, waiter))
		return false;
	waiter->result.name = waiter->part.pilot.name = name_read(waiting->latest.text);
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

struct census {
	int games, parts;
	bool found; /* the game asked for, and then the counts are short */
};

static struct census look_for(const char *folder, int64_t game)
{
	struct waiting waiting = waiting_open(folder);
	struct census census = {.found = false};
	struct waiter waiter;

	while (!census.found && next_without_name(&waiting, &waiter)) {
		census.found = game == (waiter.of_round ? waiter.part.game : waiter.result.game);
		census.games += !waiter.of_round;
		census.parts += waiter.of_round;
	}
	waiting_close(&waiting);
	return census;
}

bool waiting_has(const char *folder, int64_t game)
{
	return look_for(folder, game).found;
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

static bool add_file(const char *folder, struct waiter_file file, struct name name,
                     const char *spare)
{
	const struct path waiting = file_path(folder, "/", "waiting");
	const struct path path = file_path(waiting.text, "/", file.text);

	if (!file_make_folder(waiting.text))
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
	if (files >= WAITING_MOST)
		errno = ENOSPC;
	return files < WAITING_MOST;
}

bool waiting_add(const char *folder, const struct result *result, const char *spare)
{
	const struct census census = look_for(folder, result->game);

	return census.found || (has_room(census.games) &&
	                        add_file(folder, waiter_game_file(result), result->name, spare));
}

/* An earlier try may have left only some of the parts, so all are written again. */
bool waiting_add_round(const char *folder, const struct round_part *parts, int count)
{
	const struct census census = look_for(folder, parts[0].game);
	bool added = census.found || has_room(census.parts);

	for (int i = 0; i < count && added; i++)
		added = add_file(folder, waiter_part_file(&parts[i]), parts[i].pilot.name, NULL);
	return added;
}
