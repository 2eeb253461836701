/* A real worker, for a room that runs in this process as fast as the worker can follow. */
#include "arena/disk_worker.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>

#include "arena/callers.h"
#include "arena/seating.h"
#include "ledger/entries.h"
#include "presence/live.h"
#include "recording/playback.h"
#include "recording/retention.h"
#include "scene/likeness.h"
#include "test.h"

#define DEADLINE MSEC(30000)

static struct seating seating;
static struct room_storage storage;
static struct disk_worker worker = {.storage = &storage, .state = &seating.state};
static struct store ann;
static struct pulse wishes;
static bool paced = true;

static void open_room(enum mode mode, bool named)
{
	const struct hello hello = callers_hello(ROLE_PLAYER, 1, "Ann");

	signal(SIGPIPE, SIG_IGN); /* as a server does */
	ann = entries_visitor(1);
	ck_assert(store_make_home(&ann, &ann.error));
	storage.store = entries_visitor(0);
	ck_assert(room_directory_open(&storage.directory, &storage.store, LOCK_TABLE_WRITE));
	storage.entry.listing = (struct room_listing){.room = CALLERS_ROOM, .named = named};
	wishes = callers_pulse;
	seating_start(&seating, mode, CALLERS_ROOM);
	seating.listener = (struct seating_listener){disk_worker_hear, &worker};
	disk_worker_attend(&worker);
	seating_admit(&seating, &hello);
}

static void run(int32_t ticks)
{
	for (; ticks > 0; ticks--) {
		if (paced && worker.working)
			poll(&(struct pollfd){worker.orders, POLLOUT, 0}, 1, -1);
		seating_pulse(&seating, 1, wishes);
		seating_tick(&seating);
		disk_worker_attend(&worker);
	}
}

#define RUN_UNTIL(condition)                                                                       \
	for (const usec deadline = clock_now() + DEADLINE; !(condition); run(1), poll(NULL, 0, 2)) \
	REQUIRE(clock_now() < deadline, "never: " #condition)

static struct profile profile(void)
{
	struct profile profile;

	ck_assert(ledger_profile(&ann, clock_date(), &profile, &ann.error));
	return profile;
}

static struct playback *open_recording(int64_t game)
{
	struct error error;
	struct playback *playback = playback_open(retention_path(&ann, game).text, &error);

	ck_assert_msg(playback, "%s", error.text);
	return playback;
}

static struct live_game listed(void)
{
	struct live_game game = {0};

	live_find(&ann, room_state_game(&seating.state), &game);
	return game;
}

TEST(each_round_is_entered_once_and_recorded_from_the_true_scenes)
{
	static struct scene seen[3];
	static struct scene shown;
	struct error error;

	open_room(MODE_RIVALS, false);

	const int64_t first = room_state_game(&seating.state);
	for (size_t i = 0; i < COUNT_OF(seen); i++) {
		seating_command(&seating, 1,
		                &(struct command){.steer = DIRECTION_NORTH + i, .fire = true});
		run(SECONDS(50));
		seen[i] = seating.state.match.scene;
	}
	while (seating.state.match.round == 1)
		run(1);
	RUN_UNTIL(worker.unentered_count == 0);
	ck_assert_int_eq(profile().rounds, 1);
	disk_worker_finish(&worker);

	struct playback *playback = open_recording(first);
	ck_assert(playback_contents(playback)->complete);
	ck_assert_int_eq(playback_contents(playback)->mark_count, 1);
	for (size_t i = 0; i < COUNT_OF(seen); i++) {
		ck_assert(playback_seek(playback, seen[i].ticks, &shown, &error));
		likeness_require(&shown, &seen[i], ROWS(1) / 8);
	}
	playback_close(playback);
}

TEST(a_room_can_be_watched_only_while_all_its_people_allow_it)
{
	open_room(MODE_CREW, false);
	RUN_UNTIL(listed().open);
	ck_assert(listed().people == 1 && listed().mode == MODE_CREW);
	ck_assert(live_take_pass(&ann));
	live_watch(&ann, room_state_game(&seating.state));
	RUN_UNTIL(worker.watchers == 1);
	wishes.watchable = false;
	RUN_UNTIL(listed().game != 0 && !listed().open);
	disk_worker_finish(&worker);
	ck_assert_int_eq(listed().game, 0);
}

TEST(what_was_flown_while_someone_refused_watchers_is_left_out_for_anyone)
{
	static struct scene shown;
	const struct scene *scene = &seating.state.match.scene;
	struct error error;

	open_room(MODE_RIVALS, false);
	run(SECONDS(2));

	const int32_t last_open = scene->ticks;
	wishes.watchable = false;
	run(SECONDS(2));

	const int32_t last_private = scene->ticks;
	wishes.watchable = true;
	run(SECONDS(2));
	disk_worker_finish(&worker);

	struct playback *playback = playback_open_for(
		AUDIENCE_ANYONE, retention_path(&ann, room_state_game(&seating.state)).text,
		&error);
	ck_assert(playback && playback_seek(playback, last_private, &shown, &error));
	ck_assert_int_eq(shown.ticks, last_open);
	ck_assert(playback_next(playback, &shown, &error));
	ck_assert_int_eq(shown.ticks, last_private + 1);
	playback_close(playback);
}

TEST(a_named_room_is_recorded_but_never_listed_for_watchers)
{
	struct live_games games;

	open_room(MODE_CREW, true);
	RUN_UNTIL(retention_has(&ann, room_state_game(&seating.state)));
	/* More than the pipe holds, so the worker has had every chance. */
	run(SECONDS(30));
	live_list(&ann, &games);
	ck_assert(games.playing == 0 && listed().open);
	wishes.watchable = false;
	RUN_UNTIL(listed().game != 0 && !listed().open);
	disk_worker_finish(&worker);
}

TEST(a_round_that_nobody_wants_recorded_is_only_entered)
{
	open_room(MODE_CREW, false);
	wishes.record = false;
	run(SECONDS(20));
	disk_worker_finish(&worker);
	ck_assert(!retention_has(&ann, room_state_game(&seating.state)) &&
	          profile().crew_runs == 1);
}

TEST_EACH(a_worker_that_dies_or_sticks_holds_nothing_up_and_its_successor_loses_no_round, 2)
{
	open_room(MODE_RIVALS, false);
	run(SECONDS(10));
	while (seating.state.match.scene.round.ticks_left > 1)
		run(1);

	const pid_t first = worker.process;
	kill(first, nth ? SIGSTOP : SIGKILL);
	paced = false;
	while (worker.working && worker.process == first)
		run(1);
	paced = true;
	RUN_UNTIL(worker.working && worker.unentered_count == 0);
	ck_assert(worker.process != first && profile().rounds == 1);
	while (seating.state.match.round == 1)
		run(1);
	RUN_UNTIL(listed().open);
	disk_worker_finish(&worker);
	ck_assert_int_eq(wait(NULL), -1);
}

TEST(with_no_worker_at_the_end_the_server_enters_the_run_itself)
{
	open_room(MODE_CREW, false);
	run(SECONDS(20));
	kill(worker.process, SIGKILL);
	disk_worker_finish(&worker);
	ck_assert_int_eq(profile().crew_runs, 1);
}

TEST(a_crews_recording_marks_only_the_wrecks_that_found_no_spare_ship)
{
	const struct scene *scene = &seating.state.match.scene;
	int32_t marks = 0;

	open_room(MODE_CREW, false);
	while (room_state_in_round(&seating.state))
		run(1);
	disk_worker_finish(&worker);

	struct playback *playback = open_recording(room_state_game(&seating.state));
	const struct contents *contents = playback_contents(playback);
	for (int i = 0; i < contents->mark_count; i++)
		marks += contents->marks[i].kind == MARK_DEATH;
	ck_assert_int_gt(marks, 0);
	ck_assert_int_lt(marks, scene->players[0].pilot.wrecks + scene->players[1].pilot.wrecks);
	playback_close(playback);
}
