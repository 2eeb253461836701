#include "ui/flying.h"

#include "core/room/match.h"

bool flying_stalled;

void flying_attend(usec deadline, const char *awaited)
{
	struct pollfd watch;

	REQUIRE(clock_now() < deadline, "never %s:\n%.2500s", awaited, driver_screen());
	app_watch_room(&app, &watch);
	poll(&watch, 1, 10);
	app_attend_room(&app, flying_stalled, clock_now());
	app_keep(&app);
}

void flying_await_seat(void)
{
	FLY_UNTIL(app.remote.state == REMOTE_SEATED && flying_own()->pilot.seat == SEAT_PERSON);
}

void flying_start(enum mode mode, const char *settings_text)
{
	driver_start((struct launch){.arena = true, .room.mode = mode}, settings_text);
	flying_await_seat();
}

void flying_stop(void)
{
	app_leave_room(&app);
	FLY_UNTIL(flying_rooms()->count == 0);
}

const struct scene_player *flying_own(void)
{
	return feed_viewpoint(&app.remote.feed).player;
}

const struct rooms *flying_rooms(void)
{
	static struct rooms rooms;

	rooms_list(app.store, &rooms);
	return &rooms;
}

void flying_pose(enum mode mode)
{
	static struct match match;
	struct feed *feed = &app.remote.feed;
	const struct coach_keys keys = screen_coach_keys(&app.settings.bindings);

	match_start(&match, mode, (struct setup){3, DIFFICULTY_NORMAL, 1});
	feed->player = match_join(&match, (struct pilot_name){"Ann"});
	for (int tick = 0; tick < SECONDS(4); tick++)
		match_step(&match, &(struct commands){0});
	feed->scene = match.scene;
	app.remote.state = REMOTE_SEATED;
	app.remote.request.mode = mode;
	arena_screen_open(&app.arena_screen, &app.remote, &app.settings, &app.solo_screen.controls);
	picture_start(&app.arena_screen.picture, feed_viewpoint(feed), &keys, false);
	app.arena_screen.seated = true;
	app.screen = &app.arena_screen.screen;
}

struct rooms flying_sample_rooms(void)
{
	return (struct rooms){.count = 5,
	                      .list = {
				      {.room = 1,
	                               .mode = MODE_CREW,
	                               .people = 3,
	                               .pilots = {{"Ann"}, {"~Guest"}, {"Pilot 12"}},
	                               .wave = 4,
	                               .score = 31200,
	                               .game = 1},
				      {.room = 2,
	                               .mode = MODE_RIVALS,
	                               .people = 1,
	                               .pilots = {{"Bob"}},
	                               .round = 2,
	                               .score = 4500},
				      {.room = 3,
	                               .mode = MODE_RIVALS,
	                               .people = 8,
	                               .pilots = {{"Bartholomew"},
	                                          {"Cy"},
	                                          {"Dee"},
	                                          {"Eve"},
	                                          {"Flo"},
	                                          {"Gus"},
	                                          {"Hal"},
	                                          {"Ida"}},
	                               .round = 11,
	                               .score = 12750},
				      {.room = 4,
	                               .mode = MODE_CREW,
	                               .named = true,
	                               .people = 2,
	                               .pilots = {{"Jo"}, {"Kit"}},
	                               .wave = 12,
	                               .score = 1204500},
				      {.room = 5,
	                               .mode = MODE_CREW,
	                               .named = true,
	                               .people = 1,
	                               .pilots = {{"Lou"}},
	                               .wave = 1},
			      }};
}
