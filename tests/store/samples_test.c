/* Files from every release open, whole. */
#include "core/fields.h"
#include "store/fixture.h"
#include "store/settings.h"

static const char *sample(const char *name)
{
	return scratch_read(scratch_source(file_path("tests/samples", "/", name).text).text);
}

/* Every line of the sample must be among what is written now, in order. */
static void assert_nothing_lost(const char *old, const char *written)
{
	for (const char *line = strchr(old, '\n') + 1; *line; line = strchr(line, '\n') + 1) {
		char wanted[1024];

		snprintf(wanted, sizeof wanted, "\n%.*s\n", (int)strcspn(line, "\n"), line);
		if (*line == '#' || *line == '\n' || strncmp(line, "format", strlen("format")) == 0)
			continue;
		written = strstr(written, wanted);
		REQUIRE(written++, "lost:%s", wanted);
	}
}

static void open_sample(const char *name, const struct format *format, void *record)
{
	struct fault fault = {0};

	ck_assert_msg(fixture_parse(format, sample(name), record, &fault) == VERDICT_SOUND,
	              "%s:%d: %s", name, fault.line, fault.cause);
	char *written = fixture_print(format, record);
	assert_nothing_lost(sample(name), written);
	free(written);
}

TEST(a_version_1_save_opens_and_plays_to_its_end)
{
	static struct save save;
	struct autopilot pilot;

	open_sample("save-1", &save_format, &save);
	ck_assert_int_eq(save.game.wave.number, 9);
	ck_assert_int_eq(save.game.setup.difficulty, DIFFICULTY_HARD);
	ck_assert_int_eq(unit_count(&save.game, UNIT_SHRIKE), 2);
	autopilot_start(&pilot, PILOT_RANDOM, 1);
	while (save.game.wave.phase != PHASE_OVER) {
		arena_autoplay(&save.game, &pilot);
		REQUIRE(!fields_inconsistency(&save.game), "it came to have %s",
		        fields_inconsistency(&save.game));
	}
}

TEST(version_1_scores_and_name_open)
{
	static struct scores scores;
	struct name name;

	open_sample("scores-1", &scores_format, &scores);
	ck_assert_int_eq(scores.count, 5);
	ck_assert_int_eq(scores_best(&scores, TABLE_DAILY, 20261225), 5100);
	open_sample("player-1", &name_format, &name);
	ck_assert_str_eq(name.text, "Zoë");
}

TEST(version_1_settings_open)
{
	const struct outcome *outcome = scratch_run(
		"starshrike --config \"$SOURCE/tests/samples/config-1\" --print-config");

	ck_assert_int_eq(outcome->status, 0);
	ASSERT_CONTAINS(sample("config-1"), "\nfps = 12\n");
	assert_nothing_lost(sample("config-1"), outcome->out);
}
