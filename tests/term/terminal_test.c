/* The terminal in this process, on the rig's pty. */
#include <unistd.h>

#include "term/terminal.h"
#include "trials/trial.h"

static struct terminal terminal;

static void ignore(void *context, enum terminal_event event, struct key key)
{
	(void)context, (void)event, (void)key;
}

/* Returns the colour in which the terminal shows a word in green. */
static int show(struct rig *rig, const char *word)
{
	canvas_text(&terminal.canvas, 0, 0, word, INK_GREEN);
	ck_assert(terminal_show(&terminal, false, clock_now()));
	AWAIT(rig, word);
	return emulator_colour(emulator_cell(&rig->emulator, 0, 0).fg);
}

TEST_EACH(colour_and_the_frame_rate_can_change_in_play, 2)
{
	struct rig *rig = trial_start("read line", (struct rig_options){.mute = true});
	const struct terminal_options first = {.painter = (enum painter)nth,
	                                       .colouring = COLOURING_INKS};
	const struct terminal_options second = {.painter = (enum painter)nth, .fps = 1};

	dup2(rig->slave, STDIN_FILENO);
	dup2(rig->slave, STDOUT_FILENO);
	ck_assert(terminal_open(&terminal, first, ignore, NULL));
	ck_assert_int_eq(show(rig, "one"), 34);

	const usec before = clock_now();
	terminal_change(&terminal, second);
	ck_assert_int_eq(show(rig, "two"), -1);
	ck_assert_int_gt(terminal_next_frame(&terminal, before), before + MSEC(900));

	terminal_change(&terminal, first);
	ck_assert_int_eq(show(rig, "three"), 34);
	ck_assert_int_le(terminal_next_frame(&terminal, before), before);
	rig_hang_up(rig);
	terminal_close(&terminal);
}
