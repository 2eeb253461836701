/* The recipes in docs/hosting.md, through the real sshd and ssh. Run by `make check-hosting`. */
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "host/arcade.h"
#include "host/identity.h"
#include "rig/server.h"
#include "trials/party.h"

#define SSH "ssh -F server/ssh_config "
#define ARCADE "server/home/arcade"

static struct server sshd;

static void open_arcade(const char *recipe)
{
	ck_assert_msg(server_start_recipe(&sshd, recipe, 60, 2, ""), "sshd did not start:\n%s",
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
	struct visitor identity;
	char command[128];

	text_format(command, sizeof command,
	            "echo publickey $(cut -d' ' -f1,2 server/%s.pub) >auth", key);
	scratch_run(command);
	ck_assert(identity_find(NULL, "auth", &identity));
	fixture_plant(file_path(ARCADE, "/players/", identity.key.hex).text, save);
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
	open_arcade("friends");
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
	ck_assert_int_eq(rig_count(rigs[0], 0, "\033[>31u"), 0);
	server_stop(&sshd);
}

/* Flies the daily game west, out of the beacon, so that its screen is unlike a new game's. */
static struct rig *fly_away(void)
{
	struct rig *rig = visit("-t -i key1 arcade daily");

	AWAIT(rig, "DAILY");
	rig_type(rig, "a");
	AWAIT(rig, "(H O M E)");
	return rig;
}

static void assert_resumed(void)
{
	struct rig *rig = visit("-t -i key1 arcade daily");

	AWAIT(rig, "as you left it");
	ck_assert_int_eq(
		scratch_run("grep -E '^ticks = [1-9]' " ARCADE "/players/*/save-daily")->status, 0);
	ck_assert_int_eq(
		scratch_run("grep -h '^id' " ARCADE "/players/*/save-daily | cmp - id")->status, 0);
}

TEST_EACH(a_killed_connection_and_a_silently_stalled_one_are_both_resumed, 2)
{
	open_arcade("friends");
	struct rig *first = fly_away();
	scratch_run("grep -h '^id' " ARCADE "/players/*/save-daily >id");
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
	open_arcade("password");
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

	open_arcade("friends");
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

TEST(a_second_client_watches_a_first_and_fetches_their_recording)
{
	open_arcade("friends");
	plant_for("key1", fixture_doom(fixture_game(1, 700)));
	struct rig *player = visit("-i key1 arcade");

	AWAIT(player, "> Continue");
	rig_type(player, "\rp");
	AWAIT(player, "Your name");
	rig_type(player, "Ann Lee\r");
	AWAIT(player, "is number");
	ASSERT_SAYS(scratch_run(SSH "-i key2 arcade recording ann lee >file &&"
	                            "starshrike --replay file --info"),
	            0, "{\"name\":\"Ann Lee\",\"score\":700,");
	/* The client's own terminal must not make it ask for one at the host. */
	ck_assert_int_eq(trial_await_exit(visit("-i key2 arcade recording ann lee >again")), 0);
	ASSERT_SAYS(scratch_run("cmp file again && cmp file " ARCADE "/recordings/*"), 0, "");
	ASSERT_SAYS(scratch_run(SSH "-tt -i key2 arcade recording ann lee >&2"), 1, "Leave out -t");

	struct rig *rigs[2] = {visit("-t -i key1 arcade daily"), NULL};
	AWAIT(rigs[0], "SCORE");
	rigs[1] = visit("-t -i key2 arcade watch ann lee");
	run_both_until(rigs, "SCORE");
	AWAIT(rigs[0], "1 WATCHING");
	AWAIT(rigs[1], "LIVE");
	AWAIT(rigs[1], "Ann Lee");
	server_stop(&sshd);
}

/* Whether a screen has this ship clear of the beacon: to its right for 1, and its left for -1. */
static bool is_beyond_the_beacon(struct rig *rig, const char *ship, int side)
{
	const int beacon = rig_column_of(rig, "H O M E");
	const int column = rig_column_of(rig, ship);

	return beacon >= 0 && column >= 0 && (column - beacon) * side > 8;
}

static struct rig *join_room(const char *key)
{
	struct rig *rig =
		party_start(file_path("exec " SSH "-t -i ", key, " arcade arena our den").text);

	party_skip_name(rig, SEATED);
	return rig;
}

PARTY(two_clients_see_each_other_move_and_the_starter_leaves_while_the_room_lives_on)
{
	open_arcade("friends");
	ck_assert_int_eq(symlink(ARCADE, PARTY_FOLDER), 0);
	struct rig *first = join_room("key1");
	struct rig *second = join_room("key2");

	/* They start back to back, the first on the right, and each turns round and crosses over.
	 */
	PARTY_AWAIT(party_shows(first, "<2=") && party_shows(second, "=1>"));
	rig_type(second, "d");
	PARTY_AWAIT(is_beyond_the_beacon(first, "=2>", 1));
	rig_type(second, "z");
	rig_type(first, "a");
	PARTY_AWAIT(is_beyond_the_beacon(second, "<1=", -1));

	/* The starter's ssh must neither wait for the room nor take it down. */
	party_quit(first);
	first = join_room("key1");
	party_assert_heard(second, "Pilot 2", first);
	party_quit(first);
	party_quit(second);
	server_stop(&sshd);
}

#define ADMIN "starshrike --host " ARCADE " --admin "

static void leave_a_saved_game(const char *arguments)
{
	struct rig *rig = visit(arguments);

	AWAIT(rig, "> New game");
	rig_type(rig, "\r");
	AWAIT(rig, "SCORE");
	trial_quit(rig);
}

static void assert_listed(const char *key)
{
	char command[256];

	text_format(command, sizeof command,
	            ADMIN "players | grep -F \"$(ssh-keygen -lf %s | cut -d' ' -f2)\"", key);
	ASSERT_SAYS(scratch_run(command), 0, "SHA256:");
}

TEST(a_strangers_key_is_let_in_and_known_again)
{
	open_arcade("any-key");
	scratch_run("ssh-keygen -q -N '' -t ecdsa -f other");
	leave_a_saved_game("-i key1 arcade");
	leave_a_saved_game("-i other arcade");
	assert_listed("key1");
	assert_listed("other");

	struct rig *rig = visit("-i key1 arcade");
	AWAIT(rig, "> Continue");
	ASSERT_SAYS(scratch_run(SSH "-i key2 arcade who"), 0, "Pilot 1\n");
	ASSERT_SAYS(scratch_run(SSH "-i key2 arcade $(" SSH
	                            "-i key1 arcade link | sed -n 's/.*HOST //p')"),
	            0, "now plays as Pilot 1");
	struct rig *second = visit("-i key2 arcade");
	AWAIT(rig, "connected again");
	AWAIT(second, "> Continue");
	server_stop(&sshd);
}

#define FINGERPRINT_OF(key) "$(ssh-keygen -lf server/" key ".pub | cut -d' ' -f2)"

/* The second time, the client asks for a terminal. */
TEST_EACH(a_key_that_has_played_confirms_a_link_and_can_then_remove_the_other, 2)
{
	open_arcade("friends");
	leave_a_saved_game("-i key1 arcade");
	leave_a_saved_game("-i key2 arcade");
	setenv("TTY", nth == 0 ? "-T" : "-tt", 1);
	ASSERT_SAYS(scratch_run(SSH "$TTY -i key2 arcade $(" SSH
	                            "-i key1 arcade link | sed -n 's/.*HOST //p') >warning 2>&1;"
	                            "test $? = 1 && grep -F " FINGERPRINT_OF(
					    "key1") " warning && cat warning"),
	            0, "all that is Pilot 2's");
	scratch_run("rm $(ls " ARCADE "/players/*/save | head -1)");
	ASSERT_SAYS(
		scratch_run(SSH
	                    "$TTY -i key2 arcade $(tr -d '\\r' <warning | sed -n 's/.*HOST //p')"),
		0, "now plays as Pilot 1");
	ASSERT_SAYS(scratch_run(SSH "-i key2 arcade keys | grep -F " FINGERPRINT_OF("key2")), 0,
	            "(this key)");
	ASSERT_SAYS(scratch_run(SSH "-i key2 arcade unlink " FINGERPRINT_OF("key2")), 1,
	            "came with");
	ASSERT_SAYS(scratch_run(SSH "-i key2 arcade unlink " FINGERPRINT_OF("key1")), 0,
	            "no longer");
	AWAIT(visit("-i key1 arcade"), "> New game");
	AWAIT(visit("-i key2 arcade"), "> Continue");
	server_stop(&sshd);
}

TEST(the_operator_replaces_a_lost_key_and_bans_one_while_the_ledger_is_damaged)
{
	open_arcade("friends");
	leave_a_saved_game("-i key1 arcade");
	ASSERT_SAYS(scratch_run(ADMIN "add-key 1 \"$(cat server/key2.pub)\""), 0, "Added");
	ASSERT_SAYS(scratch_run(ADMIN "remove-key 1 " FINGERPRINT_OF("key1")), 0, "Removed");
	struct rig *rig = visit("-i key2 arcade");

	AWAIT(rig, "> Continue");
	scratch_run("echo junk >" ARCADE "/ledger.db");
	ASSERT_SAYS(scratch_run(ADMIN "ban " FINGERPRINT_OF("key2")), 0, "Banned");
	AWAIT(rig, "ended by the host's operator");
	AWAIT(visit("-i key2 arcade"), "has banned you");
	AWAIT(visit("-i key1 arcade"), "> New game");
	server_stop(&sshd);
}

TEST(a_visitor_with_no_key_is_refused_where_any_key_will_do)
{
	open_arcade("any-key");
	AWAIT(visit("-o PubkeyAuthentication=no -o BatchMode=yes arcade"), "Permission denied");
	server_stop(&sshd);
}

TEST(without_root_two_keys_with_one_name_are_one_player)
{
	open_arcade("own-account");
	leave_a_saved_game("-i key1 arcade");
	struct rig *rig = visit("-i key2 arcade");

	AWAIT(rig, "> Continue");
	ASSERT_SAYS(scratch_run(SSH "-i key1 arcade who"), 0, "ann\n");
	ASSERT_SAYS(scratch_run(SSH "-i key1 arcade -- --admin players"), 2, "knows only");
	server_stop(&sshd);
}

#define CERTIFY "ssh-keygen -q -s key2 -I ann -n play "

TEST(a_certificate_finds_its_folder_from_release_1_and_keeps_it_when_renewed)
{
	open_arcade("friends");
	ASSERT_SAYS(
		scratch_run(
			"echo cert-authority $(cat server/key2.pub) >server/home/.ssh/authorized_keys && " CERTIFY
			"server/key1.pub && cp server/key1*.pub . && "
			"printf 'publickey %s' \"$(cut -d' ' -f1,2 key1-cert.pub)\" >auth"),
		0, "");
	const char *line = scratch_read("auth");
	const struct path home = file_path(ARCADE, "/players/", sha256(line, strlen(line)).hex);

	fixture_plant(home.text, fixture_game(1, 700));
	scratch_run("chown -R --reference=server/home server/home");
	for (int renewals = 0; renewals < 2; renewals++) {
		struct rig *rig = visit("-i key1 arcade");

		AWAIT(rig, "> Continue");
		ASSERT_SAYS(scratch_run(CERTIFY "key1.pub"), 0, "");
	}
	assert_listed("key1-cert.pub");
	server_stop(&sshd);
}

#define MAKE_KEY "ssh-keygen -q -N '' -f key -t "

TEST_EACH(a_certificate_of_any_type_is_its_key, 7)
{
	/* Nothing can make a security key's without the device, so those two are written out. */
	static const char *const makers[] = {
		MAKE_KEY "ed25519",
		MAKE_KEY "rsa -b 1024",
		MAKE_KEY "ecdsa -b 256",
		MAKE_KEY "ecdsa -b 384",
		MAKE_KEY "ecdsa -b 521",
		"echo sk-ssh-ed25519@openssh.com AAAAGnNrLXNzaC1lZDI1NTE5QG9wZW5zc2guY29tAAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4fAAAABHNzaDo= >key.pub",
		"echo sk-ecdsa-sha2-nistp256@openssh.com AAAAInNrLWVjZHNhLXNoYTItbmlzdHAyNTZAb3BlbnNzaC5jb20AAAAIbmlzdHAyNTYAAABBBGsX0fLhLEJH+Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT+NC4v4af5uO5+tKfA+eFivOM1drMV7Oy7ZAaDe/UfUAAAAEc3NoOg== >key.pub",
	};
	struct visitor visitors[2];

	scratch_run(makers[nth]);
	ASSERT_SAYS(scratch_run("ssh-keygen -q -N '' -t ed25519 -f key2 && " CERTIFY "key.pub && "
	                        "echo publickey $(cut -d' ' -f1,2 key.pub) >plain && "
	                        "echo publickey $(cut -d' ' -f1,2 key-cert.pub) >certified"),
	            0, "");
	ck_assert(identity_find(NULL, "plain", &visitors[0]));
	ck_assert(identity_find(NULL, "certified", &visitors[1]));
	ck_assert_str_eq(visitors[1].key.hex, visitors[0].key.hex);
	ASSERT_SAYS(scratch_run("ssh-keygen -lf key.pub"), 0,
	            file_path(" ", visitors[1].fingerprint, " ").text);
}
