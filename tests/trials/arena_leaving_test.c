/* A world that cannot pause: players who go away and come back, and rooms and runs that end. */
#include <signal.h>

#include "core/pilot/autopilot.h"
#include "trials/party.h"

#define ANN_AWAY "1:ann away"

enum {
	LONGEST_RUN = SECONDS(1800),
	TICKS_A_LOOK = SECONDS(1),
};

static struct rig *ann, *bob;

static void seat_both(bool hosted)
{
	ann = party_join(hosted, "ann", "--arena");
	bob = party_join(hosted, "bob", "--arena");
	PARTY_AWAIT(party_shows(bob, "1:ann") && !party_shows(bob, ANN_AWAY));
}

/* A new seat would be the third, and would make her "ann 2" if she were a guest. */
static void assert_ann_has_her_ship(void)
{
	party_assert_heard(ann, "ann", bob);
	PARTY_AWAIT(party_shows(bob, "1:ann") && !party_shows(bob, ANN_AWAY));
	PARTY_SEES(ann, SEATED);
	ASSERT_LACKS(rig_screen(ann), "1:ann");
}

PARTY(the_autopilot_has_the_ship_while_help_is_open_and_the_room_plays_on)
{
	seat_both(true);
	rig_type(ann, "?");
	PARTY_SEES(ann, "HELP");
	PARTY_SEES(bob, ANN_AWAY);
	party_assert_heard(bob, "YOU", bob);
	rig_type(ann, "\033");
	PARTY_SEES(ann, SEATED);
	assert_ann_has_her_ship();
}

PARTY_EACH(a_stalled_link_or_process_hands_the_ship_over_until_it_recovers, 2)
{
	seat_both(true);
	ann->stalled = true;
	if (nth)
		kill(ann->pid, SIGSTOP);
	PARTY_SEES(bob, ANN_AWAY);
	ann->stalled = false;
	if (nth)
		kill(ann->pid, SIGCONT);
	assert_ann_has_her_ship();
}

PARTY_EACH(after_a_drop_the_title_of_a_new_connection_leads_back_to_the_ship, 2)
{
	seat_both(nth);
	rig_hang_up(ann);
	PARTY_SEES(bob, ANN_AWAY);
	party_await_exit(ann);
	ann = nth ? party_visit("ann", "") : party_start("exec starshrike --config ann");
	PARTY_SEES(ann, "> Back to");
	rig_type(ann, "\r");
	PARTY_SEES(ann, SEATED);
	assert_ann_has_her_ship();
}

PARTY(a_new_connection_takes_the_ship_from_one_that_has_stalled_for_good)
{
	seat_both(true);

	struct rig *old = ann;
	old->stalled = true;
	PARTY_SEES(bob, ANN_AWAY);
	ann = party_join(true, "ann", "--arena");
	assert_ann_has_her_ship();
	ck_assert_int_eq(party_await_exit(old), 128 + SIGTERM);
}

PARTY_EACH(when_a_room_is_killed_all_land_on_the_title_and_start_another_over_its_socket, 2)
{
	const char *folder = nth ? PARTY_FOLDER : DATA;

	seat_both(nth);
	rig_type(bob, "?");
	PARTY_SEES(bob, "HELP");

	const struct room_listing killed = room_list_read(folder)->list[0];
	kill(room_list_server(folder, killed.room), SIGKILL);
	for (struct rig *rig = ann; rig <= bob; rig++) {
		PARTY_SEES(rig, "The room has gone");
		PARTY_SEES(rig, "New game");
	}
	ck_assert_int_eq(scratch_run(file_path("test -S ", folder, "/rooms/*.sock").text)->status,
	                 0);
	rig_type(ann, "\r");
	PARTY_SEES(ann, SEATED);
	rig_type(bob, "\r");
	PARTY_SEES(bob, SEATED);
	party_assert_heard(ann, "ann", bob);
	ck_assert_int_ne(room_list_read(folder)->list[0].room, killed.room);
	party_quit(ann);
	party_quit(bob);
}

static const char *crew_table(void)
{
	return scratch_run(ARCADE_HOST "--scores --mode crew")->out;
}

static void assert_one_run_by(const char *const *names, size_t count)
{
	const char *table = crew_table();
	const char *heading_end = strchr(table, '\n');

	ck_assert_msg(heading_end && strchr(heading_end + 1, '\n') == table + strlen(table) - 1,
	              "not one run:\n%s", table);
	for (size_t i = 0; i < count; i++)
		ASSERT_CONTAINS(table, names[i]);
}

/* Runs the room flat out, with the players' pulses, which would otherwise be minutes apart. */
static void hurry(struct fast_room *room, const struct command *anns)
{
	const struct scene *scene = fast_room_scene(room);

	REQUIRE(scene->ticks < LONGEST_RUN, "the run goes on for ever");
	seating_command(&room->connections.seating, 1, anns);
	for (int32_t player = 1; player <= 2; player++)
		seating_pulse(&room->connections.seating, player,
		              (struct pulse){.keyed = true, .record = true});
	fast_room_tick(room);
	if (scene->ticks % TICKS_A_LOOK == 0)
		party_pump(0);
}

/* A run with no points has no place. */
static void hurry_to_a_score(struct fast_room *room)
{
	const struct scene *scene = fast_room_scene(room);
	struct autopilot pilot;

	autopilot_start(&pilot, PILOT_EXPERT, 1);
	while (scene->round.score == 0) {
		const struct viewpoint seen = scene_viewpoint(scene, 1);
		const struct command command = autopilot_command(&pilot, &seen);

		hurry(room, &command);
	}
}

static void hurry_to_the_end(struct fast_room *room)
{
	hurry_to_a_score(room);
	while (fast_room_scene(room)->wave.phase != PHASE_OVER)
		hurry(room, &(struct command){0});
}

PARTY(an_abandoned_run_is_in_the_table_once_and_the_operator_sees_everyone_who_flew)
{
	struct fast_room *room = party_open_room();

	ann = party_join(true, "ann", "--arena");
	hurry_to_a_score(room);
	bob = party_join(true, "bob", "--arena");

	struct rig *guest = party_start("exec " ARCADE_HOST "--arena");
	party_skip_name(guest, SEATED);
	party_quit(ann);
	party_quit(guest);
	ASSERT_LACKS(crew_table(), "ann");
	party_quit(bob);
	PARTY_AWAIT(seating_people(&room->connections.seating) == 0);
	party_close_room();
	assert_one_run_by((const char *const[]){"ann"}, 1);
	ASSERT_SAYS(arcade_admin("scores"), 0, "bob");
	ASSERT_SAYS(arcade_admin("scores"), 0, "~Guest");
	ASSERT_SAYS(arcade_admin("scores"), 0, "(cpu)");
}

PARTY(a_finished_run_is_shown_to_its_crew_and_is_in_the_table_once)
{
	struct fast_room *room = party_open_room();

	ann = party_join(true, "ann", "--arena");
	bob = party_join(true, "bob", "--arena");
	hurry_to_the_end(room);
	for (struct rig *rig = ann; rig <= bob; rig++) {
		PARTY_SEES(rig, "WRECKS");
		PARTY_SEES(rig, "crew table");
	}
	party_close_room();
	assert_one_run_by((const char *const[]){"ann", "bob"}, 2);
}

PARTY(one_who_joins_on_the_podium_has_a_ship_from_the_next_run_on)
{
	struct fast_room *room = party_open_room();

	ann = party_join(true, "ann", "--arena");
	hurry_to_the_end(room);
	bob = party_visit("bob", "--arena");
	PARTY_SEES(bob, "You have a seat in it");
	ck_assert(!party_shows(bob, SEATED));
	while (fast_room_scene(room)->wave.phase == PHASE_OVER)
		fast_room_tick(room);
	PARTY_SEES(bob, SEATED);
	party_close_room();
}
