#include "cli/sources.h"

#include "base/charset.h"
#include "base/log.h"
#include "ledger/ledger.h"
#include "settings/config.h"

/* A host keeps everything in its folder, and never looks in the account's home. */
static struct path folder_for(const struct options *options, const char *variable,
                              const char *under_home)
{
	return options->host.folder ? file_path(options->host.folder, "", "")
	                            : file_xdg_folder(variable, under_home);
}

struct path sources_data_folder(const struct options *options)
{
	return folder_for(options, "XDG_DATA_HOME", "/.local/share");
}

struct path sources_config_folder(const struct options *options)
{
	return folder_for(options, "XDG_CONFIG_HOME", "/.config");
}

static bool read_settings(const struct options *options, struct settings *settings,
                          struct error *error)
{
	const struct path usual = file_path(sources_config_folder(options).text, "/", "config");
	const struct path own = options->config ? file_path(options->config, "", "") : usual;
	struct path shared = own;
	struct parse_error parse_error;

	settings_default(settings);
	const bool alone = options->config || options->host.folder;
	const bool based = alone || config_load_shared(settings, &shared, &parse_error);
	const char *path = !based ? shared.text : options->config ? options->config : own.text;
	if (based && settings_load(settings, path, options->config, &parse_error)) {
		settings->file = own;
		options_apply(options, settings);
		return true;
	}
	if (parse_error.line > 0)
		text_format(error->text, sizeof error->text, "%s:%d: %s", path, parse_error.line,
		            parse_error.cause);
	else
		text_format(error->text, sizeof error->text, "%s: %s", path, parse_error.cause);
	return false;
}

bool sources_load(const struct options *options, struct settings *settings)
{
	struct error error;

	if (read_settings(options, settings, &error))
		return true;
	charset_print(stderr, error.text);
	fputc('\n', stderr);
	return false;
}

void sources_check_name(struct store *store, struct settings *settings)
{
	const char *refusal =
		settings->name.text[0] ? ledger_local_refusal(store, settings->name) : NULL;

	if (!refusal)
		return;
	error_set(&store->error, "The name in your settings %s", refusal);
	settings->name = name_from("");
}

/* A visitor can do nothing about a fault in them, and should not see the host's paths. */
static void take_hosts_settings(const struct options *options, struct settings *settings)
{
	struct error error;

	if (read_settings(options, settings, &error))
		return;
	log_line(LOG_WARNING, "%s; using the default settings", error.text);
	settings_default(settings);
}

/* Theirs lie over the host's. A fault in them must not shut their owner out. */
static void take_visitors_settings(const struct options *options, struct store *store,
                                   struct settings *settings)
{
	struct parse_error parse_error;

	/* The host's settings are everyone's, so a name there would be everyone's too. */
	settings->name = name_from("");
	settings->file = file_path(store->own.text, "/", "config");

	struct settings own = *settings;
	if (settings_load(&own, own.file.text, false, &parse_error))
		*settings = own;
	else
		text_format(store->error.text, sizeof store->error.text,
		            "Could not use your settings: %s", parse_error.cause);
	options_apply(options, settings);
}

void sources_load_hosted(const struct options *options, struct store *store,
                         struct settings *settings)
{
	take_hosts_settings(options, settings);
	take_visitors_settings(options, store, settings);
}
