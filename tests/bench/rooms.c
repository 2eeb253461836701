/* Full rooms: how soon a key shows, what one bad link costs the rest, and how much of the machine a
 * room takes.
 *
 * Each player is the real binary on a host, scripted to fly in a square with auto-fire on, and the
 * round is recorded. Their emulators share the servers' cores. Key to screen is from a call for
 * help to its showing over the ship, less the round trip; one that never shows counts as
 * LONGEST_ANSWER, or nearly. The stalled player's terminal is neither read nor answered. A room's
 * ticks are read from the round's clock on one of its screens. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "bench/bench.h"
#include "draw/text/words.h"
#include "rig/room_list.h"
#include "rig/scratch.h"

#define FOLDER "arcade"
#define SPAN MSEC(20000)
#define SETTLING MSEC(4000) /* longer than the countdown */
#define TURN_EVERY MSEC(700)
#define ROUND_TRIP MSEC(50)
#define LONGEST_ANSWER MSEC(500)
#define CLOCK_LABEL "TIME "

enum {
	ROOMS = 12,
	KEY_SAMPLES = 41,
	SLOW = 0,
	STALLED = 1,
	SLOW_BITS_PER_SECOND = 9600,
};

static struct rig rigs[ROOMS * MAX_PLAYERS];
static size_t players;

static void send_all_home(void)
{
	room_list_end_all(FOLDER);
	for (; players > 0; players--)
		rig_free(&rigs[players - 1]);
}

/* Until there are so many, and one after another, so that each eight in turn fill a room. */
static void gather(const char *mode, size_t count, struct link link)
{
	char command[160];

	if (players == 0)
		scratch_enter();
	while (players < count) {
		struct rig *rig = &rigs[players++];

		text_format(command, sizeof command,
		            "exec starshrike --host " FOLDER
		            " --max-players %zu --max-rooms %d --player p%zu --arena --mode %s",
		            COUNT_OF(rigs), ROOMS, players, mode);
		rig_start(rig, command, (struct rig_options){.link = link});
		for (const usec deadline = clock_now() + BENCH_PATIENCE;
		     !strstr(rig_screen(rig), "YOU") && clock_now() < deadline;)
			rig_pump(rigs, players, deadline);
		bench_await(rig, "YOU");
		rig_type(rig, "f");
	}
}

/* Everyone flies in a square, each turning at a moment of their own. */
static void fly_a_moment(usec deadline)
{
	static const char *const turns[] = {"\033[C", "\033[B", "\033[D", "\033[A"};
	static usec due;
	static size_t count;

	for (due = clock_later(due, clock_now() - TURN_EVERY); due <= clock_now(); count++) {
		const size_t player = count % players;

		rig_type(&rigs[player], turns[(count / players + player) % COUNT_OF(turns)]);
		due += TURN_EVERY / (usec)players;
	}
	rig_pump(rigs, players, clock_earlier(deadline, due));
}

static void fly_for(usec span)
{
	for (const usec deadline = clock_now() + span; clock_now() < deadline;)
		fly_a_moment(deadline);
}

/* A turn is drawn before the room has answered, and a call only once it has. */
static double time_a_call(struct rig *rig)
{
	const struct path call = file_path("YOU: ", words_call(CALL_HELP), "");
	const usec start = clock_now();

	if (strstr(rig_screen(rig), call.text))
		return LONGEST_ANSWER / 1000.0;
	rig_type(rig, "i");
	while (!strstr(rig_screen(rig), call.text) && clock_now() < start + LONGEST_ANSWER)
		fly_a_moment(start + LONGEST_ANSWER);
	return (double)(clock_now() - start - ROUND_TRIP) / 1000;
}

static void measure_keys(void)
{
	struct rng rng = rng_seeded(1, 0);
	struct samples samples = {0};

	gather("rivals", MAX_PLAYERS, (struct link){.round_trip = ROUND_TRIP});
	fly_for(SETTLING);
	for (int i = 0; i < KEY_SAMPLES; i++) {
		/* By a player's next turn, their last call is over. */
		fly_for(MSEC(rng_between(&rng, 350, 450)));
		samples_add(&samples, time_a_call(&rigs[i % MAX_PLAYERS]));
	}
	bench_report("a full room: key to screen beyond the round trip, median",
	             samples_quantile(&samples, 0.5), " ms", BOUND_AT_MOST, 35);
	send_all_home();
}

static void count_frames_afresh(void)
{
	for (size_t i = 0; i < players; i++)
		rigs[i].frames = 0;
}

/* A second, less one for each key, which can bring a frame between two scenes. */
static double fewest_frames_from(size_t first)
{
	int fewest = rigs[first].frames;

	for (size_t i = first; i < players; i++)
		fewest = int_min(fewest, rigs[i].frames);
	return fewest / (SPAN / 1e6) - 1e6 / TURN_EVERY;
}

static void measure_bad_links(void)
{
	gather("rivals", SLOW + 1, (struct link){SLOW_BITS_PER_SECOND, MSEC(150)});
	gather("rivals", MAX_PLAYERS, (struct link){0});
	fly_for(SETTLING);
	rigs[STALLED].stalled = rigs[STALLED].unread = true;
	count_frames_afresh();
	fly_for(SPAN);
	bench_report("one of eight stalled, one at 9,600 bit/s: the rest's frames, slowest",
	             fewest_frames_from(STALLED + 1), "/s", BOUND_AT_LEAST, 29);
	bench_report("one of eight stalled, one at 9,600 bit/s: the slow one's frames",
	             rigs[SLOW].frames / (SPAN / 1e6), "/s", BOUND_NONE, 0);
	send_all_home();
}

static double cpu_seconds_of_room(void)
{
	const pid_t server = room_list_server(FOLDER, room_list_read(FOLDER)->list[0].room);

	return usage_of(server).cpu_seconds + usage_of(usage_child_of(server)).cpu_seconds;
}

static void measure_cpu(const char *mode)
{
	gather(mode, MAX_PLAYERS, (struct link){0});
	fly_for(SETTLING);

	const double before = cpu_seconds_of_room();
	fly_for(SPAN);
	bench_report(file_path("a full room, ", mode, ": CPU of server and worker").text,
	             100 * (cpu_seconds_of_room() - before) / (SPAN / 1e6), "%", BOUND_AT_MOST, 3);
	send_all_home();
}

/* What a round's clock showed, in seconds left, and when it turned to that. */
struct reading {
	long left;
	usec at;
};

struct timing {
	struct reading first, last;
	int frames; /* at the last look */
	int changes;
};

static void read_clock(struct rig *rig, struct timing *timing)
{
	if (rig->frames == timing->frames)
		return;
	timing->frames = rig->frames;

	const char *label = strstr(rig_screen(rig), CLOCK_LABEL);
	char *colon;

	if (!label)
		return;

	const long minutes = strtol(label + strlen(CLOCK_LABEL), &colon, 10);
	const long left = 60 * minutes + strtol(colon + 1, NULL, 10);
	if (left == timing->last.left)
		return;
	timing->last = (struct reading){left, clock_now()};
	/* The first look falls somewhere within a second. */
	if (++timing->changes == 2)
		timing->first = timing->last;
}

/* A clock that has stopped, or is gone from the screen, is taken to have turned at the end. */
static double ticks_a_second(const struct timing *timing)
{
	const usec end = clock_later(timing->last.at, clock_now() - MSEC(1000));

	return timing->changes <= 2 ? 0
	                            : (double)SECONDS(timing->first.left - timing->last.left) /
	                                      ((double)(end - timing->first.at) / 1e6);
}

static bool all_rooms_are_full(void)
{
	const struct rooms *rooms = room_list_read(FOLDER);

	return rooms->count == ROOMS && rooms->list[ROOMS - 1].people == MAX_PLAYERS &&
	       rooms->list[0].people == MAX_PLAYERS;
}

static void measure_many_rooms(void)
{
	struct timing timings[ROOMS] = {0};
	struct samples rates = {0};

	gather("rivals", COUNT_OF(rigs), (struct link){0});
	fly_for(SETTLING);
	count_frames_afresh();
	for (const usec deadline = clock_now() + SPAN; clock_now() < deadline;) {
		fly_a_moment(deadline);
		for (size_t i = 0; i < ROOMS; i++)
			read_clock(&rigs[i * MAX_PLAYERS], &timings[i]);
	}
	for (size_t i = 0; i < ROOMS; i++)
		samples_add(&rates, ticks_a_second(&timings[i]));
	if (all_rooms_are_full())
		bench_report("12 full rooms: ticks, slowest", samples_quantile(&rates, 0), "/s",
		             BOUND_AT_LEAST, 29.5);
	else
		bench_fail("12 full rooms: ticks", "they were not all full");
	bench_report("12 full rooms: frames, slowest of 96", fewest_frames_from(0), "/s",
	             BOUND_NONE, 0);
	send_all_home();
}

void rooms_bench_run(void)
{
	/* For when a screen never comes. */
	atexit(send_all_home);
	measure_keys();
	measure_bad_links();
	measure_cpu("crew");
	measure_cpu("rivals");
	measure_many_rooms();
}
