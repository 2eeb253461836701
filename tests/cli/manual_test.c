/* The manual page and the completion script, against the game's own tables. */
#include <stdlib.h>

#include "cli/options.h"
#include "cli/specs.h"
#include "rig/scratch.h"
#include "test.h"

static const char *manual(void)
{
	return scratch_read(scratch_source("man/starshrike.6").text);
}

static bool has_word(const char *start, const char *end, const char *word)
{
	for (const char *at = start; (at = strstr(at, word)) && at < end; at++)
		if (strchr(" \t\n'", at[-1]) && strchr(" \n'", at[strlen(word)]))
			return true;
	return false;
}

TEST(every_option_is_in_the_manual_and_the_completion)
{
	const char *page = manual();
	const char *completion = scratch_read(scratch_source("src/cli/completion/starshrike").text);

	for (size_t nth = 0; nth < OPTION_COUNT; nth++) {
		ck_assert_msg(has_word(page + 1, strchr(page, '\0'),
		                       file_path(".It Fl -", specs[nth].name, "").text),
		              "the manual lacks --%s", specs[nth].name);
		ck_assert_msg(has_word(completion + 1, strchr(completion, '\0'),
		                       file_path("--", specs[nth].name, "").text),
		              "the completion lacks --%s", specs[nth].name);
	}
}

TEST(every_admin_command_is_in_the_manual_and_the_completion)
{
	const char *page = manual();
	const char *completion = scratch_read(scratch_source("src/cli/completion/starshrike").text);
	char *help = NULL;
	size_t length = 0;
	FILE *out = open_memstream(&help, &length);
	char name[32];
	int count = 0;

	admin_print_help(out);
	fclose(out);
	for (const char *line = help; sscanf(line, "%31s", name) == 1;
	     line = strchr(line, '\n') + 1, count++) {
		ck_assert_msg(
			has_word(page + 1, strchr(page, '\0'), file_path(".It Cm ", name, "").text),
			"the manual lacks %s", name);
		ck_assert_msg(has_word(completion + 1, strchr(completion, '\0'), name),
		              "the completion lacks %s", name);
	}
	ck_assert_int_gt(count, 10);
	free(help);
}

TEST(every_upgrade_hull_and_sector_is_in_the_manual_and_those_for_options_in_the_completion)
{
	const char *page = manual();
	const char *completion = scratch_read(scratch_source("src/cli/completion/starshrike").text);
	const struct {
		kind_namer *name_of;
		int32_t first, count;
		const char *markup;
	} lists[] = {{upgrade_name, UPGRADE_NONE + 1, UPGRADE_COUNT, ".Cm "},
	             {hull_name, 0, HULL_COUNT, ".It "},
	             {sector_name, SECTOR_SHALLOWS + 1, SECTOR_COUNT, ".It "}};

	for (size_t i = 0; i < COUNT_OF(lists); i++) {
		for (int32_t member = lists[i].first; member < lists[i].count; member++) {
			const char *name = lists[i].name_of(member);

			ck_assert_msg(has_word(page + 1, strchr(page, '\0'),
			                       file_path(lists[i].markup, name, "").text),
			              "the manual lacks %s", name);
			ck_assert_msg(
				lists[i].name_of == sector_name ||
					has_word(completion + 1, strchr(completion, '\0'), name),
				"the completion lacks %s", name);
		}
	}
}

TEST(every_default_key_is_in_the_manual_beside_its_setting)
{
	const char *page = manual();
	struct bindings bindings;

	bindings_default(&bindings);
	for (int action = 0; action < ACTION_COUNT; action++) {
		const char *row =
			strstr(page, file_path("Cm ", bindings_setting(action), " Ta").text);

		ck_assert_msg(row, "the manual lacks %s", bindings_setting(action));
		for (int i = 0; i < bindings.of[action].count; i++) {
			const uint32_t code = bindings.of[action].keys[i];
			const struct key_label name =
				code == '?' ? (struct key_label){"\\&?"} : key_label(code);

			ck_assert_msg(has_word(row, strchr(row, '\n'), name.text),
			              "the manual lacks %s for %s", name.text,
			              bindings_setting(action));
		}
	}
}

TEST(every_setting_unit_and_shot_is_in_the_manual)
{
	const struct outcome *names =
		scratch_run("starshrike --print-config | sed -n '/^key-/d; s/ = .*//p'");
	char list[512];
	char *rest;

	snprintf(list, sizeof list, "%.500s", names->out);
	const char *page = manual();
	ASSERT_CONTAINS(list, "difficulty");
	for (const char *name = strtok_r(list, "\n", &rest); name;
	     name = strtok_r(NULL, "\n", &rest))
		ck_assert_msg(strstr(page, file_path(".It Cm ", name, "").text),
		              "the manual lacks %s", name);
	for (int kind = UNIT_NONE + 1; kind < UNIT_KIND_COUNT; kind++)
		ck_assert_msg(strstr(page, unit_kind_name(kind)), "the manual lacks the %s",
		              unit_kind_name(kind));
	for (int kind = SHOT_NONE + 1; kind < SHOT_KIND_COUNT; kind++)
		ck_assert_msg(strstr(page, shot_kind_name(kind)), "the manual lacks the %s",
		              shot_kind_name(kind));
}
