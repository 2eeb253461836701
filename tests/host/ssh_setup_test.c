/* What starshrike-arcade does to a machine, and what it refuses to. */
#include "host/machine.h"

#define UNPACK_OLD "tar -xzf arcade-2.0.tar.gz && mv data 'old one' && chown -R 4321 'old one'"

TEST(setup_says_what_it_will_do_and_ends_with_the_command_and_the_fingerprint)
{
	machine_enter();
	NOTE_STATE();
	SAYS(SETUP "--dry-run", "make the account 'play'");
	ASSERT_UNCHANGED();
	SAYS(SETUP "--address arcade.example >said && tail -2 said",
	     "ssh -p 2222 play@arcade.example\n");
	SUCCEEDS("tail -1 said | grep -F $(ssh-keygen -lf " ETC "/host_key | cut -d' ' -f2)");
	SAYS("getent shadow play", "play:*:");
	SAYS("stat -c %U ~play", "root");
	ck_assert_str_eq(scratch_run(STATE " | diff state - | grep /etc/ssh")->out, "");

	NOTE_STATE();
	ASSERT_LACKS(scratch_run(ARCADE "setup")->out, "write");
	ASSERT_UNCHANGED();
	SAYS(ARCADE "setup --address=[2001:db8::7]:22", "ssh play@2001:db8::7\n");
}

TEST(invite_takes_keys_as_people_have_them)
{
	static const char *const forms[] = {
		"printf '\\357\\273\\277# Ann\\r\\n\\r\\n  %s\\r\\n' \"$(cat ann.pub)\"",
		"printf %s \"$(tr ' ' '\\t' <ann.pub)\"",
		"iconv -t UTF-16 ann.pub",
		"cat ann.pub ann.pub",
		"echo 'command=\"echo \\\"ssh-rsa AAAA\\\" x\",no-pty' $(cat ann.pub)",
		"ssh-keygen -ef ann.pub",
	};

	machine_enter();
	SUCCEEDS(SETUP);
	for (size_t i = 0; i < COUNT_OF(forms); i++) {
		SAYS(file_path(forms[i], " | ", ARCADE "invite -").text, "Invited: 256 SHA256:");
		SUCCEEDS("test \"$(sed 's/ ann@home$//' " ETC
		         "/invited)\" = \"$(cut -d' ' -f1,2 ann.pub)\"");
		SAYS(ARCADE "uninvite " FINGERPRINT("ann"), "Withdrawn");
	}
	SUCCEEDS(ARCADE "invite ann.pub");
	NOTE_STATE();
	FAILS(ARCADE "invite bob.pub bob", "bob is a private key");
	FAILS(ARCADE "invite bob.pub missing", "cannot read missing");
	FAILS(ARCADE "invite /dev/null", "holds no key");
	FAILS("(cat bob.pub; cut -c1-50 bob.pub) | " ARCADE "invite -",
	      "line 2 of - is not a whole");
	FAILS("echo cert-authority $(cat bob.pub) | " ARCADE "invite -", "an authority");
	FAILS("echo $(cat bob.pub ann.pub) | " ARCADE "invite -", "two keys together");
	FAILS(ARCADE "uninvite bob@home", "no invited key");
	ASSERT_UNCHANGED();
	SAYS("cat ann.pub bob.pub >both && " ARCADE "invite both", "Already invited");
	SAYS(ARCADE "invited | cut -d' ' -f3", "ann@home\nbob@home\n");
}

static const struct {
	const char *command;
	int status;
	const char *message;
} refusals[] = {
	{SETUP "--sshd /no/sshd", 1, "install openssh-server"},
	{"install -o 4321 \"$TEST_SSHD\" theirs && " SETUP "--sshd ./theirs", 1,
         "another user can change"},
	{SETUP "--port 22", 1, "port 22 is taken by sshd"},
	{SETUP "--port 65536", 2, "--port takes"},
	{SETUP "--port", 2, "needs a value"},
	{SETUP "--guest", 2, "no option '--guest'"},
	{SETUP "--max-players 5", 2, "put it after --"},
	{SETUP "--user 'a b'", 2, "cannot be an account's name"},
	{SETUP "--user daemon", 1, "setup did not make"},
	{SETUP "--user old", 1, "has a Match block for 'old'"},
	{SETUP "--listen 192.0.2.1", 1, "not an address of this machine"},
	{SETUP "--from nowhere", 1, "no arcade in /"},
	{"mkdir -p home/players && echo 3-1 >home/scores && " SETUP "--from home", 1,
         "no arcade in"},
	{SETUP "--user tty", 1, "already a group"},
	{SETUP "-- --player ann", 2, "not one for an arcade"},
	{SETUP "--address 'a b'", 2, "--address takes"},
	{SETUP "--admit any-key -- --max-players many", 2, "Everything is as it was"},
	{"chmod 700 Ann*; " SETUP "--port 2224; s=$?; chmod 755 Ann*; exit $s", 1, "cannot run"},
};

/* The second time, over an arcade that is running. */
TEST_EACH(a_setup_that_fails_says_why_and_changes_nothing, 2)
{
	if (nth == 0)
		machine_enter();
	else
		machine_open_to_ann();
	SUCCEEDS(
		"mkdir -p /run/sshd && /usr/sbin/sshd -h \"$PWD/bob\" -o ListenAddress=127.0.0.1 && "
		"echo 'Match User git,old' >>/etc/ssh/sshd_config");
	machine_await("ss -Hltn | grep -q ':22 '");
	NOTE_STATE();
	for (size_t i = 0; i < COUNT_OF(refusals); i++) {
		ASSERT_SAYS(scratch_run(refusals[i].command), refusals[i].status,
		            refusals[i].message);
		ASSERT_UNCHANGED();
	}
	if (nth == 0)
		return;
	SUCCEEDS(ARCADE "check");
	ASSERT_SAYS(scratch_run(SSH "-p 22 -i ann arcade who"), 255, "Permission denied");
}

TEST(an_old_folder_is_copied_in_whole_outlasts_remove_and_is_taken_up_again)
{
	machine_enter();
	SUCCEEDS(UNPACK_OLD " && cp -a 'old one' spare");
	FAILS("exec 3<'old one/ledger.db'; " SETUP "--from 'old one'", "is in use");
	SUCCEEDS("mkdir " FOLDER " && mount -t tmpfs -o size=64k none " FOLDER);
	NOTE_STATE();
	FAILS(SETUP "--from 'old one'", "could not copy");
	ASSERT_UNCHANGED();
	SUCCEEDS("diff -r spare 'old one' && umount " FOLDER);

	SUCCEEDS(SETUP);
	machine_serve();
	SUCCEEDS(ARCADE "check");
	SUCCEEDS(SETUP "--from 'old one/' && diff -r spare " FOLDER " && diff -r spare 'old one'");
	FAILS(SETUP "--from spare", "already holds an arcade");
	SAYS(ARCADE "admin scores | tee scores", "normal");

	SAYS("id -u play >uid && " ARCADE "remove", "stays in " FOLDER);
	SUCCEEDS("! grep ^play: /etc/passwd /etc/group && test ! -e " ETC);
	SUCCEEDS("useradd --system --uid $(cat uid) newcomer && test -z \"$(find " FOLDER
	         " -user newcomer)\"");
	SUCCEEDS(SETUP "&& " ARCADE "setup --user games2 && ! id play && " ARCADE "invite ann.pub");
	machine_serve();
	SUCCEEDS(ARCADE "check && " ARCADE "admin scores | cmp - scores");
}

TEST_EACH(a_folder_from_before_the_ledger_is_an_arcade_too, 2)
{
	machine_enter();
	SUCCEEDS(nth == 0 ? "mkdir old && cp \"$SOURCE/tests/samples/scores-1\" old/scores"
	                  : "mkdir -p old/players/$(printf %064d 1)");
	SUCCEEDS(SETUP "--from old && diff -r old " FOLDER);
}

TEST(links_in_an_old_folder_bring_in_nothing_of_anyone_elses)
{
	machine_enter();
	SUCCEEDS(UNPACK_OLD " && install -m 600 bob secret && ln secret 'old one/hard' && "
	                    "ln -s \"$PWD/secret\" 'old one/soft'");
	NOTE_STATE();
	FAILS(SETUP "--from 'old one'", "hard: Cannot open");
	ASSERT_UNCHANGED();
	SAYS("rm 'old one/hard' && " SETUP "--from 'old one'", "can be deleted");
	SAYS("test -L " FOLDER "/soft && stat -c '%U %a' secret " FOLDER, "root 600\nplay 700\n");
}

#define OUTSIDERS_KEEP_THEIR_OWNER() SAYS("stat -c %u /var/theirs /var/theirs/file", "77\n77\n")

TEST(links_in_the_arcades_folder_change_no_other_files_owner)
{
	machine_enter();
	SUCCEEDS(SETUP
	         "&& mkdir /var/theirs && touch /var/theirs/file && chown -R 77 /var/theirs && "
	         "cd " FOLDER " && ln -s /var/theirs soft && ln /var/theirs/file hard");
	NOTE_STATE();
	FAILS(ARCADE "setup", FOLDER "/hard is a hard link");
	ASSERT_UNCHANGED();
	SUCCEEDS(ARCADE "remove");
	OUTSIDERS_KEEP_THEIR_OWNER();
	FAILS(SETUP, "is a hard link");
	SUCCEEDS("rm " FOLDER "/hard && " SETUP);
	OUTSIDERS_KEEP_THEIR_OWNER();
}

TEST(root_changes_no_owner_while_someone_plays_and_a_welcome_needs_none)
{
	machine_open_to_ann();
	machine_ann_plays();
	SUCCEEDS("umask 022 && echo Hello >" FOLDER "/welcome && " ARCADE "check && " ARCADE
	         "setup");
	FAILS(ARCADE "setup --user other", "could not rename");
	FAILS("touch " FOLDER "/stray && " ARCADE "setup", "is in use");
	SAYS("stat -c %U " FOLDER "/stray " FOLDER, "root\nplay\n");
}

TEST(a_player_from_the_own_account_recipe_keeps_their_game_through_a_move_and_a_restore)
{
	machine_enter();
	SUCCEEDS("echo 'restrict,pty,command=\"exec starshrike --host ~/arcade --player ann\"' "
	         "$(cat ann.pub) >keys && mkdir own /var/tmp && chmod 1777 /var/tmp");
	struct rig *ann = machine_start("exec env SSH_ORIGINAL_COMMAND=daily starshrike --host own "
	                                "--player ann");

	AWAIT(ann, "SCORE");
	trial_quit(ann);
	SAYS(SETUP "--from own && " ARCADE "invite keys", "admin add-key");
	SUCCEEDS(ARCADE "admin add-key ann \"$(cat ann.pub)\"");
	FAILS(ARCADE "admin backup /etc/copy", "such as /var/tmp");
	SUCCEEDS(ARCADE "admin backup /var/tmp/copy && cp -a " ETC " kept && " ARCADE "remove");
	SUCCEEDS("rm -r " FOLDER " && cp -a kept " ETC " && " ARCADE "setup --from /var/tmp/copy");
	machine_serve();
	SAYS(SSH "-i ann arcade keys", "ann");
	SUCCEEDS("cd /var/tmp/copy && diff -r -x '*.lock' players " FOLDER "/players");
}

TEST(a_setup_that_is_interrupted_takes_back_what_it_has_done)
{
	machine_enter();
	NOTE_STATE();
	scratch_write("mocks/ssh-keygen", "#!/bin/sh\nid play >made && kill -TERM $PPID\n");
	FAILS("chmod +x mocks/* && " SETUP, "could not make a host key");
	ASSERT_CONTAINS(scratch_read("made"), "(play)");
	ASSERT_UNCHANGED();
}

TEST(remove_leaves_an_account_that_setup_did_not_make)
{
	machine_enter();
	SUCCEEDS(SETUP "&& userdel play && useradd play");
	FAILS(ARCADE "setup", "setup did not make");
	SAYS(ARCADE "remove && id play", "so it stays");
}

static void mock_systemd(void)
{
	SUCCEEDS(
		"install systemctl.sh mocks/systemctl && mkdir -p /run/systemd/system /etc/systemd/system");
}

TEST(with_systemd_the_service_is_started_left_alone_and_removed)
{
	machine_enter();
	mock_systemd();
	NOTE_STATE();
	FAILS("touch /run/broken && " SETUP, "sshd did not start");
	ASSERT_UNCHANGED();
	SUCCEEDS("test ! -e /run/enabled && rm /run/broken /run/calls");

	SUCCEEDS(SETUP "&& test -e /run/enabled && " ARCADE "invite ann.pub && " ARCADE "check");
	ck_assert_str_eq(
		scratch_run(
			"systemd-analyze verify /etc/systemd/system/starshrike-arcade.service 2>&1")
			->out,
		"");
	struct rig *ann = machine_ann_plays();

	SAYS(ARCADE "setup >said && " ARCADE
	            "setup --port 2223 >said && grep -c restart /run/calls",
	     "1");
	trial_quit(ann);
	SUCCEEDS(ARCADE
	         "remove && test ! -e /run/enabled && test -z \"$(ss -Hltn)\" && rm -r " FOLDER);
	ASSERT_UNCHANGED();
}
