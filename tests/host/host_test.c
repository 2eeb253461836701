#include <signal.h>

#include "host/host.h"
#include "host/identity.h"
#include "trials/trial.h"

TEST(sha256_gives_the_standards_own_examples)
{
	static const char two_blocks[] = "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq";
	static char million[1000000];

	ck_assert_str_eq(sha256("abc", 3).hex,
	                 "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
	ck_assert_str_eq(sha256(two_blocks, 56).hex,
	                 "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
	memset(million, 'a', sizeof million);
	ck_assert_str_eq(sha256(million, sizeof million).hex,
	                 "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

/* These digests name players' folders, so they can never change. Both are from sha256sum. */
TEST(a_player_is_known_by_name_else_by_key_else_not_at_all)
{
	struct digest identity;

	scratch_write("auth", "password\npublickey ssh-ed25519 AAAA\n");
	ck_assert(identity_find(NULL, "auth", &identity));
	ck_assert_str_eq(identity.hex,
	                 "217b8c7523c20ab76daf35de4e2777763cd22019aed1b2bc770c223fb5d346e5");
	ck_assert(identity_find("ann", "auth", &identity));
	ck_assert_str_eq(identity.hex,
	                 "b50579a1a304be3959bf48a110c05c1e2a94ac5857638c64744400ae781bfef8");
	ck_assert(identity_find("publickey ssh-ed25519 AAAA", NULL, &identity));
	ck_assert_str_ne(identity.hex,
	                 "217b8c7523c20ab76daf35de4e2777763cd22019aed1b2bc770c223fb5d346e5");

	scratch_write("auth", "password\n");
	ck_assert(!identity_find(NULL, "auth", &identity));
	ck_assert(!identity_find(NULL, "missing", &identity));
	ck_assert(!identity_find(NULL, NULL, &identity));
}

TEST(any_command_off_the_list_gets_the_list)
{
	static const char *const commands[] = {"bash", "daily; id", "scores --config x", "--help",
	                                       "\033[2J"};

	for (size_t i = 0; i < COUNT_OF(commands); i++) {
		setenv("SSH_ORIGINAL_COMMAND", commands[i], 1);
		const struct outcome *outcome = scratch_run("starshrike --host arcade");
		ck_assert_int_eq(outcome->status, 2);
		ASSERT_CONTAINS(outcome->err, "ssh -t HOST daily");
		ASSERT_LACKS(outcome->err, commands[i]);
	}
}

TEST(a_name_never_becomes_a_path_and_nothing_is_kept_outside_the_folder)
{
	struct rig *rig = trial_start("exec starshrike --host arcade --play --player ../../x",
	                              (struct rig_options){0});

	AWAIT(rig, "SCORE");
	trial_quit(rig);
	ck_assert_str_eq(scratch_run("ls -A")->out, ".err\n.out\narcade\n");
	ck_assert_int_eq(
		scratch_run("ls arcade/players/*/save | grep -E '/[0-9a-f]{64}/save$'")->status, 0);
}

TEST(a_full_house_is_refused_politely_but_a_returning_player_gets_their_own_seat)
{
	struct rig *ann =
		trial_start("exec starshrike --host arcade --max-players 1 --player ann --play",
	                    (struct rig_options){0});

	AWAIT(ann, "SCORE");
	struct rig *bob = trial_start("exec starshrike --host arcade --max-players 1 --player bob",
	                              (struct rig_options){0});
	AWAIT(bob, "every seat is taken");
	ck_assert_int_eq(trial_await_exit(bob), 1);

	struct rig *again =
		trial_start("exec starshrike --host arcade --max-players 1 --player ann",
	                    (struct rig_options){0});
	ck_assert_int_eq(trial_await_exit(ann), 128 + SIGTERM);
	AWAIT(again, "> Continue");
}

TEST(the_idle_limit_saves_and_leaves_and_ctrl_z_does_nothing)
{
	struct rig *rig =
		trial_start("exec starshrike --host arcade --idle-limit 1 --player ann --play",
	                    (struct rig_options){0});

	AWAIT(rig, "SCORE");
	rig_type(rig, "\032");
	kill(rig->pid, SIGTSTP);
	AWAIT(rig, "idle for too long");
	ck_assert_int_eq(trial_await_exit(rig), 0);
	ck_assert_int_eq(rig_count(rig, 0, "PAUSED"), 0);
	ck_assert_int_eq(scratch_run("grep -E '^ticks = [1-9][0-9]' arcade/players/*/save")->status,
	                 0);
}

TEST(past_the_bound_on_saves_a_newcomer_plays_as_a_guest)
{
	scratch_write("arcade/players/somebody/player", "");
	struct rig *rig =
		trial_start("exec starshrike --host arcade --max-saves 1 --player ann --play",
	                    (struct rig_options){0});

	AWAIT(rig, "Playing as a guest");
	rig_type(rig, "q");
	AWAIT(rig, "This game is not saved");
	ck_assert_str_eq(scratch_run("ls arcade/players")->out, "somebody\n");
}

TEST(a_visitors_settings_are_their_own_over_the_hosts)
{
	scratch_write("arcade/config", "layout = dvorak\nbell = yes\n");
	struct rig *rig =
		trial_start("exec starshrike --host arcade --player ann", (struct rig_options){0});

	AWAIT(rig, "Settings");
	rig_type(rig, "\033[A\033[A\r\033[C");
	AWAIT(rig, "< colemak >");
	ck_assert_str_eq(scratch_read("arcade/config"), "layout = dvorak\nbell = yes\n");

	rig = trial_start("exec starshrike --host arcade --player ann", (struct rig_options){0});
	AWAIT(rig, "Settings");
	rig_type(rig, "\033[A\033[A\r");
	AWAIT(rig, "< colemak >");
	AWAIT(rig, "Bell                    < yes >");
}
