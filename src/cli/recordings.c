#include "cli/recordings.h"

#include <errno.h>
#include <string.h>

#include "cli/reports.h"
#include "cli/simulation.h"
#include "cli/sources.h"
#include "host/owner.h"
#include "recording/lookup.h"
#include "recording/retention.h"

static bool explain(const struct error *error)
{
	text_complain("%s", error->text);
	return false;
}

bool recordings_prepare_copy(const struct options *options, struct copy *copy)
{
	struct error error = {""};

	return !options->record || copy_prepare(copy, options->record, &error) || explain(&error);
}

bool recordings_finish_copy(const struct options *options, struct copy *copy)
{
	struct error error = {""};

	if (options->record && copy->state == COPY_WAITING)
		text_complain("no solo game was played, so %s was not written", options->record);
	return !options->record || copy_finish(copy, &error) || explain(&error);
}

static void copy_scene(void *copy, const struct scene *scene)
{
	if (scene->ticks > 0) {
		copy_follow(copy, scene);
		return;
	}
	const struct recording_label label = {clock_unique(), clock_date(), name_from("Autopilot")};

	copy_begin(copy, NULL, &label, scene);
}

bool recordings_simulate(FILE *out, const struct options *options)
{
	static struct copy copy;

	if (!recordings_prepare_copy(options, &copy))
		return false;
	simulation_run(out, options, options->record ? copy_scene : NULL, &copy);
	return recordings_finish_copy(options, &copy);
}

static void start_store(const struct options *options, struct store *store)
{
	struct error error = {""};

	if (!options->host.folder) {
		store_start_local(store, sources_data_folder(options));
		return;
	}
	struct caller caller = host_caller(&options->host);

	/* No ban holds here, since only the operator writes the command line. */
	if (caller.known)
		caller.arrival = ledger_arrive(options->host.folder, &caller.visitor, &error);
	host_start_store(&options->host, &caller, store);
}

static bool find_last(const struct options *options, struct path *path)
{
	struct store store;

	if (!owner_become(sources_data_folder(options).text) ||
	    (options->host.folder && !admin_is_arcade(options->host.folder)))
		return false;
	start_store(options, &store);
	if (store.role == ROLE_GUEST) {
		text_complain("--replay last needs --player here, to say whose game");
		return false;
	}
	const int64_t game = lookup_last(&store);

	*path = retention_path(&store, game);
	if (game == 0)
		text_complain("no game of %s has been recorded yet",
		              options->host.player ? options->host.player : "yours");
	return game != 0;
}

bool recordings_asks_for_last(const struct options *options)
{
	return strcmp(options->replay, "last") == 0;
}

static bool find(const struct options *options, struct path *path)
{
	if (recordings_asks_for_last(options))
		return find_last(options, path);
	*path = file_path(options->replay, "", "");
	if (!path->text[0])
		text_complain("--replay: %s", strerror(ENAMETOOLONG));
	return path->text[0];
}

/* NULL on failure. */
static struct replay *open_replay(const struct options *options, struct path *path)
{
	static struct replay replay;
	struct error error = {""};

	if (!find(options, path))
		return NULL;
	return replay_open(&replay, AUDIENCE_OWNER, path->text, &error) || explain(&error) ? &replay
	                                                                                   : NULL;
}

bool recordings_check(const struct options *options, struct store *store, struct path *path)
{
	struct replay *replay = open_replay(options, path);

	if (!replay)
		return false;
	replay_close(replay);
	start_store(options, store);
	return true;
}

bool recordings_describe(FILE *out, const struct options *options)
{
	struct path path;
	struct replay *replay = open_replay(options, &path);

	if (!replay)
		return false;
	replay_seek(replay, replay_contents(replay)->last_tick);
	reports_recording(out, replay_contents(replay), &replay->feed.scene);
	replay_close(replay);
	return true;
}

bool recordings_cast(const struct options *options)
{
	struct path path;
	struct replay *replay = open_replay(options, &path);

	if (!replay)
		return false;

	const bool done = cast_export(replay, options->cast_file, options->cast);
	replay_close(replay);
	return done;
}
