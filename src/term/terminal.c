#include "term/terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/geometry.h"
#include "base/text.h"
#include "term/input.h"
#include "term/signals.h"
#include "term/tty.h"

#define QUERY_CURSOR "\033[6n"
#define SSH_HINT "over SSH, use ssh -t"

#define FIRST_REPLY_WAIT MSEC(1500)
#define BLOCKED_OUTPUT_STALL MSEC(1000)
#define HELD_UP MSEC(400)
#define LOOK_EVERY MSEC(750)
#define RESYNC_WAIT MSEC(700)

/* A client can claim any size; beyond this the rest of its window stays blank. */
enum {
	WIDEST = 640,
	TALLEST = 256,
};

enum watch {
	WATCH_INPUT,
	WATCH_OUTPUT,
	WATCH_SIGNALS,
};

bool terminal_present(void)
{
	if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
		return true;
	text_complain("standard %s is not a terminal (" SSH_HINT ")",
	              isatty(STDIN_FILENO) ? "output" : "input");
	return false;
}

static void flush(struct terminal *terminal, usec now)
{
	struct bytes *output = &terminal->output;
	const ssize_t written = output->length > 0 ? tty_write(output->data, output->length) : 0;

	if (written < 0 || output->incomplete) {
		terminal->gone = true;
		return;
	}
	bytes_drop_front(output, (size_t)written);
	if (written > 0)
		terminal->output_progress = now;
}

/* Sends a frame of this many bytes, with a query if the pacer wants one. 0 bytes make it a probe.
 */
static void send_paced(struct terminal *terminal, size_t bytes, usec now)
{
	if (pacer_sent(&terminal->pacer, bytes, now) && terminal->traits.ansi)
		bytes_add_text(&terminal->output, QUERY_CURSOR);
	terminal->output_progress = now;
	flush(terminal, now);
}

static void tell(struct terminal *terminal, enum terminal_event event)
{
	terminal->listener(terminal->context, event, (struct key){0});
}

static void fit_to_window(struct terminal *terminal)
{
	const struct size size = terminal->window.size;

	terminal->gone |= !canvas_resize(&terminal->canvas, int_min(size.width, WIDEST),
	                                 int_min(size.height, TALLEST));
	terminal_repaint(terminal);
}

static void refit_if_changed(struct terminal *terminal)
{
	if (!window_measure(&terminal->window))
		return;
	fit_to_window(terminal);
	tell(terminal, TERMINAL_RESIZED);
}

static bool enter(struct terminal *terminal)
{
	terminal->output.length = 0;
	if (!tty_enter(&terminal->traits, &terminal->output))
		return false;

	const usec now = clock_now();
	terminal->decoder = (struct decoder){0};
	pacer_start(&terminal->pacer, terminal->options.fps);
	tty_expect_replies(now + FIRST_REPLY_WAIT, 0);
	if (terminal->options.kitty_keyboard)
		tty_ask_kitty(&terminal->output);
	send_paced(terminal, 0, now);
	terminal->window.asked = false;
	window_measure(&terminal->window);
	fit_to_window(terminal);
	return true;
}

static bool start_display(struct terminal *terminal)
{
	if (!display_open(&terminal->display, terminal->name, &terminal->traits,
	                  terminal->options.painter, terminal->options.colouring, STDOUT_FILENO))
		return false;
	terminal->canvas.own_background = !display_paints_sky(&terminal->display);
	return true;
}

static bool open_display(struct terminal *terminal)
{
	terminal->name = terminfo_choose(getenv("TERM"), &terminal->traits);
	if (!terminal->name)
		text_complain("there is no terminfo entry for TERM, nor for xterm or vt100");
	else if (!terminal->traits.addressable)
		text_complain(
			"TERM is '%s', a terminal that cannot move its cursor (set TERM, or " SSH_HINT
			")",
			terminal->name);
	else if (!start_display(terminal))
		text_complain("cannot start the display: %s", strerror(errno));
	else
		return true;
	return false;
}

bool terminal_open(struct terminal *terminal, struct terminal_options options,
                   terminal_listener *listener, void *context)
{
	*terminal = (struct terminal){.options = options, .listener = listener, .context = context};
	terminal->signal_pipe = signals_install(options.can_suspend);
	if (terminal->signal_pipe < 0) {
		text_complain("cannot make a pipe: %s", strerror(errno));
		return false;
	}
	window_start(&terminal->window);
	multiplexer_find(&terminal->multiplexer, "/");
	if (!open_display(terminal))
		return false;
	terminal->gone |= !enter(terminal);
	return true;
}

void terminal_change(struct terminal *terminal, struct terminal_options options)
{
	const struct terminal_options were = terminal->options;

	terminal->options = options;
	pacer_cap(&terminal->pacer, options.fps);
	if (options.colouring != were.colouring || options.painter != were.painter) {
		display_close(&terminal->display);
		terminal->gone |= !start_display(terminal);
	}
	if (options.kitty_keyboard && !were.kitty_keyboard)
		tty_ask_kitty(&terminal->output);
	if (!options.kitty_keyboard) {
		terminal->decoder.kitty = false;
		tty_pop_kitty(&terminal->output);
	}
	flush(terminal, clock_now());
	terminal_repaint(terminal);
}

void terminal_close(struct terminal *terminal)
{
	tty_leave();
	display_close(&terminal->display);
	canvas_free(&terminal->canvas);
	bytes_free(&terminal->output);
}

/* `whom` is 0 for the whole job, as for kill(). */
static void suspend(struct terminal *terminal, pid_t whom)
{
	terminal->suspend_asked = false;
	tell(terminal, TERMINAL_STOPPING);
	tty_leave();
	/* If a shell took the terminal meanwhile, the game has been stopped and continued already.
	 */
	if (!signals_take(SIGCONT))
		signals_obey(whom, SIGTSTP);
	if (!signals_ending())
		terminal->gone |= !enter(terminal);
	signals_take(SIGCONT);
	tell(terminal, TERMINAL_RESIZED);
}

static void take_signals(struct terminal *terminal)
{
	signals_acknowledge();
	if (signals_ending())
		return;
	if (signals_take(SIGTSTP))
		suspend(terminal, getpid());

	/* After a SIGSTOP, which gives no warning. */
	const bool continued = signals_take(SIGCONT);
	if (continued) {
		tty_reassert();
		tell(terminal, TERMINAL_STOPPING);
	}
	if (signals_take(SIGWINCH) || continued) {
		window_measure(&terminal->window);
		fit_to_window(terminal);
		tell(terminal, TERMINAL_RESIZED);
	}
}

usec terminal_watch(const struct terminal *terminal, struct pollfd watches[TERMINAL_WATCHES])
{
	watches[WATCH_INPUT] = (struct pollfd){.fd = STDIN_FILENO, .events = POLLIN};
	watches[WATCH_OUTPUT] = (struct pollfd){
		.fd = terminal->output.length > 0 ? STDOUT_FILENO : -1, .events = POLLOUT};
	watches[WATCH_SIGNALS] = (struct pollfd){.fd = terminal->signal_pipe, .events = POLLIN};
	return decoder_deadline(&terminal->decoder);
}

void terminal_attend(struct terminal *terminal, const struct pollfd watches[TERMINAL_WATCHES],
                     bool interrupted)
{
	if ((watches[WATCH_INPUT].revents | watches[WATCH_OUTPUT].revents) &
	    (POLLHUP | POLLERR | POLLNVAL)) {
		terminal->gone = true;
		return;
	}
	if (watches[WATCH_INPUT].revents)
		input_read(terminal);
	else if (!interrupted)
		input_expire(terminal, clock_now());
	if (terminal->size_reported) {
		refit_if_changed(terminal);
		terminal->size_reported = terminal->window.must_ask = false;
	}
	flush(terminal, clock_now());
	if (interrupted || watches[WATCH_SIGNALS].revents)
		take_signals(terminal);
	if (terminal->suspend_asked && !terminal_finished(terminal))
		suspend(terminal, 0);
}

void terminal_look(struct terminal *terminal, usec now)
{
	if (now < terminal->next_look)
		return;
	refit_if_changed(terminal);
	if (multiplexer_dropped(&terminal->multiplexer))
		tell(terminal, TERMINAL_DETACHED);
	terminal->next_look = now + LOOK_EVERY;
}

bool terminal_finished(const struct terminal *terminal)
{
	return terminal->gone || signals_ending();
}

bool terminal_stalled(struct terminal *terminal, usec now)
{
	const bool blocked = terminal->output.length > 0 &&
	                     now - terminal->output_progress > BLOCKED_OUTPUT_STALL;
	const bool held_up = terminal->held_until != 0 && now - terminal->held_until < HELD_UP;
	const bool stalled = blocked || held_up || pacer_stalled(&terminal->pacer, now);

	/* The key that resumes a stalled game must be given the time to find the link again. */
	if (terminal->stall_seen && now - terminal->resync_asked < RESYNC_WAIT)
		return false;
	/* So that the news of the pause is the first thing seen when the link comes back. */
	terminal->may_jump_queue |= stalled && !terminal->stall_seen;
	terminal->stall_seen = stalled;
	return stalled;
}

usec terminal_next_frame(struct terminal *terminal, usec now)
{
	struct pacer *pacer = &terminal->pacer;

	if (terminal->output.length > 0)
		return NEVER;
	if (terminal->may_jump_queue)
		return now;
	if (pacer_next_frame(pacer, now) <= now && pacer_wants_probe(pacer, now))
		send_paced(terminal, 0, now);
	return terminal->output.length > 0 ? NEVER : pacer_next_frame(pacer, now);
}

/* Returns as display_paint does. */
static long paint(struct terminal *terminal, usec now)
{
	struct display *display = &terminal->display;

	if (terminal->options.direct_if_slow && terminal->pacer.detail != DETAIL_FULL)
		display_go_direct(display);
	/* A shift would push cells into the part of the window that stays blank. */
	if (terminal->window.size.width > WIDEST)
		terminal->canvas.scrolling.x = 0;

	const long bytes = display_paint(display, &terminal->canvas, &terminal->output);
	if (display->painter == PAINTER_CURSES && clock_now() - now > HELD_UP)
		terminal->held_until = clock_now();
	if (terminal->options.direct_if_slow && bytes < 0)
		display_go_direct(display);
	return bytes;
}

bool terminal_show(struct terminal *terminal, bool bell, usec now)
{
	/* Curses writes for itself, so it must wait until the device has taken this. */
	if (terminal->must_mend) {
		terminal->must_mend = false;
		terminal->output_progress = now;
		tty_mend(&terminal->output);
		flush(terminal, now);
		if (terminal->output.length > 0)
			return false;
	}

	const bool asking =
		terminal->window.must_ask && terminal->traits.ansi && !terminal->may_jump_queue;
	/* The question must put the cursor back where the painter left it. */
	if (asking && !canvas_has_cursor(&terminal->canvas))
		terminal->canvas.cursor = (struct cursor){.placed = true};

	const long painted = paint(terminal, now);
	if (painted < 0) {
		terminal_repaint(terminal);
		return false;
	}
	if (asking)
		window_ask(&terminal->window, &terminal->output, terminal->canvas.cursor,
		           terminal->pacer.count);
	if (bell)
		bytes_add_text(&terminal->output, "\a");
	if (painted == 0 && terminal->output.length == 0 && !terminal->output.incomplete)
		return true;
	/* With no query: the terminal has enough to answer already. */
	if (terminal->may_jump_queue) {
		terminal->output_progress = now;
		flush(terminal, now);
	} else {
		send_paced(terminal, (size_t)painted + bell, now);
	}
	terminal->may_jump_queue = false;
	return true;
}

void terminal_repaint(struct terminal *terminal)
{
	terminal->must_mend = terminal->display.afresh = true;
	terminal->next_look = 0;
}
