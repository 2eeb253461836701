#include <signal.h>
#include <sys/stat.h>
#include <syslog.h>

#include "host/arcade.h"
#include "host/host.h"
#include "host/identity.h"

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
	struct visitor identity;

	scratch_write("auth", "password\npublickey ssh-ed25519 AAAA\n");
	ck_assert(identity_find(NULL, "auth", &identity));
	ck_assert_str_eq(identity.key.hex,
	                 "217b8c7523c20ab76daf35de4e2777763cd22019aed1b2bc770c223fb5d346e5");
	ck_assert(identity_find("ann", "auth", &identity));
	ck_assert_str_eq(identity.key.hex,
	                 "b50579a1a304be3959bf48a110c05c1e2a94ac5857638c64744400ae781bfef8");
	ck_assert(identity_find("publickey ssh-ed25519 AAAA", NULL, &identity));
	ck_assert_str_ne(identity.key.hex,
	                 "217b8c7523c20ab76daf35de4e2777763cd22019aed1b2bc770c223fb5d346e5");

	scratch_write("auth", "password\n");
	ck_assert(!identity_find(NULL, "auth", &identity));
	ck_assert(!identity_find(NULL, "missing", &identity));
	ck_assert(!identity_find(NULL, NULL, &identity));
}

#define KEY "AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f"
#define CERTIFICATE "publickey ssh-ed25519-cert-v01@openssh.com "

static struct visitor identify(const char *line)
{
	struct visitor visitor;

	scratch_write("auth", line);
	ck_assert(identity_find(NULL, "auth", &visitor));
	return visitor;
}

/* The fingerprint is from ssh-keygen. host/ssh tries real certificates of each type. */
TEST(a_certificate_is_the_key_inside_it_and_a_cut_one_is_nobodys)
{
	char line[] = CERTIFICATE
		"AAAAIHNzaC1lZDI1NTE5LWNlcnQtdjAxQG9wZW5zc2guY29tAAAAIPid9pzOOjoI0ElI0QtlDHzl+L9D"
		"frBsPqjZ/nznW+bAAAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4fAAAAAAAAAAAAAAAB"
		"AAAAAWEAAAAAAAAAAAAAAAD//////////wAAAAAAAAAAAAAAAAAAADMAAAALc3NoLWVkMjU1MTkAAAAg"
		"riMmHk/guKUYnVCXyn0uRVj7YAKtmkMmw/xN/u3Qy2QAAABTAAAAC3NzaC1lZDI1NTE5AAAAQMpJGy7e"
		"qeMX3AYsC42sWfU4jC/DxnNZ4aTBEPI+IhL4DrleAYDtcbNGNw+hUi7mgijGAFbS3/iPyCon2Y7zkwE=";
	const struct visitor plain = identify("publickey ssh-ed25519 " KEY "\n");
	const struct visitor certified = identify(line);

	ck_assert_str_eq(plain.fingerprint, "SHA256:ZkAslGjFiUHdGf/WUL8rQvkib4PTvQatUV0OUQSncCA");
	ck_assert_str_eq(plain.former.hex, "");
	ck_assert_str_eq(certified.key.hex, plain.key.hex);
	ck_assert_str_eq(certified.fingerprint, plain.fingerprint);
	ck_assert_str_eq(certified.former.hex, sha256(line, strlen(line)).hex);
	for (size_t end = strlen(line) - 8; end > strlen("publickey "); end--) {
		line[end] = '\0';
		ck_assert_str_eq(identify(line).key.hex, sha256(line, end).hex);
	}
}

static struct visitor identify_sample(int line)
{
	char command[1200];

	text_format(command, sizeof command, "sed -n '%ds/^/publickey /p' '%s'", line,
	            scratch_source("tests/samples/keys-mldsa44").text);
	return identify(scratch_run(command)->out);
}

TEST_EACH(a_certificate_of_a_newer_type_is_its_key_however_it_is_renewed, 2)
{
	const struct visitor certified = identify_sample(2 + nth);

	ck_assert_str_eq(certified.key.hex, identify_sample(1).key.hex);
	ck_assert_str_eq(certified.fingerprint,
	                 "SHA256:Ts1USe6HB70nqW0CaCsJQRkFG8koVxMpAs2BRIiMoDI");
}

/* A ledger may know a player by the whole of a certificate, as if that were a key. */
static struct visitor enrol_whole_certificate(void)
{
	const struct visitor whole = {.key = identify_sample(2).former,
	                              .fingerprint = "SHA256:old"};
	struct store store;

	store_start_hosted(&store, file_path("arcade", "", ""), &whole, whole.key, 1);
	ck_assert_int_eq(ledger_sign(&store, 0, name_from("Ann"), NULL), NAMING_DONE);
	return whole;
}

TEST_EACH(a_player_known_by_a_whole_certificate_keeps_their_folder_and_any_ban, 2)
{
	const struct visitor whole = enrol_whole_certificate();

	if (nth == 1)
		ASSERT_SAYS(arcade_admin("ban Ann"), 0, "Banned");
	for (int line = 2; line <= 3; line++) {
		const struct visitor visitor = identify_sample(line);
		const struct arrival arrival = ledger_arrive("arcade", &visitor, NULL);

		ck_assert_str_eq(arrival.home.hex, whole.key.hex);
		ck_assert_str_eq(arrival.name.text, "Ann");
		ck_assert_int_eq(arrival.banned, nth);
	}
	ASSERT_LACKS(arcade_admin("players")->out, "SHA256:old");
}

TEST(help_and_scores_json_answer_and_create_nothing)
{
	ASSERT_SAYS(arcade_ask("ann", "help"), 0, "ssh HOST link CODE");
	ASSERT_SAYS(arcade_ask("ann", "scores  JSON"), 0, "[]");
	ck_assert_str_eq(arcade_ask("ann", "who")->out, "");
	ck_assert(!scratch_exists("arcade"));
	arcade_enter(NULL, 1, 500);
	ASSERT_SAYS(arcade_ask("ann", "scores json"), 0, "\"guest\":true");
}

static struct rig *sit_down(const char *environment, const char *options)
{
	struct rig *rig = trial_start(file_path(environment, " exec " ARCADE_HOST, options).text,
	                              (struct rig_options){0});

	AWAIT(rig, "New game");
	return rig;
}

TEST(who_follows_names_and_slots_as_they_change)
{
	identify("publickey ssh-ed25519 " KEY);
	arcade_enter("ann", 1, 500);
	struct rig *ann = sit_down(" ", "--player ann");

	sit_down(" ", "");
	sit_down("SSH_USER_AUTH=auth", "");
	ck_assert_str_eq(arcade_ask(NULL, "who")->out, "ann\n~Guest\nNewcomer\n");
	arcade_admin("rename ann Anna");
	ASSERT_SAYS(arcade_ask(NULL, "who"), 0, "Anna\n");
	kill(ann->pid, SIGKILL);
	trial_await_exit(ann);
	ck_assert_str_eq(arcade_ask(NULL, "who")->out, "~Guest\nNewcomer\n");
}

/* One of these is not the day's, and would make it a rehearsal that no row shows. */
TEST_EACH(the_daily_command_is_ranked_whatever_hull_the_operator_gives, 2)
{
	struct rig *rig = trial_start(file_path("SSH_ORIGINAL_COMMAND=daily exec " ARCADE_HOST,
	                                        " --hull ", nth ? "dart" : "skiff")
	                                      .text,
	                              (struct rig_options){0});

	AWAIT(rig, "DAILY");
}

TEST(a_visit_is_one_safe_line_in_the_log)
{
	const struct host_options options = {
		.folder = "arcade", .player = "a\033[2Jn", .max_players = 1, .max_saves = 1};
	struct store store;

	setenv("SSH_CONNECTION", "192.0.2.7 50000 192.0.2.1 22", 1);
	setenv("SSH_ORIGINAL_COMMAND", "daily", 1);
	ck_assert(freopen("log", "w", stderr));
	openlog("test", LOG_PERROR, LOG_USER);

	struct caller caller = host_caller(&options);
	ck_assert(host_admit(&options, &caller, &store));
	ASSERT_CONTAINS(
		scratch_read("log"),
		"visit from 192.0.2.7 key=\"--player a?[2Jn\" command=\"daily\" admitted name=\"a?[2Jn\"\n");
	ck_assert_str_eq(strchr(scratch_read("log"), '\n'), "\n");
}

#define THROUGH_SSHD "SSH_CONNECTION='192.0.2.7 1 192.0.2.1 22' SSH_ORIGINAL_COMMAND=help "

TEST(the_log_has_a_hint_only_when_sshd_hides_keys)
{
	scratch_run("SSH_ORIGINAL_COMMAND=help " ARCADE_HOST "--log log");
	scratch_run(THROUGH_SSHD ARCADE_HOST "--log log --player ann");
	scratch_run("echo password >auth; SSH_USER_AUTH=auth " THROUGH_SSHD ARCADE_HOST
	            "--log log");
	ASSERT_SAYS(scratch_run("grep -c '^starshrike.[0-9]*.: visit from' log"), 0, "3");
	ASSERT_LACKS(scratch_read("log"), "ExposeAuthInfo");
	ASSERT_LACKS(scratch_run(THROUGH_SSHD ARCADE_HOST "--log log 2>&1")->out, "ExposeAuthInfo");
	ASSERT_CONTAINS(scratch_read("log"), "everyone is a guest: set 'ExposeAuthInfo yes'");
}

TEST(a_log_that_nobody_reads_holds_up_no_visit)
{
	ASSERT_SAYS(scratch_run("mkfifo log && " THROUGH_SSHD ARCADE_HOST "--log log"), 0,
	            "scores");
}

TEST(an_address_that_nobody_could_type_is_refused)
{
	static const char *const bad[] = {"",    "a b", "a:",     "a:0",  "a:65536", "a:22x",
	                                  ":22", "-oX", "play@a", "[::1", "[::1]22", "a:b:z"};

	for (size_t i = 0; i < COUNT_OF(bad); i++)
		ASSERT_SAYS(scratch_run(file_path(ARCADE_HOST "--address='", bad[i], "'").text), 2,
		            "--address takes NAME");
}

TEST(a_typo_in_the_hosts_settings_lets_people_play)
{
	scratch_write("arcade/config", "bel = yes\n");
	ck_assert_int_eq(rig_count(sit_down(" ", "--player ann"), 0, "config"), 0);
	ASSERT_SAYS(scratch_run(ARCADE_HOST "--print-config"), 2, "arcade/config:1");
}

TEST(the_welcome_is_defused_bounded_and_never_waited_for)
{
	char welcome[16];

	scratch_write("arcade/welcome",
	              BYTE_ORDER_MARK " Hi\033[2J\r\n\n%s and a great deal more\n");
	host_welcome("arcade", welcome, sizeof welcome);
	ck_assert_str_eq(welcome, "Hi?[2J %s and a");
	ck_assert(remove("arcade/welcome") == 0 && mkfifo("arcade/welcome", S_IRWXU) == 0);
	host_welcome("arcade", welcome, sizeof welcome);
	ck_assert_str_eq(welcome, "");
}

TEST(any_command_off_the_list_gets_the_list)
{
	static const char *const commands[] = {"bash",
	                                       "daily; id",
	                                       "scores --config x",
	                                       "--help",
	                                       "--admin players",
	                                       "admin players",
	                                       "who --admin players",
	                                       "unknown",
	                                       "\033[2J"};

	for (size_t i = 0; i < COUNT_OF(commands); i++) {
		setenv("SSH_ORIGINAL_COMMAND", commands[i], 1);
		const struct outcome *outcome = scratch_run("starshrike --host arcade");
		ck_assert_int_eq(outcome->status, 2);
		ASSERT_CONTAINS(outcome->err, "ssh -t HOST daily");
		ASSERT_LACKS(outcome->err, commands[i]);
	}
}

TEST(a_rooms_name_is_kept_as_it_was_typed_or_else_refused)
{
	static const char *const bad[] = {"thirteen-long", "a\033[2J",     "a\"b",
	                                  "\xff",          "\xe2\x80\x8b", "a\nb"};
	char endless[1000] = "rivals ";
	const struct request request = request_parse(" RIVALS  ../my  鳥 ");

	ck_assert(request.kind == REQUEST_RIVALS && !request.bad_room);
	ck_assert_str_eq(request.room.text, "../my 鳥");
	ck_assert_str_eq(request_parse("arena ~twelve-long").room.text, "~twelve-long");
	ck_assert(request_parse("arena").kind == REQUEST_ARENA &&
	          !request_parse("arena ").room.text[0]);
	ck_assert(request_parse("crew").kind == REQUEST_CREW);
	ck_assert_str_eq(request_parse("crew json").room.text, "json");
	memset(strchr(endless, '\0'), 'x', 900);
	ck_assert(request_parse(endless).bad_room);
	for (size_t i = 0; i < COUNT_OF(bad); i++) {
		setenv("SSH_ORIGINAL_COMMAND", file_path("arena", " ", bad[i]).text, 1);
		const struct outcome *outcome = scratch_run(ARCADE_HOST);

		ASSERT_SAYS(outcome, 2, "a room's name has 1 to 12 printable characters");
		ASSERT_LACKS(outcome->err, bad[i]);
	}
	ck_assert(!scratch_exists("arcade"));
}

TEST(a_rooms_name_is_not_in_the_log)
{
	ck_assert(freopen("log", "w", stderr));
	openlog("test", LOG_PERROR, LOG_USER);
	host_log(&(struct caller){.request = request_parse("rivals hush")}, "admitted");
	ASSERT_CONTAINS(scratch_read("log"), "command=\"rivals\" admitted");
	ASSERT_LACKS(scratch_read("log"), "hush");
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

TEST(a_full_house_is_refused_politely_but_a_returning_player_gets_their_own_slot)
{
	struct rig *ann =
		trial_start("exec starshrike --host arcade --max-players 1 --player ann --play",
	                    (struct rig_options){0});

	AWAIT(ann, "SCORE");
	struct rig *bob = trial_start("exec starshrike --host arcade --max-players 1 --player bob",
	                              (struct rig_options){0});
	AWAIT(bob, "the arcade is full");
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
