/* The part of the app that takes a seat in a room, keeps up with the room, and leaves it. */
#ifndef UI_APP_APP_ARENA_H
#define UI_APP_APP_ARENA_H

#include "ui/app/app.h"

/* What the others will see. A host's player who has picked no name has the tables' "Pilot 12". */
struct name app_arena_pilot_name(struct app *app);

/* As the command line asks. */
void app_arena_launch(struct app *app);
void app_arena_show_lobby(struct app *app);
void app_arena_join(struct app *app, struct room_request request);
/* Does nothing outside a room, and nor do the rest. */
void app_arena_leave(struct app *app, enum remote_leaving how);

/* As app_attend_room. */
bool app_arena_attend(struct app *app, bool stalled, usec now);
/* Call when the screen on top, or its size, may have changed. */
void app_arena_check_cover(struct app *app);
void app_arena_take_settings(struct app *app);
/* Looks for the crew's run in the table, if that is due. */
void app_arena_keep(struct app *app);

#endif
