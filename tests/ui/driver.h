/* The app with no terminal, in simulated time. */
#ifndef TESTS_DRIVER_H
#define TESTS_DRIVER_H

#include "store/fixture.h"
#include "ui/app.h"

/* Where the menu keeps its changes. */
#define CONFIG "own/config"

extern struct app app;
extern struct canvas canvas;
extern enum detail driver_detail;

/* At 80x24, with settings as a file would give them, keeping things in DATA. */
void driver_start(struct launch launch, const char *settings_text);
void driver_resize(int width, int height);

void driver_key(uint32_t code);
/* As a terminal sends a key that is down: once, and after a delay in every tick. */
void driver_hold(uint32_t code, int delay_ticks, int ticks);
/* Types each character, as slowly as a person does. */
void driver_type(const char *keys);
/* Lets time pass. Ticks happen only where the app wants them. */
void driver_run(int ticks);

/* Draws, and returns the screen as lines of UTF-8. */
const char *driver_screen(void);

#define ASSERT_SHOWS(part) ASSERT_CONTAINS(driver_screen(), part)
#define ASSERT_HIDES(part) ASSERT_LACKS(driver_screen(), part)

#endif
