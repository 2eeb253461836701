#include "cli/options.h"

#include <string.h>

#include "cli/combinations.h"
#include "cli/values.h"

_Static_assert((int)OPTION_CONFIG == (int)MOST_OVERRIDES, "a slot for each overriding option");

/* The command's operands are the words after it, up to the next option. */
static bool take_admin(struct options *options, const char *command, char *const **next)
{
	options->admin = (struct admin_words){{command}};
	for (int i = 1; i < ADMIN_MOST_WORDS && **next && strncmp(**next, "--", 2) != 0; i++)
		options->admin.list[i] = *(*next)++;
	return admin_check(options->admin);
}

static bool takes_path(enum option option)
{
	return option == OPTION_RECORD || option == OPTION_REPLAY || option == OPTION_CAST ||
	       option == OPTION_LOG;
}

/* Takes the option at `*next`, and its value, into `given`. */
static bool take_option(struct options *options, const char *given[OPTION_COUNT],
                        char *const **next)
{
	const char *word = *(*next)++;

	if (strncmp(word, "--", 2) != 0) {
		text_complain(word[0] == '-' && word[1] ? "unknown option '%s'"
		                                        : "unexpected argument '%s'",
		              word);
		return false;
	}
	const size_t length = strcspn(word + 2, "=");
	const char *attached = word[2 + length] == '=' ? word + 3 + length : NULL;
	const enum option option = specs_look_up(word + 2, length);
	if (option == OPTION_COUNT)
		return false;

	const struct spec *spec = &specs[option];
	const char *value = attached ? attached : spec->implied;
	if (!spec->value) {
		given[option] = "";
		if (attached)
			text_complain("--%s takes no value, but was given '%s'", spec->name,
			              attached);
		return !attached;
	}
	/* A word after an optional value's option can only be the value. */
	if (!attached && **next && (!spec->implied || ***next != '-'))
		value = *(*next)++;
	/* As in --record --play, which is a slip far more often than a file's name. */
	if (!value || (!attached && takes_path(option) && strncmp(value, "--", 2) == 0)) {
		text_complain("--%s needs a value", spec->name);
		return false;
	}
	given[option] = value;
	return option == OPTION_ADMIN ? take_admin(options, value, next)
	                              : values_take(options, option, value);
}

static enum task task_of(const char *const given[OPTION_COUNT])
{
	if (given[OPTION_HELP] || given[OPTION_VERSION])
		return given[OPTION_HELP] ? TASK_HELP : TASK_VERSION;
	if (given[OPTION_ADMIN])
		return TASK_ADMIN;
	if (given[OPTION_SIMULATE] || given[OPTION_SCORES])
		return given[OPTION_SIMULATE] ? TASK_SIMULATE : TASK_SCORES;
	if (given[OPTION_INFO] || given[OPTION_CAST])
		return given[OPTION_INFO] ? TASK_INFO : TASK_CAST;
	if (given[OPTION_REPLAY])
		return TASK_REPLAY;
	return given[OPTION_PRINT_CONFIG] ? TASK_PRINT_CONFIG : TASK_PLAY;
}

bool options_parse(struct options *options, char *const *arguments)
{
	const char *given[OPTION_COUNT] = {0};

	*options = (struct options){
		.launch = {.pilot = PILOT_EXPERT,
	                   .fallback_name = {"Player"},
	                   .room.mode = MODE_CREW},
		.pilots = {{PILOT_EXPERT}, 1},
		.styles = {{STYLE_MIXED}, 1},
		.host = {.max_players = HOST_MAX_PLAYERS,
	                 .idle_limit = HOST_IDLE_LIMIT,
	                 .max_saves = HOST_MAX_SAVES,
	                 .max_watchers = HOST_MAX_WATCHERS,
	                 .max_rooms = HOST_MAX_ROOMS,
	                 .max_recordings = HOST_MAX_RECORDINGS},
		.cast = {.width = 80, .height = 24},
	};
	while (*arguments && strcmp(*arguments, "--") != 0 && !given[OPTION_HELP] &&
	       !given[OPTION_VERSION])
		if (!take_option(options, given, &arguments))
			return false;
	options->task = task_of(given);
	if (options->task == TASK_HELP || options->task == TASK_VERSION)
		return true;
	if (*arguments && arguments[1]) {
		text_complain("unexpected argument '%s'", arguments[1]);
		return false;
	}
	options->launch.skip_title = given[OPTION_PLAY] || given[OPTION_DAILY];
	options->launch.demo = given[OPTION_DEMO];
	options->launch.daily = given[OPTION_DAILY];
	options->launch.seed_given = given[OPTION_SEED];
	options->launch.difficulty_given = given[OPTION_DIFFICULTY];
	options->launch.hull_given = given[OPTION_HULL];
	options->config = given[OPTION_CONFIG];
	options->host.folder = given[OPTION_HOST];
	options->host.player = given[OPTION_PLAYER];
	options->host.log = given[OPTION_LOG];
	options->record = given[OPTION_RECORD];
	options->replay = given[OPTION_REPLAY];
	options->cast_file = given[OPTION_CAST];
	options->launch.watch = given[OPTION_WATCH];
	options->launch.arena = given[OPTION_ARENA] || given[OPTION_JOIN];
	options->mode_given = given[OPTION_MODE];
	options->scores.mode = given[OPTION_MODE] ? options->launch.room.mode : MODE_RANKED;
	options->scores.month = given[OPTION_MONTH];
	return combinations_check(options, given);
}

void options_apply(const struct options *options, struct settings *settings)
{
	struct parse_error unused;

	for (size_t i = 0; i < MOST_OVERRIDES; i++)
		if (options->overrides[i].kind == ENTRY_VALUE)
			settings_set(settings, &options->overrides[i], &unused);
}
