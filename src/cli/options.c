#include "cli/options.h"

#include <string.h>

#include "host/seats.h"

#define STRING(value) #value
#define DEFAULT(value) " (default " STRING(value) ")"

/* Those that are also settings come first, and index `overrides`. */
enum option {
	OPTION_DIFFICULTY,
	OPTION_COLOUR,
	OPTION_FPS,
	OPTION_KEYBOARD,
	OPTION_RENDERER,
	OPTION_CONFIG,
	OPTION_PRINT_CONFIG,
	OPTION_PLAY,
	OPTION_DAILY,
	OPTION_SEED,
	OPTION_WAVE,
	OPTION_SCORES,
	OPTION_DEMO,
	OPTION_SIMULATE,
	OPTION_PILOT,
	OPTION_BANK,
	OPTION_HOST,
	OPTION_PLAYER,
	OPTION_MAX_PLAYERS,
	OPTION_IDLE_LIMIT,
	OPTION_MAX_SAVES,
	OPTION_ADMIN,
	OPTION_HELP,
	OPTION_VERSION,
	OPTION_COUNT
};

_Static_assert((int)OPTION_CONFIG == (int)MOST_OVERRIDES, "a slot for each overriding option");

static const struct spec {
	const char *name;
	const char *value;   /* what help calls it; NULL if it takes none */
	const char *implied; /* if the value may be left out, what it is then */
	const char *help;
	const char *heading; /* starts a group in the help */
} specs[OPTION_COUNT] = {
	[OPTION_DIFFICULTY] = {"difficulty", "LEVEL", NULL, "easy, normal or hard", "Settings"},
	[OPTION_COLOUR] = {"color", "WHEN", "always", "auto, always or never", NULL},
	[OPTION_FPS] = {"fps", "N", NULL, "draw at most N frames a second", NULL},
	[OPTION_KEYBOARD] = {"keyboard", "MODE", NULL, "auto, kitty (held keys) or basic", NULL},
	[OPTION_RENDERER] = {"renderer", "NAME", NULL, "auto, curses or direct (fewer bytes)",
                             NULL},
	[OPTION_CONFIG] = {"config", "FILE", NULL, "read the settings from FILE", NULL},
	[OPTION_PRINT_CONFIG] = {"print-config", NULL, NULL,
                                 "print the settings in force, as a file", NULL},
	[OPTION_PLAY] = {"play", NULL, NULL,
                         "skip the title; continue a saved game if there is one", "Playing"},
	[OPTION_DAILY] = {"daily", NULL, NULL, "play today's game, the same for everyone", NULL},
	[OPTION_SEED] = {"seed", "N", NULL, "practise in the world of seed N", NULL},
	[OPTION_WAVE] = {"wave", "N", NULL, "practise from wave N", NULL},
	[OPTION_SCORES] = {"scores", "FORMAT", "text", "print the high scores, as text or json",
                           NULL},
	[OPTION_DEMO] = {"demo", NULL, NULL, "watch the autopilot", "The autopilot"},
	[OPTION_SIMULATE] = {"simulate", "N", NULL,
                             "play N games unseen; print a JSON line for each", NULL},
	[OPTION_PILOT] = {"pilot", "NAME", NULL, "idle, random, novice or expert (the default)",
                          NULL},
	[OPTION_BANK] = {"bank", "RULE", NULL,
                         "head home at 1, 3, 5, all, or adaptive (the default)", NULL},
	[OPTION_HOST] = {"host", "DIR", NULL, "serve one SSH visitor, keeping everything in DIR",
                         "Hosting"},
	[OPTION_PLAYER] = {"player", "NAME", NULL, "know the visitor by NAME, not by SSH key",
                           NULL},
	[OPTION_MAX_PLAYERS] = {"max-players", "N", NULL,
                                "admit N at once" DEFAULT(HOST_MAX_PLAYERS), NULL},
	[OPTION_IDLE_LIMIT] = {"idle-limit", "SECONDS", NULL,
                               "save and leave after so long without a key" DEFAULT(
				       HOST_IDLE_LIMIT),
                               NULL},
	[OPTION_MAX_SAVES] = {"max-saves", "N", NULL,
                              "keep games for N players" DEFAULT(HOST_MAX_SAVES), NULL},
	[OPTION_ADMIN] = {"admin", "COMMAND", NULL, "manage the arcade in DIR; see below", NULL},
	[OPTION_HELP] = {"help", NULL, NULL, "print this help", "Other"},
	[OPTION_VERSION] = {"version", NULL, NULL, "print the version", NULL},
};

/* Pairs that contradict each other. */
static const enum option conflicts[][2] = {
	{OPTION_DAILY, OPTION_SEED},          {OPTION_DEMO, OPTION_SIMULATE},
	{OPTION_DEMO, OPTION_SCORES},         {OPTION_SCORES, OPTION_SIMULATE},
	{OPTION_SCORES, OPTION_PRINT_CONFIG}, {OPTION_SIMULATE, OPTION_PRINT_CONFIG},
	{OPTION_ADMIN, OPTION_SCORES},        {OPTION_ADMIN, OPTION_SIMULATE},
	{OPTION_ADMIN, OPTION_PRINT_CONFIG},  {OPTION_ADMIN, OPTION_DEMO},
	{OPTION_ADMIN, OPTION_PLAY},          {OPTION_ADMIN, OPTION_DAILY},
};

const char *options_name(size_t nth)
{
	return nth < OPTION_COUNT ? specs[nth].name : NULL;
}

void options_print_help(FILE *out)
{
	fputs("Usage: starshrike [OPTION]...\nTow the drifters home before the shrike eats them.\n",
	      out);
	for (size_t i = 0; i < OPTION_COUNT; i++) {
		const struct spec *spec = &specs[i];
		char usage[40];

		if (spec->heading)
			fprintf(out, "\n%s:\n", spec->heading);
		text_format(usage, sizeof usage, "--%s", spec->name);
		if (spec->value)
			text_append(usage, sizeof usage, spec->implied ? "[=%s]" : " %s",
			            spec->value);
		fprintf(out, "  %-21s %s\n", usage, spec->help);
	}
	fputs("\nCommands for --admin:\n", out);
	admin_print_help(out);
	fputs("\nArrows steer, Space fires, ? is help and q quits. The manual is starshrike(6).\n",
	      out);
}

/* An exact name, or the start of only one. Returns OPTION_COUNT after saying why not. */
static enum option look_up(const char *word, size_t length)
{
	enum option found = OPTION_COUNT;
	int matches = 0;

	for (int i = 0; i < OPTION_COUNT && length > 0; i++) {
		if (strncmp(specs[i].name, word, length) != 0)
			continue;
		if (specs[i].name[length] == '\0')
			return (enum option)i;
		found = (enum option)i;
		matches++;
	}
	if (matches == 1)
		return found;
	text_complain("%s option '--%.*s'", matches == 0 ? "unknown" : "ambiguous", (int)length,
	              word);
	return OPTION_COUNT;
}

static const char *scores_format_name(int32_t member)
{
	return member == 0 ? "text" : "json";
}

static bool take_count(const struct entry *entry, int64_t lowest, int64_t highest, int32_t *count,
                       struct fault *fault)
{
	int64_t number = 0;
	const bool sound = reader_number(entry, lowest, highest, &number, fault);

	*count = (int32_t)number;
	return sound;
}

static bool take_value(struct options *options, enum option option, const struct entry *entry,
                       struct fault *fault)
{
	struct settings scratch;
	int64_t number = 0;
	int32_t member = 0;
	bool sound = true;

	switch (option) {
	case OPTION_SEED:
		sound = reader_number(entry, 0, UINT32_MAX, &number, fault);
		options->launch.seed = (uint32_t)number;
		return sound;
	case OPTION_PILOT:
		sound = reader_member(entry, pilot_kind_name, PILOT_KIND_COUNT, &member, fault);
		options->launch.pilot = (enum pilot_kind)member;
		return sound;
	case OPTION_BANK:
		sound = reader_member(entry, bank_rule_name, BANK_RULE_COUNT, &member, fault);
		options->launch.bank = (enum bank_rule)member;
		return sound;
	case OPTION_SCORES:
		sound = reader_member(entry, scores_format_name, 2, &member, fault);
		options->json = member == 1;
		return sound;
	case OPTION_WAVE:
		return take_count(entry, 1, MAX_WAVE, &options->launch.wave, fault);
	case OPTION_SIMULATE:
		return take_count(entry, 1, MAX_COUNT, &options->games, fault);
	case OPTION_MAX_PLAYERS:
		return take_count(entry, 1, SEATS_MOST, &options->host.max_players, fault);
	case OPTION_IDLE_LIMIT:
		return take_count(entry, 0, 1000000, &options->host.idle_limit, fault);
	case OPTION_MAX_SAVES:
		return take_count(entry, 0, 1000000, &options->host.max_saves, fault);
	case OPTION_CONFIG:
	case OPTION_HOST:
	case OPTION_PLAYER:
		return entry->value[0] ||
		       READER_FAIL(fault, 0, "%s must not be empty", entry->name);
	default:
		options->overrides[option] = *entry;
		settings_default(&scratch);
		return settings_set(&scratch, entry, fault);
	}
}

static bool check_value(struct options *options, enum option option, const char *value)
{
	struct entry entry = {.kind = ENTRY_VALUE};
	struct fault fault;

	text_copy_safe(entry.name, sizeof entry.name, specs[option].name);
	text_copy_safe(entry.value, sizeof entry.value, value);
	if (take_value(options, option, &entry, &fault))
		return true;
	text_complain("--%s", fault.cause);
	return false;
}

/* The command's operands are the words after it, up to the next option. */
static bool take_admin(struct options *options, const char *command, char *const **next)
{
	options->admin = (struct admin_words){{command}};
	for (int i = 1; i < ADMIN_MOST_WORDS && **next && strncmp(**next, "--", 2) != 0; i++)
		options->admin.list[i] = *(*next)++;
	return admin_check(options->admin);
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
	const enum option option = look_up(word + 2, length);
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
	if (!value) {
		text_complain("--%s needs a value", spec->name);
		return false;
	}
	given[option] = value;
	return option == OPTION_ADMIN ? take_admin(options, value, next)
	                              : check_value(options, option, value);
}

static bool agree(const char *const given[OPTION_COUNT])
{
	for (size_t i = 0; i < COUNT_OF(conflicts); i++) {
		if (given[conflicts[i][0]] && given[conflicts[i][1]]) {
			text_complain("--%s and --%s cannot be used together",
			              specs[conflicts[i][0]].name, specs[conflicts[i][1]].name);
			return false;
		}
	}
	for (int option = OPTION_PLAYER; option <= OPTION_ADMIN; option++) {
		if (given[option] && !given[OPTION_HOST]) {
			text_complain("--%s needs --host", specs[option].name);
			return false;
		}
	}
	if (given[OPTION_DAILY] && given[OPTION_DIFFICULTY] &&
	    !text_same_word(given[OPTION_DIFFICULTY], "normal")) {
		text_complain("--daily is the same for everyone, so its --difficulty is normal");
		return false;
	}
	return true;
}

static enum task task_of(const char *const given[OPTION_COUNT])
{
	if (given[OPTION_HELP] || given[OPTION_VERSION])
		return given[OPTION_HELP] ? TASK_HELP : TASK_VERSION;
	if (given[OPTION_ADMIN])
		return TASK_ADMIN;
	if (given[OPTION_SIMULATE] || given[OPTION_SCORES])
		return given[OPTION_SIMULATE] ? TASK_SIMULATE : TASK_SCORES;
	return given[OPTION_PRINT_CONFIG] ? TASK_PRINT_CONFIG : TASK_PLAY;
}

bool options_parse(struct options *options, char *const *arguments)
{
	const char *given[OPTION_COUNT] = {0};

	*options = (struct options){
		.launch = {.pilot = PILOT_EXPERT, .fallback_name = {"Player"}},
		.host = {.max_players = HOST_MAX_PLAYERS,
	                 .idle_limit = HOST_IDLE_LIMIT,
	                 .max_saves = HOST_MAX_SAVES},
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
	options->config = given[OPTION_CONFIG];
	options->host.folder = given[OPTION_HOST];
	options->host.player = given[OPTION_PLAYER];
	return agree(given);
}

void options_apply(const struct options *options, struct settings *settings)
{
	struct fault unused;

	for (size_t i = 0; i < MOST_OVERRIDES; i++)
		if (options->overrides[i].kind == ENTRY_VALUE)
			settings_set(settings, &options->overrides[i], &unused);
}
