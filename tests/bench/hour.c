/* An hour of a full room, run flat out through the server's own sockets, seating and encoder, with
 * a real disk worker. Only the server's loop, which keeps time and posts the kept seats, is left
 * out. Novice autopilots send a command each tick, and each minute one leaves and another joins.
 *
 * Growth is in resident memory. The worker's is glibc's cache of freed blocks filling up: with
 * GLIBC_TUNABLES=glibc.malloc.tcache_count=0 there is none in three hours. CPU is a share of the
 * minute that was played, and is well under a room's in real time. */
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "arena/sockets.h"
#include "bench/bench.h"
#include "rig/fast_room.h"
#include "rig/scratch.h"

enum {
	MINUTE = SECONDS(60),
	MINUTES = 60,
	/* By then a round has been entered, so the worker has used the ledger. */
	SETTLED_MINUTES = 20,
	PULSE_EVERY = MILLISECONDS(250),
	MOST_GROWTH_KIB = 256, /* under 4 bytes a tick */
};

static struct fast_room room;

/* It reads the server's own scene, and throws its copy away. */
static struct client_end {
	struct channel channel;
	struct autopilot pilot;
} ends[MAX_PLAYERS];

static const struct pulse pulse = {.keyed = true, .watchable = true, .record = true};

static void come(struct client_end *end, int32_t visit)
{
	struct hello hello = {.room = room.storage.entry.listing.room,
	                      .token = (uint64_t)visit + 1,
	                      .role = ROLE_GUEST,
	                      .pulse = pulse};

	text_format(hello.name.text, sizeof hello.name.text, "p%d", (int)visit);
	channel_open(&end->channel, sockets_connect(room_directory_socket(&room.storage.store, 0)),
	             PROTOCOL_LONGEST_PIECE);
	protocol_put_hello(&end->channel.out, &hello);
	autopilot_start(&end->pilot, PILOT_NOVICE, (uint32_t)visit);
}

static void go(struct client_end *end)
{
	protocol_put(&end->channel.out, MESSAGE_BYE, NULL);
	channel_flush(&end->channel);
	channel_close(&end->channel);
}

static void play(int32_t player, int32_t tick)
{
	struct client_end *end = &ends[player - 1];
	const struct viewpoint seen = scene_viewpoint(fast_room_scene(&room), player);
	const struct command command = autopilot_command(&end->pilot, &seen);
	struct protocol_message message;

	while (channel_read(&end->channel))
		while (channel_take(&end->channel, &message))
			continue;
	protocol_put_command(&end->channel.out, &command);
	if (tick % PULSE_EVERY == 0)
		protocol_put_pulse(&end->channel.out, pulse);
	channel_flush(&end->channel);
}

static double own_cpu_seconds(void)
{
	struct timespec used;

	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
	return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

/* Returns the seconds of CPU that the server and the worker have spent on it. */
static double run_a_minute(void)
{
	double spent = -usage_of(room.worker.process).cpu_seconds;

	for (int32_t tick = 0; tick < MINUTE; tick++) {
		for (int32_t player = 1; player <= MAX_PLAYERS; player++)
			play(player, tick);
		spent -= own_cpu_seconds();
		fast_room_tick(&room);
		spent += own_cpu_seconds();
	}
	return spent + usage_of(room.worker.process).cpu_seconds;
}

static void report(enum mode mode, const char *what, double value, const char *unit, double most)
{
	char row[128];

	text_format(row, sizeof row, "an hour of %s: %s", mode_name((int32_t)mode), what);
	bench_report(row, value, unit, BOUND_AT_MOST, most);
}

static void measure(enum mode mode)
{
	const pid_t worker = room.worker.process;
	double server_mib = 0;
	double disk_worker_mib = 0;
	double most_spent = 0;
	bool full = true;

	for (int32_t minute = 0; minute < MINUTES; minute++) {
		const double spent = run_a_minute();

		most_spent = spent > most_spent ? spent : most_spent;
		full &= seating_people(&room.connections.seating) == MAX_PLAYERS;
		go(&ends[minute % MAX_PLAYERS]);
		come(&ends[minute % MAX_PLAYERS], MAX_PLAYERS + minute);
		if (minute < SETTLED_MINUTES) {
			server_mib = usage_of(getpid()).resident_mib;
			disk_worker_mib = usage_of(worker).resident_mib;
		}
	}
	if (!full || room.worker.process != worker) {
		bench_fail("an hour of a room", "it lost a player or its worker");
		return;
	}
	report(mode, "the server's growth from minute 20",
	       1024 * (usage_of(getpid()).resident_mib - server_mib), " KiB", MOST_GROWTH_KIB);
	report(mode, "the worker's growth from minute 20",
	       1024 * (usage_of(worker).resident_mib - disk_worker_mib), " KiB", MOST_GROWTH_KIB);
	report(mode, "CPU of both in the busiest minute, run flat out", 100 * most_spent / 60, "%",
	       3);
}

void hour_run(void)
{
	static const enum mode modes[] = {MODE_CREW, MODE_RIVALS};

	for (size_t i = 0; i < COUNT_OF(modes); i++) {
		scratch_enter();
		memset(&room, 0, sizeof room);
		if (!fast_room_open(&room, "arcade", modes[i], 1)) {
			bench_fail("an hour of a room", "it did not open");
			return;
		}
		for (int32_t visit = 0; visit < MAX_PLAYERS; visit++)
			come(&ends[visit], visit);
		measure(modes[i]);
		for (size_t seat = 0; seat < MAX_PLAYERS; seat++)
			go(&ends[seat]);
		fast_room_close(&room);
	}
}
