#include "rig/scratch.h"
#include "settings/settings.h"
#include "test.h"

static struct settings settings;
static struct parse_error error;

static bool parse(const char *text)
{
	struct reader reader;

	settings_default(&settings);
	reader_start(&reader, text, strlen(text));
	return settings_parse(&settings, &reader, &error);
}

static char *printed(void)
{
	char *text = NULL;
	size_t length = 0;
	FILE *out = open_memstream(&text, &length);

	settings_print(out, &settings);
	fclose(out);
	return text;
}

static enum action action_of(uint32_t code)
{
	return bindings_action(&settings.bindings, (struct key){.code = code});
}

static const char *const spellings[] = {
	"difficulty = hard\nreduced-motion = yes\nname = Ann Lee\nkey-fire = é Space\n",
	"\xef\xbb\xbf"
	"difficulty = hard\r\nreduced-motion = yes\r\nname = Ann Lee\r\nkey-fire = é Space",
	"difficulty=hard\rreduced-motion=1\rname=Ann Lee\rkey-fire=é,space\r",
	"[Game]\n\tDIFFICULTY\t=\tHARD\t\nReduced_Motion = ON\n\n  Name = Ann Lee  \n[keys] # mine\nKEY_FIRE = É, SPACE\n",
	"# mine\ndifficulty = \"hard\" # why not\n; old\nreduced motion: True ; yes\nname = 'Ann Lee'\nkey-fire = \"é\", \"space\"\n",
	"difficulty\xc2\xa0=\xc2\xa0hard\xc2\xa0\nreduced-motion = no\nreduced-motion = yes\nname = \xe2\x80\x9c"
	"Ann Lee\xe2\x80\x9d\nkey-fire = é space é\n",
};

TEST_EACH(a_file_as_people_type_it_means_the_same_as_a_clean_one, COUNT_OF(spellings))
{
	ck_assert_msg(parse(spellings[nth]), "%d: %s", error.line, error.cause);
	ck_assert_int_eq(settings.difficulty, DIFFICULTY_HARD);
	ck_assert(settings.reduced_motion);
	ck_assert_str_eq(settings.name.text, "Ann Lee");
	ck_assert_str_eq(bindings_list(&settings.bindings, ACTION_FIRE).text, "é Space");
	ck_assert_int_eq(action_of(0xc9), ACTION_FIRE);
}

static const struct {
	const char *text;
	int line;
	const char *cause;
} mistakes[] = {
	{"\r\n# x\r\ndificulty = easy", 3, "unknown setting 'dificulty'"},
	{"difficulty = brutal", 1, "easy, normal or hard, not 'brutal'"},
	{"bell = maybe", 1, "bell must be yes or no"},
	{"fps = 0", 1, "fps must be a whole number from 1"},
	{"color = \033[31m", 1, "not '?[31m'"},
	{"keyboard = qwerty", 1, "auto, kitty or basic"},
	{"renderer = opengl", 1, "auto, curses or direct"},
	{"bell", 1, "expected 'name = value'"},
	{"[game", 1, "[section]"},
	{"name = \"Ann", 1, "no closing quote"},
	{"name = Bartholomew III", 1, "at most 12 characters"},
	{"name = a\033b", 1, "printable"},
	{"key-fire = g\nkey-brake = G", 2, "bound twice: also to key-fire on line 1"},
	{"\nkey-fire = q", 2, "bound twice: key-quit has it by default"},
	{"key-fire = g\nkey-fire = v", 2, "already set on line 1"},
	{"key-fire = banana", 1, "'banana' is not a key"},
	{"key-fire = ctrl-c", 1, "'ctrl-c' is not a key"},
	{"key-fire = e\xcc\x81", 1, "a separate accent"},
	{"key-right = ;", 1, "Semicolon"},
	{"key-fire = 1 2 3 4 5 6 7 8 9", 1, "more than 8 keys"},
	{"format = one", 1, "format must be a whole number"},
	{"format = 2", 1, "newer version"},
};

TEST_EACH(a_mistake_is_named_with_its_line, COUNT_OF(mistakes))
{
	ck_assert(!parse(mistakes[nth].text));
	ck_assert_int_eq(error.line, mistakes[nth].line);
	ASSERT_CONTAINS(error.cause, mistakes[nth].cause);
}

TEST(a_key_moves_over_from_a_default_and_two_actions_can_swap)
{
	ck_assert(parse(
		"key-fire = w \";\"\nkey-quit = f\nkey-autofire = q\nkey-help = \"#\"\nkey-brake = ,"));
	ck_assert_int_eq(action_of('W'), ACTION_FIRE);
	ck_assert_str_eq(bindings_list(&settings.bindings, ACTION_UP).text, "Up k 8");
	ck_assert_int_eq(action_of('f'), ACTION_QUIT);
	ck_assert_int_eq(action_of('#'), ACTION_HELP);
	ck_assert_int_eq(action_of(','), ACTION_BRAKE);
	ck_assert_int_eq(action_of(' '), ACTION_NONE);
}

TEST(what_is_printed_reads_back_as_the_same_settings)
{
	ck_assert(parse(
		"name = \"x' # ж\\\"\nfps = 12\ncolour = off\nrenderer = Direct\nkey-up = hash semicolon quote = ctrl-a ü"));
	char *first = printed();
	ck_assert_msg(parse(first), "%d: %s", error.line, error.cause);
	char *second = printed();
	ck_assert_str_eq(first, second);
	ck_assert_str_eq(settings.name.text, "x' # ж\\");
	ck_assert_int_eq(settings.colour, COLOUR_NEVER);
	ck_assert_int_eq(settings.renderer, RENDERER_DIRECT);
	free(first);
	free(second);
}

TEST(the_bell_is_off_by_default)
{
	ck_assert(parse(""));
	ck_assert(!settings.bell);
}

TEST_EACH(recording_watchers_and_the_ghost_are_on_until_each_is_turned_off, 3)
{
	static const char *const lines[] = {"record = no", "watchers = no", "ghost = no"};

	ck_assert_msg(parse(lines[nth]), "%s", error.cause);
	ck_assert_int_eq(settings.record, nth != 0);
	ck_assert_int_eq(settings.watchers, nth != 1);
	ck_assert_int_eq(settings.ghost, nth != 2);
	char *text = printed();
	ASSERT_CONTAINS(text, lines[nth]);
	free(text);
}

TEST(utf16_and_an_endless_line_are_refused_by_name)
{
	static char long_line[4000] = "name = ";
	struct reader reader;

	settings_default(&settings);
	reader_start(&reader,
	             "\xff\xfe"
	             "f\0p\0s\0=\0",
	             10);
	ck_assert(!settings_parse(&settings, &reader, &error));
	ASSERT_CONTAINS(error.cause, "save it as UTF-8");
	memset(strchr(long_line, '\0'), 'x', 3000);
	ck_assert(!parse(long_line));
	ASSERT_CONTAINS(error.cause, "too long");
}

TEST(a_newer_actions_default_keys_give_way_to_an_older_file_even_to_the_last)
{
	ck_assert(parse("key-fire = r"));
	ck_assert_int_eq(action_of('r'), ACTION_FIRE);
	ck_assert_str_eq(bindings_first(&settings.bindings, ACTION_ASTERN).text, "v");

	ck_assert_msg(parse("key-fire = r v\nkey-brake = 0"), "%s", error.cause);
	ck_assert_str_eq(bindings_first(&settings.bindings, ACTION_ASTERN).text, "");
	char *text = printed();
	ck_assert_msg(parse(text), "%s", error.cause);
	ck_assert_int_eq(action_of('0'), ACTION_BRAKE);
	free(text);
}

TEST(each_call_has_a_key_and_no_other_action_is_a_call)
{
	ck_assert(parse(""));
	ck_assert_int_eq(bindings_call(action_of('i')), CALL_HELP);
	ck_assert_int_eq(bindings_call(action_of('o')), CALL_COMING);
	ck_assert_int_eq(bindings_call(action_of('g')), CALL_FOLLOW);
	ck_assert_int_eq(bindings_call(action_of('t')), CALL_THANKS);
	ck_assert(!bindings_call(ACTION_QUIT) && !bindings_call(ACTION_NONE));
	for (enum call call = CALL_NONE; call < CALL_COUNT; call++)
		ck_assert_int_eq(bindings_call(bindings_for_call(call)), call);
}

TEST_EACH(an_older_file_keeps_the_keys_that_the_calls_would_have, LAYOUT_COUNT)
{
	char text[200];

	snprintf(text, sizeof text, "layout = %s\nkey-fire =", bindings_layout_name(nth));
	ck_assert(parse(file_path(text, " ", "Space").text));
	const struct bindings usual = settings.bindings;

	for (enum call call = CALL_HELP; call < CALL_COUNT; call++)
		text_append(text, sizeof text, " %s",
		            bindings_first(&usual, bindings_for_call(call)).text);
	ck_assert_msg(parse(text), "%s", error.cause);
	ck_assert_int_eq(settings.bindings.of[ACTION_FIRE].count, 4);
	for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
		if (action != ACTION_FIRE)
			ck_assert_str_eq(
				bindings_list(&settings.bindings, action).text,
				bindings_call(action) ? "" : bindings_list(&usual, action).text);
}

static const struct {
	const char *text, *steering, *quit;
} layouts[] = {
	{"layout = AZERTY", "zsqd", "a"},
	{"layout = dvorak", ",oae", "q"},
	{"layout = colemak", "wras", "q"},
	{"layout = qwertz", "wsad", "q"},
	{"key-quit = Delete\nlayout = azerty", "zsqd", "Delete"},
};

TEST_EACH(a_layout_puts_steering_under_the_left_hand_and_takes_no_key_away, COUNT_OF(layouts))
{
	struct bindings usual;

	bindings_default(&usual);
	ck_assert_msg(parse(layouts[nth].text), "%s", error.cause);
	for (int action = ACTION_UP; action <= ACTION_RIGHT; action++)
		ck_assert_int_eq(action_of((uint32_t)layouts[nth].steering[action]), action);
	ck_assert_str_eq(bindings_list(&settings.bindings, ACTION_QUIT).text, layouts[nth].quit);
	for (int action = 0; action < ACTION_COUNT; action++)
		ck_assert_int_eq(settings.bindings.of[action].count, usual.of[action].count);
}

TEST(a_layout_added_to_a_printed_file_takes_effect_but_for_the_keys_that_were_changed)
{
	char text[4096];

	ck_assert(parse("key-fire = m"));
	char *file = printed();
	snprintf(text, sizeof text, "%slayout = azerty\n", file);
	free(file);
	ck_assert_msg(parse(text), "%s", error.cause);
	ck_assert_int_eq(action_of('q'), ACTION_LEFT);
	ck_assert_int_eq(action_of('m'), ACTION_FIRE);
}
