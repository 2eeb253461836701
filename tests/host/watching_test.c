/* The commands `watch` and `recording`. */
#include <signal.h>
#include <syslog.h>

#include "host/arcade.h"
#include "host/host.h"

#define WATCH "SSH_ORIGINAL_COMMAND=watch exec " ARCADE_HOST
#define LIST "NOW PLAYING"

static struct rig *start(const char *command, const char *text)
{
	struct rig *rig = trial_start(command, (struct rig_options){0});

	AWAIT(rig, text);
	return rig;
}

TEST(a_name_may_hold_spaces_and_any_character_but_is_never_cut_to_fit)
{
	ck_assert_int_eq(request_parse("watch").kind, REQUEST_WATCH);
	ck_assert_str_eq(request_parse(" WATCH  Ann  Lee ").name.text, "Ann Lee");
	ck_assert_str_eq(request_parse("watch ~Guest").name.text, "~Guest");
	ck_assert_str_eq(request_parse("watch a\033[2J").name.text, "a?[2J");
	ck_assert_str_eq(request_parse("recording 🐦🐦🐦🐦🐦🐦🐦🐦🐦🐦🐦🐦").name.text, "🐦🐦🐦🐦🐦🐦🐦🐦🐦🐦🐦🐦");
	ck_assert_int_eq(request_parse("recording thirteen-long").kind, REQUEST_UNKNOWN);
	ck_assert_int_eq(request_parse("recording").kind, REQUEST_UNKNOWN);
	ck_assert_int_eq(request_parse("join").kind, REQUEST_UNKNOWN);
	ck_assert_int_eq(request_parse("join thirteen-long").kind, REQUEST_UNKNOWN);
	ck_assert_int_eq(request_parse("JOIN Pilot 1").kind, REQUEST_JOIN);
	ck_assert_str_eq(request_parse("join ~twelve-chars").name.text, "~twelve-chars");
}

TEST(recording_sends_a_players_best_under_their_present_name)
{
	arcade_record("ann", 1, 700);
	arcade_record("ann", 2, 500);
	arcade_record("bob", 3, 900);
	ASSERT_SAYS(arcade_fetch("ANN"), 0, "{\"name\":\"ann\",\"score\":700,");

	struct store ann = arcade_store("ann");
	ck_assert_int_eq(ledger_sign(&ann, 0, name_from("../Zoë 鳥"), &ann.error), NAMING_DONE);
	ASSERT_SAYS(arcade_fetch("../zoë 鳥"), 0, "{\"name\":\"../Zoë 鳥\",\"score\":700,");
	ASSERT_SAYS(arcade_fetch("../ledger.db"), 1, "no recording");
	ck_assert_str_eq(scratch_read("got"), "");
}

TEST(a_mark_asks_for_a_guests_recording_and_never_a_players)
{
	arcade_record("ann", 1, 700);
	ASSERT_SAYS(arcade_fetch("~ann"), 1, "no recording of a finished game by '~ann'");
}

TEST(what_keeps_a_recording_from_being_sent_is_named_and_nothing_is_sent)
{
	arcade_record("ann", 1, 700);
	scratch_run("for f in arcade/recordings/*; do echo rubbish >$f; done");
	ASSERT_SAYS(arcade_fetch("ann"), 1, "it is damaged");
	ck_assert_str_eq(scratch_read("got"), "");
	scratch_write("arcade/ledger.db",
	              "This is long enough to be taken for a database's header.");
	ASSERT_SAYS(arcade_fetch("ann"), 1, "ledger.db");
}

TEST(a_terminal_on_the_other_streams_changes_no_byte)
{
	arcade_record("ann", 1, 700);
	struct rig *rig = trial_start("SSH_ORIGINAL_COMMAND='recording ann' " ARCADE_HOST
	                              ">got && cmp got arcade/recordings/*",
	                              (struct rig_options){0});

	ck_assert_int_eq(trial_await_exit(rig), 0);
}

TEST(a_recording_is_never_sent_to_a_terminal)
{
	arcade_record("ann", 1, 700);
	struct rig *rig = start("SSH_ORIGINAL_COMMAND='recording ann' exec " ARCADE_HOST, ">FILE");

	ck_assert_int_eq(trial_await_exit(rig), 1);
}

TEST(watchers_have_passes_of_their_own_and_leave_no_other_trace)
{
	struct rig *ann = start("exec " ARCADE_HOST "--max-players 1 --player ann --play", "SCORE");
	struct rig *also_ann = start("exec " ARCADE_HOST
	                             "--max-players 1 --max-watchers 2 --player ann --watch ANN",
	                             "SCORE");

	AWAIT(ann, "1 WATCHING");
	start(WATCH "--max-players 1 --max-watchers 2 --player bob --play", LIST);
	ck_assert_str_eq(arcade_ask(NULL, "who")->out, "ann\n");
	ck_assert(!scratch_exists(arcade_home("bob").text));

	kill(also_ann->pid, SIGKILL);
	trial_await_exit(also_ann);
	start(WATCH "--max-watchers 2", LIST);
	trial_quit(ann);
}

TEST(a_watcher_with_no_seat_is_told_why_and_keeps_no_player_out)
{
	start(WATCH "--max-players 1 --max-watchers 1", LIST);
	struct rig *late = start(WATCH "--max-watchers 1", "no room for another watcher");
	struct rig *barred = start(WATCH "--max-watchers 0", "does not allow watching");

	ck_assert_int_eq(trial_await_exit(late), 1);
	ck_assert_int_eq(trial_await_exit(barred), 1);
	start("exec " ARCADE_HOST "--max-players 1 --max-watchers 1 --player ann --play", "SCORE");
}

TEST(coming_to_play_leaves_ones_own_watching_alone_though_no_recording_is_kept)
{
	struct rig *watcher = start("SSH_ORIGINAL_COMMAND='watch ann' exec " ARCADE_HOST
	                            "--max-recordings 0 --player ann",
	                            LIST);
	struct rig *ann =
		start("exec " ARCADE_HOST "--max-recordings 0 --player ann --play", "SCORE");

	AWAIT(watcher, "SCORE");
	trial_quit(ann);
	ASSERT_SAYS(scratch_run(ARCADE_HOST "--player ann --replay last --info"), 1, "no game");
}

TEST(a_slip_in_the_folders_name_makes_no_arcade)
{
	ASSERT_SAYS(scratch_run("starshrike --host slip --watch"), 1, "no arcade in slip");
	ASSERT_SAYS(scratch_run("starshrike --host slip --player a --replay last"), 1, "no arcade");
	ck_assert(!scratch_exists("slip"));
}

TEST(a_ban_sends_a_watcher_away_and_keeps_them_out)
{
	arcade_enter("pest", 1, 500);
	struct rig *windows[] = {start(WATCH "--player pest", LIST),
	                         start(WATCH "--player pest", LIST)};

	ASSERT_SAYS(arcade_admin("ban pest"), 0, "Banned");
	AWAIT(windows[0], "ended by the host's operator");
	AWAIT(windows[1], "ended by the host's operator");
	ck_assert_int_eq(trial_await_exit(start(WATCH "--player pest", "has banned you")), 1);
}

TEST(a_watcher_is_a_line_in_the_log_and_has_the_hosts_bounds)
{
	const struct host_options options = {
		.folder = "arcade", .max_watchers = 3, .max_recordings = 4096};
	struct store store;

	setenv("SSH_ORIGINAL_COMMAND", "watch ann", 1);
	ck_assert(freopen("log", "w", stderr));
	openlog("test", LOG_PERROR, LOG_USER);

	struct caller caller = host_caller(&options);
	ck_assert(host_admit(&options, &caller, &store));
	ASSERT_CONTAINS(scratch_read("log"), "command=\"watch\" admitted name=\"~Guest\"\n");
	ck_assert(store.most_watchers == 3 && store.most_recorded == INT64_C(1) << 32);
}
