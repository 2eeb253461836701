#include "ui/flying.h"

#include "arena/callers.h"
#include "arena/seating.h"

bool flying_stalled;

void flying_attend(usec deadline, const char *awaited)
{
	struct pollfd watch;

	REQUIRE(clock_now() < deadline, "never %s:\n%.2500s", awaited, driver_screen());
	remote_watch(&app.session.remote, &watch);
	poll(&watch, 1, 10);
	app_attend(&app, flying_stalled, clock_now());
	app_keep(&app);
}

void flying_skip_name(void)
{
	if (driver_top() == &entrance_screen && ENTRANCE->state == ENTRANCE_ASKING_NAME)
		driver_type("\033");
}

void flying_await_seat(void)
{
	flying_skip_name();
	FLY_UNTIL(app.session.remote.state == REMOTE_SEATED &&
	          flying_own()->pilot.seat == SEAT_PERSON);
}

void flying_start(enum mode mode, const char *settings_text)
{
	driver_start((struct launch){.arena = true, .room.mode = mode}, settings_text);
	flying_await_seat();
}

void flying_stop(void)
{
	remote_leave(&app.session.remote, REMOTE_FOR_GOOD);
	FLY_UNTIL(flying_rooms()->count == 0);
}

const struct scene_player *flying_own(void)
{
	return feed_viewpoint(&app.session.remote.feed).player;
}

const struct rooms *flying_rooms(void)
{
	static struct rooms rooms;

	rooms_list(app.session.store, &rooms);
	return &rooms;
}

void flying_pose(enum mode mode)
{
	static struct match match;
	struct feed *feed = &app.session.remote.feed;
	struct store *store = app.session.store;
	const int32_t most_rooms = store->most_rooms;

	/* With no room to be had, the screen opens but starts no server. */
	while (app.depth > 0)
		free(app.stack[--app.depth].state);
	app.stack[app.depth++] = (struct open_screen){&arena_screen, calloc(1, arena_screen.size)};
	store->most_rooms = 0;
	arena_screen.open(ARENA, &app.session, &NEXT_OPEN(&arena_screen, .room.mode = mode));
	store->most_rooms = most_rooms;

	match_start(&match, mode, (struct setup){3, DIFFICULTY_NORMAL, 1, HULL_SKIFF});
	feed->player = match_join(&match, (struct pilot_name){"Ann"});
	for (int tick = 0; tick < SECONDS(4); tick++)
		match_step(&match, &(struct commands){0});
	feed->scene = match.scene;
	app.session.remote.state = REMOTE_SEATED;
	session_start_picture(&app.session, &ARENA->picture, feed_viewpoint(feed));
	ARENA->seated = true;
}

void flying_pose_warm_up(int32_t people)
{
	static const char *const names[MAX_PLAYERS] = {"Ann", "Bartholomew", "Cy",  "Dee",
	                                               "Eve", "Flo",         "Gus", "Pilot 17"};
	static struct seating seating;
	struct remote *remote = &app.session.remote;

	flying_pose(MODE_RIVALS);
	seating_start(&seating, MODE_RIVALS, CALLERS_ROOM);
	seating_name_room(&seating, name_from("our den"));
	for (int32_t i = 0; i < people; i++) {
		struct hello hello = callers_hello(ROLE_PLAYER, i + 1, names[i]);

		hello.pulse.slow = i == 1;
		seating_command(&seating, seating_admit(&seating, &hello),
		                &(struct command){.confirm = i % 3 == 2});
	}
	seating_tick(&seating);
	remote->feed.scene = seating.state.match.scene;
	remote->roster = seating_status(&seating, 1).roster;
	ARENA->invitation = (struct invitation){"ssh -t play@arcade.example rivals", "\"our den\""};
	session_start_picture(&app.session, &ARENA->picture, feed_viewpoint(&remote->feed));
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
