#include "ui/preferences.h"

#include <string.h>

#include "draw/wrap.h"
#include "settings/config.h"

enum {
	WIDTH = 52,
	LABEL_WIDTH = 24,
	CHROME_ROWS = 4, /* the heading, a gap, and two for the hint */
	MOST_CHOICES = 6,
};

static const struct choice {
	enum setting setting;
	const char *label;
	const char *values[MOST_CHOICES]; /* as a file spells them */
} choices[] = {
	{SETTING_LAYOUT, "Keyboard layout", {"qwerty", "azerty", "qwertz", "dvorak", "colemak"}},
	{SETTING_COLOUR, "Colour", {"auto", "always", "never"}},
	{SETTING_REDUCED_MOTION, "Reduced motion", {"no", "yes"}},
	{SETTING_FPS, "Frames a second", {"auto", "5", "10", "15", "20"}},
	{SETTING_AUTOFIRE, "Auto-fire", {"no", "yes"}},
	{SETTING_BELL, "Bell", {"no", "yes"}},
	{SETTING_GHOST, "Daily ghost", {"no", "yes"}},
	{SETTING_RECORD, "Record games", {"no", "yes"}},
	{SETTING_WATCHERS, "Others may watch", {"no", "yes"}},
};

/* The last is only for a host. */
static int choice_rows(const struct preferences *preferences)
{
	return (int)COUNT_OF(choices) - (preferences->store->role == ROLE_LOCAL);
}

static int all_rows(const struct preferences *preferences)
{
	return choice_rows(preferences) + ACTION_COUNT;
}

static bool step_choice(struct settings *settings, const struct choice *choice, int step,
                        struct parse_error *parse_error)
{
	const struct setting_value now = settings_value(settings, choice->setting);
	const enum layout layout = settings->layout;
	struct entry entry = {.kind = ENTRY_VALUE};
	int count = 1;
	int at = 0;

	for (; count < MOST_CHOICES && choice->values[count]; count++)
		at = strcmp(choice->values[count], now.text) == 0 ? count : at;
	text_copy_safe(entry.name, sizeof entry.name, settings_name((int32_t)choice->setting));
	text_copy_safe(entry.value, sizeof entry.value, choice->values[int_wrap(at + step, count)]);
	return settings_set(settings, &entry, parse_error) &&
	       (settings->layout == layout ||
	        bindings_change_layout(&settings->bindings, layout, settings->layout, parse_error));
}

/* Says nothing if the change was kept. */
static struct message remember(struct preferences *preferences, const struct settings *changed)
{
	struct store *store = preferences->store;
	struct message outcome = {"", INK_RED};
	struct parse_error parse_error;

	if (store_make_home(store)) {
		if (!config_remember(preferences->settings, changed, &parse_error))
			text_format(outcome.text, sizeof outcome.text, "Changed only for now: %s",
			            parse_error.cause);
		return outcome;
	}
	if (store->role == ROLE_GUEST)
		outcome = (struct message){"You are a guest: settings last for this visit only",
		                           INK_CYAN};
	else
		text_format(outcome.text, sizeof outcome.text, "Changed only for now: %s",
		            screen_cause(&store->error).text);
	store->error.text[0] = '\0';
	return outcome;
}

/* `parse_error` is NULL for a change that is sound. */
static enum next finish(struct preferences *preferences, const struct settings *changed,
                        const struct parse_error *parse_error)
{
	struct message *outcome = &preferences->outcome;

	outcome->ink = INK_RED;
	if (parse_error) {
		text_copy_safe(outcome->text, sizeof outcome->text, parse_error->cause);
		return NEXT_STAY;
	}
	*outcome = remember(preferences, changed);
	*preferences->settings = *changed;
	return NEXT_NEW_SETTINGS;
}

static enum next key(struct screen *screen, struct press press)
{
	struct preferences *preferences = (struct preferences *)screen;
	struct settings changed = *preferences->settings;
	const struct point step = screen_menu_step(press);
	const uint32_t code = press.key.code;
	const bool on_choice = preferences->row < choice_rows(preferences);
	const enum action action =
		on_choice ? ACTION_NONE
			  : (enum action)(preferences->row - choice_rows(preferences));
	struct parse_error parse_error;
	bool sound;

	preferences->outcome.text[0] = '\0';
	if (preferences->awaiting) {
		preferences->awaiting = false;
		if (code == K_ESCAPE)
			return NEXT_STAY;
		sound = bindings_add(&changed.bindings, action, code, changed.layout, &parse_error);
	} else if (code == K_ESCAPE || (press.action == ACTION_QUIT && code != K_ENTER)) {
		return NEXT_BACK;
	} else if (on_choice && (step.x != 0 || code == K_ENTER || code == ' ')) {
		sound = step_choice(&changed, &choices[preferences->row], step.x < 0 ? -1 : 1,
		                    &parse_error);
	} else if (!on_choice && (code == K_BACKSPACE || code == K_DELETE)) {
		sound = bindings_reset(&changed.bindings, action, changed.layout, &parse_error);
	} else {
		preferences->awaiting = code == K_ENTER;
		preferences->row = int_wrap(preferences->row + (code == K_ENTER ? 0 : step.y),
		                            all_rows(preferences));
		return NEXT_STAY;
	}
	return finish(preferences, &changed, sound ? NULL : &parse_error);
}

static void draw_row(const struct preferences *preferences, struct canvas *canvas, struct point at,
                     int row)
{
	const struct settings *settings = preferences->settings;
	const bool current = row == preferences->row;
	char value[sizeof(struct key_list)];

	if (row < choice_rows(preferences))
		text_format(value, sizeof value, "< %s >",
		            settings_value(settings, choices[row].setting).text);
	else
		text_copy_safe(
			value, sizeof value,
			current && preferences->awaiting
				? "press a key"
				: bindings_list(&settings->bindings,
		                                (enum action)(row - choice_rows(preferences)))
					  .text);
	canvas_text(canvas, at.x, at.y, current ? ">" : "", INK_BOLD);
	canvas_text(canvas, at.x + 2, at.y,
	            row < choice_rows(preferences)
	                    ? choices[row].label
	                    : bindings_purpose((enum action)(row - choice_rows(preferences))),
	            current ? INK_BOLD : INK_PLAIN);
	canvas_text(canvas, at.x + 2 + LABEL_WIDTH, at.y, value, current ? INK_REVERSE : INK_PLAIN);
	if (current)
		canvas->cursor = (struct cursor){true, at.x + 2, at.y};
}

static struct message hint_for(const struct preferences *preferences)
{
	if (preferences->outcome.text[0])
		return preferences->outcome;
	if (preferences->awaiting)
		return (struct message){"Press the key to add, or Esc", INK_GREY};
	if (preferences->row < choice_rows(preferences))
		return (struct message){"Up/Down choose   Left/Right change   Esc back", INK_GREY};
	return (struct message){"Enter add a key   Backspace reset   Esc back", INK_GREY};
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct preferences *preferences = (const struct preferences *)screen;
	const int rows = int_min(canvas->height - CHROME_ROWS, all_rows(preferences));
	const int first = screen_first_row(preferences->row, rows, all_rows(preferences));
	const int left = int_max((canvas->width - WIDTH) / 2, 0);
	const int top = (canvas->height - rows - CHROME_ROWS) / 2;
	const struct message hint = hint_for(preferences);
	char heading[40];

	(void)detail;
	text_format(heading, sizeof heading, "SETTINGS   %d of %d", preferences->row + 1,
	            all_rows(preferences));
	canvas_text(canvas, left + 2, top, heading, INK_BOLD);
	for (int row = 0; row < rows; row++)
		draw_row(preferences, canvas, (struct point){left, top + 2 + row}, first + row);
	wrap_draw(canvas, (struct rect){left + 2, top + 2 + rows, canvas->width - left - 2, 2},
	          hint.text, hint.ink);
}

void preferences_switch(struct preferences *preferences, enum setting setting)
{
	struct settings changed = *preferences->settings;
	struct parse_error parse_error;

	for (size_t i = 0; i < COUNT_OF(choices); i++)
		if (choices[i].setting == setting)
			finish(preferences, &changed,
			       step_choice(&changed, &choices[i], 1, &parse_error) ? NULL
			                                                           : &parse_error);
}

void preferences_open(struct preferences *preferences, struct settings *settings,
                      struct store *store)
{
	*preferences = (struct preferences){
		.screen = {.key = key, .draw = draw}, .store = store, .settings = settings};
}
