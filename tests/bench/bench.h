/* The benchmark behind docs/performance.md. Each case prints rows of one table, and has its method
 * at the head of its file.
 *
 * Unless a case says otherwise, the game is the real binary on an 80x24 pty with
 * TERM=xterm-256color, read through libvterm, and the expert autopilot plays. CPU includes the
 * autopilot and the recording that a played game makes, and is a share of one core.
 *
 * A frame is a burst of output that holds more than queries. The game sends one only if the screen
 * changes, so a quiet moment lowers the rate on any link. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "base/text.h"
#include "rig/rig.h"

/* Wave 12 is in the tide, with five upgrades and every kind of enemy. */
#define BUSY_OPTIONS "--demo --seed 3 --wave 12"
#define DIRECT "starshrike --renderer direct "
#define CURSES "starshrike --renderer curses "
#define BUSY_DEMO "exec " DIRECT BUSY_OPTIONS
/* A demo is recorded only if asked, and a game that is played always is. */
#define RECORDED " --record demo$$.ssr"

#define BENCH_PATIENCE MSEC(30000)

enum bound {
	BOUND_NONE,
	BOUND_AT_MOST,
	BOUND_AT_LEAST,
};

/* Prints a row, and counts a miss. */
void bench_report(const char *what, double value, const char *unit, enum bound bound,
                  double target);
/* For a case that could not be measured, which counts as a miss. */
void bench_fail(const char *what, const char *why);
/* Ends the benchmark if the text does not come. */
void bench_await(struct rig *rig, const char *text);
void bench_run_all(struct rig *rigs, size_t count, usec span);
bool bench_installed(const char *program);

/* Starts zeroed. */
struct samples {
	double values[512];
	int count;
};

void samples_add(struct samples *samples, double value);
double samples_quantile(struct samples *samples, double fraction);

/* What a process has used so far, from Linux's /proc. */
struct usage {
	double cpu_seconds;
	long wake_ups;
	double resident_mib;
	double proportional_mib; /* counts shared pages once, so it is what one more adds */
	pid_t parent;
};

struct usage usage_of(pid_t pid);
/* Its first child; the benchmark ends if it has none. */
pid_t usage_child_of(pid_t pid);

void local_run(void);
void links_run(void);
void ssh_run(void);
void headless_run(void);
void recordings_run(void);
void watchers_run(void);
void rooms_bench_run(void);
void hour_run(void);
void arcade_run(void);
void ledger_bench_run(void);

#endif
