/* The part of the app that leads to replays and to other players' games. */
#ifndef UI_APP_APP_WATCHING_H
#define UI_APP_APP_WATCHING_H

#include "ui/app/app.h"

/* The recording that the command line names. */
void app_watching_replay_file(struct app *app, const char *path);
/* The game that the screen has picked. */
void app_watching_replay(struct app *app);

/* The list of live games. `awaited` may be empty. */
void app_watching_list(struct app *app, struct name awaited);
/* The live game that the list has picked, or that the viewer has offered. */
void app_watching_join(struct app *app);

/* Lets go of whatever is being watched. */
void app_watching_stop(struct app *app);

#endif
