/* Decides when the link can take another frame, from the terminal's confirmations.
 *
 * SSH accepts far more than a slow link can carry, so a write that succeeds says nothing. Instead
 * a frame ends with a query, and the pacer models the link as a fixed round trip behind one
 * queue. Whatever a confirmation took beyond the round trip is time spent on the wire, which gives
 * the cost of a byte. The next frame goes when the queue should be empty, so a key never waits
 * behind old frames, and a long but fast link is not slowed at all.
 *
 * A link that takes a frame in a small part of its time builds no queue, so there only a few frames
 * a second end with a query: enough to notice that it has slowed or stalled.
 *
 * It does no I/O. Confirmations come in the order of the queries. */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/clock.h"
#include "term/canvas.h"

enum {
	PACER_WINDOW = 64,
	PACER_PROBES = 4,
};

struct pacer {
	struct {
		usec sent;
		size_t bytes; /* 0 for a probe */
	} unconfirmed[PACER_WINDOW];
	size_t oldest, count;

	bool answers; /* the terminal has confirmed something */
	int doubted;
	usec last_query, last_confirmed;
	usec round_trip;           /* of an empty link */
	usec round_trip_checked;   /* when a sample last agreed with it, or a probe went out */
	usec probes[PACER_PROBES]; /* the latest probes' round trips, newest first */
	int64_t recent_bytes;      /* decaying sums over the latest frames */
	usec recent_wire_time;

	usec interval; /* between frames under --fps, or 0 */
	usec not_before;
	enum detail detail;
	/* Since the detail changed: the time that frames have taken on the wire beyond what it may,
	 * and short of what the next one up would need. Neither falls below 0. */
	usec excess, slack;
	usec slack_lasted;  /* counted in frames, since a still screen says nothing of play */
	usec restored;      /* when the detail last rose, or 0 */
	usec restore_after; /* of slack; it grows while each rise proves too much */
};

/* `fps` is a cap, or 0 for none. */
void pacer_start(struct pacer *pacer, int32_t fps);
/* Changes the cap, and keeps what has been learnt of the link. */
void pacer_cap(struct pacer *pacer, int32_t fps);

/* Whether the next thing sent should be a query alone, to measure the round trip afresh. */
bool pacer_wants_probe(const struct pacer *pacer, usec now);
/* Records a frame, or for 0 bytes a probe. Returns whether it must end with a query. */
bool pacer_sent(struct pacer *pacer, size_t bytes, usec now);
void pacer_confirmed(struct pacer *pacer, usec now);
/* Gives up on every unconfirmed frame, for when their replies are known to be lost. */
void pacer_forget(struct pacer *pacer);

/* The earliest time for the next frame; NEVER means after the next confirmation. */
usec pacer_next_frame(const struct pacer *pacer, usec now);
/* Whether confirmations have stopped for about a second. */
bool pacer_stalled(const struct pacer *pacer, usec now);
/* Whether the link is too narrow for the whole picture, or long enough to be a handicap. */
bool pacer_slow(const struct pacer *pacer);

#endif
