/* Real servers, started and joined as the game does it. */
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "arena/room_directory.h"
#include "feed/remote.h"
#include "ledger/entries.h"
#include "ledger/transaction.h"
#include "recording/retention.h"
#include "rig/room_list.h"
#include "rig/scratch.h"
#include "test.h"

#define DEADLINE MSEC(30000)

enum {
	MOST_PEOPLE = 10
};

static struct person {
	struct store store;
	struct remote remote;
} people[MOST_PEOPLE];
static struct remote *const first = &people[0].remote;
static struct remote *const second = &people[1].remote;
static struct rooms rooms;
static usec skipped; /* by the clients' clock */

static const struct room_request any_crew = {.mode = MODE_CREW};

static struct path first_socket(void)
{
	return room_directory_socket(&people[0].store, 0);
}

static void attend(void)
{
	struct pollfd watches[MOST_PEOPLE];

	for (int i = 0; i < MOST_PEOPLE; i++) {
		while (remote_receive(&people[i].remote, clock_now() + skipped))
			continue;
		remote_watch(&people[i].remote, &watches[i]);
	}
	poll(watches, MOST_PEOPLE, 5);
	rooms_list(&people[0].store, &rooms);
}

#define AWAIT(condition)                                                                           \
	for (const usec deadline = clock_now() + DEADLINE; attend(), !(condition);)                \
	REQUIRE(clock_now() < deadline, "never: " #condition)

/* Each is a host's player until a test says otherwise. */
static void prepare(void)
{
#ifdef __linux__
	prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
	for (int i = 0; i < MOST_PEOPLE; i++)
		people[i].store = entries_visitor(i + 1);
}

static void ask(int nth, struct room_request request)
{
	store_make_home(&people[nth].store, &people[nth].store.error);
	remote_join(&people[nth].remote, &people[nth].store, &request,
	            (struct remote_pilot){name_from("Ann"), true, true});
}

static void settle(int nth)
{
	AWAIT(people[nth].remote.state != REMOTE_JOINING);
}

static int64_t join(int nth, struct room_request request)
{
	const struct remote *remote = &people[nth].remote;

	ask(nth, request);
	settle(nth);
	ck_assert_msg(remote->state == REMOTE_SEATED, "%s", remote->reason.text);
	return remote->request.room;
}

static const char *refusal(int nth, struct room_request request)
{
	ask(nth, request);
	settle(nth);
	ck_assert_int_eq(people[nth].remote.state, REMOTE_ENDED);
	return people[nth].remote.reason.text;
}

static struct room_request named(const char *name, enum mode mode)
{
	return (struct room_request){.mode = mode, .name = name_from(name)};
}

static void signal_room(int64_t room, int number)
{
	attend();
	ck_assert_int_eq(kill(room_list_server("data", room), number), 0);
}

/* On Linux the servers and workers are this process's to wait for, and must all end well. */
static void finish(void)
{
	for (int i = 0; i < MOST_PEOPLE; i++)
		remote_leave(&people[i].remote, REMOTE_FOR_GOOD);
	AWAIT(rooms.count == 0);
	for (int status; wait(&status) > 0;)
		ck_assert(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
}

static int64_t players_entered(void)
{
	struct ledger ledger;

	transaction_begin(&ledger, "data", LEDGER_READ, LEDGER_MOMENT);

	const int64_t count = sql_number(&ledger, "SELECT count(*) FROM pilots WHERE kind = ?",
	                                 VALUES(TEXT("player")));
	transaction_end(&ledger, NULL);
	return count;
}

static void fly(int32_t ticks)
{
	const int32_t until = first->feed.scene.ticks + ticks;

	AWAIT(first->feed.scene.ticks >= until);
}

TEST(looking_for_rooms_creates_nothing)
{
	struct room_request request;

	prepare();
	attend();
	ck_assert(rooms.count == 0 && !remote_seat_kept(&people[0].store, name_from(""), &request));
	ck_assert(!scratch_exists("data"));
}

TEST(two_see_each_other_and_their_run_is_entered_when_the_last_leaves)
{
	prepare();
	ck_assert_int_eq(join(0, any_crew), join(1, any_crew));
	remote_send(second, &(struct command){.call = CALL_HELP});
	AWAIT(first->feed.scene.players[second->feed.player - 1].pilot.call == CALL_HELP);
	remote_set_away(second, true);
	AWAIT(first->feed.scene.players[second->feed.player - 1].pilot.seat == SEAT_AWAY);
	AWAIT(rooms.list[0].people == 2 && rooms.list[0].game == first->game);
	ck_assert_str_eq(rooms.list[0].pilots[1].text, "Ann 2");
	remote_set_pilot(second, (struct remote_pilot){.watchable = false});
	AWAIT(rooms.list[0].game == 0);
	finish();
	AWAIT(players_entered() == 2);
	ck_assert(retention_has(&people[0].store, first->game) &&
	          !scratch_exists(first_socket().text));
}

TEST_EACH(those_who_arrive_together_start_one_room_for_each_eight, 2)
{
	const int count = nth ? MOST_PEOPLE : MAX_PLAYERS;

	prepare();
	/* With the start lock held, every one of them finds no room and sets about starting one. */
	struct lock_table directory = {0};

	ck_assert(room_directory_open(&directory, &people[0].store, LOCK_TABLE_WRITE));
	for (int i = 0; i < count; i++) {
		ck_assert(room_directory_lock_starting(&directory, clock_now() + DEADLINE));
		ask(i, any_crew);
	}
	lock_table_close(&directory);
	for (int i = 0; i < count; i++) {
		settle(i);
		ck_assert_msg(people[i].remote.state == REMOTE_SEATED, "%s",
		              people[i].remote.reason.text);
	}
	ck_assert_int_eq(rooms.count, 1 + nth);
	AWAIT(rooms.list[nth].people == MAX_PLAYERS && (!nth || rooms.list[0].people == 2));
	if (!nth)
		ASSERT_CONTAINS(refusal(9, (struct room_request){.room = rooms.list[0].room}),
		                "full");
	finish();
}

TEST(with_no_room_named_one_joins_the_fullest_public_one_of_the_mode)
{
	prepare();

	const int64_t crew = join(0, any_crew);
	const int64_t rivals = join(1, (struct room_request){.mode = MODE_RIVALS});
	const int64_t secret = join(2, named("den", MODE_CREW));
	join(3, named("den", MODE_CREW));
	ck_assert(crew != rivals && crew != secret && rooms.count == 3);
	AWAIT(rooms.list[2].people == 2);
	ck_assert(rooms.list[2].named && rooms.list[2].game == 0);
	ck_assert_int_eq(join(4, any_crew), crew);
	ck_assert_int_eq(join(5, (struct room_request){MODE_CREW, .room = secret}), crew);
	ck_assert_int_eq(join(6, (struct room_request){MODE_CREW, .room = rivals}), rivals);
	finish();
}

TEST(a_name_finds_its_room_however_it_is_spelt_and_is_never_on_the_disk)
{
	prepare();
	ck_assert_int_eq(join(0, named("../Zq den", MODE_RIVALS)),
	                 join(1, named("../zqDEN", MODE_CREW)));
	ck_assert(second->request.mode == MODE_RIVALS && second->feed.scene.mode == MODE_RIVALS);
	ck_assert_str_eq(
		scratch_run(
			"ls data/rooms | tr -d 0-9; ls -R | grep -i zq; grep -irs zq data/rooms")
			->out,
		"\n-.sock\n");
	finish();
}

TEST(only_the_hosts_account_can_reach_a_room)
{
	struct stat folder;
	struct stat socket;

	prepare();
	umask(0);
	ck_assert(file_make_folder("data/rooms") && chmod("data/rooms", 0777) == 0);
	join(0, any_crew);
	ck_assert(stat("data/rooms", &folder) == 0 && stat(first_socket().text, &socket) == 0);
	ck_assert((folder.st_mode & 0777) == 0700 && (socket.st_mode & 0777) == 0600);
	finish();
}

TEST(two_terminals_of_one_user_get_two_seats_even_in_a_folder_with_a_very_long_path)
{
	struct path folder = file_path(getenv("HOME"), "", "");

	prepare();
	while (strlen(folder.text) < 800)
		folder = file_path(folder.text, "/", "a-folder-with-rather-a-long-name");
	store_start_local(&people[0].store, folder);
	store_start_local(&people[1].store, folder);
	ck_assert_int_eq(join(0, any_crew), join(1, any_crew));
	ck_assert_int_ne(first->feed.player, second->feed.player);
	finish();
}

TEST(past_the_cap_no_room_is_started_but_those_there_can_be_joined)
{
	prepare();
	people[1].store.most_rooms = 1;
	people[2].store.most_rooms = 0;
	join(0, any_crew);
	ASSERT_CONTAINS(refusal(1, named("den", MODE_CREW)), "the limit is 1");
	join(1, any_crew);
	ASSERT_CONTAINS(refusal(2, any_crew), "no arena");
	finish();
}

TEST(a_room_that_cannot_be_started_says_why)
{
	prepare();
	ck_assert(file_make_folder("data"));
	scratch_write("data/rooms", "");
	ASSERT_CONTAINS(refusal(0, any_crew), "Not a directory (data/rooms)");
	finish();
}

TEST(a_server_keeps_nothing_of_its_starters)
{
	int ends[2];
	char byte;

	prepare();
	ck_assert_int_eq(pipe(ends), 0);
	/* It is fine if the limit on descriptors forbids one so high. */
	const int high = fcntl(ends[1], F_DUPFD, 2000);
	const int out = dup(STDOUT_FILENO);
	dup2(ends[1], STDOUT_FILENO);
	join(0, any_crew);
	AWAIT(rooms.list[0].people == 1);
	dup2(out, STDOUT_FILENO);
	close(high);
	close(ends[1]);
	fcntl(ends[0], F_SETFL, O_NONBLOCK);
	ck_assert_int_eq(read(ends[0], &byte, 1), 0);
	ck_assert_int_ne(getsid(room_list_server("data", rooms.list[0].room)), getsid(0));
	finish();
}

TEST_EACH(when_a_server_ends_all_are_told_the_run_is_entered_and_another_starts_at_once, 2)
{
	prepare();

	const int64_t room = join(0, any_crew);
	join(1, any_crew);
	fly(2);
	signal_room(room, nth ? SIGKILL : SIGTERM);
	AWAIT(first->state == REMOTE_ENDED && second->state == REMOTE_ENDED);
	ASSERT_CONTAINS(second->reason.text, nth ? "ended unexpectedly" : "shut down");
	ck_assert_int_eq(scratch_exists(first_socket().text), nth);
	ck_assert_int_ne(join(0, any_crew), room);
	AWAIT(players_entered() == 2);
	finish();
	AWAIT(players_entered() == 3);
}

TEST(one_who_is_voted_out_of_a_public_room_is_given_another)
{
	prepare();

	const int64_t room = join(0, any_crew);
	join(1, any_crew);
	join(2, any_crew);

	const struct room_action vote = {ROOM_REMOVE, people[2].remote.roster.pilots[0].id};
	remote_act(second, vote);
	remote_act(&people[2].remote, vote);
	AWAIT(first->state == REMOTE_ENDED);
	ASSERT_CONTAINS(first->reason.text, "voted you out");
	ck_assert_int_ne(join(0, first->request), room);
	ASSERT_CONTAINS(refusal(0, second->request), "You were removed");
	finish();
}

TEST(a_warm_up_leaves_no_row_and_no_recording)
{
	prepare();
	join(0, named("den", MODE_RIVALS));
	fly(5);
	AWAIT(rooms.list[0].people == 1);
	ck_assert(rooms_is_warming_up(&rooms.list[0]));
	finish();
	ck_assert_int_eq(players_entered(), 0);
	ck_assert_str_eq(scratch_run("find data -type f -path '*/rec*'")->out, "");
}

TEST(a_stopped_server_is_given_up_and_passed_over)
{
	prepare();

	const int64_t room = join(0, any_crew);
	signal_room(room, SIGSTOP);
	ask(1, any_crew);
	for (int beats = 0; rooms.count == 1 && beats < 21; beats++) {
		skipped += MSEC(250);
		attend();
	}
	AWAIT(first->state == REMOTE_ENDED && second->state == REMOTE_SEATED);
	ASSERT_CONTAINS(first->reason.text, "stopped answering");
	ck_assert_int_ne(second->request.room, room);
	signal_room(room, SIGKILL);
	finish();
}

/* A player, one with a key who has to play as a guest, and someone outside a host. */
TEST_EACH(one_who_drops_is_led_back_to_their_seat_even_in_a_named_room, 3)
{
	struct room_request request;
	struct store *store = &people[0].store;

	prepare();
	if (nth == 1)
		store->most_homes = 0;
	if (nth == 2)
		*store = entries_local();

	const int64_t room = join(0, named("den", MODE_RIVALS));
	ck_assert_int_eq(store->role == ROLE_GUEST, nth == 1);
	remote_leave(first, REMOTE_DROPPED);
	AWAIT(remote_seat_kept(store, name_from("Ann"), &request));
	ck_assert(request.room == room && request.mode == MODE_RIVALS);
	ck_assert_int_eq(remote_seat_kept(store, name_from("Bob"), &request), nth != 2);
	ck_assert(!remote_seat_kept(&people[1].store, name_from("Ann"), &request));
	ck_assert(join(0, request) == room && first->returned);
	finish();
}

TEST(at_the_cap_the_emptiest_room_of_the_address_with_most_makes_way)
{
	static const char *const names[] = {"a", "b", "c", "d", "e", "f"};
	int64_t opened[3];

	prepare();
	for (int i = 0; i < MOST_PEOPLE; i++) {
		people[i].store.most_rooms = 3;
		people[i].store.address = i < 4 ? 10 : 20;
	}
	for (int i = 0; i < 3; i++)
		opened[i] = join(i, named(names[i], MODE_CREW));
	remote_set_away(second, true);
	AWAIT(second->feed.scene.players[0].pilot.seat == SEAT_AWAY);
	/* By its next tick the room has said so. */
	const int32_t ticks = second->feed.scene.ticks;
	AWAIT(second->feed.scene.ticks > ticks);
	ASSERT_CONTAINS(refusal(3, named(names[3], MODE_CREW)), "Every room is in use");
	join(4, named(names[4], MODE_CREW));
	AWAIT(second->state == REMOTE_ENDED);
	ASSERT_CONTAINS(second->reason.text, "closed for a newcomer");
	ASSERT_CONTAINS(refusal(5, named(names[5], MODE_CREW)), "Every room is in use");
	ck_assert(join(1, named(names[0], MODE_CREW)) == opened[0] &&
	          join(3, named(names[2], MODE_CREW)) == opened[2]);
	finish();
}

static struct path make_runtime_folder(void)
{
	const struct path folder = file_path(getenv("HOME"), "/", "run");

	ck_assert(file_make_folder(folder.text));
	setenv("XDG_RUNTIME_DIR", folder.text, 1);
	return folder;
}

/* A data folder that can hold nothing, and none at all. */
TEST_EACH(outside_a_host_the_arena_needs_only_the_runtime_folder, 2)
{
	prepare();
	make_runtime_folder();
	scratch_write("file", "");
	for (int i = 0; i < 2; i++)
		store_start_local(&people[i].store, file_path(nth ? "" : "file", "/", "data"));
	ck_assert_int_eq(join(0, any_crew), join(1, any_crew));
	fly(SECONDS(1));
	ck_assert_int_eq(scratch_run("test -S run/starshrike/rooms-*/*.sock")->status, 0);
	finish();
}

static bool rooms_are_with_the_data(struct store store)
{
	return strcmp(room_directory_folder(&store).text, "data/rooms") == 0;
}

TEST(a_runtime_folder_is_used_only_outside_a_host_and_if_it_is_the_users_alone)
{
	struct store local = entries_local();
	struct store other;

	ck_assert(!getenv("XDG_RUNTIME_DIR") && rooms_are_with_the_data(local));

	const struct path folder = make_runtime_folder();
	ck_assert(!rooms_are_with_the_data(local) && rooms_are_with_the_data(entries_visitor(1)));
	store_start_local(&other, file_path("other", "", ""));
	ck_assert(strcmp(room_directory_folder(&local).text, room_directory_folder(&other).text) !=
	          0);
	setenv("XDG_RUNTIME_DIR", "run", 1);
	ck_assert(rooms_are_with_the_data(local));
	setenv("XDG_RUNTIME_DIR", folder.text, 1);
	ck_assert(chmod("run", 0770) == 0 && rooms_are_with_the_data(local));
	ck_assert(chmod("run", 0700) == 0 && !rooms_are_with_the_data(local));
	/* Only root can give a folder away. */
	if (chown("run", geteuid() + 1, (gid_t)-1) == 0)
		ck_assert(rooms_are_with_the_data(local));
	ck_assert(rmdir("run") == 0 && rooms_are_with_the_data(local));
}

TEST(another_builds_rooms_run_on_and_are_neither_listed_nor_joined)
{
	prepare();

	const int64_t old = join(0, named("den", MODE_CREW));
	scratch_run("cd data/rooms && for file in *; do mv $file other-$file; done");
	attend();
	ck_assert_int_eq(rooms.count, 0);
	ck_assert_int_ne(join(1, named("den", MODE_CREW)), old);
	ck_assert_int_eq(rooms.count, 1);
	fly(2);
	finish();
}

static void list_a_room(int64_t room, struct room_listing progress)
{
	struct lock_table directory = {0};
	struct room_entry entry = {.listing = {.room = room, .mode = MODE_RIVALS}};
	int news[2];

	ck_assert_int_eq(pipe(news), 0);
	if (fixture_fork() != 0) {
		fixture_await_byte(news);
		attend();
		return;
	}
	room_directory_open(&directory, &people[0].store, LOCK_TABLE_WRITE);
	room_directory_add(&directory, &entry);
	room_directory_update(&directory, &progress);
	_exit(write(news[1], "", 1) == 1 && pause());
}

TEST_EACH(a_rooms_progress_is_safe_to_show_and_is_not_the_last_rooms, 2)
{
	prepare();
	list_a_room(42, (struct room_listing){.room = 42 - nth,
	                                      .people = 99,
	                                      .wave = -1,
	                                      .score = 256,
	                                      .pilots = {{"B\033b"}}});
	ck_assert_int_eq(rooms.count, 1);

	const struct room_listing *room = &rooms.list[0];
	fixture_kill(room_list_server("data", room->room));
	ck_assert(room->room == 42 && room->mode == MODE_RIVALS && room->wave == 0);
	ck_assert_int_eq(room->people, nth ? 0 : MAX_PLAYERS);
	ck_assert_int_eq(room->score, nth ? 0 : 256);
	ck_assert_str_eq(room->pilots[0].text, nth ? "" : "B?b");
}
