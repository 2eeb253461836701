#include "ui/app/app_recording.h"

#include "feed/copy.h"
#include "ui/app/solo_session.h"

/* A player's name may have changed since they came in. */
static struct name name_to_show(struct app *app)
{
	struct store asked = *app->store;
	const struct name name =
		asked.role == ROLE_PLAYER ? ledger_name(&asked, &asked.error) : name_from("");

	return name.text[0] ? name : solo_session_name(app);
}

void app_recording_prepare(struct app *app)
{
	app->shown_name = name_to_show(app);
	solo_share(&app->solo, app->settings.record, app->settings.watchers, app->shown_name);
}

static void open_ghost(struct app *app)
{
	const struct viewpoint player = feed_viewpoint(app->solo_screen.feed);

	ghost_close(&app->solo_screen.ghost);
	if (!app->settings.ghost || !app->solo_screen.feed->steered)
		return;
	ghost_open(&app->solo_screen.ghost, app->store, &player);
	ghost_follow(&app->solo_screen.ghost, &player);
}

void app_recording_begin(struct app *app)
{
	const struct feed *feed = app->solo_screen.feed;
	struct recording_label label = {app->solo.save.id, clock_date(), app->shown_name};

	open_ghost(app);
	if (!app->launch.copy)
		return;
	if (!feed->steered) {
		label.game = ++app->demos;
		label.name = name_from("Autopilot");
	}
	copy_begin(app->launch.copy, feed->steered ? app->store : NULL, &label, &feed->scene);
}

void app_recording_follow(struct app *app)
{
	const struct viewpoint player = feed_viewpoint(app->solo_screen.feed);

	if (app->solo_screen.ghost.present)
		ghost_follow(&app->solo_screen.ghost, &player);
	if (app->launch.copy)
		copy_follow(app->launch.copy, player.scene);
}

void app_recording_flush(struct app *app)
{
	if (app->launch.copy)
		copy_flush(app->launch.copy);
}

void app_recording_take_settings(struct app *app)
{
	solo_share(&app->solo, app->settings.record, app->settings.watchers, app->shown_name);
	if (app->settings.ghost != app->solo_screen.ghost.present)
		open_ghost(app);
}

void app_recording_sign(struct app *app)
{
	const struct name_prompt *prompt = &app->game_over.prompt;

	if (prompt->state != PROMPT_SIGNED)
		return;
	solo_sign(&app->solo, prompt->game, prompt->name);
	if (app->launch.copy)
		copy_sign(app->launch.copy, prompt->game, prompt->name);
}
