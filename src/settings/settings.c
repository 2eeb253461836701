#include "settings/settings.h"

#include <errno.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
	SETTINGS_FORMAT = 1,
	HIGHEST_FPS = 1000,
};

static const char *colour_use_name(int32_t member)
{
	static const char *const names[COLOUR_USE_COUNT] = {"auto", "always", "never"};

	return names[member];
}

static const char *theme_name(int32_t member)
{
	static const char *const names[THEME_COUNT] = {"sky", "terminal"};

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

_Static_assert(sizeof(enum layout) == sizeof(int32_t), "a choice is reached as an int32_t");

#define FLAG(member) .offset = offsetof(struct settings, member)
#define CHOICE(member, namer, count) FLAG(member), .name_of = (namer), .choices = (count)

/* The name and the frame rate are neither flags nor choices, and have code of their own. */
static const struct row {
	const char *name, *comment;
	size_t offset;
	kind_namer *name_of; /* NULL for a flag */
	int32_t choices;
} rows[SETTING_COUNT] = {
	[SETTING_DIFFICULTY] = {"difficulty", "easy, normal or hard",
                                CHOICE(difficulty, difficulty_name, DIFFICULTY_COUNT)},
	[SETTING_HULL] = {"hull", "The hull that a new game is flown in, if you have earned it",
                          CHOICE(hull, hull_name, HULL_COUNT)},
	[SETTING_NAME] = {"name",
                          .comment =
                                  "Offered for a high score. If empty, the last one entered is."},
	[SETTING_AUTOFIRE] = {"autofire", "Start with auto-fire on: yes or no", FLAG(autofire)},
	[SETTING_COLOUR] = {"color", "auto (unless NO_COLOR is set), always or never",
                            CHOICE(colour, colour_use_name, COLOUR_USE_COUNT)},
	[SETTING_THEME] = {"theme",
                           "sky (painted, given 256 colours), or terminal for your own background",
                           CHOICE(theme, theme_name, THEME_COUNT)},
	[SETTING_REDUCED_MOTION] = {"reduced-motion",
                                    "No stars, debris, jolts, blinking or camera sway: yes or no",
                                    FLAG(reduced_motion)},
	[SETTING_BELL] = {"bell", "Ring when your chain is hunted or a ship is lost: yes or no",
                          FLAG(bell)},
	[SETTING_FPS] =
		{"fps",
                 .comment = "The most frames a second, or auto for as many as the link carries"},
	[SETTING_KEYBOARD] = {"keyboard",
                              "kitty (held keys work), basic, or auto for kitty except over SSH",
                              CHOICE(keyboard, keyboard_mode_name, KEYBOARD_MODE_COUNT)},
	[SETTING_RENDERER] =
		{"renderer",
                 "curses, direct (fewer bytes), or auto for direct over SSH and slow links",
                 CHOICE(renderer, renderer_name, RENDERER_COUNT)},
	[SETTING_LAYOUT] =
		{"layout",
                 "Your keyboard, for the usual keys: qwerty, azerty, qwertz, dvorak or colemak",
                 CHOICE(layout, bindings_layout_name, LAYOUT_COUNT)},
	[SETTING_RECORD] = {"record", "Record your games, to be replayed and watched: yes or no",
                            FLAG(record)},
	[SETTING_WATCHERS] = {"watchers", "On a host, let others watch as you play: yes or no",
                              FLAG(watchers)},
	[SETTING_GHOST] = {"ghost", "Show the leader's ship in the daily game: yes or no",
                           FLAG(ghost)},
};

const char *settings_name(int32_t member)
{
	return rows[member].name;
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
	struct name name = name_from(entry->value);

	if (text_length(entry->value) > NAME_LENGTH && !name_typed(entry->value, &name))
		return READER_FAIL(error, entry->line, "name must be at most %d characters",
		                   NAME_LENGTH);
	for (const char *text = entry->value; *text;)
		if (!text_printable(text_next(&text)))
			return READER_FAIL(error, entry->line,
			                   "name must be printable text, in UTF-8");
	settings->name = name;
	return true;
}

static bool set_fps(struct settings *settings, const struct entry *entry, struct parse_error *error)
{
	int64_t number = 0;

	if (!text_same_word(entry->value, "auto") &&
	    !reader_number(entry, 1, HIGHEST_FPS, &number, error))
		return false;
	settings->fps = (int32_t)number;
	return true;
}

bool settings_set(struct settings *settings, const struct entry *entry, struct parse_error *error)
{
	const int32_t setting = setting_of(entry);
	int32_t choice;
	bool wanted;

	if (setting < 0)
		return READER_FAIL(error, entry->line,
		                   "unknown setting '%s' (--print-config lists them all)",
		                   entry->name);
	if (setting == SETTING_NAME)
		return set_name(settings, entry, error);
	if (setting == SETTING_FPS)
		return set_fps(settings, entry, error);

	const struct row *row = &rows[setting];
	void *member = (char *)settings + row->offset;
	if (!row->name_of)
		return reader_flag(entry, member, error);
	if (setting == SETTING_COLOUR && reader_flag(entry, &wanted, error))
		choice = wanted ? COLOUR_ALWAYS : COLOUR_NEVER;
	else if (!reader_member(entry, row->name_of, row->choices, &choice, error))
		return false;
	*(int32_t *)member = choice;
	return true;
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

struct setting_value settings_value(const struct settings *settings, enum setting setting)
{
	const struct row *row = &rows[setting];
	const void *member = (const char *)settings + row->offset;
	struct setting_value value;

	if (setting == SETTING_NAME)
		text_format(value.text, sizeof value.text, "\"%s\"", settings->name.text);
	else if (setting == SETTING_FPS && settings->fps > 0)
		text_format(value.text, sizeof value.text, "%d", settings->fps);
	else if (setting == SETTING_FPS)
		text_copy_safe(value.text, sizeof value.text, "auto");
	else if (row->name_of)
		text_copy_safe(value.text, sizeof value.text,
		               row->name_of(*(const int32_t *)member));
	else
		text_copy_safe(value.text, sizeof value.text, *(const bool *)member ? "yes" : "no");
	return value;
}

void settings_print(FILE *out, const struct settings *settings)
{
	fprintf(out, "# Starshrike settings; see starshrike-config(5).\nformat = %d\n",
	        SETTINGS_FORMAT);
	for (int setting = 0; setting < SETTING_COUNT; setting++)
		fprintf(out, "\n# %s\n%s = %s\n", rows[setting].comment, rows[setting].name,
		        settings_value(settings, (enum setting)setting).text);
	fputs("\n# The keys for each action: characters, or names such as Space, Tab and Ctrl-L.\n",
	      out);
	for (int action = 0; action < ACTION_COUNT; action++)
		fprintf(out, "%s%s = %s\n", settings->bindings.of[action].count > 0 ? "" : "# ",
		        bindings_setting(action),
		        bindings_list(&settings->bindings, (enum action)action).text);
}
