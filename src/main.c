#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <syslog.h>

#include "base/charset.h"
#include "cli/options.h"
#include "cli/reports.h"
#include "cli/sources.h"
#include "host/linking.h"
#include "host/owner.h"
#include "host/who.h"
#include "term/terminal.h"
#include "ui/loop.h"

static bool become_owner(const struct options *options)
{
	return owner_become(sources_data_folder(options).text) &&
	       (options->task != TASK_PLAY || owner_become(sources_config_folder(options).text));
}

static int status_of(bool success)
{
	return success ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int print_config(const struct settings *settings)
{
	char *text = NULL;
	size_t length = 0;
	FILE *memory = open_memstream(&text, &length);

	if (memory)
		settings_print(memory, settings);

	const bool whole = memory && fclose(memory) == 0;
	if (whole)
		charset_print(stdout, text);
	else
		text_complain("cannot print the settings: %s", strerror(errno));
	free(text);
	return whole ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int print_scores(const struct options *options, bool json)
{
	static struct scores scores;
	struct store store;

	if (options->host.folder)
		store_start_hosted(&store, sources_data_folder(options), NULL, (struct digest){""},
		                   0);
	else
		store_start_local(&store, sources_data_folder(options));

	const bool readable = records_scores_to_print(&store, &scores);
	if (store.trouble.text[0])
		text_complain("%s", store.trouble.text);
	if (readable || scores.count > 0)
		(json ? reports_scores_json : reports_scores_text)(stdout, &scores);
	return status_of(readable);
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
	return loop_run(&settings, &options->launch, &store,
	                (struct loop_limits){.can_suspend = true});
}

static int play_hosted(const struct options *options, struct caller *caller)
{
	struct launch launch = options->launch;
	struct settings settings;
	struct store store;

	if (!terminal_present()) {
		host_log(caller, "no-terminal");
		return EXIT_FAILURE;
	}
	if (!host_admit(&options->host, caller, &store))
		return EXIT_FAILURE;
	sources_load_hosted(options, &store, &settings);
	host_welcome(options->host.folder, launch.welcome, sizeof launch.welcome);
	if (caller->request.kind == REQUEST_DAILY)
		launch.daily = launch.skip_title = true;
	return loop_run(&settings, &launch, &store,
	                (struct loop_limits){.idle = MSEC(1000) * options->host.idle_limit});
}

/* For the requests that are the same whoever makes them. */
static int answer(const struct options *options, enum request_kind request)
{
	switch (request) {
	case REQUEST_SCORES:
	case REQUEST_SCORES_JSON:
		return print_scores(options, request == REQUEST_SCORES_JSON);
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

	openlog("starshrike", LOG_PID, LOG_USER);
	if (!become_owner(options))
		return EXIT_FAILURE;
	switch (caller.request.kind) {
	case REQUEST_TITLE:
	case REQUEST_DAILY:
		return play_hosted(options, &caller);
	case REQUEST_LINK:
		return status_of(linking_offer(stdout, &options->host, &caller));
	case REQUEST_JOIN:
		return status_of(linking_join(stdout, &options->host, &caller));
	default:
		host_log(&caller, "answered");
		return answer(options, caller.request.kind);
	}
}

static int run(const struct options *options)
{
	struct settings settings;

	switch (options->task) {
	case TASK_HELP:
		options_print_help(stdout);
		return EXIT_SUCCESS;
	case TASK_VERSION:
		puts("starshrike " PACKAGE_VERSION);
		return EXIT_SUCCESS;
	case TASK_SIMULATE:
		reports_simulate(stdout, options);
		return EXIT_SUCCESS;
	case TASK_SCORES:
		return become_owner(options) ? print_scores(options, options->json) : EXIT_FAILURE;
	case TASK_ADMIN:
		return status_of(become_owner(options) &&
		                 admin_run(stdout, options->host.folder, options->admin));
	case TASK_PRINT_CONFIG:
		return sources_load(options, &settings) ? print_config(&settings) : EXIT_USAGE;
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
