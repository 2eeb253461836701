#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "cli/answers.h"
#include "cli/options.h"
#include "cli/recordings.h"
#include "cli/sources.h"
#include "cli/specs.h"
#include "host/fetch.h"
#include "host/linking.h"
#include "host/owner.h"
#include "host/who.h"
#include "presence/visits.h"
#include "term/terminal.h"
#include "ui/app/loop.h"

static bool become_owner(const struct options *options)
{
	return owner_become(sources_data_folder(options).text) &&
	       (options->task != TASK_PLAY || owner_become(sources_config_folder(options).text));
}

static int status_of(bool success)
{
	return success ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Takes the terminal, and gives it back before saying what --record could not write. */
static int solo(const struct options *options, const struct settings *settings,
                struct launch launch, struct store *store)
{
	static struct copy copy;
	const struct loop_limits hosted = {.idle = MSEC(1000) * options->host.idle_limit};
	const struct loop_limits local = {.can_suspend = true};

	launch.copy = options->record ? &copy : NULL;
	if (!recordings_prepare_copy(options, &copy))
		return EXIT_FAILURE;

	const bool visiting = options->host.folder && !launch.replay;
	const int status = loop_run(settings, &launch, store, visiting ? hosted : local);

	return recordings_finish_copy(options, &copy) ? status : EXIT_FAILURE;
}

static int play_locally(const struct options *options)
{
	struct settings settings;
	struct store store;

	/* The settings first: root may have named a file that only root can read. */
	if (!sources_load(options, &settings))
		return EXIT_USAGE;
	if (!terminal_present() || !become_owner(options))
		return EXIT_FAILURE;
	store_start_local(&store, sources_data_folder(options));
	sources_check_name(&store, &settings);
	return solo(options, &settings, options->launch, &store);
}

static int replay(const struct options *options)
{
	struct launch launch = options->launch;
	struct settings settings;
	struct store store;
	struct path path;

	if (!sources_load(options, &settings))
		return EXIT_USAGE;
	if (!become_owner(options) || !recordings_check(options, &store, &path) ||
	    !terminal_present())
		return EXIT_FAILURE;
	launch.replay = path.text;
	launch.replay_is_own = recordings_asks_for_last(options);
	return solo(options, &settings, launch, &store);
}

/* A visitor's command stands over whatever the operator's options would start. */
static void take_request(struct launch *launch, const struct request *request)
{
	if (request->kind == REQUEST_TITLE)
		return;
	launch->daily = launch->skip_title = request->kind == REQUEST_DAILY;
	launch->arena = request_is_for_room(request->kind) || request->kind == REQUEST_JOIN;
	launch->watch = request->kind == REQUEST_WATCH;
	launch->demo &= launch->daily;
	launch->hull_given &= !launch->daily;
	if (launch->arena)
		launch->room = (struct room_request){
			.mode = request->kind == REQUEST_RIVALS ? MODE_RIVALS : MODE_CREW,
			.name = request->room};
	if (launch->arena || request->name.text[0])
		launch->sought = request->name;
}

static int play_hosted(const struct options *options, struct caller *caller)
{
	struct launch launch = options->launch;
	struct settings settings;
	struct store store;

	if (caller->request.bad_room) {
		request_refuse_room();
		host_log(caller, "refused");
		return EXIT_USAGE;
	}
	if (!terminal_present()) {
		host_log(caller, "no-terminal");
		return EXIT_FAILURE;
	}
	if (!host_admit(&options->host, caller, &store))
		return EXIT_FAILURE;
	visits_begin(&store, &caller->visitor, getenv("SSH_CONNECTION"),
	             (struct visit_limits){options->host.max_players, options->host.max_watchers,
	                                   options->host.max_rooms, options->host.max_saves});
	sources_load_hosted(options, &store, &settings);
	host_welcome(options->host.folder, launch.welcome, sizeof launch.welcome);
	take_request(&launch, &caller->request);
	return solo(options, &settings, launch, &store);
}

/* For the requests that are the same whoever makes them. */
static int answer(const struct options *options, const struct request *request)
{
	switch (request->kind) {
	case REQUEST_SCORES:
		return status_of(answers_scores(options, request->scores));
	case REQUEST_WHO:
		return status_of(who_print(stdout, options->host.folder));
	case REQUEST_HELP:
		request_print_list(stdout);
		return EXIT_SUCCESS;
	default:
		request_print_list(stderr);
		return EXIT_USAGE;
	}
}

static int serve(const struct options *options)
{
	struct caller caller = host_caller(&options->host);

	log_start(options->host.log);
	if (!become_owner(options))
		return EXIT_FAILURE;
	/* A slip in the folder's name must not look like an arcade where nobody is playing. */
	if (options->launch.watch && access(options->host.folder, X_OK) != 0) {
		text_complain("no arcade in %s: %s", options->host.folder, strerror(errno));
		return EXIT_FAILURE;
	}
	/* --watch is for the operator, whose own login shows no key. */
	if (!options->launch.watch)
		host_warn_of_hidden_keys(&options->host);
	switch (caller.request.kind) {
	case REQUEST_TITLE:
	case REQUEST_DAILY:
	case REQUEST_CREW:
	case REQUEST_ARENA:
	case REQUEST_RIVALS:
	case REQUEST_JOIN:
	case REQUEST_WATCH:
		if (options->launch.watch && caller.request.kind != REQUEST_WATCH)
			caller.request = (struct request){.kind = REQUEST_WATCH};
		return play_hosted(options, &caller);
	case REQUEST_RECORDING:
		return status_of(fetch_recording(stdout, &options->host, &caller));
	case REQUEST_LINK:
		return status_of(linking_offer(stdout, &options->host, &caller));
	case REQUEST_LINK_CODE:
		return status_of(linking_join(stdout, &options->host, &caller));
	case REQUEST_KEYS:
		return status_of(linking_list(stdout, &options->host, &caller));
	case REQUEST_UNLINK:
		return status_of(linking_remove(stdout, &options->host, &caller));
	default:
		host_log(&caller, "answered");
		return answer(options, &caller.request);
	}
}

static int run(const struct options *options)
{
	struct settings settings;

	switch (options->task) {
	case TASK_HELP:
		specs_print_help(stdout);
		return EXIT_SUCCESS;
	case TASK_VERSION:
		puts("starshrike " PACKAGE_VERSION);
		return EXIT_SUCCESS;
	case TASK_SIMULATE:
		return status_of(recordings_simulate(stdout, options));
	case TASK_REPLAY:
		return replay(options);
	case TASK_INFO:
		return status_of(recordings_describe(stdout, options));
	case TASK_CAST:
		return status_of(recordings_cast(options));
	case TASK_SCORES:
		return status_of(become_owner(options) && answers_scores(options, options->scores));
	case TASK_ADMIN:
		return status_of(become_owner(options) &&
		                 admin_run(stdout, options->host.folder, options->admin));
	case TASK_PRINT_CONFIG:
		return sources_load(options, &settings) ? status_of(answers_config(&settings))
		                                        : EXIT_USAGE;
	default:
		return options->host.folder ? serve(options) : play_locally(options);
	}
}

int main(int argc, char **argv)
{
	static struct options options;

	if (!options_parse(&options, argv + (argc > 0))) {
		fputs("Try 'starshrike --help'.\n", stderr);
		return EXIT_USAGE;
	}
	/* A write past `ulimit -f` then fails like any other, and is reported. */
	signal(SIGXFSZ, SIG_IGN);

	const int status = run(&options);
	if (fflush(stdout) == 0 && !ferror(stdout))
		return status;
	text_complain("cannot write to standard output: %s", strerror(errno));
	return EXIT_FAILURE;
}
