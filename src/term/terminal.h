/* The terminal as the game sees it: events come in, and frames go out when the link can take
 * them. It never sleeps, but says what the caller's poll() should watch. Only the curses painter
 * can block, on a terminal that is not being read, and it gives up. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include <poll.h>

#include "term/decoder.h"
#include "term/display.h"
#include "term/multiplexer.h"
#include "term/pacer.h"
#include "term/window.h"

enum {
	TERMINAL_WATCHES = 3
};

struct terminal_options {
	enum painter painter;
	bool direct_if_slow; /* change to the direct painter when the link proves slow */
	enum colouring colouring;
	bool kitty_keyboard; /* use it if the terminal has it */
	bool can_suspend;
	int32_t fps; /* a cap, or 0 */
};

enum terminal_event {
	TERMINAL_KEY,
	TERMINAL_FOCUS_LOST,
	TERMINAL_RESIZED, /* the canvas has a new size, or is new after a stop */
	TERMINAL_STOPPING,
	TERMINAL_DETACHED, /* the player has left the multiplexer that the game is in */
};

/* `key` has a meaning only for TERMINAL_KEY. */
typedef void terminal_listener(void *context, enum terminal_event event, struct key key);

struct terminal {
	struct terminal_options options;
	terminal_listener *listener;
	void *context;
	const char *name; /* of its description */
	struct window window;
	struct multiplexer multiplexer;
	usec next_look;
	struct canvas canvas;
	struct display display;
	struct decoder decoder;
	struct pacer pacer;
	struct bytes output;  /* not yet accepted by the device */
	usec output_progress; /* when the device last took some, or there was none */
	int signal_pipe;
	bool gone, suspend_asked;
	bool must_mend;
	bool size_reported;  /* and not yet acted on */
	usec held_until;     /* when the latest frame to keep the process waiting let it go, or 0 */
	bool may_jump_queue; /* one frame may go although the link has stalled */
	usec last_jump;
	usec resync_asked; /* when a query went out to find lost replies, or 0 */
	bool stall_seen;
	struct terminfo_traits traits;
};

/* Says why on standard error, if this is no terminal to play on. */
bool terminal_present(void);

/* Takes the terminal over, or says why not. */
bool terminal_open(struct terminal *terminal, struct terminal_options options,
                   terminal_listener *listener, void *context);
/* Takes new options, all but `can_suspend`, and repaints. */
void terminal_change(struct terminal *terminal, struct terminal_options options);
void terminal_close(struct terminal *terminal);

/* Fills in its entries for poll(). Returns the time at which to wake regardless, or NEVER. */
usec terminal_watch(const struct terminal *terminal, struct pollfd watches[TERMINAL_WATCHES]);
/* Call after each poll(), with those entries and whether it failed. Reports events to the listener.
 */
void terminal_attend(struct terminal *terminal, const struct pollfd watches[TERMINAL_WATCHES],
                     bool interrupted);
/* Call before drawing a frame. Now and then it looks for what no signal announces, a new size or a
 * detach, and reports that to the listener. */
void terminal_look(struct terminal *terminal, usec now);
/* Whether the terminal has closed, or a signal has asked the game to end. */
bool terminal_finished(const struct terminal *terminal);
/* Whether the player has been unable to see for about a second. */
bool terminal_stalled(struct terminal *terminal, usec now);

/* The earliest time for terminal_show; NEVER means after some later terminal_attend. */
usec terminal_next_frame(struct terminal *terminal, usec now);
/* Sends the canvas. Returns false if it has to be sent again. */
bool terminal_show(struct terminal *terminal, bool bell, usec now);
/* Makes the next frame check the size, set the modes and paint every cell. */
void terminal_repaint(struct terminal *terminal);

#endif
