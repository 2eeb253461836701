#include "ui/app/solo_session.h"

#include <string.h>

#include "ui/app/app_recording.h"
#include "ui/app/app_screens.h"
#include "ui/widgets/rank_text.h"

struct name solo_session_name(struct app *app)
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
	const struct name name = ledger_name(&asked, &asked.error);
	return name.text[0] || asked.error.text[0] ? name : app->launch.fallback_name;
}

void solo_session_note_pauses(struct app *app)
{
	for (; app->solo_screen.new_pauses > 0; app->solo_screen.new_pauses--)
		if (app->solo_screen.feed->steered)
			solo_note_pause(&app->solo);
}

void solo_session_end_game(struct app *app)
{
	const bool own = app->solo_screen.feed->steered;

	app->solo_screen.state = SOLO_OVER;
	/* Entering this game enters any that were kept, but cannot make up for one that was not. */
	app->notice_of_score &= app->entry.state != ENTRY_UNKEPT;
	if (own && !score_entry_start(&app->entry, &app->solo, solo_session_name(app))) {
		app->finished = true;
		return;
	}
	app_recording_follow(app);
	app_recording_flush(app);
	game_over_open(&app->game_over, &app->solo_screen.screen, app->solo_screen.feed,
	               &app->settings.bindings, own ? &app->entry : NULL);
	app_screens_replace(app, &app->game_over.screen);
}

bool solo_session_take_error(struct app *app)
{
	struct error *error = &app->store->error;

	/* What stood in the way of an entry that has since been made is no longer news. */
	if (app->entry.state == ENTRY_ENTERED && app->entry.error.text[0]) {
		if (strcmp(app->notice.text, app->entry.error.text) == 0) {
			app->notice.text[0] = '\0';
			app->notice_shown = false;
		}
		app->entry.error.text[0] = '\0';
	}
	if (!error->text[0])
		return false;
	app->notice = *error;
	app->notice_of_score = false;
	app->notice_shown = app->screen != &app->solo_screen.screen;
	if (!app->notice_shown)
		coach_tell(&app->solo_screen.picture.coach, error->text, INK_RED);
	error->text[0] = '\0';
	return true;
}

void solo_session_close_ending(struct app *app)
{
	struct score_entry *entry = &app->entry;

	if (app->game_over.prompt.state == PROMPT_ASKING) {
		name_prompt_close(&app->game_over.prompt);
		app_recording_sign(app);
	}
	if (app->game_over.prompt.state == PROMPT_SIGNED)
		app->guest_name = app->game_over.prompt.name;
	if (!score_entry_close(entry)) {
		app->notice_of_score = solo_session_take_error(app);
	} else if (app->notice_of_score) {
		app->notice.text[0] = '\0';
		app->notice_shown = false;
	}
	if (entry->state != ENTRY_NONE && entry->result.table == TABLE_DAILY)
		rank_text_line(app->parting, sizeof app->parting, entry);
}

bool solo_session_has_score(const struct app *app)
{
	return feed_viewpoint(app->solo_screen.feed).player->score > 0 &&
	       app->solo.save.mode != MODE_PRACTICE;
}
