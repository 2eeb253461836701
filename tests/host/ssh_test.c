/* The recipe in docs/hosting.md, through the real sshd and ssh. Run by `make check-hosting`. */
#include <poll.h>
#include <signal.h>

#include "host/identity.h"
#include "rig/server.h"
#include "store/fixture.h"
#include "trials/trial.h"

#define SSH "ssh -F server/ssh_config "
#define ARCADE "server/home/arcade"

static struct server sshd;

static void open_arcade(void)
{
	ck_assert_msg(server_start_sshd(&sshd, 60, 2, ""), "sshd did not start:\n%s",
	              scratch_read("server/sshd.log"));
	/* A client run by root would otherwise refuse another user's keys. */
	ck_assert_int_eq(scratch_run("cp server/key1 server/key2 .")->status, 0);
}

static struct rig *visit(const char *arguments)
{
	char command[256];

	text_format(command, sizeof command, "exec " SSH "%s", arguments);
	return trial_start(command, (struct rig_options){.kitty = true});
}

static void plant_for(const char *key, const struct save *save)
{
	struct digest identity;
	char command[128];

	text_format(command, sizeof command,
	            "echo publickey $(cut -d' ' -f1,2 server/%s.pub) >auth", key);
	scratch_run(command);
	ck_assert(identity_find(NULL, "auth", &identity));
	fixture_plant(file_path(ARCADE, "/players/", identity.hex).text, save);
	ck_assert_int_eq(scratch_run("chown -R --reference=server/home server/home")->status, 0);
}

static void run_both_until(struct rig *rigs[2], const char *text)
{
	const usec deadline = clock_now() + PATIENCE;

	while (!strstr(rig_screen(rigs[0]), text) || !strstr(rig_screen(rigs[1]), text)) {
		REQUIRE(clock_now() < deadline, "no '%s':\n%.2000s", text, rig_screen(rigs[0]));
		rig_run_for(rigs[0], MSEC(10));
		rig_run_for(rigs[1], MSEC(10));
	}
}

TEST(two_players_at_once_both_reach_the_leaderboard)
{
	open_arcade();
	plant_for("key1", fixture_doom(fixture_game(1, 700)));
	plant_for("key2", fixture_doom(fixture_game(2, 900)));
	struct rig *rigs[2] = {visit("-i key1 arcade"), visit("-i key2 arcade")};

	run_both_until(rigs, "> Continue");
	rig_type(rigs[0], "\rp");
	rig_type(rigs[1], "\rp");
	run_both_until(rigs, "Your name");
	rig_type(rigs[0], "Ann\r");
	rig_type(rigs[1], "Bob\r");
	run_both_until(rigs, "is number");

	const struct outcome *board = scratch_run(SSH "-i key1 arcade scores");
	ck_assert_int_eq(board->status, 0);
	ASSERT_CONTAINS(board->out, "1  Bob                 900");
	ASSERT_CONTAINS(board->out, "2  Ann                 700");
	/* Over SSH the kitty protocol stays off, though these terminals have it. */
	ck_assert_int_eq(rig_count(rigs[0], 0, "\033[>15u"), 0);
	server_stop(&sshd);
}

/* Flies the daily game west, out of the beacon, so that its screen is unlike a new game's. */
static struct rig *fly_away(void)
{
	struct rig *rig = visit("-t -i key1 arcade daily");

	AWAIT(rig, "DAILY");
	rig_type(rig, "a");
	AWAIT(rig, "   H   )");
	return rig;
}

static void assert_resumed(void)
{
	struct rig *rig = visit("-t -i key1 arcade daily");

	AWAIT(rig, "as you left it");
	ck_assert_int_eq(scratch_run("grep -E '^ticks = [1-9]' " ARCADE "/players/*/save")->status,
	                 0);
	ck_assert_int_eq(scratch_run("grep -h '^id' " ARCADE "/players/*/save | cmp - id")->status,
	                 0);
}

TEST_EACH(a_killed_connection_and_a_silently_stalled_one_are_both_resumed, 2)
{
	open_arcade();
	struct rig *first = fly_away();
	scratch_run("grep -h '^id' " ARCADE "/players/*/save >id");
	kill(first->pid, nth == 0 ? SIGKILL : SIGSTOP);
	assert_resumed();

	struct rig *stranger = visit("-i key2 arcade");
	AWAIT(stranger, "> New game");
	if (nth == 1) {
		kill(first->pid, SIGCONT);
		ck_assert_int_ne(trial_await_exit(first), 0);
	}
	server_stop(&sshd);
}

TEST(a_guest_plays_with_no_saved_game)
{
	open_arcade();
	struct rig *rig =
		trial_start("SSH_ASKPASS=server/bin/askpass SSH_ASKPASS_REQUIRE=force exec " SSH
	                    "-o PubkeyAuthentication=no arcade",
	                    (struct rig_options){0});

	AWAIT(rig, "> New game");
	rig_type(rig, "\rq");
	AWAIT(rig, "This game is not saved");
	rig_type(rig, "q");
	ck_assert_int_eq(trial_await_exit(rig), 0);
	ck_assert(!scratch_exists(ARCADE "/players"));
	server_stop(&sshd);
}

TEST(a_command_sftp_and_a_port_forward_are_each_refused)
{
	char command[256];
	int port;
	struct pollfd listener = {server_listen(&port), POLLIN, 0};

	open_arcade();
	const struct outcome *outcome = scratch_run(SSH "-i key1 arcade 'touch proof'");
	ck_assert_int_eq(outcome->status, 2);
	ASSERT_CONTAINS(outcome->err, "knows only these commands");
	ck_assert(!scratch_exists("server/home/proof"));

	outcome = scratch_run("echo ls | sftp -F server/ssh_config -i key1 -b - arcade");
	ck_assert_int_ne(outcome->status, 0);
	ASSERT_CONTAINS(outcome->err, "Connection closed");

	text_format(command, sizeof command, SSH "-o LogLevel=INFO -i key1 -W 127.0.0.1:%d arcade",
	            port);
	outcome = scratch_run(command);
	ASSERT_CONTAINS(outcome->err, "administratively prohibited");
	ck_assert_int_eq(poll(&listener, 1, 0), 0);

	outcome = scratch_run(SSH "-i key1 arcade daily");
	ck_assert_int_eq(outcome->status, 1);
	ASSERT_CONTAINS(outcome->err, "ssh -t");
	server_stop(&sshd);
}
