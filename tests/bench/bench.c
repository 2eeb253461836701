/* Usage: bench [CASE]...   With no case, runs them all. Fails if a target is missed. */
#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rig/scratch.h"

static int misses;

static int decimals(double value)
{
	return value < 100 && value != (int)value ? 1 + (value < 10) : 0;
}

void bench_report(const char *what, double value, const char *unit, enum bound bound, double target)
{
	const bool missed = (bound == BOUND_AT_MOST && value > target) ||
	                    (bound == BOUND_AT_LEAST && value < target);

	printf("| %s | %.*f%s |", what, decimals(value), value, unit);
	if (bound != BOUND_NONE)
		printf(" %s %.*f%s%s", bound == BOUND_AT_MOST ? "at most" : "at least",
		       decimals(target), target, unit, missed ? ": MISSED" : "");
	puts(" |");
	fflush(stdout);
	misses += missed;
}

void bench_fail(const char *what, const char *why)
{
	printf("| %s | not measured: %s | MISSED |\n", what, why);
	misses++;
}

void bench_await(struct rig *rig, const char *text)
{
	if (rig_await_text(rig, text, BENCH_PATIENCE))
		return;
	fprintf(stderr, "bench: no '%s' on the screen:\n%s", text, rig_screen(rig));
	exit(EXIT_FAILURE);
}

void bench_run_all(struct rig *rigs, size_t count, usec span)
{
	for (const usec deadline = clock_now() + span; clock_now() < deadline;)
		rig_pump(rigs, count, deadline);
}

bool bench_installed(const char *program)
{
	return scratch_run(file_path("command -v ", program, "").text)->status == 0;
}

void samples_add(struct samples *samples, double value)
{
	if (samples->count < (int)COUNT_OF(samples->values))
		samples->values[samples->count++] = value;
}

static int compare(const void *a, const void *b)
{
	return (*(const double *)a > *(const double *)b) -
	       (*(const double *)a < *(const double *)b);
}

double samples_quantile(struct samples *samples, double fraction)
{
	qsort(samples->values, (size_t)samples->count, sizeof samples->values[0], compare);
	return samples->values[(int)(fraction * (samples->count - 1) + 0.5)];
}

static double proc_number(pid_t pid, const char *file, const char *label)
{
	char path[64];

	snprintf(path, sizeof path, "/proc/%ld/%s", (long)pid, file);
	const char *text = scratch_read(path);
	const char *found = strstr(text, label);
	if (!found || !*text) {
		fprintf(stderr, "bench: cannot read %s; it needs Linux\n", path);
		exit(EXIT_FAILURE);
	}
	return strtod(found + strlen(label), NULL);
}

struct usage usage_of(pid_t pid)
{
	return (struct usage){
		.cpu_seconds = proc_number(pid, "schedstat", "") / 1e9,

		.wake_ups = (long)proc_number(pid, "status", "\nvoluntary_ctxt_switches:"),
		.resident_mib = proc_number(pid, "smaps_rollup", "\nRss:") / 1024,
		.proportional_mib = proc_number(pid, "smaps_rollup", "\nPss:") / 1024,
		.parent = (pid_t)proc_number(pid, "status", "\nPPid:"),
	};
}

pid_t usage_child_of(pid_t pid)
{
	char file[64];

	snprintf(file, sizeof file, "task/%ld/children", (long)pid);
	return (pid_t)proc_number(pid, file, "");
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		void (*run)(void);
	} cases[] = {{"hour", hour_run}, /* first, or freed memory could hide a leak */
	             {"local", local_run},
	             {"links", links_run},
	             {"ssh", ssh_run},
	             {"headless", headless_run},
	             {"recordings", recordings_run},
	             {"watchers", watchers_run},
	             {"rooms", rooms_bench_run},
	             {"ledger", ledger_bench_run},
	             {"arcade", arcade_run}};
	int run = 0;

	scratch_start();
	setenv("PATH", file_path(getenv("PATH"), "", ":/usr/games:/usr/sbin").text, 1);
	setenv("LC_ALL", "C.UTF-8", 1);
	puts("| Case | Measured | Target |\n|---|--:|---|");
	fflush(stdout);
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		bool wanted = argc == 1;

		for (int word = 1; word < argc; word++)
			wanted |= strcmp(argv[word], cases[i].name) == 0;
		if (wanted) {
			scratch_enter();
			cases[i].run();
			run++;
		}
	}
	scratch_finish();
	if (run < argc - 1)
		fputs("bench: the cases are hour, local, links, ssh, headless, recordings, "
		      "watchers, rooms, ledger and arcade\n",
		      stderr);
	return misses > 0 || run < argc - 1 ? EXIT_FAILURE : EXIT_SUCCESS;
}
