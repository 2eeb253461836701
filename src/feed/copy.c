#include "feed/copy.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ledger/ledger.h"
#include "recording/playback.h"
#include "recording/retention.h"

static bool fail(const char *path, const char *cause, struct error *error)
{
	text_format(error->text, sizeof error->text, "Could not record: %s (%s)", cause, path);
	return false;
}

bool copy_prepare(struct copy *copy, const char *path, struct error *error)
{
	struct stat status;
	const bool existed = stat(path, &status) == 0;

	*copy = (struct copy){0};
	if (existed && !S_ISREG(status.st_mode))
		return fail(path, file_cause(S_ISDIR(status.st_mode) ? EISDIR : ENODEV), error);

	const int file = file_open_or_create(path);
	if (file < 0)
		return fail(path, file_cause(errno), error);
	close(file);
	if (!existed)
		file_remove(path);
	else if (status.st_size > 0 && !playback_can_open(path))
		return fail(path, "That would replace a file which is not a recording", error);
	copy->path = path;
	return true;
}

static void note_error(struct copy *copy, int cause)
{
	if (copy->cause == 0)
		copy->cause = cause;
}

static void stop(struct copy *copy, enum recorder_end end)
{
	note_error(copy, recorder_close(copy->recorder, end));
	copy->recorder = NULL;
	copy->state = COPY_ENDED;
}

static bool has_store(const struct copy *copy)
{
	return copy->store.shared.text[0] != '\0';
}

/* A game that has been given up shows no end, but has a result. */
static void leave_game(struct copy *copy)
{
	if (copy->state != COPY_WRITING)
		return;
	const bool over = has_store(copy) && ledger_has(&copy->store, copy->game);

	stop(copy, over ? RECORDER_COMPLETE : RECORDER_SUSPENDED);
}

static bool same_file(const char *a, const char *b)
{
	struct stat first;
	struct stat second;

	return stat(a, &first) == 0 && stat(b, &second) == 0 && file_same(&first, &second);
}

/* Empties the file, and copies the recording at `past` into it, if that is not NULL. */
static void start_file(struct copy *copy, const char *past, struct name name)
{
	FILE *out = fopen(copy->path, "wb");

	if (!out || (past && !recording_copy(past, AUDIENCE_OWNER, out, name)))
		note_error(copy, errno);
	if (out && fclose(out) != 0)
		note_error(copy, errno);
}

static void start(struct copy *copy, const struct recording_label *label, const struct scene *scene)
{
	const struct path kept = retention_path(&copy->store, label->game);

	if (same_file(kept.text, copy->path))
		return;
	if (scene->ticks == 0)
		start_file(copy, NULL, label->name);
	else if (has_store(copy) && retention_has(&copy->store, label->game))
		start_file(copy, kept.text, label->name);
	copy->recorder = recorder_open(copy->path, label, scene, RECORDING_LARGEST);
	if (copy->recorder)
		copy->state = COPY_WRITING;
	else
		note_error(copy, errno);
}

void copy_begin(struct copy *copy, const struct store *store, const struct recording_label *label,
                const struct scene *scene)
{
	const bool again = copy->state == COPY_WRITING && label->game == copy->game;

	if (!copy->path || (again && scene->ticks == copy->tick))
		return;
	if (copy->state != COPY_WAITING && !again) {
		leave_game(copy);
		return;
	}
	stop(copy, RECORDER_SUSPENDED);
	if (store)
		copy->store = *store;
	copy->game = label->game;
	copy->tick = scene->ticks;
	start(copy, label, scene);
}

void copy_follow(struct copy *copy, const struct scene *scene)
{
	if (copy->state != COPY_WRITING)
		return;
	if (scene->ticks > copy->tick) {
		recorder_add(copy->recorder, scene);
		copy->tick = scene->ticks;
	}
	if (scene->wave.phase == PHASE_OVER)
		stop(copy, RECORDER_COMPLETE);
}

void copy_flush(struct copy *copy)
{
	if (copy->state == COPY_WRITING)
		recorder_flush(copy->recorder);
}

void copy_sign(struct copy *copy, int64_t game, struct name name)
{
	if (copy->state == COPY_WAITING || game != copy->game)
		return;
	stop(copy, RECORDER_COMPLETE);
	if (!recording_rename(copy->path, name))
		note_error(copy, errno);
}

bool copy_finish(struct copy *copy, struct error *error)
{
	leave_game(copy);
	return copy->cause == 0 || fail(copy->path, file_cause(copy->cause), error);
}
