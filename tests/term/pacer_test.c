/* The pacer against a model link, in simulated time. */
#include "term/pacer.h"
#include "test.h"

static size_t frame_bytes[] = {[DETAIL_FULL] = 420, [DETAIL_LEAN] = 170, [DETAIL_BARE] = 80};

static struct pacer pacer;
static usec now = MSEC(1000);
static usec wire_free, replies[4096];
static size_t sent, answered;

struct phase {
	int bytes_per_second; /* 0: nothing is answered */
	usec round_trip;
	int frames, queries;
	int at_detail[DETAIL_BARE + 1]; /* frames */
	usec worst_wait;                /* of a frame behind others */
};

static void transmit(struct phase *phase, size_t bytes)
{
	const bool queried = pacer_sent(&pacer, bytes, now);

	if (phase->bytes_per_second > 0) {
		phase->worst_wait = clock_later(phase->worst_wait, wire_free - now);
		wire_free = clock_later(wire_free, now) +
		            (usec)(bytes + 40) * MSEC(1000) / phase->bytes_per_second;
		if (queried)
			replies[sent++ % COUNT_OF(replies)] = wire_free + phase->round_trip;
	}
	phase->queries += queried;
	phase->frames += bytes > 0;
}

static struct phase play(int seconds, int bytes_per_second, usec round_trip)
{
	struct phase phase = {.bytes_per_second = bytes_per_second, .round_trip = round_trip};
	bool new_frame = false;

	if (sent == 0)
		transmit(&phase, 0);
	for (int millisecond = 0; millisecond < seconds * 1000; millisecond++, now += MSEC(1)) {
		for (; answered < sent && replies[answered % COUNT_OF(replies)] <= now; answered++)
			pacer_confirmed(&pacer, now);
		new_frame |= millisecond * 30 % 1000 < 30;
		if (new_frame && pacer_next_frame(&pacer, now) <= now &&
		    pacer_wants_probe(&pacer, now))
			transmit(&phase, 0);
		if (new_frame && pacer_next_frame(&pacer, now) <= now) {
			transmit(&phase, frame_bytes[pacer.detail]);
			phase.at_detail[pacer.detail]++;
			new_frame = false;
		}
	}
	return phase;
}

TEST(a_fast_link_with_a_long_round_trip_gets_every_frame_in_full)
{
	pacer_start(&pacer, 0);
	ck_assert_int_ge(play(10, 10000000, MSEC(300)).frames, 298);
	ck_assert_int_eq(pacer.detail, DETAIL_FULL);
}

TEST(a_fast_link_confirms_a_few_frames_a_second_and_a_slow_one_all)
{
	pacer_start(&pacer, 0);
	play(1, 1000000, MSEC(20));
	ASSERT_NEAR(play(10, 1000000, MSEC(20)).queries, 40, 5);
	play(1, 16000, MSEC(20));
	const struct phase slow = play(10, 16000, MSEC(20));
	ck_assert_int_ge(slow.frames, 298);
	ck_assert_int_ge(slow.queries, slow.frames);
}

TEST(on_a_slow_link_detail_goes_before_frames_and_no_queue_builds_in_ten_minutes)
{
	pacer_start(&pacer, 0);
	play(5, 7000, MSEC(150));
	const struct phase phase = play(600, 7000, MSEC(150));
	ck_assert_int_eq(pacer.detail, DETAIL_LEAN);
	ck_assert_int_ge(phase.frames, 600 * 28);
	ck_assert_int_lt(phase.worst_wait, MSEC(40));
}

/* SSH's packets and its client's chaff leave about this much of 56 kbit/s. */
TEST(colour_outlasts_bursts_of_action_on_a_link_that_barely_carries_it)
{
	pacer_start(&pacer, 0);
	for (int burst = 0; burst < 20; burst++) {
		frame_bytes[DETAIL_LEAN] = 170;
		ck_assert_int_eq(play(5, 5500, MSEC(150)).at_detail[DETAIL_BARE], 0);
		frame_bytes[DETAIL_LEAN] = 400;
		ck_assert_int_eq(play(1, 5500, MSEC(150)).at_detail[DETAIL_BARE], 0);
	}
}

TEST(colour_comes_back_on_such_a_link_after_a_bad_patch)
{
	pacer_start(&pacer, 0);
	play(10, 1200, MSEC(150));
	ck_assert_int_eq(pacer.detail, DETAIL_BARE);
	play(6, 5000, MSEC(150));
	ck_assert_int_eq(pacer.detail, DETAIL_LEAN);
}

TEST(a_detail_that_proves_too_much_is_tried_less_and_less_often)
{
	frame_bytes[DETAIL_FULL] = 1000;
	pacer_start(&pacer, 0);
	play(120, 14000, MSEC(150));

	const struct phase phase = play(300, 14000, MSEC(150));
	ck_assert_int_gt(phase.at_detail[DETAIL_FULL], 0);
	ck_assert_int_lt(phase.at_detail[DETAIL_FULL], phase.frames / 30);
}

TEST(the_slowest_link_is_kept_busy_but_not_behind)
{
	pacer_start(&pacer, 0);
	play(10, 1200, MSEC(150));
	const struct phase phase = play(600, 1200, MSEC(150));
	ck_assert_int_eq(pacer.detail, DETAIL_BARE);
	ck_assert_int_ge(phase.frames, 600 * 8);
	ck_assert_int_lt(phase.worst_wait, MSEC(100));
}

TEST(it_follows_a_link_that_slows_and_recovers)
{
	pacer_start(&pacer, 0);
	play(5, 1000000, MSEC(50));
	play(5, 1200, MSEC(50));
	ck_assert_int_lt(play(5, 1200, MSEC(50)).worst_wait, MSEC(100));
	play(10, 1000000, MSEC(50));
	ck_assert_int_eq(pacer.detail, DETAIL_FULL);
	ck_assert_int_ge(play(2, 1000000, MSEC(50)).frames, 59);
}

TEST(a_round_trip_that_grows_is_not_mistaken_for_a_slow_link_for_long)
{
	pacer_start(&pacer, 0);
	play(5, 1000000, MSEC(20));
	play(25, 1000000, MSEC(400));
	ck_assert_int_ge(play(2, 1000000, MSEC(400)).frames, 59);
	ck_assert_int_eq(pacer.detail, DETAIL_FULL);
}

/* Each starts the silence at another point between two queries. */
TEST_EACH(silence_is_a_stall_after_about_a_second, 4)
{
	pacer_start(&pacer, 0);
	play(2 + nth, 1000000, MSEC(150));
	ck_assert_int_le(play(1, 0, 0).frames, 15);
	ck_assert(!pacer_stalled(&pacer, now - MSEC(100)));
	ck_assert(pacer_stalled(&pacer, now + MSEC(350)));
	pacer_forget(&pacer);
	ck_assert(pacer_next_frame(&pacer, now) <= now);
}

TEST(a_terminal_that_never_answers_gets_every_frame_and_never_stalls)
{
	pacer_start(&pacer, 0);
	ck_assert_int_eq(play(10, 0, 0).frames, 300);
	ck_assert(!pacer_stalled(&pacer, now));
	ck_assert_msg(!pacer_sent(&pacer, 1, now), "it still asks");
	pacer_confirmed(&pacer, now); /* Shift-F3 */
	ck_assert_int_eq(play(3, 0, 0).frames, 90);
}

TEST_EACH(a_cap_on_the_frame_rate_holds, 4)
{
	const int caps[] = {5, 12, 20, 30};

	pacer_start(&pacer, caps[nth]);
	ASSERT_NEAR(play(10, 1000000, MSEC(10)).frames, 10 * caps[nth], 2);
}
