/* The part of the app that goes where a screen asks. */
#ifndef UI_APP_APP_SCREENS_H
#define UI_APP_APP_SCREENS_H

#include "ui/app/app.h"

void app_screens_go(struct app *app, enum next next);
void app_screens_to_title(struct app *app);

/* Shows a screen in place of all others. */
void app_screens_replace(struct app *app, struct screen *screen);
/* Shows one that will come back to this one. */
void app_screens_push(struct app *app, struct screen *screen);
/* With nothing to go back to, the app finishes. */
void app_screens_pop(struct app *app);

#endif
