/* The ways into the arena, from the title and from the lobby. */
#include "ui/flying.h"
#include "ui/widgets/room_words.h"

static const struct launch title = {0};

TEST(the_title_and_the_lobby_create_nothing)
{
	driver_start(title, "");
	driver_refresh();
	driver_type("\t");
	driver_refresh();
	ASSERT_SHOWS("> Start a crew");
	ck_assert(!scratch_exists(DATA));
}

TEST(a_forgotten_title_stops_looking_for_rooms)
{
	driver_start(title, "");
	for (int second = 0; app_status(&app).refreshing; second++) {
		REQUIRE(second <= 60, "it is still looking");
		driver_refresh();
	}
	driver_type("j");
	ck_assert(app_status(&app).refreshing);
}

TEST_EACH(a_newcomer_is_flying_three_keys_after_the_door_under_a_name, 2)
{
	driver_visit(nth ? 'a' : '\0', title);
	driver_type("\t\r");
	flying_await_seat();
	ck_assert_int_eq(app.session.remote.feed.scene.mode, MODE_CREW);
	ck_assert_str_eq(flying_own()->pilot.name.text, nth ? "Pilot 1" : "~Guest");
	flying_stop();
}

TEST_EACH(a_name_chosen_in_the_lobby_is_the_one_on_the_ship, 3)
{
	if (nth == 2)
		driver_start(title, "");
	else
		driver_visit(nth ? 'a' : '\0', title);
	driver_type("\tk\rquin\r\r");
	flying_await_seat();
	ck_assert_str_eq(flying_own()->pilot.name.text, nth ? "quin" : "~quin");
	flying_stop();
}

TEST(a_room_is_started_by_a_name_that_the_list_never_shows)
{
	driver_start(title, "");
	driver_type("\tjj\r\rqx/..\t\r");
	flying_await_seat();
	ck_assert_str_eq(app.session.remote.request.name.text, "qx/..");
	ck_assert_int_eq(app.session.remote.feed.scene.mode, MODE_RIVALS);
	ck_assert(flying_rooms()->list[0].named);
	ASSERT_LACKS(room_words_line(&flying_rooms()->list[0], 80).text, "qx");
	flying_stop();
}

/* Ann's seat is all that the app has to do with her, so that it can be someone else's. */
static struct remote *seat_ann_in(const char *room)
{
	static struct remote ann;

	driver_visit('a', title);
	remote_join(&ann, app.session.store,
	            &(struct room_request){.mode = MODE_RIVALS, .name = name_from(room)},
	            (struct remote_pilot){name_from("Ann"), true, true});
	FLY_UNTIL(!remote_receive(&ann, clock_now()) && ann.state == REMOTE_SEATED);
	remote_act(&ann, (struct room_action){.kind = ROOM_START});
	FLY_UNTIL(!remote_receive(&ann, clock_now()) && ann.feed.scene.rules == RULES_RIVALS);
	FLY_UNTIL(!remote_receive(&ann, clock_now()) && flying_rooms()->list[0].people == 1 &&
	          rooms_of_round(app.session.store, ann.game, 1).game != 0);
	return &ann;
}

TEST(a_named_room_is_watched_only_by_its_name)
{
	struct remote *ann = seat_ann_in("den");

	driver_visit('b', title);
	ASSERT_SHOWS("Watch: 1 playing");
	driver_type("\tkvlair\r");
	ASSERT_SHOWS("No room has that name");
	FLY_UNTIL((driver_type("vDen\r"), driver_top() == &viewer_screen));
	ASSERT_SHOWS("LIVE  Ann");
	remote_leave(ann, REMOTE_FOR_GOOD);
	flying_stop();
}

TEST(a_room_on_the_title_can_be_watched_and_joined)
{
	struct remote *ann = seat_ann_in("");

	driver_visit('b', title);
	ASSERT_SHOWS("Arena: 1 flying");
	ASSERT_SHOWS("Rivals 1/8 Ann");
	driver_type("\tk");
	ASSERT_SHOWS("Join rivals");
	FLY_UNTIL((driver_type("v"), driver_top() == &viewer_screen));
	driver_type("\033\r");
	flying_await_seat();
	ck_assert_int_eq(app.session.remote.request.room, flying_rooms()->list[0].room);
	remote_leave(ann, REMOTE_FOR_GOOD);
	flying_stop();
}

TEST(a_refusal_lands_on_the_title_with_its_reason)
{
	struct remote *ann = seat_ann_in("");

	driver_visit('b', title);
	app.session.store->most_rooms = 1;
	driver_type("\t\r\033");
	FLY_UNTIL(!session_in_room(&app.session));
	ASSERT_SHOWS("Every room is in use");
	ASSERT_SHOWS("> Try a crew again");
	remote_leave(ann, REMOTE_FOR_GOOD);
	flying_stop();
}

TEST(a_host_with_no_rooms_offers_no_arena)
{
	struct store store = fixture_player('a', 100);

	store.most_rooms = 0;
	driver_start_in(store, (struct launch){.arena = true, .room.mode = MODE_CREW}, "");
	ASSERT_SHOWS("has no arena");
	driver_type("\t");
	ASSERT_SHOWS("> New game");
	ASSERT_HIDES("Arena");
}

static const struct {
	const char *keys, *answer;
} closed_doors[] = {
	{"kk\r", "Room: _"},
	{"kkkkv", "cannot be watched"},
};

TEST_EACH(a_room_that_is_not_open_says_why, COUNT_OF(closed_doors))
{
	driver_start(title, "");
	driver_type("\t");
	LOBBY->rooms = flying_sample_rooms();
	driver_type(closed_doors[nth].keys);
	ASSERT_SHOWS(closed_doors[nth].answer);
	ck_assert(!session_in_room(&app.session));
}

TEST(a_host_that_admits_no_watchers_offers_none_a_room)
{
	driver_visit('a', title);
	app.session.store->most_watchers = 0;
	driver_type("\t");
	LOBBY->rooms = flying_sample_rooms();
	driver_type("jjjjj");
	ASSERT_SHOWS("Enter join   Esc back");
	driver_type("v");
	ASSERT_SHOWS("admits no watchers");
}

TEST(a_rooms_line_counts_the_names_that_do_not_fit)
{
	const struct rooms rooms = flying_sample_rooms();

	ck_assert_str_eq(room_words_line(&rooms.list[0], 32).text,
	                 "Crew   3/8 Ann, ~Guest, Pilot 12");
	ck_assert_str_eq(room_words_line(&rooms.list[0], 31).text, "Crew   3/8 Ann, ~Guest +1");
}
