#include "term/pacer.h"

#include <string.h>

enum {
	PACKET_OVERHEAD = 40, /* bytes that SSH adds to a write */
	DOUBTED_CONFIRMATIONS = 8,
	MEMORY = 8,             /* frames, in the decaying sums */
	HEADROOM_PERCENT = 103, /* of a frame's expected time, so that errors drain away */
};

#define FULL_RATE_INTERVAL (MSEC(1000) / 30)
/* A frame that is on the wire for less than this leaves the link idle most of the time. */
#define BRIEF (FULL_RATE_INTERVAL / 4)
#define QUERY_AT_LEAST_EVERY MSEC(250)
#define SLOW_ROUND_TRIP MSEC(250)
/* With the wait for the next query, this makes about a second. */
#define STALL MSEC(900)
#define LATENESS_ALLOWED MSEC(80)
#define SAME_ROUND_TRIP MSEC(8)
#define PROBE_EVERY MSEC(1000)
/* Keeps a probe out of the next frame's packet, where it would wait for the whole frame. */
#define PROBE_HEAD_START MSEC(5)
#define RESTORE_AFTER MSEC(3000)
#define LONGEST_RESTORE_AFTER MSEC(48000)
/* A detail that is shed again sooner than this was restored in error. */
#define TRIAL_TIME MSEC(10000)
/* So that a hiccup, or one repaint, is not enough to change the detail. */
#define MOST_EXCESS_A_FRAME MSEC(300)
#define MOST_SLACK MSEC(100)

/* The loads, in percent of what the link can carry at the full frame rate, that each detail
 * suits. A burst of action can double the load for a second or two, and costs frames, not detail.
 */
static const struct {
	int64_t lowest, highest;
	usec excess_allowed;
} loads[] = {
	[DETAIL_FULL] = {0, 130, MSEC(500)},   /* down to 23 frames a second */
	[DETAIL_LEAN] = {50, 190, MSEC(1000)}, /* down to 16 */
	[DETAIL_BARE] = {100, 0, NEVER},
};

void pacer_start(struct pacer *pacer, int32_t fps)
{
	*pacer = (struct pacer){.detail = DETAIL_FULL, .restore_after = RESTORE_AFTER};
	pacer_cap(pacer, fps);
}

void pacer_cap(struct pacer *pacer, int32_t fps)
{
	pacer->interval = fps > 0 ? MSEC(1000) / fps : 0;
	pacer->not_before = 0;
}

/* False once the terminal has ignored very many queries. */
static bool can_query(const struct pacer *pacer)
{
	return pacer->count < PACER_WINDOW;
}

bool pacer_wants_probe(const struct pacer *pacer, usec now)
{
	return pacer->answers && pacer->count > 0 && now - pacer->round_trip_checked > PROBE_EVERY;
}

static usec time_for(const struct pacer *pacer, size_t bytes)
{
	if (pacer->recent_bytes == 0)
		return 0;
	return ((int64_t)bytes + PACKET_OVERHEAD) * pacer->recent_wire_time / pacer->recent_bytes;
}

static bool can_go_unconfirmed(const struct pacer *pacer, size_t bytes, usec now)
{
	return bytes > 0 && pacer->recent_bytes > 0 && pacer->detail == DETAIL_FULL &&
	       now - pacer->last_query < QUERY_AT_LEAST_EVERY &&
	       pacer->recent_wire_time / MEMORY < BRIEF && time_for(pacer, bytes) < BRIEF;
}

bool pacer_sent(struct pacer *pacer, size_t bytes, usec now)
{
	if (bytes == 0) {
		pacer->round_trip_checked = now;
		pacer->not_before =
			clock_later(pacer->not_before, pacer->answers ? now + PROBE_HEAD_START : 0);
	} else if (pacer->interval > 0) {
		/* Frames fall on ticks; crediting a late one keeps the average at the cap. */
		pacer->not_before =
			clock_later(pacer->not_before, now - FULL_RATE_INTERVAL) + pacer->interval;
	}
	if (!can_query(pacer) || can_go_unconfirmed(pacer, bytes, now))
		return false;
	const size_t slot = (pacer->oldest + pacer->count++) % PACER_WINDOW;
	pacer->unconfirmed[slot].sent = now;
	pacer->unconfirmed[slot].bytes = bytes;
	pacer->last_query = now;
	return true;
}

/* How long the nth unconfirmed frame should occupy the link. */
static usec wire_time(const struct pacer *pacer, size_t nth)
{
	return time_for(pacer, pacer->unconfirmed[(pacer->oldest + nth) % PACER_WINDOW].bytes);
}

/* Any sample can lower the round trip. Only probes can raise it: frames on a busy link would
 * raise it without end. */
static void learn_round_trip(struct pacer *pacer, usec sample, bool probe, usec now)
{
	if (probe) {
		memmove(pacer->probes + 1, pacer->probes, sizeof pacer->probes - sizeof sample);
		/* It may have queued for as long as its own packet took, by the model's error. */
		pacer->probes[0] = sample - wire_time(pacer, 0);
		usec least = sample;
		for (size_t i = 0; i < PACER_PROBES; i++)
			least = clock_earlier(least, pacer->probes[i]);
		pacer->round_trip = clock_later(pacer->round_trip, least);
	}
	if (!pacer->answers || sample < pacer->round_trip) {
		pacer->round_trip = sample;
		pacer->probes[0] = sample;
	}
	if (sample <= pacer->round_trip + SAME_ROUND_TRIP)
		pacer->round_trip_checked = now;
}

static void change_detail(struct pacer *pacer, int step)
{
	pacer->detail = (enum detail)((int)pacer->detail + step);
	pacer->excess = pacer->slack = pacer->slack_lasted = 0;
}

static void shed_detail(struct pacer *pacer, usec now)
{
	const bool failed = pacer->restored != 0 && now - pacer->restored < TRIAL_TIME;

	pacer->restore_after =
		failed ? clock_earlier(2 * pacer->restore_after, LONGEST_RESTORE_AFTER)
		       : RESTORE_AFTER;
	change_detail(pacer, 1);
}

static void suit_detail(struct pacer *pacer, usec on_the_wire, usec now)
{
	const usec interval = clock_later(pacer->interval, FULL_RATE_INTERVAL);
	const usec over = on_the_wire - interval * loads[pacer->detail].highest / 100;
	const usec under = interval * loads[pacer->detail].lowest / 100 - on_the_wire;

	pacer->excess = clock_later(pacer->excess + clock_earlier(over, MOST_EXCESS_A_FRAME), 0);
	pacer->slack = clock_later(clock_earlier(pacer->slack + under, MOST_SLACK), 0);
	pacer->slack_lasted = pacer->slack > 0 ? pacer->slack_lasted + interval : 0;
	if (pacer->excess > loads[pacer->detail].excess_allowed) {
		shed_detail(pacer, now);
	} else if (pacer->slack_lasted > pacer->restore_after) {
		pacer->restored = now;
		change_detail(pacer, -1);
	}
}

/* When the oldest frame's confirmation would arrive if the frame were empty. */
static usec earliest_confirmation(const struct pacer *pacer)
{
	return clock_later(pacer->unconfirmed[pacer->oldest].sent + pacer->round_trip,
	                   pacer->last_confirmed);
}

void pacer_confirmed(struct pacer *pacer, usec now)
{
	if (pacer->count == 0)
		return;
	/* Shift-F3 looks like a confirmation, so a terminal that has long been silent must insist.
	 */
	if (!pacer->answers && !can_query(pacer) && ++pacer->doubted < DOUBTED_CONFIRMATIONS)
		return;
	const size_t bytes = pacer->unconfirmed[pacer->oldest].bytes;

	learn_round_trip(pacer, now - pacer->unconfirmed[pacer->oldest].sent, bytes == 0, now);
	const usec on_the_wire = clock_later(now - earliest_confirmation(pacer), 0);
	if (bytes > 0) {
		pacer->recent_bytes +=
			(int64_t)bytes + PACKET_OVERHEAD - pacer->recent_bytes / MEMORY;
		pacer->recent_wire_time +=
			clock_earlier(on_the_wire, STALL) - pacer->recent_wire_time / MEMORY;
		suit_detail(pacer, on_the_wire, now);
	}
	pacer->answers = true;
	pacer->last_confirmed = now;
	pacer->oldest = (pacer->oldest + 1) % PACER_WINDOW;
	pacer->count--;
}

void pacer_forget(struct pacer *pacer)
{
	pacer->count = 0;
}

static usec lateness(const struct pacer *pacer, usec now)
{
	return now - earliest_confirmation(pacer) - wire_time(pacer, 0);
}

usec pacer_next_frame(const struct pacer *pacer, usec now)
{
	if (!pacer->answers || pacer->count == 0)
		return pacer->not_before;
	if (!can_query(pacer) || lateness(pacer, now) > LATENESS_ALLOWED + wire_time(pacer, 0) / 4)
		return NEVER;

	usec queue_empty = pacer->last_confirmed - pacer->round_trip;
	for (size_t nth = 0; nth < pacer->count; nth++) {
		const usec sent = pacer->unconfirmed[(pacer->oldest + nth) % PACER_WINDOW].sent;

		queue_empty = clock_later(queue_empty, sent) +
		              wire_time(pacer, nth) * HEADROOM_PERCENT / 100;
		if (nth == 0)
			queue_empty = clock_later(queue_empty, now - pacer->round_trip);
	}
	return clock_later(queue_empty, pacer->not_before);
}

bool pacer_stalled(const struct pacer *pacer, usec now)
{
	return pacer->answers && pacer->count > 0 && lateness(pacer, now) > STALL;
}

bool pacer_slow(const struct pacer *pacer)
{
	return pacer->detail != DETAIL_FULL ||
	       (pacer->answers && pacer->round_trip > SLOW_ROUND_TRIP);
}
