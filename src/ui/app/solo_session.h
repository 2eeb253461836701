/* The part of the app that ends games, and passes on what the store has to say. */
#ifndef UI_APP_SOLO_SESSION_H
#define UI_APP_SOLO_SESSION_H

#include "ui/app/app.h"

/* The name that a game is entered under, until the player gives another. */
struct name solo_session_name(struct app *app);
/* Call as soon as the game may have paused, so that any save counts it. */
void solo_session_note_pauses(struct app *app);
/* Whether the player's game has points that belong in a table. */
bool solo_session_has_score(const struct app *app);
/* Enters the game and shows its last page. If it has been taken over, the app finishes instead. */
void solo_session_end_game(struct app *app);
/* Call on leaving that page, and once more at the very end. */
void solo_session_close_ending(struct app *app);
/* Makes the store's error the notice. Returns whether there was any. */
bool solo_session_take_error(struct app *app);

#endif
