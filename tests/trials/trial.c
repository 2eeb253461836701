#include "trials/trial.h"

#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void impose_painter(const char *painter)
{
	char text[8192];

	scratch_enter();
	snprintf(text, sizeof text, "#!/bin/sh\nexec '%s/src/starshrike' --renderer %s \"$@\"\n",
	         BUILD_FOLDER, painter);
	scratch_write("bin/starshrike", text);
	ck_assert_int_eq(chmod("bin/starshrike", S_IRWXU), 0);
	snprintf(text, sizeof text, "%s/bin:%s", getenv("HOME"), getenv("PATH"));
	setenv("PATH", text, 1);
}

/* A trial spends its time waiting, so two take no longer than one. */
void trial_with_each_painter(void (*trial)(int nth), int nth)
{
	static const char *const painters[] = {"curses", "direct"};
	pid_t children[COUNT_OF(painters)];
	int failures = 0;

	fflush(NULL);
	for (size_t i = 0; i < COUNT_OF(painters); i++) {
		children[i] = fork();
		if (children[i] == 0) {
			impose_painter(painters[i]);
			trial(nth);
			exit(EXIT_SUCCESS);
		}
	}
	for (size_t i = 0; i < COUNT_OF(painters); i++) {
		int status = 0;

		if (children[i] > 0 && waitpid(children[i], &status, 0) > 0 && status == 0)
			continue;
		fprintf(stderr, "%s:%d failed with the %s painter\n", tcase_name(), nth,
		        painters[i]);
		failures++;
	}
	/* Check reports the first message, which is the child's own if it left one. */
	ck_assert_int_eq(failures, 0);
}

struct rig *trial_start(const char *command, struct rig_options options)
{
	static struct rig rigs[4];
	static size_t count;

	ck_assert_uint_lt(count, COUNT_OF(rigs));
	rig_start(&rigs[count], command, options);
	return &rigs[count++];
}

struct rig *trial_play(struct rig_options options)
{
	struct rig *rig = trial_start("exec " PLAY, options);

	AWAIT(rig, "to fly");
	return rig;
}

int trial_await_exit(struct rig *rig)
{
	ck_assert_msg(rig_await_exit(rig, PATIENCE), "still running:\n%.2500s", rig_screen(rig));
	return rig->status;
}

void trial_await_quiet(struct rig *rig)
{
	ck_assert_msg(rig_await_quiet(rig, MSEC(60), PATIENCE), "never quiet:\n%.2500s",
	              rig_screen(rig));
}

void trial_await_frames(struct rig *rigs, size_t count, int frames)
{
	const usec deadline = clock_now() + PATIENCE;

	for (frames += rigs->frames; rigs->frames < frames;) {
		REQUIRE(clock_now() < deadline, "standing still:\n%.2500s", rig_screen(rigs));
		rig_pump(rigs, count, deadline);
	}
}

void trial_quit(struct rig *rig)
{
	rig_type(rig, "q");
	AWAIT(rig, "Quit?");
	rig_type(rig, "q");
	ck_assert_int_eq(trial_await_exit(rig), 0);
}

static const char *last_of(const struct rig *rig, const char *sequence)
{
	const char *last = rig->transcript.data - 1;

	for (const char *at = last; (at = strstr(at + 1, sequence));)
		last = at;
	return last + 1;
}

static bool has_stray_input(const struct rig *rig)
{
	struct termios raw = rig->found;
	struct pollfd input = {rig->slave, POLLIN, 0};

	/* As a shell's line editor would read it, without waiting for a whole line. */
	raw.c_lflag &= ~(tcflag_t)ICANON;
	raw.c_cc[VMIN] = 1;
	tcsetattr(rig->slave, TCSANOW, &raw);
	const bool stray = poll(&input, 1, 0) > 0 && input.revents == POLLIN;
	tcsetattr(rig->slave, TCSANOW, &rig->found);
	return stray;
}

const char *trial_mess(struct rig *rig)
{
	static const struct {
		const char *on, *off, *name;
	} modes[] = {
		{"\033[?1049h", "\033[?1049l", "the alternate screen"},
		{"\033[?25l", "\033[?25h", "a hidden cursor"},
		{"\033[?2004h", "\033[?2004l", "bracketed paste"},
		{"\033[?1004h", "\033[?1004l", "focus reports"},
	};
	struct termios now;

	trial_await_quiet(rig);
	for (size_t i = 0; i < COUNT_OF(modes); i++)
		if (last_of(rig, modes[i].on) > last_of(rig, modes[i].off))
			return modes[i].name;
	if (rig_count(rig, 0, "\033[>31u") != rig_count(rig, 0, "\033[<u"))
		return "the kitty keyboard protocol";
	VTermValue ground;
	vterm_state_get_penattr(vterm_obtain_state(rig->emulator.vterm), VTERM_ATTR_BACKGROUND,
	                        &ground);
	if (emulator_colour(ground.color) >= 0 ||
	    emulator_colour(emulator_cell(&rig->emulator, 0, 0).bg) >= 0)
		return "the sky";
	tcgetattr(rig->slave, &now);
	if (now.c_iflag != rig->found.c_iflag || now.c_oflag != rig->found.c_oflag ||
	    now.c_lflag != rig->found.c_lflag ||
	    memcmp(now.c_cc, rig->found.c_cc, sizeof now.c_cc) != 0)
		return "the line discipline";
	return has_stray_input(rig) ? "stray input" : NULL;
}

void trial_assert_repaint_agrees(struct rig *rig)
{
	const usec deadline = clock_now() + PATIENCE;

	trial_await_quiet(rig);
	const size_t from = rig->transcript.length;
	char *before = strdup(rig_screen(rig));
	rig_type(rig, "\f");
	while (rig_count(rig, from, "\033[2J") == 0 || strcmp(before, rig_screen(rig)) != 0) {
		REQUIRE(clock_now() < deadline, "Ctrl-L did not bring back:\n%.2500s", before);
		rig_pump(rig, 1, deadline);
	}
	trial_await_quiet(rig);
	ck_assert_msg(strcmp(before, rig_screen(rig)) == 0, "it was:\n%.2500s", before);
	free(before);
}
