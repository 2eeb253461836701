/* The driver's app in a room: a real one, in real time, or a still picture of one. */
#ifndef TESTS_FLYING_H
#define TESTS_FLYING_H

#include "ui/driver.h"

/* Waits as the loop does, and attends to the room once. Fails the test after `deadline`. */
void flying_attend(usec deadline, const char *awaited);
#define FLY_UNTIL(condition)                                                                       \
	for (const usec deadline_ = clock_now() + MSEC(8000); !(condition);)                       \
	flying_attend(deadline_, #condition)

/* What the app is told of its terminal's link. */
extern bool flying_stalled;

/* If it is being asked for. */
void flying_skip_name(void);
/* Once a seat has been asked for. It skips the name. */
void flying_await_seat(void);
/* Locally, as --arena does. */
void flying_start(enum mode mode, const char *settings_text);
/* Leaves for good, and waits for the room to close. */
void flying_stop(void);
const struct scene_player *flying_own(void);
const struct rooms *flying_rooms(void);

/* Seats the app in the first seconds of a room that has no process, and so stands still. */
void flying_pose(enum mode mode);
/* The same in the warm-up of a room that the app owns, with some ready and one slow. */
void flying_pose_warm_up(int32_t people);
/* Every sort of room, as a list would have them. */
struct rooms flying_sample_rooms(void);

#endif
