/* A host's commands, limits and operator, with people in its rooms. */
#include "trials/party.h"

static struct rig *come(const char *player, const char *command, const char *options)
{
	char line[256];

	text_format(line, sizeof line,
	            "SSH_ORIGINAL_COMMAND='%s' exec " ARCADE_HOST "--player %s %s", command, player,
	            options);
	return party_start(line);
}

static struct rig *sit(const char *player, const char *command, const char *options)
{
	struct rig *rig = come(player, command, options);

	PARTY_SEES(rig, SEATED);
	return rig;
}

static bool who_says(const char *text)
{
	return strstr(arcade_ask(NULL, "who")->err, text) != NULL;
}

PARTY(who_names_those_in_rooms_apart_from_its_list_of_names)
{
	sit("ann", "rivals ../hush", "");
	sit("bob", "rivals", "--play");
	sit("cy", "arena", "--arena --mode rivals");
	sit("di", "", "--arena");
	PARTY_AWAIT(who_says("A crew, in wave 1: cy, di\nRivals, in round 1: bob\n"));
	PARTY_AWAIT(who_says("In a private room: ann\n"));
	ck_assert(!who_says("hush"));
	ck_assert_str_eq(arcade_ask(NULL, "who")->out, "ann\nbob\ncy\ndi\n");
	ck_assert_str_eq(scratch_run("find . -name '*hush*'; grep -rl hush arcade")->out, "");
}

PARTY(people_in_rooms_count_as_players_and_rooms_have_a_cap)
{
	sit("ann", "arena", "");

	struct rig *rig = come("bob", "arena", "--max-players 1");
	PARTY_SEES(rig, "the arcade is full (1 playing)");
	ck_assert_int_eq(party_await_exit(rig), 1);
	rig = come("bob", "rivals", "--max-rooms 1");
	PARTY_SEES(rig, "Every room is in use");
	rig = come("cy", "arena", "--max-rooms 0");
	PARTY_SEES(rig, "has no arena");
	sit("di", "arena", "--max-rooms 1");
}

PARTY_EACH(a_ban_or_a_removal_ends_a_seat_for_good, 2)
{
	arcade_enter("bob", 1, 500);
	sit("ann", "rivals", "");

	struct rig *bob = sit("bob", "rivals", "");
	PARTY_AWAIT(who_says(": ann, bob\n"));
	ASSERT_SAYS(arcade_admin(nth == 0 ? "ban bob" : "remove-player bob"), 0, "bob");
	PARTY_SEES(bob, "ended by the host's operator");
	/* A seat that was only dropped would outlast this wait. */
	PARTY_AWAIT(who_says(": ann\n"));
}

PARTY(the_hosts_idle_limit_ends_a_visit_in_a_room_and_keeps_no_seat)
{
	struct rig *ann = sit("ann", "rivals", "");
	struct rig *bob = come("bob", "rivals", "--idle-limit 2");

	party_assert_heard(bob, "bob", ann);
	PARTY_SEES(bob, "idle for too long");
	ck_assert_int_eq(party_await_exit(bob), 0);
	ASSERT_RESTORED(bob);
	PARTY_AWAIT(!party_shows(ann, "2:bob"));
}

PARTY(a_room_is_watched_by_the_name_of_any_of_its_people)
{
	sit("ann", "rivals", "");
	sit("bob", "rivals", "");

	struct rig *watcher = come("cy", "watch BOB", "");
	PARTY_SEES(watcher, " LIVE ");
}

PARTY(a_named_room_is_watched_by_its_name_while_its_people_allow)
{
	struct rig *watcher = come("cy", "watch DEN", "");

	PARTY_SEES(watcher, "DEN is not playing");

	struct rig *ann = sit("ann", "rivals den", "");
	PARTY_SEES(watcher, "warming up");
	party_start_round(ann);
	PARTY_SEES(watcher, " LIVE ");

	struct rig *stranger = come("di", "watch ann", "");
	PARTY_SEES(stranger, "ann is in a private room");
	ASSERT_LACKS(rig_screen(stranger), "den");
	rig_type(ann, "pm");
	PARTY_SEES(watcher, "The room is playing in private");
	watcher = come("eve", "watch den", "");
	PARTY_SEES(watcher, "den is not open now");
}

PARTY(a_backup_leaves_out_the_rooms_and_a_prune_leaves_them_running)
{
	struct rig *ann = sit("ann", "arena", "");

	ASSERT_SAYS(arcade_admin("backup copy"), 0, "");
	ck_assert(scratch_exists("arcade/rooms") && !scratch_exists("copy/rooms"));
	ASSERT_SAYS(arcade_admin("prune 1"), 0, "players: 0;");
	party_assert_heard(sit("bob", "arena", ""), "bob", ann);
}
