/* A player and a watcher, each at a terminal of their own. */
#include <signal.h>

#include "host/arcade.h"
#include "trials/trial.h"

/* As the timeline shows it. */
#define AT_START "\n 0:00 "

enum {
	PLAYER,
	WATCHER,
	BOTH
};

static struct rig rigs[BOTH];

/* Neither link may stand still while the other is awaited. */
static void await(int who, const char *text, bool wanted)
{
	const usec deadline = clock_now() + PATIENCE;

	while ((strstr(rig_screen(&rigs[who]), text) != NULL) != wanted) {
		REQUIRE(clock_now() < deadline, "%s '%s' in:\n%.2500s", wanted ? "no" : "still",
		        text, rig_screen(&rigs[who]));
		rig_pump(rigs, BOTH, deadline);
	}
}

static void play(const char *first_words)
{
	rig_start(&rigs[PLAYER], "exec " ARCADE_HOST "--player ann --play",
	          (struct rig_options){0});
	AWAIT(&rigs[PLAYER], first_words);
}

static void watch(const char *options)
{
	char command[128];

	snprintf(command, sizeof command, "exec " ARCADE_HOST "--watch ann %s", options);
	rig_start(&rigs[WATCHER], command, (struct rig_options){.width = 110, .height = 33});
	await(WATCHER, "LIVE  ann", true);
}

static void start(const char *options)
{
	play("to fly");
	rig_type(&rigs[PLAYER], "d");
	watch(options);
}

static void stop(void)
{
	rig_free(&rigs[WATCHER]);
	rig_free(&rigs[PLAYER]);
}

TEST(a_game_that_was_saved_unrecorded_can_be_watched_once_it_is_continued)
{
	struct store store = arcade_store("ann");

	ck_assert(store_make_home(&store, &store.error));
	fixture_plant(store.own.text, fixture_game(7, 4321));
	play("PAUSED");
	watch("");
	await(WATCHER, "SCORE 4,321", true);
	await(WATCHER, "ann has paused", true);
	stop();
}

TEST(a_watcher_is_seen_and_is_told_of_a_pause_and_a_refusal)
{
	start("");
	await(PLAYER, "1 WATCHING", true);
	rig_type(&rigs[PLAYER], "p");
	await(WATCHER, "ann has paused", true);
	rig_type(&rigs[PLAYER], "m");
	await(WATCHER, "ann is playing in private", true);
	await(PLAYER, "WATCHING", false);
	stop();
}

TEST(a_stopped_watcher_does_not_hold_the_player_up_and_then_catches_up)
{
	start("");
	await(PLAYER, "1 WATCHING", true);
	kill(rigs[WATCHER].pid, SIGSTOP);
	trial_await_frames(rigs, BOTH, SECONDS(1));
	rig_type(&rigs[PLAYER], "q");
	await(PLAYER, "Quit?", true);
	rig_type(&rigs[PLAYER], "q");
	ck_assert_int_eq(trial_await_exit(&rigs[PLAYER]), 0);
	kill(rigs[WATCHER].pid, SIGCONT);
	AWAIT(&rigs[WATCHER], "ann has left the game");
	stop();
}

TEST(a_watcher_can_rewind_and_catch_up_and_sees_the_game_dropped)
{
	start("");
	await(WATCHER, AT_START, false);
	rig_type(&rigs[WATCHER], " 0");
	await(WATCHER, "BEHIND", true);
	await(WATCHER, AT_START, true);
	rig_type(&rigs[WATCHER], "l");
	await(WATCHER, "LIVE  ann", true);
	await(WATCHER, AT_START, false);
	kill(rigs[PLAYER].pid, SIGKILL);
	AWAIT(&rigs[WATCHER], "ann has left the game");
	AWAIT(&rigs[WATCHER], "Waiting for the next game");
	stop();
}

TEST(a_watcher_is_idle_only_while_there_is_no_play)
{
	start("--idle-limit 1");
	trial_await_frames(rigs, BOTH, SECONDS(3) / 2);
	ck_assert(!rigs[WATCHER].exited);
	ASSERT_CONTAINS(rig_screen(&rigs[WATCHER]), "LIVE  ann");
	rig_type(&rigs[PLAYER], "p");
	await(WATCHER, "idle for too long", true);
	ck_assert_int_eq(trial_await_exit(&rigs[WATCHER]), 0);
	stop();
}
