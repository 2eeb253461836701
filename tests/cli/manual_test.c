/* The manual pages and the completion script, against the game's own tables. */
#include <ctype.h>
#include <stdlib.h>

#include "cli/options.h"
#include "cli/specs.h"
#include "host/request.h"
#include "rig/scratch.h"
#include "test.h"

enum page {
	PAGE_PLAYER,
	PAGE_SETTINGS,
	PAGE_OPERATOR,
	PAGE_COUNT
};

static const char *const page_files[PAGE_COUNT] = {"man/starshrike.6", "man/starshrike-config.5",
                                                   "man/starshrike-arcade.8"};

/* Each of these two is valid until the call after next. */
static const char *manual(enum page page)
{
	return scratch_read(scratch_source(page_files[page]).text);
}

static const char *completion(void)
{
	return scratch_read(scratch_source("src/cli/completion/starshrike").text);
}

static bool is_in_a_word(char character)
{
	return isalnum((unsigned char)character) || character == '-' || character == '_';
}

static bool has_word_before(const char *start, const char *end, const char *word)
{
	for (const char *at = start; (at = strstr(at, word)) && at < end; at++)
		if ((at == start || !is_in_a_word(at[-1])) && !is_in_a_word(at[strlen(word)]))
			return true;
	return false;
}

static bool has_word(const char *text, const char *word)
{
	return has_word_before(text, strchr(text, '\0'), word);
}

/* The list items that are headed by it. COMMANDS is starshrike-arcade's own, and not the game's. */
static int count_entries(const char *page, const char *head)
{
	bool is_the_games = true;
	int count = 0;

	for (const char *line = page, *end; (end = strchr(line, '\n')); line = end + 1) {
		if (strncmp(line, ".Sh ", 4) == 0)
			is_the_games = !has_word_before(line, end, "COMMANDS");
		if (strncmp(line, ".It ", 4) == 0 && is_the_games &&
		    has_word_before(line, end, head))
			count++;
	}
	return count;
}

static void assert_only_entry(enum page home, const char *markup, const char *name)
{
	for (int page = 0; page < PAGE_COUNT; page++) {
		const int wanted = page == (int)home;
		const int found = count_entries(manual(page), file_path(markup, name, "").text);

		ck_assert_msg(found == wanted, "%s has %d entries for '%s%s', not %d",
		              page_files[page], found, markup, name, wanted);
	}
}

static void assert_completed(const char *word)
{
	ck_assert_msg(has_word(completion(), word), "the completion lacks %s", word);
}

static void assert_mentioned(const char *word)
{
	ck_assert_msg(has_word(manual(PAGE_PLAYER), word), "the manual lacks %s", word);
}

TEST(every_option_is_on_one_page_and_in_the_completion)
{
	enum page home = PAGE_PLAYER;

	for (int nth = 0; nth < OPTION_COUNT; nth++) {
		if (specs[nth].heading)
			home = nth == OPTION_HOST ? PAGE_OPERATOR : PAGE_PLAYER;
		assert_only_entry(home, "Fl -", specs[nth].name);
		assert_completed(file_path("--", specs[nth].name, "").text);
	}
}

TEST(every_admin_command_is_on_one_page_and_in_the_completion)
{
	char *help = NULL;
	size_t length = 0;
	FILE *out = open_memstream(&help, &length);
	char name[32];
	int count = 0;

	admin_print_help(out);
	fclose(out);
	for (const char *line = help; sscanf(line, "%31s", name) == 1;
	     line = strchr(line, '\n') + 1, count++) {
		assert_only_entry(PAGE_OPERATOR, ".It Cm ", name);
		assert_completed(name);
	}
	ck_assert_int_gt(count, 10);
	free(help);
}

TEST(every_client_command_is_on_one_page)
{
	for (int kind = REQUEST_DAILY; kind < REQUEST_UNKNOWN; kind++)
		if (kind != REQUEST_LINK_CODE)
			assert_only_entry(PAGE_PLAYER, ".It Ic ", request_name(kind));
}

TEST(every_setting_is_on_one_page)
{
	for (int setting = 0; setting < SETTING_COUNT; setting++)
		assert_only_entry(PAGE_SETTINGS, ".It Cm ", settings_name(setting));
	for (int action = 0; action < ACTION_COUNT; action++)
		assert_only_entry(PAGE_SETTINGS, ".It Cm ", bindings_setting(action));
}

/* Copies the cell that follows a table's cell of just this text. */
static void read_next_cell(enum page page, const char *cell, char *next, size_t size)
{
	const char *text = manual(page);
	const char *at = strstr(text, file_path(".It ", cell, " Ta ").text);

	if (!at)
		at = strstr(text, file_path(" Ta ", cell, " Ta ").text);
	ck_assert_msg(at, "%s has no cell '%s'", page_files[page], cell);
	at += strlen(".It ") + strlen(cell) + strlen(" Ta ");
	snprintf(next, size, "%.*s", (int)strcspn(at, "\n"), at);

	char *end = strstr(next, " Ta ");
	if (end)
		*end = '\0';
}

/* One page says which action a setting is for, and the other which keys that action has. */
TEST(every_default_key_is_beside_its_action)
{
	struct bindings bindings;

	bindings_default(&bindings);
	for (int action = 0; action < ACTION_COUNT; action++) {
		char purpose[64];
		char keys[64];

		read_next_cell(PAGE_SETTINGS, file_path("Cm ", bindings_setting(action), "").text,
		               purpose, sizeof purpose);
		read_next_cell(PAGE_PLAYER, purpose, keys, sizeof keys);
		for (int i = 0; i < bindings.of[action].count; i++) {
			const struct key_label key = key_label(bindings.of[action].keys[i]);

			ck_assert_msg(has_word(keys, key.text), "the manual lacks %s for %s",
			              key.text, purpose);
		}
	}
}

TEST(every_upgrade_and_hull_is_in_the_manual_and_the_completion)
{
	for (int upgrade = UPGRADE_NONE + 1; upgrade < UPGRADE_COUNT; upgrade++) {
		assert_mentioned(upgrade_name(upgrade));
		assert_completed(upgrade_name(upgrade));
	}
	for (int hull = 0; hull < HULL_COUNT; hull++) {
		assert_mentioned(hull_name(hull));
		assert_completed(hull_name(hull));
	}
}

TEST(every_sector_unit_and_shot_is_in_the_manual)
{
	for (int sector = SECTOR_SHALLOWS + 1; sector < SECTOR_COUNT; sector++)
		assert_mentioned(sector_name(sector));
	for (int kind = UNIT_NONE + 1; kind < UNIT_KIND_COUNT; kind++)
		ASSERT_CONTAINS(manual(PAGE_PLAYER), unit_kind_name(kind));
	for (int kind = SHOT_NONE + 1; kind < SHOT_KIND_COUNT; kind++)
		ASSERT_CONTAINS(manual(PAGE_PLAYER), shot_kind_name(kind));
}

TEST(every_field_of_a_simulation_and_a_recording_is_under_output)
{
	const struct outcome *fields = scratch_run(
		"{ starshrike --simulate 1 --pilot idle --record game.ssr;"
		"  starshrike --replay game.ssr --info;"
		"  starshrike --simulate 1 --pilot idle --mode crew;"
		"  starshrike --simulate 1 --pilot idle --mode rivals;"
		"} | tr '{,' '\\n\\n' | sed -n 's/^\"\\([a-z_]*\\)\":.*/\\1/p' | sort -u");
	const char *output = strstr(manual(PAGE_PLAYER), ".Sh OUTPUT");
	char name[32];
	int count = 0;

	ck_assert_str_eq(fields->err, "");
	ck_assert_ptr_nonnull(output);
	for (const char *line = fields->out; sscanf(line, "%31s", name) == 1;
	     line = strchr(line, '\n') + 1, count++)
		ck_assert_msg(has_word_before(output, strstr(output, "\n.Sh "), name),
		              "the manual lacks the field %s", name);
	ck_assert_int_gt(count, 30);
}
