/* The app with no terminal, in simulated time. */
#ifndef TESTS_DRIVER_H
#define TESTS_DRIVER_H

#include "saves/fixture.h"
#include "ui/app/app.h"
#include "ui/screens/arena_screen.h"
#include "ui/screens/entrance.h"
#include "ui/screens/lobby.h"
#include "ui/screens/solo_screen.h"
#include "ui/screens/title.h"
#include "ui/screens/viewer.h"
#include "ui/screens/watch_list.h"

/* Where the menu keeps its changes. */
#define CONFIG "own/config"
/* The folder that driver_visit shares. */
#define HOST "host"
/* What driver_replay_demo records. */
#define DEMO_FILE "demo"

enum {
	/* Today, once the app has started, so that the daily game is always the same world. */
	DRIVER_DATE = 20261225
};

extern struct app app;
extern struct canvas canvas;
extern enum detail driver_detail;
extern int32_t driver_today;
extern int32_t driver_second; /* of that day; noon at the start */

const struct screen *driver_top(void);
/* Fails the test unless that screen is open. */
void *driver_state(const struct screen *screen);

#define ARENA ((struct arena_screen *)driver_state(&arena_screen))
#define ENTRANCE ((struct entrance *)driver_state(&entrance_screen))
#define LOBBY ((struct lobby *)driver_state(&lobby_screen))
#define SOLO ((struct solo_screen *)driver_state(&solo_screen))
#define TITLE ((struct title *)driver_state(&title_screen))
#define VIEWER ((struct viewer *)driver_state(&viewer_screen))
#define WATCH_LIST ((struct watch_list *)driver_state(&watch_list_screen))

/* At 80x24, with settings as a file would give them, keeping things in DATA. */
void driver_start(struct launch launch, const char *settings_text);
/* The same for a host's visitor, whose key is this hex digit over and over; '\0' for a guest. */
void driver_visit(char key, struct launch launch);
/* With the store as it is given. */
void driver_start_in(struct store given, struct launch launch, const char *settings_text);
void driver_resize(int width, int height);

void driver_key(uint32_t code);
/* As a terminal sends a key that is down: once, and after a delay in every tick. */
void driver_hold(uint32_t code, int delay_ticks, int ticks);
/* Types each character, as slowly as a person does. */
void driver_type(const char *keys);
/* Lets time pass. Ticks happen only where the app wants them. */
void driver_run(int ticks);

/* Looks again at who is playing, as the loop does each second. */
void driver_refresh(void);

/* Records a whole game of the novice's, as Nova, and starts as --replay does. */
void driver_replay_demo(void);
/* Fails the test unless the viewer is the screen. */
int32_t driver_viewed_tick(void);

/* Loses the game in flight with this score, and waits until the last page listens. */
void driver_lose(int32_t points);
/* The best score in any table of the app's ledger. */
int32_t driver_top_score(void);

/* Draws, and returns the screen as lines of UTF-8. */
const char *driver_screen(void);

#define ASSERT_SHOWS(part) ASSERT_CONTAINS(driver_screen(), part)
#define ASSERT_HIDES(part) ASSERT_LACKS(driver_screen(), part)

#endif
