#include "ui/upkeep.h"

#include <string.h>

#include "ui/app_recording.h"
#include "ui/app_screens.h"
#include "ui/ranking.h"

struct name upkeep_name(struct app *app)
{
	if (app->store->role == ROLE_PLAYER)
		return app->store->visitor.name;
	if (app->store->role == ROLE_GUEST)
		return app->guest_name.text[0] ? app->guest_name : name_from("Guest");

	if (app->settings.name.text[0])
		return app->settings.name;

	/* If the ledger cannot say now, it fills the name in as it takes the game. */
	struct store asked = *app->store;
	asked.error.text[0] = '\0';
	const struct name name = records_name(&asked);
	return name.text[0] || asked.error.text[0] ? name : app->launch.fallback_name;
}

void upkeep_note_pauses(struct app *app)
{
	for (; app->play.new_pauses > 0; app->play.new_pauses--)
		if (app->play.feed->steered)
			solo_note_pause(&app->solo);
}

void upkeep_end_game(struct app *app)
{
	const bool own = app->play.feed->steered;

	app->play.state = PLAY_OVER;
	/* Entering this game enters any that were kept, but cannot make up for one that was not. */
	app->notice_of_score &= app->filing.state != FILING_UNKEPT;
	if (own && !filing_start(&app->filing, &app->solo, upkeep_name(app))) {
		app->finished = true;
		return;
	}
	app_recording_follow(app);
	app_recording_flush(app);
	ending_open(&app->ending, &app->play.screen, app->play.feed, &app->settings.bindings,
	            own ? &app->filing : NULL);
	app_screens_replace(app, &app->ending.screen);
}

bool upkeep_take_error(struct app *app)
{
	struct error *error = &app->store->error;

	/* What stood in the way of an entry that has since been made is no longer news. */
	if (app->filing.state == FILING_ENTERED && app->filing.error.text[0]) {
		if (strcmp(app->notice.text, app->filing.error.text) == 0) {
			app->notice.text[0] = '\0';
			app->notice_shown = false;
		}
		app->filing.error.text[0] = '\0';
	}
	if (!error->text[0])
		return false;
	app->notice = *error;
	app->notice_of_score = false;
	app->notice_shown = app->screen != &app->play.screen;
	if (!app->notice_shown)
		coach_tell(&app->play.picture.coach, error->text, INK_RED);
	error->text[0] = '\0';
	return true;
}

void upkeep_close_ending(struct app *app)
{
	struct filing *filing = &app->filing;

	if (app->ending.prompt.state == PROMPT_ASKING) {
		prompt_close(&app->ending.prompt);
		app_recording_sign(app);
	}
	if (app->ending.prompt.state == PROMPT_SIGNED)
		app->guest_name = app->ending.prompt.name;
	if (!filing_close(filing)) {
		app->notice_of_score = upkeep_take_error(app);
	} else if (app->notice_of_score) {
		app->notice.text[0] = '\0';
		app->notice_shown = false;
	}
	if (filing->state != FILING_NONE && filing->result.table == TABLE_DAILY)
		ranking_line(app->parting, sizeof app->parting, filing);
}

bool upkeep_has_score(const struct app *app)
{
	return feed_viewpoint(app->play.feed).player->score > 0 &&
	       app->solo.save.mode != MODE_PRACTICE;
}
