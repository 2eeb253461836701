/* Visits to the sshd that starshrike-arcade sets up. */
#include <signal.h>

#include "host/machine.h"

#define KEYLESS SSH "-o PubkeyAuthentication=no "

TEST(an_invited_key_plays_and_no_other_does)
{
	machine_open_to_ann();
	trial_quit(machine_ann_plays());
	SAYS(ARCADE "admin players", "SHA256:");
	SUCCEEDS("grep 'Accepted publickey for play' log && "
	         "grep -F \"visit from 127.0.0.1 key=\\\"" FINGERPRINT("ann") "\" log");
	/* A new sshd would by default shut the address out after these. */
	for (int i = 0; i < 5; i++)
		ASSERT_SAYS(scratch_run(SSH "-i bob arcade who"), 255,
		            "Permission denied (publickey)");
	SAYS(SSH "-i ann arcade help", "scores");
	SAYS(ARCADE "uninvite ann@home", "Withdrawn");
	ASSERT_SAYS(scratch_run(SSH "-i ann arcade who"), 255, "Permission denied");
}

static void assert_only_the_game(const char *client)
{
	setenv("CLIENT", client, 1);
	ASSERT_SAYS(scratch_run("ssh $CLIENT arcade 'touch " FOLDER "/proof'"), 2, "knows only");
	ck_assert(!scratch_exists(FOLDER "/proof"));
	FAILS("echo id | ssh $CLIENT -T arcade", "not a terminal");
	ASSERT_SAYS(scratch_run("echo ls | sftp $CLIENT arcade"), 255, "subsystem request failed");
	ASSERT_SAYS(scratch_run("ssh $CLIENT -o LogLevel=INFO -W 127.0.0.1:2222 arcade"), 255,
	            "administratively prohibited");
	ASSERT_SAYS(
		scratch_run(
			"ssh $CLIENT -o ExitOnForwardFailure=yes -R 2300:127.0.0.1:2222 arcade who"),
		255, "forwarding failed");
	SUCCEEDS("id carol || useradd --password '*' carol");
	ASSERT_SAYS(scratch_run("ssh $CLIENT -l carol arcade who"), 255, "Permission denied");
	ASSERT_SAYS(scratch_run("ssh $CLIENT -l root arcade who"), 255, "Permission denied");
}

TEST_EACH(another_account_a_shell_forwarding_and_sftp_are_refused, 2)
{
	machine_open_to_ann();
	if (nth == 1)
		SAYS(ARCADE "setup --admit any-key", "Any key is admitted");
	assert_only_the_game(nth == 0 ? "-F ssh_config -i ann" : "-F ssh_config -i bob");
	SAYS(ARCADE "check", "sees a visitor's key");
}

TEST(guests_need_pam_but_no_password_and_keys_are_still_seen)
{
	machine_open_to_ann();
	if (strstr(scratch_run("\"$TEST_SSHD\" -t -o UsePAM=yes")->err, "Unsupported option")) {
		NOTE_STATE();
		FAILS(ARCADE "setup --guests", "was built without it");
		ASSERT_UNCHANGED();
		return;
	}
	SAYS(ARCADE "setup --guests", "as a guest");
	SAYS("getent shadow play", "play:*:");
	AWAIT(machine_start("exec " KEYLESS "arcade"), "> New game");
	machine_ann_plays();
	SAYS(KEYLESS "arcade who | sort", "Pilot 1\n~Guest\n");
	assert_only_the_game("-F ssh_config -o PubkeyAuthentication=no");
	SUCCEEDS(ARCADE "check");
	SUCCEEDS("echo auth required pam_deny.so >/etc/pam.d/starshrike-arcade");
	FAILS(ARCADE "check", "a guest was refused");

	SUCCEEDS(ARCADE "setup --no-guests && test ! -e /etc/pam.d/starshrike-arcade");
	ASSERT_SAYS(scratch_run(KEYLESS "arcade who"), 255, "Permission denied");
}

TEST(a_second_setup_changes_a_running_arcade_and_throws_nobody_off)
{
	machine_open_to_ann();
	struct rig *ann = machine_ann_plays();

	SUCCEEDS(
		ARCADE
		"setup --port 2223 --listen 127.0.0.2 --address arcade.example -- --max-players 2");
	SUCCEEDS(ARCADE "setup --admit any-key && " ARCADE "check");
	SUCCEEDS("sed -i 's/2222/2223/; s/127.0.0.1/127.0.0.2/' ssh_config");
	struct rig *bob = machine_start("exec " SSH "-t -i bob arcade crew den");

	AWAIT(bob, "WHO IS FLYING?");
	rig_type(bob, "Bob\r");
	AWAIT(bob, "ssh -t -p 2223 play@arcade.example crew den");
	SAYS(ARCADE "admin status", "Playing: 2 of 2");
	trial_quit(ann);
	SAYS(ARCADE "remove", "Removed");
	trial_await_exit(bob);
	machine_await("! pgrep -f starshrike-[a]rcade");
}

TEST_EACH(run_saves_every_game_and_stops_on_sigterm_and_on_ctrl_c, 2)
{
	struct rig *server = machine_open_to_ann();
	struct rig *ann = machine_ann_plays();

	FAILS(ARCADE "run", "already running");
	SUCCEEDS("rm -f " FOLDER "/players/*/save-daily");
	if (nth == 0)
		kill(server->pid, SIGTERM);
	else
		rig_type(server, "\003");
	ck_assert_int_eq(trial_await_exit(server), 0);
	trial_await_exit(ann);
	SUCCEEDS("test -s " FOLDER "/players/*/save-daily && test -z \"$(ss -Hltn)\"");
	FAILS(ARCADE "check", "not running: start it with 'starshrike-arcade run'");
}

static const struct {
	const char *damage, *diagnosis;
} faults[] = {
	{"chmod 600 " ETC "/invited", "cannot read the invited keys"},
	{"chmod 666 " ETC "/invited", "invited must be root's alone"},
	{"touch " FOLDER "/stray", "is not all the account's"},
	{"chmod 700 Ann*", "cannot run"},
	{"sed -i /ExposeAuthInfo/d " ETC "/sshd_config", "does not see visitors' keys"},
	{"sed -i s/AllowUsers/DenyUsers/ " ETC "/sshd_config", "refused a key"},
	{"sed -i \"s|^HostKey.*|HostKey $PWD/bob|\" " ETC "/sshd_config", "another host key"},
};

TEST(check_leaves_no_trace_and_names_each_fault)
{
	machine_open_to_ann();
	FAILS(SSH "-i ann arcade keys", "no player yet");
	NOTE_STATE();
	SAYS(ARCADE "check", "sees a visitor's key");
	ASSERT_UNCHANGED();
	ck_assert_str_eq(scratch_run("ls /run/starshrike-arcade")->out, "log\n");
	for (size_t i = 0; i < COUNT_OF(faults); i++) {
		SUCCEEDS(faults[i].damage);
		SUCCEEDS(
			"pid=$(cat /run/starshrike-arcade.pid); rm /run/starshrike-arcade.pid; kill -HUP $pid");
		machine_await("test -s /run/starshrike-arcade.pid");
		FAILS(ARCADE "check", faults[i].diagnosis);
		SUCCEEDS("chmod 644 " ETC "/invited && chmod 755 Ann* && " ARCADE "setup");
	}
	SUCCEEDS(ARCADE "check");
	ASSERT_CONTAINS(scratch_read("log"), "set 'ExposeAuthInfo yes'");
}
