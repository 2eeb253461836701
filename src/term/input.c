#include "term/input.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "term/signals.h"
#include "term/tty.h"

#define JUMP_EVERY MSEC(250)
#define RESYNC_EVERY MSEC(5000)
/* Under a flood of input, the game still gets its turn this often. */
#define READING_TURN MSEC(15)

/* Replies can be lost, as when a terminal is reset. A key shows that the link lives, so ask a
 * question of another kind: if its answer comes first, the others never will. */
static void resync(struct terminal *terminal, usec now)
{
	if (!pacer_stalled(&terminal->pacer, now) || now - terminal->last_jump < JUMP_EVERY)
		return;
	terminal->may_jump_queue = true;
	terminal->last_jump = now;
	if (terminal->resync_asked == 0 || now - terminal->resync_asked > RESYNC_EVERY) {
		tty_add_fence(&terminal->output);
		terminal->resync_asked = now;
	}
}

static void take_key(struct terminal *terminal, struct key key, usec now)
{
	resync(terminal, now);
	if (key.motion != KEY_RELEASED && tty_signal_for(key.code))
		signals_end(tty_signal_for(key.code), tcgetpgrp(STDIN_FILENO) == getpgrp());
	else if (key.motion != KEY_RELEASED && key.code == K_CONTROL('z'))
		terminal->suspend_asked = signals_heeded(SIGTSTP);
	else if (!signals_ending())
		terminal->listener(terminal->context, TERMINAL_KEY, key);
}

static void take_cursor_report(struct terminal *terminal, const struct input *input, usec now)
{
	terminal->resync_asked = 0;
	if (window_take_report(&terminal->window, (struct size){input->column, input->row})) {
		terminal->size_reported = true;
		return;
	}
	pacer_confirmed(&terminal->pacer, now);
	if (terminal->pacer.answers)
		tty_expect_replies(NEVER, terminal->pacer.round_trip);
}

static void take_input(struct terminal *terminal, const struct input *input, usec now)
{
	switch (input->kind) {
	case INPUT_KEY:
		take_key(terminal, input->key, now);
		break;
	case INPUT_FOCUS_LOST:
		terminal->listener(terminal->context, TERMINAL_FOCUS_LOST, (struct key){0});
		break;
	case INPUT_CURSOR_REPORT:
		take_cursor_report(terminal, input, now);
		break;
	case INPUT_ATTRIBUTES:
		tty_fence_answered();
		if (terminal->resync_asked != 0) {
			pacer_forget(&terminal->pacer);
			terminal->window.asked = false;
		}
		terminal->resync_asked = 0;
		break;
	case INPUT_KITTY_KEYBOARD:
		if (tty_kitty_pushed())
			terminal->decoder.kitty = keycode_has_releases(input->flags);
		else if (terminal->options.kitty_keyboard)
			tty_push_kitty(&terminal->output);
		break;
	}
}

/* Returns whether there may be more. */
static bool read_input(struct terminal *terminal)
{
	unsigned char chunk[4096];
	const ssize_t got = read(STDIN_FILENO, chunk, sizeof chunk);
	const usec now = clock_now();

	if (got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN))
		terminal->gone = true;
	for (ssize_t i = 0; i < got; i++) {
		struct input inputs[DECODER_MOST_INPUTS];
		const int count = decoder_feed(&terminal->decoder, chunk[i], now, inputs);

		for (int nth = 0; nth < count; nth++)
			take_input(terminal, &inputs[nth], now);
	}
	return got > (ssize_t)sizeof chunk / 16;
}

void input_read(struct terminal *terminal)
{
	const usec turn_ends = clock_now() + READING_TURN;
	struct pollfd more = {.fd = STDIN_FILENO, .events = POLLIN};

	while (read_input(terminal) && clock_now() < turn_ends && poll(&more, 1, 0) > 0)
		continue;
}

void input_expire(struct terminal *terminal, usec now)
{
	struct input input;

	if (decoder_expire(&terminal->decoder, now, &input))
		take_input(terminal, &input, now);
}
