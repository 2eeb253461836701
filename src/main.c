#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/charset.h"
#include "cli/options.h"
#include "cli/reports.h"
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

static bool load_settings(const struct options *options, struct settings *settings)
{
	const struct path usual =
		file_path(folder_for(options, "XDG_CONFIG_HOME", "/.config").text, "/", "config");
	const struct path own = options->config ? file_path(options->config, "", "") : usual;
	struct path shared = own;
	struct fault fault;
	char message[2048];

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
		text_format(message, sizeof message, "%s:%d: %s", path, fault.line, fault.cause);
	else
		text_format(message, sizeof message, "%s: %s", path, fault.cause);
	charset_print(stderr, message);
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

static void start_own_store(const struct options *options, struct store *store)
{
	const struct path folder = folder_for(options, "XDG_DATA_HOME", "/.local/share");

	store_start(store, folder, folder, false);
}

static int print_scores(const struct options *options)
{
	static struct scores scores;
	struct store store;

	start_own_store(options, &store);
	const bool readable = store_scores(&store, &scores);
	if (store.trouble.text[0])
		text_complain("%s", store.trouble.text);
	if (readable || scores.count > 0)
		(options->json ? reports_scores_json : reports_scores_text)(stdout, &scores);
	return readable ? EXIT_SUCCESS : EXIT_FAILURE;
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

static int play(const struct options *options, struct settings *settings)
{
	struct launch launch = options->launch;
	struct store store;

	if (!terminal_present())
		return EXIT_FAILURE;
	if (!options->host.folder) {
		start_own_store(options, &store);
		return loop_run(settings, &launch, &store,
		                (struct loop_limits){.can_suspend = true});
	}
	if (!host_admit(&options->host, &store))
		return EXIT_FAILURE;
	take_visitors_settings(options, &store, settings);
	if (options->host.player || store.guest)
		launch.fallback_name =
			name_from(options->host.player ? options->host.player : "Guest");
	return loop_run(settings, &launch, &store,
	                (struct loop_limits){.idle = MSEC(1000) * options->host.idle_limit});
}

static bool take_client_command(struct options *options)
{
	const enum request request = host_request(getenv("SSH_ORIGINAL_COMMAND"));

	if (request == REQUEST_SCORES)
		options->task = TASK_SCORES;
	if (request == REQUEST_DAILY)
		options->launch.daily = options->launch.skip_title = true;
	if (request == REQUEST_UNKNOWN)
		host_print_requests(stderr);
	return request != REQUEST_UNKNOWN;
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
		return print_scores(options);
	case TASK_PRINT_CONFIG:
		return load_settings(options, &settings) ? print_config(&settings) : EXIT_USAGE;
	default:
		return load_settings(options, &settings) ? play(options, &settings) : EXIT_USAGE;
	}
}

int main(int argc, char **argv)
{
	static struct options options;

	if (!options_parse(&options, argv + (argc > 0))) {
		fputs("Try 'starshrike --help'.\n", stderr);
		return EXIT_USAGE;
	}
	if (options.host.folder && options.task == TASK_PLAY && !take_client_command(&options))
		return EXIT_USAGE;

	const int status = run(&options);
	if (fflush(stdout) == 0 && !ferror(stdout))
		return status;
	text_complain("cannot write to standard output: %s", strerror(errno));
	return EXIT_FAILURE;
}
