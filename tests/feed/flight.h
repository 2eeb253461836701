/* A player on the host in the folder "host", in this process or in another. */
#ifndef TESTS_FLIGHT_H
#define TESTS_FLIGHT_H

#include "feed/solo.h"
#include "recording/playback.h"
#include "saves/fixture.h"

struct flight {
	struct store store;
	struct solo solo;
};

typedef void flight_deed(struct flight *flight);

/* Ann's, and recorded. A game that is started is saved at once, as the screens would have it. */
flight_deed flight_arrive, flight_start, flight_continue, flight_tick, flight_pause, flight_finish,
	flight_leave, flight_refuse, flight_allow, flight_stop_recording;
void flight_fly(struct flight *flight, int32_t ticks);

/* Another process, which has arrived and does only what it is asked to. */
struct flight_process {
	pid_t pid;
	int line;
	/* After its latest deed. */
	int64_t game;
	int32_t tick, watchers;
};

struct flight_process flight_remote(void);
/* Returns once it has been done. */
void flight_ask(struct flight_process *remote, flight_deed *deed, int times);

/* Fails the test unless the file opens and has every tick from its first to its last. Valid until
 * the next call. */
const struct contents *flight_whole(const char *path);
/* The same for a game on the host. */
const struct contents *flight_recorded(int64_t game);
struct path flight_path(int64_t game);

#endif
