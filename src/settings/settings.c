#include "settings/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
	SETTINGS_FORMAT = 1,
	HIGHEST_FPS = 1000,
};

static const struct {
	const char *name, *comment;
} about[SETTING_COUNT] = {
	[SETTING_DIFFICULTY] = {"difficulty", "easy, normal or hard"},
	[SETTING_NAME] = {"name", "Offered for a high score. If empty, the last one entered is."},
	[SETTING_AUTOFIRE] = {"autofire", "Start with auto-fire on: yes or no"},
	[SETTING_COLOUR] = {"color", "auto (unless NO_COLOR is set), always or never"},
	[SETTING_REDUCED_MOTION] = {"reduced-motion",
                                    "No stars, debris, jolts, blinking or camera sway: yes or no"},
	[SETTING_BELL] = {"bell", "Ring when your chain is hunted or a ship is lost: yes or no"},
	[SETTING_FPS] = {"fps",
                         "The most frames a second, or auto for as many as the link carries"},
	[SETTING_KEYBOARD] = {"keyboard",
                              "kitty (held keys work), basic, or auto for kitty except over SSH"},
	[SETTING_RENDERER] =
		{"renderer",
                 "curses, direct (fewer bytes), or auto for direct over SSH and slow links"},
	[SETTING_LAYOUT] =
		{"layout",
                 "Your keyboard, for the usual keys: qwerty, azerty, qwertz, dvorak or colemak"},
	[SETTING_RECORD] = {"record", "Record your games, to be replayed and watched: yes or no"},
	[SETTING_WATCHERS] = {"watchers", "On a host, let others watch as you play: yes or no"},
	[SETTING_GHOST] = {"ghost", "Show the leader's ship in the daily game: yes or no"},
};

const char *settings_name(int32_t member)
{
	return about[member].name;
}

static const char *colour_use_name(int32_t member)
{
	static const char *const names[COLOUR_USE_COUNT] = {"auto", "always", "never"};

	return names[member];
}

static const char *keyboard_mode_name(int32_t member)
{
	static const char *const names[KEYBOARD_MODE_COUNT] = {"auto", "kitty", "basic"};

	return names[member];
}

static const char *renderer_name(int32_t member)
{
	static const char *const names[RENDERER_COUNT] = {"auto", "curses", "direct"};

	return names[member];
}

void settings_default(struct settings *settings)
{
	*settings = (struct settings){
		.difficulty = DIFFICULTY_NORMAL, .record = true, .watchers = true, .ghost = true};
	bindings_default(&settings->bindings);
}

static int32_t setting_of(const struct entry *entry)
{
	return reader_is(entry, "colour")
	               ? SETTING_COLOUR
	               : text_to_member(entry->name, settings_name, SETTING_COUNT);
}

static bool set_name(struct settings *settings, const struct entry *entry,
                     struct parse_error *error)
{
	if (text_length(entry->value) > NAME_LENGTH)
		return READER_FAIL(error, entry->line, "name must be at most %d characters",
		                   NAME_LENGTH);
	for (const char *text = entry->value; *text;)
		if (!text_printable(text_next(&text)))
			return READER_FAIL(error, entry->line,
			                   "name must be printable text, in UTF-8");
	settings->name = name_from(entry->value);
	return true;
}

static bool set_colour(struct settings *settings, const struct entry *entry,
                       struct parse_error *error)
{
	int32_t member;
	bool wanted;

	if (reader_flag(entry, &wanted, error))
		member = wanted ? COLOUR_ALWAYS : COLOUR_NEVER;
	else if (!reader_member(entry, colour_use_name, COLOUR_USE_COUNT, &member, error))
		return false;
	settings->colour = (enum colour_use)member;
	return true;
}

bool settings_set(struct settings *settings, const struct entry *entry, struct parse_error *error)
{
	int32_t member;
	int64_t number = 0;

	switch (setting_of(entry)) {
	case SETTING_DIFFICULTY:
		if (!reader_member(entry, difficulty_name, DIFFICULTY_COUNT, &member, error))
			return false;
		settings->difficulty = (enum difficulty)member;
		return true;
	case SETTING_KEYBOARD:
		if (!reader_member(entry, keyboard_mode_name, KEYBOARD_MODE_COUNT, &member, error))
			return false;
		settings->keyboard = (enum keyboard_mode)member;
		return true;
	case SETTING_RENDERER:
		if (!reader_member(entry, renderer_name, RENDERER_COUNT, &member, error))
			return false;
		settings->renderer = (enum renderer)member;
		return true;
	case SETTING_LAYOUT:
		if (!reader_member(entry, bindings_layout_name, LAYOUT_COUNT, &member, error))
			return false;
		settings->layout = (enum layout)member;
		return true;
	case SETTING_FPS:
		if (!text_same_word(entry->value, "auto") &&
		    !reader_number(entry, 1, HIGHEST_FPS, &number, error))
			return false;
		settings->fps = (int32_t)number;
		return true;
	case SETTING_NAME:
		return set_name(settings, entry, error);
	case SETTING_COLOUR:
		return set_colour(settings, entry, error);
	case SETTING_AUTOFIRE:
		return reader_flag(entry, &settings->autofire, error);
	case SETTING_REDUCED_MOTION:
		return reader_flag(entry, &settings->reduced_motion, error);
	case SETTING_BELL:
		return reader_flag(entry, &settings->bell, error);
	case SETTING_RECORD:
		return reader_flag(entry, &settings->record, error);
	case SETTING_WATCHERS:
		return reader_flag(entry, &settings->watchers, error);
	case SETTING_GHOST:
		return reader_flag(entry, &settings->ghost, error);
	default:
		return READER_FAIL(error, entry->line,
		                   "unknown setting '%s' (--print-config lists them all)",
		                   entry->name);
	}
}

static bool take_entry(struct settings *settings, const struct entry *entry,
                       struct parse_error *error)
{
	const int32_t action = text_to_member(entry->name, bindings_setting, ACTION_COUNT);

	if (reader_is(entry, "format"))
		return reader_judge_format(entry, SETTINGS_FORMAT, error) == VERDICT_SOUND;
	if (action < 0)
		return settings_set(settings, entry, error);
	/* A second line could mean more keys or other keys. */
	if (settings->bindings.of[action].line != 0)
		return READER_FAIL(error, entry->line,
		                   "%s is already set on line %d; list all its keys there",
		                   entry->name, settings->bindings.of[action].line);
	return bindings_set(&settings->bindings, (enum action)action, entry, error);
}

bool settings_parse(struct settings *settings, struct reader *reader, struct parse_error *error)
{
	struct entry entry;

	while (reader_next(reader, &entry, error) != ENTRY_END)
		if (entry.kind == ENTRY_MALFORMED ||
		    (entry.kind == ENTRY_VALUE && !take_entry(settings, &entry, error)))
			return false;
	return bindings_complete(&settings->bindings, settings->layout, error);
}

bool settings_load(struct settings *settings, const char *path, bool must_exist,
                   struct parse_error *error)
{
	struct file_text text;
	struct reader reader;

	if (!(must_exist ? file_read_stream : file_read)(path, SETTINGS_LIMIT, &text)) {
		if (errno == EFBIG)
			return READER_FAIL(error, 0, "over the limit of %d KiB",
			                   SETTINGS_LIMIT / 1024);
		/* Under a home that cannot be entered, there is no telling whether a file exists.
		 */
		const int cause = errno;
		return (!must_exist && access(path, F_OK) != 0) ||
		       READER_FAIL(error, 0, "%s", file_cause(cause));
	}
	reader_start(&reader, text.data, text.length);
	const bool sound = settings_parse(settings, &reader, error);
	free(text.data);
	return sound;
}

static const char *yes_or_no(bool flag)
{
	return flag ? "yes" : "no";
}

struct setting_value settings_value(const struct settings *settings, enum setting setting)
{
	char name[sizeof settings->name.text + 2];
	char fps[16] = "auto";
	const char *const values[SETTING_COUNT] = {
		[SETTING_DIFFICULTY] = difficulty_name((int32_t)settings->difficulty),
		[SETTING_NAME] = name,
		[SETTING_AUTOFIRE] = yes_or_no(settings->autofire),
		[SETTING_COLOUR] = colour_use_name((int32_t)settings->colour),
		[SETTING_REDUCED_MOTION] = yes_or_no(settings->reduced_motion),
		[SETTING_BELL] = yes_or_no(settings->bell),
		[SETTING_LAYOUT] = bindings_layout_name((int32_t)settings->layout),
		[SETTING_FPS] = fps,
		[SETTING_KEYBOARD] = keyboard_mode_name((int32_t)settings->keyboard),
		[SETTING_RENDERER] = renderer_name((int32_t)settings->renderer),
		[SETTING_RECORD] = yes_or_no(settings->record),
		[SETTING_WATCHERS] = yes_or_no(settings->watchers),
		[SETTING_GHOST] = yes_or_no(settings->ghost),
	};

	text_format(name, sizeof name, "\"%s\"", settings->name.text);
	if (settings->fps > 0)
		text_format(fps, sizeof fps, "%d", settings->fps);

	struct setting_value value;
	text_copy_safe(value.text, sizeof value.text, values[setting]);
	return value;
}

void settings_print(FILE *out, const struct settings *settings)
{
	fprintf(out, "# Starshrike settings; see starshrike(6).\nformat = %d\n", SETTINGS_FORMAT);
	for (int setting = 0; setting < SETTING_COUNT; setting++)
		fprintf(out, "\n# %s\n%s = %s\n", about[setting].comment, about[setting].name,
		        settings_value(settings, (enum setting)setting).text);
	fputs("\n# The keys for each action: characters, or names such as Space, Tab and Ctrl-L.\n",
	      out);
	for (int action = 0; action < ACTION_COUNT; action++)
		fprintf(out, "%s%s = %s\n", settings->bindings.of[action].count > 0 ? "" : "# ",
		        bindings_setting(action),
		        bindings_list(&settings->bindings, (enum action)action).text);
}
