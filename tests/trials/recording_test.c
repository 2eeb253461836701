/* Games that are recorded, and recordings that are played. */
#include <signal.h>

#include "draw/text/words.h"
#include "feed/flight.h"
#include "feed/launch.h"
#include "recording/lookup.h"
#include "recording/retention.h"
#include "trials/trial.h"

#define CONTINUE "exec starshrike --play"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

static struct rig *fly(const char *command)
{
	struct rig *rig = trial_start(command, (struct rig_options){0});

	AWAIT(rig, "to fly");
	rig_type(rig, "d");
	/* More than the five ticks that the tests count on: a key or a reply can bring a frame too.
	 */
	trial_await_frames(rig, 1, 10);
	return rig;
}

static void resume(struct rig *rig)
{
	rig_type(rig, "\r");
	AWAIT(rig, "Ready");
	AWAIT_GONE(rig, "Ready");
	trial_await_frames(rig, 1, 5);
}

static const struct contents *last_recording(void)
{
	struct store store = fixture_store(DATA);

	return flight_whole(retention_path(&store, lookup_last(&store)).text);
}

TEST(a_killed_game_is_recorded_to_within_a_second_of_its_end)
{
	struct rig *rig = fly(CONTINUE);

	trial_await_frames(rig, 1, SECONDS(1) + 10);
	kill(rig->pid, SIGKILL);
	trial_await_exit(rig);
	ck_assert_int_ge(last_recording()->last_tick, 5 + 10);
	ck_assert(!last_recording()->complete);

	rig = trial_start("exec starshrike --replay last", (struct rig_options){0});
	AWAIT(rig, "REPLAY");
	rig_type(rig, "9");
	AWAIT(rig, "The recording ends here");
}

TEST(a_drop_and_continue_make_one_recording_and_the_copy_has_all_of_it)
{
	struct rig *rig = fly(CONTINUE);

	rig_hang_up(rig);
	trial_await_exit(rig);
	const int64_t game = last_recording()->label.game;
	const int32_t dropped_at = last_recording()->last_tick;
	ck_assert_int_ge(dropped_at, 5);

	rig = trial_start(CONTINUE " --record copy", (struct rig_options){0});
	AWAIT(rig, "PAUSED");
	resume(rig);
	trial_quit(rig);

	const struct contents *contents = last_recording();
	const int32_t last_tick = contents->last_tick;
	ck_assert_int_eq(contents->label.game, game);
	ck_assert_int_eq(contents->first_tick, 0);
	ck_assert_int_gt(last_tick, dropped_at);
	ck_assert_int_eq(flight_whole("copy")->first_tick, 0);
	ck_assert_int_eq(flight_whole("copy")->last_tick, last_tick);
}

TEST(a_game_that_is_taken_over_in_flight_is_one_recording)
{
	struct rig *first = fly(CONTINUE);
	const int64_t game = last_recording()->label.game;
	struct rig *second = trial_start(CONTINUE, (struct rig_options){0});

	AWAIT(second, "PAUSED");
	const int32_t taken_at = last_recording()->last_tick;
	ck_assert_int_ge(taken_at, 5);
	resume(second);
	rig_hang_up(second);
	trial_await_exit(second);
	rig_hang_up(first);
	trial_await_exit(first);
	ck_assert_int_eq(last_recording()->label.game, game);
	ck_assert_int_eq(last_recording()->first_tick, 0);
	ck_assert_int_gt(last_recording()->last_tick, taken_at);
}

static void lead_table(int32_t day, int32_t points)
{
	static struct flight flight;
	struct solo *solo = &flight.solo;
	const struct setup daily = {(uint32_t)day, DIFFICULTY_NORMAL, 1, launch_daily_hull(day)};

	flight.store = fixture_store(DATA);
	flight_allow(&flight);
	solo_start(solo, &flight.store, daily, MODE_DAILY, false);
	solo->save.game.players[0].score = points;
	for (int tick = 0; tick < SECONDS(5); tick++)
		solo->feed.step(&solo->feed, &(struct command){.brake = true});
	flight_finish(&flight);
	solo_stop(solo);
}

TEST(the_daily_game_is_raced_against_the_best_runs_ghost)
{
	/* Midnight may pass before the game starts. */
	lead_table(clock_date(), 500);
	lead_table(clock_date_at(clock_time() + 600), 500);

	struct rig *rig = trial_start("exec starshrike --play --daily", (struct rig_options){0});
	AWAIT(rig, "500 BEHIND GHOST");
}

/* The timeline starts with the time that is shown. */
static void press_for(struct rig *rig, const char *keys, int32_t tick)
{
	char text[64];

	snprintf(text, sizeof text, "\n %s ", words_time(tick).text);
	rig_type(rig, keys);
	AWAIT(rig, text);
}

TEST(the_keys_move_about_a_simulated_game)
{
	const struct outcome *game =
		scratch_run("starshrike --simulate 1 --wave 14 --difficulty easy --record game");
	const bool won = strstr(game->out, "\"won\":true");

	ck_assert_int_eq(game->status, 0);
	const struct contents *contents = flight_whole("game");
	const struct mark *second_wave = &contents->marks[1];
	struct rig *rig = trial_start("exec starshrike --replay game", (struct rig_options){0});

	ck_assert(second_wave->kind == MARK_WAVE && contents->last_tick < SECONDS(600));
	AWAIT(rig, "REPLAY");
	rig_type(rig, " ");
	AWAIT(rig, "PAUSED");
	press_for(rig, "5", contents->last_tick / 2);
	press_for(rig, "0" RIGHT RIGHT, SECONDS(10));
	press_for(rig, LEFT, SECONDS(5));
	press_for(rig, ",", SECONDS(5) - 1);
	press_for(rig, ".", SECONDS(5));
	press_for(rig, "]", second_wave->tick);
	AWAIT(rig, "WAVE 15");
	press_for(rig, "[", 0);
	rig_type(rig, DOWN DOWN DOWN);
	AWAIT(rig, "x1/4");
	rig_type(rig, UP UP UP UP UP UP UP);
	AWAIT(rig, "x16");
	press_for(rig, "9" RIGHT RIGHT " ", contents->last_tick);
	AWAIT(rig, won ? "VOYAGE WON" : "GAME OVER");
}

/* The name goes into the file as it is. */
static void record_as(const char *name)
{
	static struct flight flight;
	struct name raw = {""};

	flight_arrive(&flight);
	flight_start(&flight);
	flight_fly(&flight, SECONDS(20));
	flight_leave(&flight);
	ck_assert_int_eq(rename(flight_path(flight.solo.save.id).text, "game"), 0);
	snprintf(raw.text, sizeof raw.text, "%s", name);
	ck_assert(recording_rename("game", raw));
}

TRIAL_EACH(a_replay_leaves_the_terminal_as_it_was_found, 2)
{
	record_as("Ann");
	struct rig *rig = trial_start("exec starshrike --replay game", (struct rig_options){0});

	AWAIT(rig, "REPLAY  Ann");
	if (nth)
		kill(rig->pid, SIGTERM);
	else
		rig_type(rig, "q");
	ck_assert_int_eq(trial_await_exit(rig), nth ? 128 + SIGTERM : 0);
	ASSERT_RESTORED(rig);
}

TRIAL(a_name_in_a_file_never_reaches_the_terminal_as_control_codes)
{
	record_as("Z\033]0;x\a\302\233%n");
	ck_assert_int_eq(scratch_run("grep -aq ']0;x' game")->status, 0);
	struct rig *rig = trial_start("starshrike --replay game && starshrike --replay game --info",
	                              (struct rig_options){0});

	AWAIT(rig, "REPLAY  Z");
	rig_type(rig, "q");
	AWAIT(rig, "complete");
	ck_assert_int_eq(rig_count(rig, 0, "\033]0;x"), 0);
	ck_assert_int_eq(rig_count(rig, 0, "x\a"), 0);
	ck_assert_int_eq(rig_count(rig, 0, "\302\233"), 0);
}
