/* A named room's warm-up and the room's page of the menu, as a pilot has them. */
#include <stdlib.h>

#include "ui/flying.h"

static struct remote *const remote = &app.session.remote;

static void open_den(enum mode mode)
{
	driver_start((struct launch){.arena = true, .room = {.mode = mode, .name = {"den"}}}, "");
	flying_await_seat();
}

TEST(a_lone_pilot_starts_only_by_the_menu_and_a_yes)
{
	open_den(MODE_RIVALS);
	ASSERT_SHOWS("Invite: starshrike --mode rivals --arena den");
	driver_type("  12345");
	app_interrupt(&app, PAUSE_FOCUS);
	driver_type("\r");
	FLY_UNTIL(remote->roster.pilots[0].ready);
	ASSERT_SHOWS("waiting for friends");
	driver_type("pr\r\r\r ");
	ASSERT_SHOWS("Start alone?");
	ck_assert_int_eq(remote->roster.starts_in, 0);
	driver_type("y");
	FLY_UNTIL(remote->roster.starts_in > 0);
	ASSERT_SHOWS("THE ROUND STARTS IN");
	driver_type("pr\r");
	FLY_UNTIL(remote->roster.starts_in == 0);
	ASSERT_SHOWS("WARM-UP");
	flying_stop();
}

TEST(a_countdown_that_is_called_off_and_begun_again_rings_once)
{
	open_den(MODE_CREW);
	app.session.settings.bell = true;
	for (int begun = 0; begun < 2; begun++) {
		driver_type("pr\ry");
		FLY_UNTIL(remote->roster.starts_in > 0);
		ck_assert_int_eq(app_take_bell(&app), begun == 0);
		driver_type("pr\r");
		FLY_UNTIL(remote->roster.starts_in == 0);
	}
	flying_stop();
}

TEST(one_who_waits_is_idle_neither_to_the_screen_nor_to_the_host)
{
	open_den(MODE_CREW);
	ARENA->idle.ticks = SECONDS(20);

	const int32_t ticks = remote->feed.scene.ticks;
	FLY_UNTIL(remote->feed.scene.ticks > ticks + 2);
	ASSERT_HIDES("AUTOPILOT");
	ck_assert(app_status(&app).shows_play);
	flying_stop();
}

TEST(a_question_about_a_pilot_is_not_put_to_whoever_takes_their_seat)
{
	driver_start((struct launch){0}, "");
	flying_pose_warm_up(3);
	driver_type("prkk\r");
	ASSERT_SHOWS("Remove Bartholomew?");
	remote->roster.pilots[1] = (struct roster_pilot){.id = 99, .name = {"Eve"}};
	ASSERT_HIDES("Remove ");
	driver_type("y");
	ck_assert_int_eq(ARENA->state, ARENA_ROOM_MENU);
}

TEST(a_pilot_who_flaps_between_ready_and_not_cannot_stop_the_owner_starting)
{
	driver_start((struct launch){0}, "");
	flying_pose_warm_up(3);
	driver_type("pr");
	remote->roster.starts_in = 5;
	driver_type("\r");
	ASSERT_SHOWS("Start with 3 pilots?");
	remote->roster.starts_in = 0;
	ASSERT_SHOWS("Start with 3 pilots?");
}

TEST(a_start_that_has_stopped_cannot_be_called_off)
{
	driver_start((struct launch){0}, "");
	flying_pose_warm_up(3);
	remote->roster.starts_in = 5;
	driver_type("pr");
	ASSERT_SHOWS("Call off the start");
	remote->roster.starts_in = 0;
	ASSERT_SHOWS("Start the round now");
}

TEST(the_last_pilot_who_is_not_ready_is_named)
{
	driver_start((struct launch){0}, "");
	flying_pose_warm_up(3);
	for (int i = 0; i < 3; i++)
		remote->roster.pilots[i].ready = i != 1;
	ASSERT_SHOWS("Ready, and waiting for Bartholomew");
}

TEST(the_roster_says_who_is_away)
{
	driver_start((struct launch){0}, "");
	flying_pose_warm_up(3);
	ASSERT_HIDES("Cy away");
	remote->feed.scene.players[2].pilot.seat = SEAT_AWAY;
	ASSERT_SHOWS("Cy away");
}

TEST(the_menu_leaves_the_roster_whole_and_no_scraps_of_the_prompt)
{
	driver_start((struct launch){0}, "");
	flying_pose_warm_up(MAX_PLAYERS);
	ASSERT_SHOWS("] 8");
	ASSERT_SHOWS("p menu: start now");
	driver_type("p");
	ASSERT_SHOWS("] 8");
	ASSERT_HIDES("p menu: start now");
}

TEST(an_owner_is_told_what_keeps_out_a_pest_with_a_new_key)
{
	driver_start((struct launch){0}, "");
	flying_pose_warm_up(3);
	driver_type("prkk\r");
	ASSERT_SHOWS("Lock it if they come with a new key");
	remote->roster.locked = true;
	ASSERT_HIDES("Lock it");
}

TEST(a_vote_is_shown_in_flight_and_the_menu_opens_on_it)
{
	driver_start((struct launch){0}, "");
	flying_pose(MODE_RIVALS);
	remote->roster.pilots[0] = (struct roster_pilot){.id = 1, .name = {"Ann"}};
	remote->roster.pilots[1] = (struct roster_pilot){.id = 2, .name = {"Pest"}, .slow = true};
	ASSERT_SHOWS(" 2!Bittern");
	driver_type("prj");
	ASSERT_SHOWS("Too few here for a vote");
	driver_type("p");
	remote->roster.pilots[1] = (struct roster_pilot){
		.id = 2, .name = {"Pest"}, .votes = 1, .votes_needed = 2, .may_vote = true};
	ASSERT_SHOWS("A vote to remove Pest has 1 of 2. To agree, press p and then r");
	driver_type("pr\r");
	ASSERT_SHOWS("Vote Pest out?");
}

TEST(computer_pilots_alone_keep_their_names_in_narrow_standings)
{
	driver_start((struct launch){0}, "");
	flying_pose(MODE_RIVALS);
	driver_resize(50, 16);
	ASSERT_SHOWS("2:cpu");
	remote->feed.scene.players[0].pilot.seat = SEAT_COMPUTER;
	ASSERT_SHOWS("2:Bitt.");
}

static const char *const awkward_names[] = {
	"den", "our den", "it's", "$HOME `id`", "a\\b'$c!", "*", "~", "#1 a;b&c|d", "-x", "é星"};

TEST_EACH(an_invitation_survives_the_shell, COUNT_OF(awkward_names))
{
	const struct store hosted = {.role = ROLE_GUEST};
	char line[600];
	char words[100];

	setenv("USER", "play", 1);
	setenv("SSH_CONNECTION", nth % 2 ? "10.0.0.1 5 192.0.2.7 22" : "::2 5 2001:db8::7 2222", 1);

	const struct invitation invitation = invitation_to(&hosted, MODE_CREW, awkward_names[nth]);
	text_format(line, sizeof line, "ssh() { printf '<%%s>' \"$@\"; }; %s %s",
	            invitation.command, invitation.room);

	const char *said = scratch_run(line)->out;
	text_format(words, sizeof words, "@%s><crew><%s>", nth % 2 ? "192.0.2.7" : "2001:db8::7",
	            awkward_names[nth]);
	ASSERT_CONTAINS(said, words);
	ASSERT_CONTAINS(said, "<-t>");
	ck_assert_int_eq(strstr(said, "<-p><2222>") != NULL, nth % 2 == 0);
}

static const struct {
	const char *given, *command;
} addresses[] = {
	{"arcade.example", "ssh -t -p 2222 play@arcade.example crew"},
	{"arcade.example:22", "ssh -t play@arcade.example crew"},
	{"192.0.2.9:65535", "ssh -t -p 65535 play@192.0.2.9 crew"},
	{"2001:db8::7", "ssh -t -p 2222 play@2001:db8::7 crew"},
	{"[2001:db8::7]:443", "ssh -t -p 443 play@2001:db8::7 crew"},
};

TEST_EACH(an_invitation_has_the_address_that_the_operator_gave, COUNT_OF(addresses))
{
	struct store hosted = {.role = ROLE_GUEST};

	setenv("USER", "play", 1);
	setenv("SSH_CONNECTION", "192.0.2.7 5 10.0.0.2 2222", 1);
	ck_assert(address_read(addresses[nth].given, &hosted.public_address));

	const struct invitation invitation = invitation_to(&hosted, MODE_CREW, "den");
	ck_assert_str_eq(invitation.command, addresses[nth].command);
}

TEST(a_local_invitation_does_not_let_a_name_pass_for_an_option)
{
	const struct invitation invitation =
		invitation_to(&(struct store){.role = ROLE_LOCAL}, MODE_CREW, "-x y");

	ck_assert_str_eq(invitation.command, "starshrike");
	ck_assert_str_eq(invitation.room, "--arena=\"-x y\"");
}
