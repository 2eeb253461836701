/* A host that is full, and the addresses that share it. */
#include <signal.h>

#include "presence/fair_share.h"
#include "trials/party.h"

#define CLUB "192.0.2.7"
#define STRANGER "198.51.100.1"
#define TITLE "New game"
#define MADE_ROOM "gone to a newcomer"

static struct rig *come(const char *address, const char *options)
{
	char line[256];

	text_format(line, sizeof line,
	            "SSH_CONNECTION='%s 50000 192.0.2.1 22' exec " ARCADE_HOST "%s", address,
	            options);
	return party_start(line);
}

static struct rig *come_to(const char *text, const char *address, const char *options)
{
	struct rig *rig = come(address, options);

	party_skip_name(rig, text);
	return rig;
}

static void assert_made_room(struct rig *rig)
{
	PARTY_SEES(rig, MADE_ROOM);
	ck_assert_int_eq(party_await_exit(rig), 128 + SIGTERM);
	ASSERT_RESTORED(rig);
}

static bool same_address(const char *a, const char *b)
{
	return fair_share_address(a) == fair_share_address(b);
}

TEST(an_address_is_one_of_ipv4_or_a_whole_site_of_ipv6)
{
	ck_assert(same_address("192.0.2.7 1 192.0.2.1 22", "::ffff:192.0.2.7 2 ::1 22"));
	ck_assert(!same_address("192.0.2.7", "192.0.2.8"));
	ck_assert(!same_address("::ffff:192.0.2.7", "::ffff:192.0.2.8"));
	ck_assert(same_address("2001:db8:1::1", "2001:DB8:1:ffff:1:2:3:4"));
	ck_assert(!same_address("2001:db8:1::1", "2001:db8:2::1"));
	ck_assert(!same_address("0:c000:207::", "192.0.2.7"));
	ck_assert(same_address("fe80::1%eth0 1", "fe80::2") && !same_address("fe80::1%eth0", NULL));
	ck_assert(same_address(NULL, "") && same_address(NULL, "UNKNOWN 65535 UNKNOWN 65535"));
}

PARTY(a_club_fills_the_host_and_gives_up_its_idlest_until_the_shares_are_even)
{
	struct rig *club[4];

	for (size_t i = 0; i < COUNT_OF(club); i++)
		club[i] = come_to(TITLE, i % 2 ? "2001:db8:1:a::1" : "2001:db8:1:b::2",
		                  "--max-players 4");
	come_to("arcade is full", "2001:db8:1:c::3", "--max-players 4");
	rig_type(club[0], "?");
	PARTY_SEES(club[0], "HELP");
	come_to(TITLE, STRANGER, "--max-players 4");
	assert_made_room(club[1]);
	come_to(TITLE, STRANGER, "--max-players 4");
	assert_made_room(club[2]);
	come_to("arcade is full", STRANGER, "--max-players 4");
	come_to("arcade is full", "2001:db8:1:a::1", "--max-players 4");
	ck_assert(!club[0]->exited && !club[3]->exited);
}

PARTY(newcomers_who_arrive_together_take_no_more_than_their_share)
{
	struct rig *strangers[4];
	int admitted = 0;

	for (int i = 0; i < 5; i++)
		come_to(TITLE, CLUB, "--max-players 5");
	for (size_t i = 0; i < COUNT_OF(strangers); i++)
		strangers[i] = come(STRANGER, "--max-players 5");
	for (size_t i = 0; i < COUNT_OF(strangers); i++) {
		PARTY_AWAIT(party_shows(strangers[i], TITLE) ||
		            party_shows(strangers[i], "is full"));
		admitted += party_shows(strangers[i], TITLE);
	}
	ck_assert_int_eq(admitted, 2);
}

PARTY(a_player_who_makes_room_can_continue_their_game)
{
	struct rig *ann = come_to("SCORE", CLUB, "--max-players 2 --player ann --play");

	come_to(TITLE, CLUB, "--max-players 2");
	come_to(TITLE, STRANGER, "--max-players 2");
	assert_made_room(ann);
	come_to("> Continue", CLUB, "--player ann");
}

PARTY(a_watcher_makes_room_too_even_if_it_was_stopped)
{
	const char *options = "--max-watchers 3 --watch";
	struct rig *club[3];

	ck_assert(file_make_folder(PARTY_FOLDER));
	for (size_t i = 0; i < COUNT_OF(club); i++)
		club[i] = come_to("NOW PLAYING", CLUB, options);
	come_to("no room for another watcher", CLUB, options);
	kill(club[0]->pid, SIGSTOP);
	come_to("NOW PLAYING", STRANGER, options);
	assert_made_room(club[0]);
	come_to("no room for another watcher", STRANGER, options);
}

PARTY(rooms_that_were_opened_and_dropped_make_way)
{
	struct rig *ann = come_to(SEATED, CLUB, "--max-rooms 2 --player ann --arena one");
	struct rig *bob = come_to(SEATED, CLUB, "--max-rooms 2 --player bob --arena two");

	rig_hang_up(ann);
	rig_hang_up(bob);
	come_to("Every room is in use", CLUB, "--max-rooms 2 --arena three");
	come_to(SEATED, STRANGER, "--max-rooms 2 --arena");
	ck_assert_int_eq(room_list_read(PARTY_FOLDER)->count, 2);
}

PARTY(a_guest_whose_link_stalls_keeps_their_ship_as_a_neighbour_joins)
{
	struct rig *ann = come_to(SEATED, CLUB, "--arena");
	struct rig *bob = come_to(SEATED, STRANGER, "--player bob --arena");

	ann->stalled = true;
	PARTY_SEES(bob, "1:~Guest away");

	struct rig *neighbour = come_to(SEATED, CLUB, "--arena");
	ann->stalled = false;
	party_assert_heard(neighbour, "~Guest 2", bob);
	party_assert_heard(ann, "~Guest", bob);
}
