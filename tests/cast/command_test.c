/* Exports by the real binary. */
#include "cast/footage.h"

#include "rig/rig.h"

#define EXPORT "starshrike --replay " RECORDING " --cast "
/* Progress counts the ticks before the start too, and they are quick. */
#define END_OF_A_LONG_ONE " --from 4:59"
#define PATIENCE MSEC(30000)

static struct rig rig;

static void run_on_a_terminal(const char *command)
{
	rig_start(&rig, command, (struct rig_options){0});
	ck_assert(rig_await_exit(&rig, PATIENCE));
	ck_assert_int_eq(rig.status, 0);
}

TEST(the_options_choose_the_size_and_the_span_with_no_terminal)
{
	footage_record("Ada", 1, SECONDS(5));
	ck_assert(footage_export(CAST, (struct cast_options){100, 30, .from = 1, .to = 3}));

	const struct outcome *outcome =
		scratch_run("env -u TERM " EXPORT "- --size 100x30 --from 1 --to 0:03 >piped");
	ck_assert_int_eq(outcome->status, 0);
	ck_assert_str_eq(outcome->err, "");
	ck_assert_int_eq(scratch_run("cmp piped " CAST)->status, 0);
	ASSERT_CONTAINS(scratch_run("tail -n 1 piped")->out, "[2.000,\"o\",");
}

TEST(a_failure_gives_status_1_and_no_cast)
{
	static const char *const commands[] = {
		EXPORT "missing/cast",
		EXPORT CAST " --from 9",
		"echo words >foreign; starshrike --replay foreign --cast " CAST,
	};

	footage_record("Ada", 1, 1);
	for (size_t i = 0; i < COUNT_OF(commands); i++) {
		const struct outcome *outcome = scratch_run(commands[i]);

		ck_assert_int_eq(outcome->status, 1);
		ASSERT_CONTAINS(outcome->err, "starshrike: ");
		ck_assert(!scratch_exists(CAST));
	}
}

TEST(a_game_that_ends_says_so_in_the_last_frame)
{
	static struct footage_event event;
	struct emulator terminal;
	struct bytes replies = {0};

	ck_assert_int_eq(scratch_run("starshrike --simulate 1 --seed 1 --wave 30 --pilot novice "
	                             "--record " RECORDING " && " EXPORT CAST)
	                         ->status,
	                 0);
	emulator_start(&terminal, 80, 24);

	FILE *cast = footage_open(CAST);
	while (footage_next(cast, &event))
		if (event.kind == 'o')
			emulator_feed(&terminal, event.text, strlen(event.text), &replies);
	ASSERT_CONTAINS(emulator_text(&terminal), "GAME OVER");
	fclose(cast);
	emulator_free(&terminal);
}

TEST(progress_keeps_to_one_line_of_a_terminal_and_out_of_the_cast)
{
	footage_record("Ada", 1, SECONDS(5 * 60));
	run_on_a_terminal(EXPORT CAST END_OF_A_LONG_ONE);
	ck_assert_int_eq(rig_count(&rig, 0, "\rstarshrike: exporting, "), 100);
	ck_assert_int_eq(rig_count(&rig, 0, "\n"), 1);
	rig_free(&rig);

	run_on_a_terminal(EXPORT "-" END_OF_A_LONG_ONE " | cat >piped && " EXPORT
	                         "-" END_OF_A_LONG_ONE " >merged 2>&1");
	ck_assert_uint_eq(rig.transcript.length, 0);
	ck_assert_int_eq(scratch_run("cmp piped " CAST " && cmp merged " CAST)->status, 0);
	rig_free(&rig);
}
