#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <syslog.h>

#include "base/charset.h"
#include "cli/options.h"
#include "cli/reports.h"
#include "host/linking.h"
#include "host/owner.h"
#include "host/who.h"
#include "store/config.h"
#include "term/terminal.h"
#include "ui/loop.h"

/* A host keeps everything in its folder, and never looks in the account's home. */
static struct path folder_for(const struct options *options, const char *variable,
                              const char *under_home)
{
	return options->host.folder ? file_path(options->host.folder, "", "")
	                            : file_xdg_folder(variable, under_home);
}

static struct path data_folder(const struct options *options)
{
	return folder_for(options, "XDG_DATA_HOME", "/.local/share");
}

static struct path config_folder(const struct options *options)
{
	return folder_for(options, "XDG_CONFIG_HOME", "/.config");
}

static bool become_owner(const struct options *options)
{
	return owner_become(data_folder(options).text) &&
	       (options->task != TASK_PLAY || owner_become(config_folder(options).text));
}

static int status_of(bool success)
{
	return success ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool read_settings(const struct options *options, struct settings *settings,
                          struct trouble *trouble)
{
	const struct path usual = file_path(config_folder(options).text, "/", "config");
	const struct path own = options->config ? file_path(options->config, "", "") : usual;
	struct path shared = own;
	struct fault fault;

	settings_default(settings);
	const bool alone = options->config || options->host.folder;
	const bool based = alone || config_load_shared(settings, &shared, &fault);
	const char *path = !based ? shared.text : options->config ? options->config : own.text;
	if (based && settings_load(settings, path, options->config, &fault)) {
		settings->file = own;
		options_apply(options, settings);
		return true;
	}
	if (fault.line > 0)
		text_format(trouble->text, sizeof trouble->text, "%s:%d: %s", path, fault.line,
		            fault.cause);
	else
		text_format(trouble->text, sizeof trouble->text, "%s: %s", path, fault.cause);
	return false;
}

static bool load_settings(const struct options *options, struct settings *settings)
{
	struct trouble trouble;

	if (read_settings(options, settings, &trouble))
		return true;
	charset_print(stderr, trouble.text);
	fputc('\n', stderr);
	return false;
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
		store_start_hosted(&store, data_folder(options), NULL, (struct digest){""}, 0);
	else
		store_start_local(&store, data_folder(options));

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
	if (!load_settings(options, &settings))
		return EXIT_USAGE;
	if (!terminal_present() || !become_owner(options))
		return EXIT_FAILURE;
	store_start_local(&store, data_folder(options));
	return loop_run(&settings, &options->launch, &store,
	                (struct loop_limits){.can_suspend = true});
}

/* A visitor can do nothing about a fault in them, and should not see the host's paths. */
static void take_hosts_settings(const struct options *options, struct settings *settings)
{
	struct trouble trouble;

	if (read_settings(options, settings, &trouble))
		return;
	syslog(LOG_WARNING, "%s; using the default settings", trouble.text);
	settings_default(settings);
}

/* Theirs lie over the host's. A fault in them must not shut their owner out. */
static void take_visitors_settings(const struct options *options, struct store *store,
                                   struct settings *settings)
{
	struct fault fault;

	/* The host's settings are everyone's, so a name there would be everyone's too. */
	settings->name = name_from("");
	settings->file = file_path(store->own.text, "/", "config");

	struct settings own = *settings;
	if (settings_load(&own, own.file.text, false, &fault))
		*settings = own;
	else
		text_format(store->trouble.text, sizeof store->trouble.text,
		            "Could not use your settings: %s", fault.cause);
	options_apply(options, settings);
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
	take_hosts_settings(options, &settings);
	take_visitors_settings(options, &store, &settings);
	host_welcome(options->host.folder, launch.welcome, sizeof launch.welcome);
	if (caller->request.kind == REQUEST_DAILY)
		launch.daily = launch.skip_title = true;
	if (options->host.player || !caller->known)
		launch.fallback_name =
			caller->known ? caller->visitor.name : name_from(HOST_GUEST_NAME);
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
		return load_settings(options, &settings) ? print_config(&settings) : EXIT_USAGE;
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
