#include "ui/app/app_arena.h"

#include "ledger/ledger.h"
#include "ui/app/app_screens.h"
#include "ui/app/solo_session.h"

enum {
	/* The room enters a run a moment after it has ended. */
	TABLE_LOOK_EVERY = SECONDS(1),
	TABLE_LOOKS = 3,
};

struct name app_arena_pilot_name(struct app *app)
{
	struct store asked = *app->store;
	const struct name name = asked.role == ROLE_PLAYER ? ledger_shown_name(&asked, &asked.error)
	                                                   : solo_session_name(app);

	return name.text[0] ? name : name_from("Newcomer");
}

static struct remote_pilot pilot_of(const struct app *app)
{
	return (struct remote_pilot){app->shown_name, app->settings.watchers, app->settings.record};
}

void app_arena_show_lobby(struct app *app)
{
	lobby_open(&app->lobby, app->store, app_arena_pilot_name(app),
	           app->store->role == ROLE_LOCAL && app->settings.name.text[0]);
	app_screens_replace(app, &app->lobby.screen);
}

/* Refused, put out, or the room has gone. */
static void land_on_title(struct app *app)
{
	const struct error reason = app->remote.reason;
	struct room_request again = app->remote.request;

	again.room = 0;
	/* The settings may have been on top, and waiting for a key to bind. */
	app->settings_screen.awaiting = false;
	app_screens_to_title(app);
	title_tell_of_room(&app->title, reason, again);
}

void app_arena_join(struct app *app, struct room_request request)
{
	if (app->store->role == ROLE_PLAYER)
		store_make_home(app->store);
	app->shown_name = app_arena_pilot_name(app);
	remote_join(&app->remote, app->store, &request, pilot_of(app));
	arena_screen_open(&app->arena_screen, &app->remote, &app->settings,
	                  &app->solo_screen.controls);
	app_screens_replace(app, &app->arena_screen.screen);
	app_arena_check_cover(app);
	if (app->remote.state == REMOTE_ENDED)
		land_on_title(app);
}

void app_arena_launch(struct app *app)
{
	const struct room_request *asked = &app->launch.room;
	struct room_request kept;
	/* A crew is what those get who do not say, so it does not rule out a seat among rivals. */
	const bool returning = !asked->name.text[0] &&
	                       remote_seat_kept(app->store, app_arena_pilot_name(app), &kept) &&
	                       (asked->mode == MODE_CREW || asked->mode == kept.mode);

	app_arena_join(app, returning ? kept : *asked);
}

void app_arena_leave(struct app *app, enum remote_leaving how)
{
	if (app_in_room(app))
		remote_leave(&app->remote, how);
}

bool app_arena_attend(struct app *app, bool stalled, usec now)
{
	if (!app_in_room(app))
		return false;

	const int32_t idle_in = app->remote.idle_in;

	arena_screen_note_link(&app->arena_screen, stalled);
	const bool news = arena_screen_receive(&app->arena_screen, now);
	if (app->remote.state != REMOTE_ENDED)
		return (news && !app->arena_screen.covered) || app->remote.idle_in != idle_in;
	land_on_title(app);
	title_hold_off(&app->title, now);
	return true;
}

void app_arena_check_cover(struct app *app)
{
	if (app_in_room(app))
		arena_screen_cover(&app->arena_screen,
		                   app->too_small || app->screen != &app->arena_screen.screen);
}

void app_arena_take_settings(struct app *app)
{
	if (!app_in_room(app))
		return;
	arena_screen_take_settings(&app->arena_screen);
	remote_set_pilot(&app->remote, pilot_of(app));
}

void app_arena_keep(struct app *app)
{
	struct arena_screen *arena = &app->arena_screen;
	const int32_t due = int_min(arena->podium_ticks / TABLE_LOOK_EVERY, TABLE_LOOKS);
	const bool look = due > app->table_looks;

	app->table_looks = due;
	if (!look || !app_in_room(app) || app->remote.feed.scene.rules != RULES_CREW ||
	    arena->table_place > 0)
		return;

	/* The place is a courtesy, so a ledger that is busy is no news. */
	struct store asked = *app->store;
	static struct crew_table table;

	if (!ledger_crews(&asked, &table, &asked.error))
		return;
	for (int i = 0; i < table.count; i++)
		if (table.list[i].game == app->remote.game)
			arena->table_place = i + 1;
}
