/* The part of the app that decides what becomes of a key. */
#ifndef UI_APP_APP_KEYS_H
#define UI_APP_APP_KEYS_H

#include "ui/app/app.h"

void app_keys_take(struct app *app, struct key key, usec now);
/* Acts on a key that was held back, if it has proved to be a tap. */
void app_keys_tick(struct app *app, usec now);
/* Whether the screen is a game's, and wants to know if the player means to quit. */
bool app_keys_asking_to_quit(const struct app *app);

#endif
