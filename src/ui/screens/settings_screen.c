/* The settings. Each change takes effect, and is written to the player's file, at once. */
#include <string.h>

#include "draw/text/page.h"
#include "draw/text/wrap.h"
#include "ui/screens/screen.h"

enum {
	WIDTH = 52,
	LABEL_WIDTH = 24,
	CHROME_ROWS = 4, /* the heading, a gap, and two for the hint */
	MOST_CHOICES = 6,
};

struct settings_screen {
	struct session *session;
	int row;                /* the settings, and then the actions */
	bool awaiting;          /* the key to bind */
	struct message outcome; /* of the last change, if there is more to say than the row does */
};

static const struct choice {
	enum setting setting;
	const char *label;
	const char *values[MOST_CHOICES]; /* as a file spells them */
} choices[] = {
	{SETTING_LAYOUT, "Keyboard layout", {"qwerty", "azerty", "qwertz", "dvorak", "colemak"}},
	{SETTING_COLOUR, "Colour", {"auto", "always", "never"}},
	{SETTING_THEME, "Theme", {"sky", "terminal"}},
	{SETTING_REDUCED_MOTION, "Reduced motion", {"no", "yes"}},
	{SETTING_FPS, "Frames a second", {"auto", "5", "10", "15", "20"}},
	{SETTING_AUTOFIRE, "Auto-fire", {"no", "yes"}},
	{SETTING_BELL, "Bell", {"no", "yes"}},
	{SETTING_GHOST, "Daily ghost", {"no", "yes"}},
	{SETTING_RECORD, "Record games", {"no", "yes"}},
	{SETTING_WATCHERS, "Others may watch", {"no", "yes"}},
};

/* The last is only for a host. */
static int choice_rows(const struct settings_screen *menu)
{
	return (int)COUNT_OF(choices) - (menu->session->store->role == ROLE_LOCAL);
}

static int all_rows(const struct settings_screen *menu)
{
	return choice_rows(menu) + ACTION_COUNT;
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

static struct next key(void *self, struct press press)
{
	struct settings_screen *menu = self;
	struct settings changed = menu->session->settings;
	const struct point step = menu_step(press);
	const uint32_t code = press.key.code;
	const bool on_choice = menu->row < choice_rows(menu);
	const enum action action =
		on_choice ? ACTION_NONE : (enum action)(menu->row - choice_rows(menu));
	struct parse_error parse_error;
	bool sound;

	menu->outcome.text[0] = '\0';
	if (menu->awaiting) {
		menu->awaiting = false;
		if (code == K_ESCAPE)
			return NEXT_STAY;
		sound = bindings_add(&changed.bindings, action, code, changed.layout, &parse_error);
	} else if (code == K_ESCAPE || (press.action == ACTION_QUIT && code != K_ENTER)) {
		return NEXT_BACK;
	} else if (on_choice && (step.x != 0 || code == K_ENTER || code == ' ')) {
		sound = step_choice(&changed, &choices[menu->row], step.x < 0 ? -1 : 1,
		                    &parse_error);
	} else if (!on_choice && (code == K_BACKSPACE || code == K_DELETE)) {
		sound = bindings_reset(&changed.bindings, action, changed.layout, &parse_error);
	} else {
		menu->awaiting = code == K_ENTER;
		menu->row = int_wrap(menu->row + (code == K_ENTER ? 0 : step.y), all_rows(menu));
		return NEXT_STAY;
	}
	if (!sound) {
		MESSAGE(menu->outcome, INK_ORANGE, "%s", parse_error.cause);
		return NEXT_STAY;
	}
	menu->outcome = session_change_settings(menu->session, &changed);
	return NEXT(MOVE_NEW_SETTINGS);
}

static struct screen_status status(const void *self)
{
	const struct settings_screen *menu = self;

	return (struct screen_status){.keys = menu->awaiting ? KEYS_ANY : KEYS_USUAL};
}

static void draw_row(const struct settings_screen *menu, struct canvas *canvas, struct point at,
                     int row)
{
	const struct settings *settings = &menu->session->settings;
	const bool current = row == menu->row;
	char value[sizeof(struct key_list)];

	if (row < choice_rows(menu))
		text_format(value, sizeof value, "< %s >",
		            settings_value(settings, choices[row].setting).text);
	else
		text_copy_safe(value, sizeof value,
		               current && menu->awaiting
		                       ? "press a key"
		                       : bindings_list(&settings->bindings,
		                                       (enum action)(row - choice_rows(menu)))
		                                 .text);
	canvas_text(canvas, at.x, at.y, current ? ">" : "", INK_BOLD);
	canvas_text(canvas, at.x + 2, at.y,
	            row < choice_rows(menu)
	                    ? choices[row].label
	                    : bindings_purpose((enum action)(row - choice_rows(menu))),
	            current ? INK_BOLD : INK_PLAIN);
	canvas_text(canvas, at.x + 2 + LABEL_WIDTH, at.y, value,
	            current ? INK_CYAN_PLATE : INK_PLAIN);
	if (current)
		canvas->cursor = (struct cursor){true, at.x + 2, at.y};
}

static struct message hint_for(const struct settings_screen *menu)
{
	if (menu->outcome.text[0])
		return menu->outcome;
	if (menu->awaiting)
		return (struct message){"Press the key to add, or Esc", INK_GREY};
	if (menu->row < choice_rows(menu))
		return (struct message){"Up/Down choose   Left/Right change   Esc back", INK_GREY};
	return (struct message){"Enter add a key   Backspace reset   Esc back", INK_GREY};
}

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct settings_screen *menu = self;
	const int rows = int_min(canvas->height - CHROME_ROWS, all_rows(menu));
	const int first = menu_first_row(menu->row, rows, all_rows(menu));
	const int left = int_max((canvas->width - WIDTH) / 2, 0);
	const int top = (canvas->height - rows - CHROME_ROWS) / 2;
	const struct message hint = hint_for(menu);
	char heading[40];

	(void)detail;
	text_format(heading, sizeof heading, "SETTINGS   %d of %d", menu->row + 1, all_rows(menu));
	page_draw(canvas, (struct rect){left, top, canvas->width - 2 * left, rows + CHROME_ROWS});
	canvas_text(canvas, left + 2, top, heading, INK_BOLD);
	for (int row = 0; row < rows; row++)
		draw_row(menu, canvas, (struct point){left, top + 2 + row}, first + row);
	wrap_draw(canvas, (struct rect){left + 2, top + 2 + rows, canvas->width - left - 2, 2},
	          hint.text, hint.ink);
}

static struct next open_menu(void *self, struct session *session, const struct next *next)
{
	(void)next;
	((struct settings_screen *)self)->session = session;
	return NEXT_STAY;
}

const struct screen settings_screen = {
	.size = sizeof(struct settings_screen),
	.placing = SCREEN_ON_TOP,
	.open = open_menu,
	.key = key,
	.draw = draw,
	.status = status,
};
