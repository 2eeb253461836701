#include "cli/combinations.h"

#include <string.h>

_Static_assert(OPTION_COUNT <= 64, "a bit for each option");

#define ONLY(name) (UINT64_C(1) << OPTION_##name)
#define PRINTING (ONLY(SCORES) | ONLY(PRINT_CONFIG) | ONLY(ADMIN))
#define STARTING (ONLY(PLAY) | ONLY(DAILY) | ONLY(DEMO) | ONLY(SIMULATE) | ONLY(ARENA) | ONLY(JOIN))
#define SHAPING (ONLY(SEED) | ONLY(WAVE) | ONLY(HULL) | ONLY(PILOT) | ONLY(BANK))

static const struct {
	uint64_t needs, excludes;
} rules[OPTION_COUNT] = {
	[OPTION_DAILY] = {.excludes = ONLY(SEED)},
	[OPTION_SCORES] = {.excludes = ONLY(SIMULATE) | ONLY(PRINT_CONFIG)},
	[OPTION_MONTH] = {.needs = ONLY(SCORES)},
	[OPTION_ARENA] = {.excludes = PRINTING | (STARTING & ~ONLY(ARENA)) | SHAPING},
	[OPTION_JOIN] = {.excludes = PRINTING | (STARTING & ~ONLY(JOIN)) | SHAPING | ONLY(MODE) |
                                     ONLY(RECORD) | ONLY(DIFFICULTY)},
	[OPTION_RECORD] = {.excludes = PRINTING},
	[OPTION_REPLAY] = {.excludes = PRINTING | STARTING | SHAPING | ONLY(RECORD) | ONLY(WATCH)},
	[OPTION_INFO] = {.needs = ONLY(REPLAY), .excludes = ONLY(CAST)},
	[OPTION_CAST] = {.needs = ONLY(REPLAY)},
	[OPTION_SIZE] = {.needs = ONLY(CAST)},
	[OPTION_FROM] = {.needs = ONLY(CAST)},
	[OPTION_TO] = {.needs = ONLY(CAST)},
	[OPTION_FOLLOW] = {.needs = ONLY(CAST)},
	[OPTION_DEMO] = {.excludes = ONLY(SIMULATE) | ONLY(SCORES)},
	[OPTION_SIMULATE] = {.excludes = ONLY(PRINT_CONFIG)},
	[OPTION_UPGRADES] = {.needs = ONLY(SIMULATE)},
	[OPTION_SHIPS] = {.needs = ONLY(SIMULATE) | ONLY(MODE)},
	[OPTION_STYLE] = {.needs = ONLY(SIMULATE) | ONLY(MODE)},
	[OPTION_PLAYER] = {.needs = ONLY(HOST)},
	[OPTION_ADDRESS] = {.needs = ONLY(HOST)},
	[OPTION_LOG] = {.needs = ONLY(HOST)},
	[OPTION_WATCH] = {.needs = ONLY(HOST),
                          .excludes = PRINTING | STARTING | SHAPING | ONLY(RECORD)},
	[OPTION_MAX_PLAYERS] = {.needs = ONLY(HOST)},
	[OPTION_MAX_WATCHERS] = {.needs = ONLY(HOST)},
	[OPTION_MAX_ROOMS] = {.needs = ONLY(HOST)},
	[OPTION_IDLE_LIMIT] = {.needs = ONLY(HOST)},
	[OPTION_MAX_SAVES] = {.needs = ONLY(HOST)},
	[OPTION_MAX_RECORDINGS] = {.needs = ONLY(HOST)},
	[OPTION_ADMIN] = {.needs = ONLY(HOST),
                          .excludes = STARTING | ONLY(SCORES) | ONLY(PRINT_CONFIG)},
};

static bool keeps_its_rules(int option, const char *const given[OPTION_COUNT])
{
	for (int other = 0; other < OPTION_COUNT; other++) {
		const uint64_t broken = given[other] ? rules[option].excludes : rules[option].needs;

		if (broken >> other & 1) {
			text_complain(given[other] ? "--%s and --%s cannot be used together"
			                           : "--%s needs --%s",
			              specs[option].name, specs[other].name);
			return false;
		}
	}
	return true;
}

static bool sets_other_difficulty(const char *const given[OPTION_COUNT])
{
	return given[OPTION_DIFFICULTY] && !text_same_word(given[OPTION_DIFFICULTY], "normal");
}

/* These two return NULL if there is none. */

static const char *clash_in_arena(const struct options *options,
                                  const char *const given[OPTION_COUNT])
{
	const int32_t listed = int_max(options->pilots.count, options->styles.count);

	if (given[OPTION_MODE] && !given[OPTION_ARENA] && !given[OPTION_SIMULATE] &&
	    !given[OPTION_SCORES])
		return "--mode needs --arena, --simulate or --scores";
	if (given[OPTION_ARENA] && sets_other_difficulty(given))
		return "--arena is the same for everyone, so its --difficulty is normal";
	if (given[OPTION_ARENA] && options->record)
		return "--record cannot be used with --arena: a room records its own rounds";
	if (given[OPTION_MODE] && (given[OPTION_DAILY] || given[OPTION_WAVE]))
		return "--daily and --wave are for the solo game, and cannot be used with --mode";
	if (options->launch.room.mode == MODE_RIVALS &&
	    (given[OPTION_HULL] || given[OPTION_UPGRADES]))
		return "rivals all fly the same ship, so they take no --hull or --upgrades";
	if (listed > 1 && !(given[OPTION_SIMULATE] && given[OPTION_MODE]))
		return "a list for --pilot needs --simulate and --mode";
	if (given[OPTION_SHIPS] && listed > options->ships)
		return "--pilot or --style lists more ships than --ships";
	return NULL;
}

static const char *clash_of_values(const struct options *options,
                                   const char *const given[OPTION_COUNT])
{
	if (given[OPTION_DAILY] && sets_other_difficulty(given))
		return "--daily is the same for everyone, so its --difficulty is normal";
	if (options->record && options->games > 1)
		return "--record writes one game, so --simulate must be 1";
	if (options->record && strcmp(options->record, "-") == 0)
		return "--record needs a file, and cannot write to standard output";
	if (options->replay && strcmp(options->replay, "-") == 0)
		return "--replay needs a file, and cannot read standard input";
	if (given[OPTION_TO] && options->cast.to <= options->cast.from)
		return "--to must be later than --from, which is 0 by default";
	return clash_in_arena(options, given);
}

bool combinations_check(const struct options *options, const char *const given[OPTION_COUNT])
{
	for (int option = 0; option < OPTION_COUNT; option++)
		if (given[option] && !keeps_its_rules(option, given))
			return false;

	const char *clash = clash_of_values(options, given);
	if (clash)
		text_complain("%s", clash);
	return !clash;
}
