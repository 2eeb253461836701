/* One game on a host with a crowd watching, each a process on a pty of its own, on the player's
 * cores. Half of the stalled ones have a terminal that is never read, and half are stopped. A
 * watcher is behind by the time from a change in the player's top line to the same change in
 * theirs. */
#include <signal.h>
#include <string.h>

#include "bench/bench.h"

#define VISIT "exec starshrike --host arcade "
#define SPAN MSEC(15000)
#define TURN_EVERY MSEC(700)

enum {
	WATCHERS = 50,
	STALLED = 10,
	KEEPING_UP = WATCHERS - STALLED,
	COLUMNS = 80,
	MOST_CHANGES = 512,
	FEWEST_CHANGES = 5,
};

/* The player, then those who keep up, then the rest. */
static struct rig rigs[1 + WATCHERS];
static struct rig *const player = rigs;

struct hud {
	char text[COLUMNS];
	usec since;
};

/* Each top line that the player has seen, and the one that each watcher has reached. */
static struct hud huds[MOST_CHANGES];
static int hud_count;
static int reached[1 + KEEPING_UP];

static struct hud hud_of(const struct rig *rig)
{
	struct hud hud = {.since = clock_now()};

	for (int x = 0; x < COLUMNS; x++)
		hud.text[x] = (char)emulator_cell(&rig->emulator, x, 0).chars[0];
	return hud;
}

static bool is_same(const struct hud *a, const struct hud *b)
{
	return memcmp(a->text, b->text, sizeof a->text) == 0;
}

static void follow_player(void)
{
	const struct hud hud = hud_of(player);

	if (hud_count < MOST_CHANGES && (hud_count == 0 || !is_same(&hud, &huds[hud_count - 1])))
		huds[hud_count++] = hud;
}

/* The age of the oldest change that this watcher had yet to be shown. */
static usec follow_watcher(int number)
{
	const int next = reached[number] + 1;

	if (next == hud_count)
		return 0;

	const struct hud hud = hud_of(&rigs[number]);
	for (int i = reached[number]; i < hud_count; i++) {
		if (is_same(&hud, &huds[i])) {
			reached[number] = i;
			break;
		}
	}
	return hud.since - huds[next].since;
}

static void await_on(size_t number, size_t running, const char *text)
{
	for (const usec deadline = clock_now() + BENCH_PATIENCE;
	     !strstr(rig_screen(&rigs[number]), text) && clock_now() < deadline;)
		rig_pump(rigs, running, deadline);
	bench_await(&rigs[number], text);
}

/* The game waits in its pause while they come. */
static void gather(void)
{
	rig_start(player, VISIT "--player ann --play --difficulty easy --seed 3 --wave 12",
	          (struct rig_options){0});
	bench_await(player, "SCORE");
	rig_type(player, "fp");
	bench_await(player, "PAUSED");
	for (size_t i = 1; i <= WATCHERS; i++) {
		rig_start(&rigs[i], VISIT "--watch ann", (struct rig_options){0});
		await_on(i, i + 1, "WAVE 12");
	}
	rig_type(player, "p");
	await_on(0, COUNT_OF(rigs), "50 WATCHING");
	bench_run_all(rigs, COUNT_OF(rigs), MSEC(3000));
	for (size_t i = 1 + KEEPING_UP; i <= WATCHERS; i++) {
		rigs[i].unread = true;
		if (i % 2)
			kill(rigs[i].pid, SIGSTOP);
	}
}

/* Flies in a square, and returns the furthest that any watcher has been behind. */
static usec fly(void)
{
	static const char *const turns[] = {"\033[C", "\033[B", "\033[D", "\033[A"};
	const usec start = clock_now();
	usec worst = 0;

	for (size_t turn = 0; clock_now() - start < SPAN;) {
		if (clock_now() - start >= (usec)turn * TURN_EVERY)
			rig_type(player, turns[turn++ % COUNT_OF(turns)]);
		rig_pump(rigs, COUNT_OF(rigs), clock_now() + MSEC(10));
		follow_player();
		for (int i = 1; i <= KEEPING_UP; i++)
			worst = clock_later(worst, follow_watcher(i));
	}
	return worst;
}

static double watchers_cpu_seconds(void)
{
	double sum = 0;

	for (int i = 1; i <= KEEPING_UP; i++)
		sum += usage_of(rigs[i].pid).cpu_seconds;
	return sum / KEEPING_UP;
}

void watchers_run(void)
{
	const double seconds = SPAN / 1e6;

	gather();

	const double cpu_before = watchers_cpu_seconds();
	rig_pump(rigs, COUNT_OF(rigs), 0);
	player->frames = 0;

	const usec behind = fly();
	bench_report("50 watchers, 10 stalled: the player's frames", player->frames / seconds, "/s",
	             BOUND_AT_LEAST, 29);
	if (hud_count >= FEWEST_CHANGES)
		bench_report("50 watchers, 10 stalled: the others are behind by, worst",
		             (double)behind / 1000, " ms", BOUND_AT_MOST, 1000);
	else
		bench_fail("50 watchers, 10 stalled: the others are behind by",
		           "too little happened");
	bench_report("each watcher: CPU", 100 * (watchers_cpu_seconds() - cpu_before) / seconds,
	             "%", BOUND_NONE, 0);
	bench_report("each watcher: proportional share", usage_of(rigs[1].pid).proportional_mib,
	             " MiB", BOUND_NONE, 0);
	for (size_t i = 0; i < COUNT_OF(rigs); i++)
		rig_free(&rigs[i]);
}
