/* The screens, and what they share. Private to the UI. */
#ifndef UI_SCREENS_H
#define UI_SCREENS_H

#include "ui/app.h"

struct screen {
	/* Never called for a release. */
	void (*key)(struct app *app, struct key key, enum action action);
	void (*draw)(struct app *app, struct canvas *canvas);
	/* Both NULL on a screen where time stands still. */
	bool (*ticking)(const struct app *app);
	void (*tick)(struct app *app);
};

extern const struct screen title_screen, title_replace_screen, scoreboard_screen, help_screen,
	play_screen, play_pause_screen, play_countdown_screen, play_quit_screen, ending_name_screen,
	ending_screen;

void app_show(struct app *app, enum screen_id screen);
bool app_too_small(const struct app *app);
/* Which way a key moves through a menu. The arrows work however they are bound. */
struct point app_menu_step(struct key key, enum action action);
/* Puts the latest trouble, if there has been any, on the bottom line. */
void app_draw_notice(const struct app *app, struct canvas *canvas);

void title_open(struct app *app);
void help_open(struct app *app);
void scoreboard_open(struct app *app);
void ending_open(struct app *app);
/* Puts the name as typed so far on the new high score. */
void ending_sign(struct app *app);

void play_pause(struct app *app, enum pause_cause cause);
void play_ask_quit(struct app *app);
/* The game's screen, with nothing over it. */
void play_draw_stage(const struct app *app, struct canvas *canvas);

#endif
