/* On slow and long links: frame rate, and then the time from pressing p to seeing PAUSED, which is
 * a larger frame than most. The detail is read from the screen once a second.
 *
 * A link is simulated in both directions at 8 bits a byte, with a queue that never fills, as SSH's
 * seems to. For the case `ssh` it sits in a relay between the real client and server, so their
 * packets' overhead counts. BENCH_SSH names the client, whose version each row gives; the default
 * is `ssh` in PATH. */
#include <string.h>

#include "base/rng.h"
#include "bench/bench.h"
#include "draw/text/page.h"
#include "rig/scratch.h"
#include "rig/server.h"

enum {
	KEY_SAMPLES = 21
};

struct trial {
	const char *name;
	struct rig_options options;
	int seconds;                  /* of play before the first key */
	double frames, median, worst; /* targets; 0 for none */
	double coloured, full;        /* the same, in percent of the time */
};

static const struct trial modem = {
	"56 kbit/s, 150 ms", {.link = {56000, MSEC(150)}}, 60, 24, 200, 500, 90, 0};

static void report(const struct trial *trial, const char *what, double value, const char *unit,
                   enum bound bound, double target)
{
	bench_report(file_path(trial->name, ": ", what).text, value, unit,
	             target > 0 ? bound : BOUND_NONE, target);
}

static bool any_cell(const struct rig *rig, bool (*wanted)(VTermScreenCell cell))
{
	for (int y = 0; y < 24; y++)
		for (int x = 0; x < 80; x++)
			if (wanted(emulator_cell(&rig->emulator, x, y)))
				return true;
	return false;
}

/* Only at full detail do the HUD's bars have a ground. */
static bool is_of_a_bar(VTermScreenCell cell)
{
	return emulator_colour(cell.bg) == PAGE_SLAB;
}

/* At bare detail none is. */
static bool is_coloured(VTermScreenCell cell)
{
	return cell.chars[0] != ' ' && emulator_colour(cell.fg) != ink_looks[INK_PLAIN].colour &&
	       !cell.attrs.reverse;
}

static void measure_frames(struct rig *rig, const struct trial *trial)
{
	const int before = rig->frames;
	int full = 0;
	int coloured = 0;

	for (int second = 0; second < trial->seconds; second++) {
		rig_run_for(rig, MSEC(1000));
		full += any_cell(rig, is_of_a_bar);
		coloured += any_cell(rig, is_coloured);
	}
	report(trial, "frames", (double)(rig->frames - before) / trial->seconds, "/s",
	       BOUND_AT_LEAST, trial->frames);
	if (trial->full > 0)
		report(trial, "time at full detail", 100.0 * full / trial->seconds, "%",
		       BOUND_AT_LEAST, trial->full);
	else
		report(trial, "time in colour", 100.0 * coloured / trial->seconds, "%",
		       BOUND_AT_LEAST, trial->coloured);
}

static void measure_keys(struct rig *rig, const struct trial *trial)
{
	struct rng rng = rng_seeded(1, 0);
	struct samples samples = {0};

	while (samples.count < KEY_SAMPLES) {
		const usec start = clock_now();

		rig_type(rig, "p");
		/* Between the demo's games there is nothing to pause. */
		if (!rig_await_text(rig, "PAUSED", MSEC(3000)) &&
		    strstr(rig->transcript.data, "GAME OVER"))
			continue;
		bench_await(rig, "PAUSED");
		samples_add(&samples, (double)(clock_now() - start) / 1000);
		rig_type(rig, "p");
		rig_await_no_text(rig, "PAUSED", BENCH_PATIENCE);
		rig_run_for(rig, MSEC(rng_between(&rng, 1000, 1500)));
	}
	report(trial, "key to screen, median", samples_quantile(&samples, 0.5), " ms",
	       BOUND_AT_MOST, trial->median);
	report(trial, "key to screen, worst", samples_quantile(&samples, 1), " ms", BOUND_AT_MOST,
	       trial->worst);
}

static void measure(const struct trial *trial, const char *command)
{
	struct rig rig;

	rig_start(&rig, command, trial->options);
	bench_await(&rig, "SCORE");
	measure_frames(&rig, trial);
	if (trial->median > 0 || trial->worst > 0)
		measure_keys(&rig, trial);
	rig_free(&rig);
}

/* It cannot be asked to catch up, so this is how far behind its screen is. */
static void measure_invaders(void)
{
	struct rig rig;

	rig_start(&rig, "exec ninvaders", modem.options);
	bench_await(&rig, "SPACE");
	rig_type(&rig, " ");
	rig_run_for(&rig, MSEC(10000));
	report(&modem, "ninvaders' backlog after 10 s",
	       (double)(rig.down.busy_until - clock_now()) / 1e6, " s", BOUND_NONE, 0);
	rig_free(&rig);
}

void links_run(void)
{
	static const struct trial others[] = {
		{"56 kbit/s, 150 ms, 200x60",
	         {.width = 200, .height = 60, .link = {56000, MSEC(150)}},
	         60,
	         0,
	         0,
	         800,
	         0,
	         0},
		{"9,600 bit/s, 150 ms", {.link = {9600, MSEC(150)}}, 60, 4, 700, 0, 0, 0},
		{"fast, 300 ms", {.link = {0, MSEC(300)}}, 20, 28, 0, 0, 0, 100},
	};

	if (bench_installed("ninvaders"))
		measure_invaders();
	else
		bench_fail(modem.name, "the comparison needs ninvaders");
	measure(&modem, BUSY_DEMO);
	for (size_t i = 0; i < COUNT_OF(others); i++)
		measure(&others[i], BUSY_DEMO);
}

static void name_client(char *name, size_t size, const char *option)
{
	const char *version = scratch_run("\"${BENCH_SSH:-ssh}\" -V 2>&1")->out;

	text_format(name, size, "%s, through %.*s%s", modem.name, (int)strcspn(version, " ,\n"),
	            version, option);
}

/* Clients from 9.5 on pad typing with chaff, and a terminal's replies count as typing, so a key is
 * allowed 50 ms more than on the bare link. */
static void measure_ssh(const struct server *sshd, bool compressed)
{
	const char *option = compressed ? " -C" : "";
	struct trial trial = modem;
	struct server relay;
	char command[128];
	char name[96];

	name_client(name, sizeof name, option);
	trial.name = name;
	trial.median = 250;
	trial.full = compressed ? 90 : 0;
	trial.options.link = (struct link){0};
	server_start_relay(&relay, sshd->port, modem.options.link, 300);
	text_format(command, sizeof command,
	            "exec \"${BENCH_SSH:-ssh}\"%s -F server/ssh_config -i server/key1 -p %d arcade",
	            option, relay.port);
	measure(&trial, command);
	server_stop(&relay);
}

void ssh_run(void)
{
	struct server sshd;

	if (!server_start_sshd(&sshd, 600, 1, BUSY_OPTIONS)) {
		bench_fail("through ssh", "it needs openssh-server and libnss-wrapper");
		return;
	}
	measure_ssh(&sshd, false);
	measure_ssh(&sshd, true);
	server_stop(&sshd);
}
