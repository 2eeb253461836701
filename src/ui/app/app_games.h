/* The part of the app that starts, continues and leaves games. */
#ifndef UI_APP_APP_GAMES_H
#define UI_APP_APP_GAMES_H

#include "ui/app/app.h"

/* Whether a game is shown, or has only help or the settings on top of it. */
bool app_games_showing(const struct app *app);

/* The game or the demo that the command line asks for. */
void app_games_launch(struct app *app);
/* Asks first if that would replace a saved one. The same day's daily game is continued. */
void app_games_offer(struct app *app, bool daily);
/* The one that was offered. */
void app_games_start(struct app *app, bool may_replace);
void app_games_continue(struct app *app, enum mode mode);
/* Of the same sort as the last. */
void app_games_start_another(struct app *app);
/* Ends this one and starts another. Its last page is skipped unless it has a rank to show. */
void app_games_restart(struct app *app);

bool app_games_has_unsaved_score(const struct app *app);
/* Leaving a game that has no save ends it, so it is entered. Returns whether it was. */
bool app_games_end_if_unsaved(struct app *app);

#endif
