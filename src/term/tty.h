/* The terminal device: taking it over, and giving it back as it was. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include <sys/types.h>

#include "base/bytes.h"
#include "base/clock.h"
#include "term/terminfo.h"

/* Sets the line discipline, and adds the sequences that set every mode. Returns false if a signal
 * came first. */
bool tty_enter(const struct terminfo_traits *traits, struct bytes *output);
/* Sets the line discipline again, in case a shell changed it while the game was stopped. */
void tty_reassert(void);
/* Adds a query that only a terminal with some of the kitty keyboard protocol answers. */
void tty_ask_kitty(struct bytes *output);
/* Adds what turns all of that protocol on, and then asks how much of it took. */
void tty_push_kitty(struct bytes *output);
bool tty_kitty_pushed(void);
void tty_pop_kitty(struct bytes *output);
/* Adds what sets the modes again, whatever has been sent to the terminal since. */
void tty_mend(struct bytes *output);
/* The signal that the line discipline would have sent for this key to end a program, or 0. */
int tty_signal_for(uint32_t code);
/* Tells tty_leave that replies may be on their way for this long yet. NEVER: the terminal is known
 * to answer. */
void tty_expect_replies(usec until, usec round_trip);
/* Adds a query for the terminal's attributes. Replies come in order, so its reply shows that all
 * earlier ones have come or never will. */
void tty_add_fence(struct bytes *output);
void tty_fence_answered(void);

/* Undoes all of that, and swallows replies and key releases that are still on their way. Takes at
 * most a round trip and a second, is safe in a signal handler, and does nothing a second time. */
void tty_leave(void);

/* Never blocks. Returns the bytes written, or -1 if the terminal has gone. */
ssize_t tty_write(const char *data, size_t length);

#endif
