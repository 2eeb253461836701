/* The real binary on a pty, for Check. */
#ifndef TESTS_TRIAL_H
#define TESTS_TRIAL_H

#include "rig/rig.h"
#include "rig/scratch.h"
#include "test.h"

/* Only a failing test waits this long, so it can allow for a very busy machine. */
#define PATIENCE MSEC(15000)

#define PLAY "starshrike --play --seed 1"

/* A test that runs once with each painter, side by side. In it `starshrike` is given that painter's
 * --renderer, ahead of any other option. */
#define TRIAL_EACH(name, count)                                                                    \
	static void name##_trial(int nth);                                                         \
	TEST_EACH(name, count)                                                                     \
	{                                                                                          \
		trial_with_each_painter(name##_trial, nth);                                        \
	}                                                                                          \
	static void name##_trial(__attribute__((unused)) int nth)

#define TRIAL(name) TRIAL_EACH(name, 1)

void trial_with_each_painter(void (*trial)(int nth), int nth);

#define AWAIT(rig, text)                                                                           \
	ck_assert_msg(rig_await_text(rig, text, PATIENCE), "no '%s' in:\n%.2500s", text,           \
	              rig_screen(rig))
#define AWAIT_GONE(rig, text)                                                                      \
	ck_assert_msg(rig_await_no_text(rig, text, PATIENCE), "still '%s' in:\n%.2500s", text,     \
	              rig_screen(rig))

/* The rig lasts until the test ends, when its pty closes. */
struct rig *trial_start(const char *command, struct rig_options options);
/* A new game, once it is on the screen. */
struct rig *trial_play(struct rig_options options);

/* Returns the status as a shell gives it. */
int trial_await_exit(struct rig *rig);
void trial_await_quiet(struct rig *rig);
/* Until the first of these rigs has shown this many more frames. The rest are kept moving. */
void trial_await_frames(struct rig *rigs, size_t count, int frames);
/* Leaves a game in play by its keys, and expects status 0. */
void trial_quit(struct rig *rig);

/* What is not as the program found it, or NULL: a mode, the line discipline or stray input. */
const char *trial_mess(struct rig *rig);
#define ASSERT_RESTORED(rig)                                                                       \
	do {                                                                                       \
		const char *mess = trial_mess(rig);                                                \
		ck_assert_msg(!mess, "left behind: %s", mess);                                     \
	} while (0)

/* Expects Ctrl-L to change nothing on a screen that is standing still. */
void trial_assert_repaint_agrees(struct rig *rig);

#endif
