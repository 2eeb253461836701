/* The part of the app that sees to a game's recordings, its watchers and its ghost. */
#ifndef UI_APP_APP_RECORDING_H
#define UI_APP_APP_RECORDING_H

#include "ui/app/app.h"

/* Call before a game is started or continued. */
void app_recording_prepare(struct app *app);
/* Call once the play screen has it. */
void app_recording_begin(struct app *app);
/* Call after each of its ticks, and as it ends. */
void app_recording_follow(struct app *app);
/* Call whenever it stands still. */
void app_recording_flush(struct app *app);
/* Call if the settings change during it. */
void app_recording_take_settings(struct app *app);
/* Call when its last page may have been signed. */
void app_recording_sign(struct app *app);

#endif
