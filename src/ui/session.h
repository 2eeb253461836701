/* Starting, stepping, saving and continuing the game that is on the stage. Private to the UI. */
#ifndef UI_SESSION_H
#define UI_SESSION_H

#include "ui/app.h"

/* Starts an autopilot's game, of which nothing is ever stored. */
void session_start_pilot(struct app *app, enum occupant occupant, struct setup setup);
/* Starts the player's game, but first asks if that would replace a saved one. */
void session_offer_new(struct app *app, bool daily);
void session_start_new(struct app *app, bool daily, bool may_replace);
/* Takes up the saved game, paused; goes to the title if it is gone. */
void session_continue(struct app *app);

void session_step(struct app *app);
void session_save(struct app *app);
/* If another process has taken the game over, ends this one and returns true. */
bool session_lost(struct app *app);

/* The setup that the command line and the menu ask for. */
struct setup session_setup(const struct app *app, bool daily);
enum table session_table(const struct app *app);

#endif
