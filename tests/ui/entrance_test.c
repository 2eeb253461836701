/* On the way into a room: a name, a friend, and a room that is full. */
#include "ledger/transaction.h"
#include "ui/flying.h"

#define ASKED "WHO IS FLYING?"

static const struct launch title = {0};
static const struct launch crew = {.arena = true, .room.mode = MODE_CREW};

static struct remote others[MAX_PLAYERS];
static int other_count;

/* A guest, a host's player, or someone outside a host. */
static void arrive(int who, struct launch launch)
{
	if (who == 2)
		driver_start(launch, "");
	else
		driver_visit(who ? 'a' : '\0', launch);
}

static int people_seated(void)
{
	const struct rooms *rooms = flying_rooms();
	int people = 0;

	for (int i = 0; i < other_count; i++)
		while (remote_receive(&others[i], clock_now()))
			continue;
	for (int i = 0; i < rooms->count; i++)
		people += rooms->list[i].people;
	return people;
}

/* Returns their room's identity. */
static int64_t seat(const char *name, struct room_request request)
{
	struct remote *other = &others[other_count++];

	remote_join(
		other, app.session.store, &request,
		(struct remote_pilot){.name = name_from(name), .watchable = true, .record = true});
	FLY_UNTIL(people_seated() == other_count && other->state == REMOTE_SEATED);
	return other->request.room;
}

static void all_leave(void)
{
	for (int i = 0; i < other_count; i++)
		remote_leave(&others[i], REMOTE_FOR_GOOD);
	flying_stop();
}

static void assert_flies_as(const char *name)
{
	FLY_UNTIL(app.session.remote.state == REMOTE_SEATED);
	ck_assert_str_eq(flying_own()->pilot.name.text, name);
}

static void assert_flies_in(int64_t room)
{
	flying_await_seat();
	ck_assert_int_eq(app.session.remote.request.room, room);
}

TEST_EACH(the_name_given_at_the_entrance_is_on_the_ship_and_only_a_guest_is_asked_again, 3)
{
	arrive(nth, crew);
	ASSERT_SHOWS(ASKED);
	driver_type("quin p\r");
	assert_flies_as(nth ? "quin p" : "~quin p");
	flying_stop();
	arrive(nth, crew);
	ck_assert(driver_top() == (nth ? &arena_screen : &entrance_screen));
	flying_await_seat();
	flying_stop();
}

TEST_EACH(one_key_skips_the_name_for_the_rest_of_the_visit, 6)
{
	static const char *const names[] = {"~Guest", "Pilot 1", "Player"};

	arrive(nth / 2, crew);
	driver_type(nth % 2 ? "\r" : "\033");
	assert_flies_as(names[nth / 2]);
	flying_stop();
	app_go(&app, NEXT_OPEN(&entrance_screen, .room.mode = MODE_RIVALS));
	assert_flies_as(names[nth / 2]);
	flying_stop();
}

TEST(a_seat_that_is_being_kept_is_not_held_up_by_the_question)
{
	struct room_request kept;

	arrive(1, crew);
	flying_await_seat();
	remote_leave(&app.session.remote, REMOTE_DROPPED);
	FLY_UNTIL(remote_seat_kept(app.session.store, name_from("Pilot 1"), &kept));
	arrive(1, crew);
	assert_flies_as("Pilot 1");
	flying_stop();
}

TEST(a_name_that_is_taken_or_refused_says_why_and_another_can_be_tried)
{
	struct store ann = fixture_player('b', 100);

	ck_assert_int_eq(ledger_sign(&ann, 0, name_from("Ann"), &ann.error), NAMING_DONE);
	arrive(1, crew);
	driver_type("ANN\r");
	ASSERT_SHOWS("That name is taken");
	driver_type("Pilot 7\r");
	ASSERT_SHOWS("is one of the game's own");
	driver_type("Bo\r");
	assert_flies_as("Bo");
	flying_stop();
}

TEST_EACH(a_name_or_a_number_waits_its_turn_at_the_ledger, 2)
{
	struct ledger ledger;

	arrive(1, crew);
	transaction_begin(&ledger, HOST, LEDGER_WRITE, LEDGER_WHILE);
	driver_type(nth ? "\033" : "Bo\r");
	driver_run(SECONDS(2));
	ASSERT_SHOWS("Signing you in");
	ck_assert(transaction_end(&ledger, NULL));
	driver_run(SECONDS(1));
	assert_flies_as(nth ? "Pilot 1" : "Bo");
	flying_stop();
}

TEST(a_ledger_that_stays_locked_is_reported_and_keeps_nobody_out)
{
	struct ledger ledger;

	arrive(0, crew);
	transaction_begin(&ledger, HOST, LEDGER_WRITE, LEDGER_WHILE);
	driver_type("Bo\r");
	driver_run(SECONDS(9));
	ASSERT_SHOWS("Not kept: ");
	driver_type("\033");
	assert_flies_as("~Guest");
	ck_assert(transaction_end(&ledger, NULL));
	flying_stop();
}

TEST(a_newcomer_for_whom_the_host_has_no_room_keeps_their_name_as_a_guest)
{
	driver_start_in(fixture_player('a', 0), crew, "");
	driver_type("Bo\r");
	ASSERT_SHOWS("You are a guest");
	driver_type("\r");
	assert_flies_as("~Bo");
	flying_stop();
}

TEST_EACH(a_friend_is_joined_by_name_though_another_room_is_fuller, 3)
{
	driver_start(title, "name = Me");
	seat("Bob", crew.room);
	seat("Cy", crew.room);

	const int64_t room = seat("Ann Lee", (struct room_request){.mode = MODE_RIVALS});

	if (nth == 0) {
		app_go(&app, NEXT_OPEN(&entrance_screen, .room = crew.room, .sought = {"annlee"}));
	} else if (nth == 1) {
		driver_type("\tjjj\rANN LEE\r");
	} else {
		app_go(&app, NEXT_OPEN(&watch_list_screen));
		FLY_UNTIL(
			(driver_refresh(), driver_type("j"), strstr(driver_screen(), "> Ann Lee")));
		driver_type("f");
	}
	assert_flies_in(room);
	all_leave();
}

TEST(a_friend_in_a_private_room_is_waited_for_and_its_name_is_not_told)
{
	driver_start((struct launch){.arena = true, .sought = {"Ann"}}, "name = Me");
	ASSERT_SHOWS("Ann is not playing");
	seat("Ann", (struct room_request){.mode = MODE_CREW, .name = {"den"}});
	driver_refresh();
	ASSERT_SHOWS("Ann is in a private room");
	ASSERT_HIDES("den");
	remote_leave(&others[--other_count], REMOTE_FOR_GOOD);
	FLY_UNTIL(people_seated() == 0);

	const int64_t room = seat("Ann", crew.room);

	driver_refresh();
	assert_flies_in(room);
	all_leave();
}

TEST(the_list_of_games_has_a_private_room_which_it_neither_shows_nor_joins)
{
	driver_start(title, "name = Me");
	seat("Bartholomews", (struct room_request){.mode = MODE_CREW, .name = {"den"}});
	seat("Bob", (struct room_request){.mode = MODE_CREW, .name = {"den"}});
	app_go(&app, NEXT_OPEN(&watch_list_screen));
	driver_resize(40, 16);
	ASSERT_SHOWS("> Bartholomews +1");
	driver_type("f\r");
	ASSERT_SHOWS("Bartholomews is in a private room");
	ck_assert(driver_top() == &watch_list_screen);
	all_leave();
}

TEST(a_room_that_has_a_pilots_name_is_still_that_room_and_says_how_to_find_them)
{
	driver_start(title, "");

	const int64_t public = seat("Ann", crew.room);

	driver_start((struct launch){.arena = true, .room = {.mode = MODE_CREW, .name = {"Ann"}}},
	             "name = Me");
	flying_await_seat();
	ck_assert_int_ne(app.session.remote.request.room, public);
	ASSERT_SHOWS("use: --join Ann");
	all_leave();
}

TEST_EACH(a_ninth_is_told_that_the_room_is_full_and_has_the_next_seat, 4)
{
	const struct room_request request = {.mode = MODE_RIVALS,
	                                     .name = name_from(nth ? "" : "den")};
	int64_t room = 0;

	driver_start(title, "name = Me");
	for (char name[] = "a"; other_count < MAX_PLAYERS; name[0]++)
		room = seat(name, request);
	if (nth == 0)
		app_go(&app, NEXT_OPEN(&entrance_screen, .room = request));
	else
		driver_type(nth == 1 ? "\tjjj\rc\r" : "\tk\r");
	FLY_UNTIL(strstr(driver_screen(), "That room is full"));
	driver_refresh();
	ck_assert(driver_top() == &entrance_screen);
	if (nth == 3) {
		FLY_UNTIL((people_seated(), driver_refresh(), driver_type("\r"),
		           driver_top() == &viewer_screen));
		driver_refresh();
		ASSERT_SHOWS("LIVE");
	}
	remote_leave(&others[--other_count], REMOTE_FOR_GOOD);
	FLY_UNTIL(people_seated() == other_count);
	driver_refresh();
	assert_flies_in(room);
	all_leave();
}
