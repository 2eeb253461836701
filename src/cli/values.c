#include "cli/values.h"

#include <string.h>

#include "presence/live.h"
#include "presence/slots.h"

enum {
	LARGEST_NUMBER = 1000000,
	MINUTE = 60,
};

static const char *scores_format_name(int32_t member)
{
	return member == 0 ? "text" : "json";
}

static const char *arena_mode_name(int32_t member)
{
	return mode_name(MODE_CREW + member);
}

/* The first of a list with commas, less the spaces round it. Returns the rest, or NULL if none. */
static const char *take_item(const char *list, struct entry *item)
{
	const char *start = list + strspn(list, " ");
	const char *end = start + strcspn(start, ",");
	size_t length = (size_t)(end - start);

	while (length > 0 && start[length - 1] == ' ')
		length--;
	memcpy(item->value, start, length);
	item->value[length] = '\0';
	return *end ? end + 1 : NULL;
}

static bool take_lineup(const struct entry *entry, kind_namer *name_of, int32_t members,
                        struct lineup *lineup, struct parse_error *error)
{
	struct entry item = *entry;
	const char *rest = entry->value;

	lineup->count = 0;
	do {
		if (lineup->count == MAX_PLAYERS)
			return READER_FAIL(error, 0, "%s lists more than a room's %d ships",
			                   entry->name, MAX_PLAYERS);
		rest = take_item(rest, &item);
		if (!reader_member(&item, name_of, members, &lineup->of[lineup->count++], error))
			return false;
	} while (rest);
	return true;
}

static bool add_upgrade(const struct entry *item, enum upgrade build[MAX_UPGRADES],
                        struct parse_error *error)
{
	const int32_t count = upgrade_count(build);
	const int32_t member = text_to_member(item->value, upgrade_name, UPGRADE_COUNT);

	if (member <= UPGRADE_NONE)
		return READER_FAIL(error, 0,
		                   "%s takes none, random, or names that starshrike(6) lists: "
		                   "no upgrade is called '%s'",
		                   item->name, item->value);
	const enum upgrade upgrade = (enum upgrade)member;
	if (upgrade_is_in(build, upgrade))
		return READER_FAIL(error, 0, "%s lists %s twice", item->name, upgrade_name(member));
	if (count == MAX_UPGRADES)
		return READER_FAIL(error, 0, "%s lists more than the %d that a ship can hold",
		                   item->name, MAX_UPGRADES);
	for (int32_t i = 0; i < count && upgrade_card(upgrade)->family == UPGRADES_ESCAPE; i++)
		if (upgrade_card(build[i])->family == UPGRADES_ESCAPE)
			return READER_FAIL(
				error, 0, "%s lists %s and %s, but a ship holds only one escape",
				item->name, upgrade_card(build[i])->name, upgrade_name(member));
	build[count] = upgrade;
	return true;
}

static bool take_build(const struct entry *entry, struct imposed_build *build,
                       struct parse_error *error)
{
	struct entry item = *entry;
	const char *rest = entry->value;

	*build = (struct imposed_build){.given = !text_same_word(rest, "random")};
	if (!build->given || text_same_word(rest, "none"))
		return true;
	do {
		rest = take_item(rest, &item);
		if (!add_upgrade(&item, build->upgrades, error))
			return false;
	} while (rest);
	return true;
}

static bool take_count(const struct entry *entry, int64_t lowest, int64_t highest, int32_t *count,
                       struct parse_error *error)
{
	int64_t number = 0;
	const bool sound = reader_number(entry, lowest, highest, &number, error);

	*count = (int32_t)number;
	return sound;
}

/* Reads two numbers with a mark between them. */
static bool read_pair(const char *text, const char *marks, int64_t pair[2])
{
	const size_t length = strcspn(text, marks);
	char first[16];

	if (!text[length] || length >= sizeof first)
		return false;
	text_copy_safe(first, length + 1, text);
	return text_to_number(first, 0, LARGEST_NUMBER, &pair[0]) &&
	       text_to_number(text + length + 1, 0, LARGEST_NUMBER, &pair[1]);
}

static bool take_size(const struct entry *entry, struct cast_options *cast,
                      struct parse_error *error)
{
	int64_t size[2];

	if (!read_pair(entry->value, "xX", size) || size[0] < CAST_LEAST_WIDTH ||
	    size[0] > CAST_MOST_WIDTH || size[1] < CAST_LEAST_HEIGHT || size[1] > CAST_MOST_HEIGHT)
		return READER_FAIL(error, 0, "%s must be COLSxROWS, from %dx%d to %dx%d, not '%s'",
		                   entry->name, CAST_LEAST_WIDTH, CAST_LEAST_HEIGHT,
		                   CAST_MOST_WIDTH, CAST_MOST_HEIGHT, entry->value);
	cast->width = (int32_t)size[0];
	cast->height = (int32_t)size[1];
	return true;
}

static bool take_time(const struct entry *entry, int32_t *seconds, struct parse_error *error)
{
	int64_t time[2] = {0, 0};

	if (!text_to_number(entry->value, 0, LARGEST_NUMBER, &time[1]) &&
	    (!read_pair(entry->value, ":", time) || time[1] >= MINUTE))
		return READER_FAIL(error, 0, "%s must be whole seconds or M:SS, not '%s'",
		                   entry->name, entry->value);
	*seconds = (int32_t)(time[0] * MINUTE + time[1]);
	return true;
}

static bool take_value(struct options *options, enum option option, const struct entry *entry,
                       struct parse_error *error)
{
	struct settings scratch;
	int64_t number = 0;
	int32_t member = 0;
	bool sound = true;

	switch (option) {
	case OPTION_SEED:
		sound = reader_number(entry, 0, UINT32_MAX, &number, error);
		options->launch.seed = (uint32_t)number;
		return sound;
	case OPTION_PILOT:
		sound = take_lineup(entry, pilot_kind_name, PILOT_KIND_COUNT, &options->pilots,
		                    error);
		options->launch.pilot = (enum pilot_kind)options->pilots.of[0];
		return sound;
	case OPTION_STYLE:
		return take_lineup(entry, pilot_style_name, STYLE_COUNT, &options->styles, error);
	case OPTION_MODE:
		sound = reader_member(entry, arena_mode_name, MODE_COUNT - MODE_CREW, &member,
		                      error);
		options->launch.room.mode = (enum mode)(MODE_CREW + int_max(member, 0));
		return sound;
	case OPTION_SHIPS:
		return take_count(entry, 1, MAX_PLAYERS, &options->ships, error);
	case OPTION_MAX_ROOMS:
		return take_count(entry, 0, ROOMS_MOST, &options->host.max_rooms, error);
	case OPTION_BANK:
		sound = reader_member(entry, bank_rule_name, BANK_RULE_COUNT, &member, error);
		options->launch.bank = (enum bank_rule)member;
		return sound;
	case OPTION_HULL:
		sound = reader_member(entry, hull_name, HULL_COUNT, &member, error);
		options->launch.hull = (enum hull)int_max(member, 0);
		return sound;
	case OPTION_UPGRADES:
		return take_build(entry, &options->build, error);
	case OPTION_SCORES:
		sound = reader_member(entry, scores_format_name, 2, &member, error);
		options->scores.json = member == 1;
		return sound;
	case OPTION_WAVE:
		return take_count(entry, 1, MAX_WAVE, &options->launch.wave, error);
	case OPTION_SIMULATE:
		return take_count(entry, 1, MAX_COUNT, &options->games, error);
	case OPTION_MAX_PLAYERS:
		return take_count(entry, 1, SLOTS_MOST, &options->host.max_players, error);
	case OPTION_IDLE_LIMIT:
		return take_count(entry, 0, LARGEST_NUMBER, &options->host.idle_limit, error);
	case OPTION_MAX_SAVES:
		return take_count(entry, 0, LARGEST_NUMBER, &options->host.max_saves, error);
	case OPTION_MAX_WATCHERS:
		return take_count(entry, 0, LIVE_MOST_WATCHERS, &options->host.max_watchers, error);
	case OPTION_MAX_RECORDINGS:
		return take_count(entry, 0, LARGEST_NUMBER, &options->host.max_recordings, error);
	case OPTION_SIZE:
		return take_size(entry, &options->cast, error);
	case OPTION_FROM:
		return take_time(entry, &options->cast.from, error);
	case OPTION_TO:
		return take_time(entry, &options->cast.to, error);
	case OPTION_FOLLOW:
		return take_count(entry, 1, MAX_PLAYERS, &options->cast.ship, error);
	case OPTION_JOIN:
	case OPTION_WATCH:
		if (option == OPTION_JOIN && !entry->value[0])
			return READER_FAIL(error, 0, "%s must not be empty", entry->name);
		return request_read_name(entry->value, &options->launch.sought) ||
		       READER_FAIL(error, 0, "%s takes a name of at most %d characters, not '%s'",
		                   entry->name, NAME_LENGTH, entry->value);
	case OPTION_ADDRESS:
		return address_read(entry->value, &options->host.address) ||
		       READER_FAIL(error, 0, "%s takes NAME, NAME:PORT or [IPV6]:PORT, not '%s'",
		                   entry->name, entry->value);
	case OPTION_LOG:
	case OPTION_RECORD:
	case OPTION_REPLAY:
	case OPTION_CAST:
	case OPTION_CONFIG:
	case OPTION_HOST:
	case OPTION_PLAYER:
		return entry->value[0] ||
		       READER_FAIL(error, 0, "%s must not be empty", entry->name);
	default:
		options->overrides[option] = *entry;
		settings_default(&scratch);
		return settings_set(&scratch, entry, error);
	}
}

bool values_take(struct options *options, enum option option, const char *value)
{
	struct entry entry = {.kind = ENTRY_VALUE};
	struct parse_error error;

	text_copy_safe(entry.name, sizeof entry.name, specs[option].name);
	text_copy_safe(entry.value, sizeof entry.value, value);
	/* As it was typed, since the entry's copy has hidden any control code. */
	if (option == OPTION_ARENA)
		return request_read_room(value, &options->launch.room.name) ||
		       request_refuse_room();
	if (take_value(options, option, &entry, &error))
		return true;
	text_complain("--%s", error.cause);
	return false;
}
