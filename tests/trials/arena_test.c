/* Getting into a room, and what those in it see of each other. */
#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "arena/room_directory.h"
#include "trials/party.h"

#define TURN_EVERY MSEC(1500)
#define LONGEST_HOLD MSEC(2000) /* well within a player's patience for the lock */

enum {
	CLEAR_MOVE = 4,   /* columns */
	LONG_FOLDERS = 7, /* of 100 bytes, which is also more than SQLite takes */
};

static const struct rooms *rooms(void)
{
	return room_list_read(PARTY_FOLDER);
}

/* Whether the hull is seen to go nose first, `way` being 1 for east and -1 for west. */
static bool is_seen_to_fly(struct rig *flier, char mark, struct rig *onlooker, int way)
{
	const char hull[] = {way > 0 ? '=' : '<', mark, way > 0 ? '>' : '=', '\0'};
	const usec deadline = clock_now() + TURN_EVERY;

	rig_type(flier, way > 0 ? "d" : "a");
	for (int first = -1; clock_now() < deadline; party_pump(deadline)) {
		const int column = rig_column_of(onlooker, hull);

		if (first < 0)
			first = column;
		else if (column >= 0 && (column - first) * way >= CLEAR_MOVE)
			return true;
	}
	return false;
}

/* It turns back if a rock or another ship has hidden it. */
static void assert_seen_to_move(struct rig *flier, char mark, struct rig *onlooker, int way)
{
	for (const usec deadline = clock_now() + PATIENCE;
	     !is_seen_to_fly(flier, mark, onlooker, way); way = -way)
		REQUIRE(clock_now() < deadline, "%c never moved:\n%.3000s", mark, party_screens());
	rig_type(flier, "z");
}

PARTY_EACH(two_players_see_each_other_move_on_a_host_or_at_one_users_terminals, 2)
{
	struct rig *ann = party_join(nth, "ann", "--arena");
	struct rig *bob = party_join(nth, "bob", "--arena");

	PARTY_SEES(ann, "2:bob");
	PARTY_SEES(bob, "1:ann");
	assert_seen_to_move(ann, '1', bob, 1);
	assert_seen_to_move(bob, '2', ann, -1);
	party_quit(ann);
	AWAIT_GONE(bob, "1:ann");
	party_quit(bob);
}

static bool has_gone(pid_t process)
{
	return kill(process, 0) != 0 && errno == ESRCH;
}

/* Left to chance, the first would have a room before the second had looked for one. */
static void arrive_together(struct rig *eight[MAX_PLAYERS])
{
	const struct store store = arcade_store(NULL);
	struct lock_table directory = {0};

	ck_assert(room_directory_open(&directory, &store, LOCK_TABLE_WRITE));
	const usec deadline = clock_now() + LONGEST_HOLD;

	ck_assert(room_directory_lock_starting(&directory, deadline));
	for (int i = 0; i < MAX_PLAYERS; i++)
		eight[i] = party_visit((char[]){(char)('a' + i), '\0'}, "--arena");
	for (int i = 0; i < MAX_PLAYERS; i++)
		while (!party_shows(eight[i], "Finding") && clock_now() < deadline)
			party_pump(deadline);
	lock_table_close(&directory);
}

PARTY(eight_who_arrive_together_share_a_server_that_goes_with_them_and_a_ninth_has_another)
{
	struct rig *eight[MAX_PLAYERS];

	arrive_together(eight);
	for (int i = 0; i < MAX_PLAYERS; i++)
		PARTY_SEES(eight[i], SEATED);
	ck_assert_int_eq(rooms()->count, 1);
	PARTY_AWAIT(rooms()->list[0].people == MAX_PLAYERS);

	const pid_t server = room_list_server(PARTY_FOLDER, rooms()->list[0].room);
	struct rig *ninth = party_join(true, "ninth", "--arena");
	ck_assert_int_eq(rooms()->count, 2);
	for (int i = 1; i < MAX_PLAYERS; i++)
		rig_type(eight[i], "\003");
	PARTY_AWAIT(rooms()->list[0].people == 1 && rooms()->list[1].people == 1);
	ck_assert(!has_gone(server));
	party_quit(eight[0]);
	PARTY_AWAIT(has_gone(server));
	ck_assert_int_eq(rooms()->count, 1);
	party_quit(ninth);
	PARTY_AWAIT(rooms()->count == 0);
}

PARTY(the_title_says_who_is_flying_and_leads_to_them)
{
	struct rig *ann = party_join(true, "ann", "--arena");
	struct rig *bob = party_visit("bob", "");

	PARTY_SEES(bob, "1/8 ann");
	rig_type(bob, "\t");
	PARTY_SEES(bob, "Join a crew");
	rig_type(bob, "\r");
	PARTY_SEES(bob, "1:ann");
	PARTY_SEES(ann, "2:bob");
}

PARTY(a_named_room_is_for_those_who_give_its_name_which_no_screen_gives_away)
{
	struct rig *ann = party_join(true, "ann", "--arena hideout");
	struct rig *bob = party_visit("bob", "");

	PARTY_SEES(bob, "ann");
	rig_type(bob, "\t");
	PARTY_SEES(bob, "Start a crew");
	ASSERT_LACKS(rig_screen(bob), "hideout");
	rig_type(bob, "\r");
	PARTY_SEES(bob, SEATED);
	ck_assert_int_eq(rooms()->count, 2);

	struct rig *cy =
		party_start("SSH_ORIGINAL_COMMAND='arena HideOut' exec " ARCADE_HOST "--player cy");
	PARTY_SEES(cy, "1:ann");
	PARTY_SEES(ann, "2:cy");
	ck_assert_int_eq(rooms()->count, 2);
}

static int computers_listed(struct rig *rig)
{
	const char *standings = strchr(rig_screen(rig), '\n') + 1;
	const char *end = strchr(standings, '\n');
	int count = 0;

	for (const char *at = standings; (at = strstr(at, "cpu")) && at < end; at++)
		count++;
	return count;
}

PARTY_EACH(computer_pilots_make_up_the_number_and_yield_to_people, 2)
{
	const char *options = nth ? "--arena --mode rivals" : "--arena";
	const int company = nth ? 4 : 2;
	struct rig *ann = party_join(true, "ann", options);

	PARTY_AWAIT(computers_listed(ann) == company - 1);

	struct rig *bob = party_join(true, "bob", options);
	PARTY_AWAIT(party_shows(ann, "2:bob") && computers_listed(ann) == company - 2);
	party_quit(bob);
	PARTY_AWAIT(!party_shows(ann, "2:bob") && computers_listed(ann) == company - 1);
}

PARTY(max_players_counts_the_people_in_rooms_and_nothing_else_of_theirs)
{
	struct rig *ann = party_join(true, "ann", "--max-players 2 --arena");

	party_join(true, "bob", "--max-players 2 --arena --mode rivals");

	struct rig *cy = party_visit("cy", "--max-players 2 --arena");
	PARTY_SEES(cy, "the arcade is full");
	ck_assert_int_eq(party_await_exit(cy), 1);

	/* The server that her process started goes on for a minute. */
	rig_hang_up(ann);
	party_await_exit(ann);
	cy = party_join(true, "cy", "--max-players 2 --arena");
	PARTY_SEES(cy, "1:ann");
}

PARTY(a_host_folder_whose_path_is_far_longer_than_a_sockets_can_be_works)
{
	struct path folder = file_path(getenv("HOME"), "", "");

	for (int i = 0; i < LONG_FOLDERS; i++)
		text_append(folder.text, sizeof folder.text, "/%0100d", i);
	ck_assert_int_eq(symlink(folder.text, PARTY_FOLDER), 0);
	setenv("FOLDER", folder.text, 1);

	struct rig *ann = party_start("exec starshrike --host \"$FOLDER\" --player ann --arena");
	PARTY_SEES(ann, SEATED);

	struct rig *bob = party_start("exec starshrike --host \"$FOLDER\" --player bob --arena");
	PARTY_SEES(bob, SEATED);
	party_assert_heard(bob, "bob", ann);
}

PARTY(a_rooms_name_is_no_path_and_a_players_is_no_format_or_control_code)
{
	setenv("NAME", "%n%s\033[5m\a", 1);
	setenv("SSH_ORIGINAL_COMMAND", "arena ../../%n%s", 1);

	struct rig *ann = party_join(true, "ann", "");
	struct rig *odd = party_join(true, "\"$NAME\"", "");
	PARTY_SEES(ann, "2:%n%s");
	unsetenv("SSH_ORIGINAL_COMMAND");

	struct rig *title = party_visit("bob", "");
	PARTY_SEES(title, "%n%s");
	for (struct rig *rig = ann; rig <= title; rig++)
		ck_assert_int_eq(rig_count(rig, 0, "\033[5m\a"), 0);
	party_quit(odd);
	party_quit(ann);
	ck_assert_str_eq(scratch_run("ls; find . -name '*%*'")->out, PARTY_FOLDER "\n");
}

PARTY(a_rooms_name_with_a_control_code_is_refused_and_not_echoed)
{
	setenv("SSH_ORIGINAL_COMMAND", "arena \033[5mx", 1);

	struct rig *ann = party_visit("ann", "");
	ck_assert_int_ne(party_await_exit(ann), 0);
	PARTY_SEES(ann, "name");
	ck_assert_int_eq(rig_count(ann, 0, "\033"), 0);
	ck_assert_int_eq(rooms()->count, 0);
}

PARTY(a_watcher_sees_a_room_as_it_goes_and_takes_no_seat_in_it)
{
	struct rig *ann = party_join(true, "ann", "--arena");
	struct rig *bob = party_join(true, "bob", "--arena");
	struct rig *watcher = party_visit("cy", "--watch ann");

	PARTY_SEES(watcher, "LIVE");
	PARTY_SEES(watcher, "2:bob");
	PARTY_SEES(ann, "1 WATCHING");
	party_assert_heard(bob, "bob", watcher);
	ck_assert_int_eq(rooms()->list[0].people, 2);
}
