#include <sqlite3.h>
#include <unistd.h>

#include "host/arcade.h"

/* The fingerprint is from ssh-keygen. */
#define KEY "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f"
#define FINGERPRINT "SHA256:ZkAslGjFiUHdGf/WUL8rQvkib4PTvQatUV0OUQSncCA"
#define WITH_KEY "echo publickey " KEY " >auth; SSH_USER_AUTH=auth exec " ARCADE_HOST
#define AS "exec " ARCADE_HOST "--player "

static struct rig *visit(const char *command, const char *sight)
{
	struct rig *rig = trial_start(command, (struct rig_options){0});

	AWAIT(rig, sight);
	return rig;
}

static void open_arcade(void)
{
	arcade_enter("ann", 1, 500);
	arcade_enter("bob", 2, 600);
}

static void add_key_to_ann(void)
{
	ASSERT_SAYS(arcade_admin("add-key ann '" KEY "'"), 0, "Added the key to player 1, ann");
}

TEST_EACH(an_added_key_plays_as_its_player_until_it_is_removed, 3)
{
	static const char *const pasted[] = {KEY, " " KEY " ann@laptop\r\n",
	                                     "restrict,command=\"a b\"\t" KEY};

	open_arcade();
	ASSERT_SAYS(arcade_admin(file_path("add-key ann '", pasted[nth], "'").text), 0, "Added");
	ASSERT_SAYS(arcade_admin("players"), 0, "--player ann  " FINGERPRINT "\n");
	struct rig *rig = visit(WITH_KEY, "New game");

	ASSERT_SAYS(arcade_ask(NULL, "who"), 0, "ann\n");
	ASSERT_SAYS(arcade_admin("remove-key ann " FINGERPRINT), 0, "Removed the key");
	trial_await_exit(rig);
	visit(WITH_KEY, "New game");
	ASSERT_SAYS(arcade_ask(NULL, "who"), 0, "Newcomer\n");
}

TEST(a_key_that_is_cut_taken_or_the_last_is_refused)
{
	open_arcade();
	ASSERT_SAYS(arcade_admin("add-key ann id_ed25519.pub"), 1, "whole text of a public key");
	ASSERT_SAYS(arcade_admin("add-key ann 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAB'"), 1,
	            "whole text");
	add_key_to_ann();
	ASSERT_SAYS(arcade_admin("add-key ann '" KEY "'"), 1, "theirs already");
	ASSERT_SAYS(arcade_admin("add-key bob '" KEY "'"), 1, "another player's");
	ASSERT_SAYS(arcade_admin("remove-key bob " FINGERPRINT), 1, "no key with that");
	arcade_sql("UPDATE keys SET fingerprint = '' WHERE fingerprint = '--player ann'");
	ASSERT_SAYS(arcade_admin("remove-key ann -"), 0, "Removed the key");
	ASSERT_SAYS(arcade_admin("remove-key ann " FINGERPRINT), 1, "only key");
}

/* It lasts as long as the test's process. */
static void lock_ledger(const char *sql)
{
	static sqlite3 *db;

	ck_assert_int_eq(sqlite3_open("arcade/ledger.db", &db), SQLITE_OK);
	sqlite3_busy_timeout(db, 5000);
	ck_assert_int_eq(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
}

enum {
	DAMAGED,
	UNREADABLE,
	LOCKED,
	MISSING,
	SPOILT_COUNT
};

static void spoil_ledger(int how)
{
	if (how == LOCKED)
		lock_ledger("BEGIN EXCLUSIVE");
	else
		ck_assert_int_eq(rename("arcade/ledger.db", "aside"), 0);
	if (how == DAMAGED)
		scratch_write("arcade/ledger.db", "junk");
	if (how == UNREADABLE)
		ck_assert(file_make_folder("arcade/ledger.db"));
}

TEST_EACH(without_the_ledger_a_ban_holds_for_every_key_and_others_play, SPOILT_COUNT)
{
	open_arcade();
	add_key_to_ann();
	ASSERT_SAYS(arcade_admin("ban ann"), 0, "Banned");
	spoil_ledger(nth);
	visit(AS "ann", "has banned you");
	visit(WITH_KEY, "has banned you");
	visit(AS "bob", "New game");
}

TEST(a_ban_from_release_2_holds_without_the_ledger_and_can_be_lifted)
{
	open_arcade();
	arcade_sql("UPDATE players SET banned = 1 WHERE name = 'ann'");
	scratch_run("rm -rf arcade/bans");
	spoil_ledger(DAMAGED);
	visit(AS "ann", "cannot be checked");

	scratch_run("cp aside arcade/ledger.db");
	visit(AS "bob", "New game");
	spoil_ledger(DAMAGED);
	visit(AS "ann", "has banned you");

	scratch_run("cp aside arcade/ledger.db");
	ASSERT_SAYS(arcade_admin("unban ann"), 0, "Unbanned");
	visit(AS "ann", "New game");
}

TEST(a_player_can_be_banned_while_a_writer_holds_the_ledger)
{
	open_arcade();
	struct rig *rig = visit(AS "ann", "New game");

	lock_ledger("BEGIN IMMEDIATE");
	ASSERT_SAYS(arcade_admin("ban ann"), 0, "Banned player 1");
	AWAIT(rig, "ended by the host's operator");
	visit(AS "ann", "has banned you");
}

/* The first time, the ban is given while the ledger is still damaged. */
TEST_EACH(a_ban_ends_the_visit_of_a_second_key_that_came_in_as_a_guest, 2)
{
	open_arcade();
	add_key_to_ann();
	arcade_ask("bob", "keys");
	spoil_ledger(DAMAGED);
	struct rig *rig = visit(WITH_KEY, "New game");

	if (nth == 1)
		scratch_run("cp aside arcade/ledger.db");
	ASSERT_SAYS(arcade_admin(nth == 0 ? "ban " FINGERPRINT : "ban ann"), 0, "Banned");
	AWAIT(rig, "ended by the host's operator");
	visit(WITH_KEY, "has banned you");
	scratch_run("cp aside arcade/ledger.db");
	visit(AS "ann", "has banned you");
}

TEST(a_key_that_has_kept_nothing_can_be_banned_and_a_backup_has_the_ban)
{
	open_arcade();
	struct rig *rig = visit(WITH_KEY, "New game");

	ASSERT_SAYS(arcade_admin("ban SHA256:ZkAslGjFiUHdGf"), 1, "no player has");
	ASSERT_SAYS(arcade_admin("ban " FINGERPRINT), 0, "Banned the key");
	AWAIT(rig, "ended by the host's operator");
	ASSERT_SAYS(arcade_admin("add-key ann '" KEY "'"), 1, "banned");
	ASSERT_SAYS(arcade_admin("backup copy && rm -r arcade && mv copy arcade"), 0, "");
	ck_assert_str_eq(scratch_run("sort -u arcade/bans/*")->out, FINGERPRINT "\n");
	visit(WITH_KEY, "has banned you");
	ASSERT_SAYS(arcade_admin("unban " FINGERPRINT), 0, "Unbanned the key");
	visit(WITH_KEY, "New game");
}

enum {
	BY_NAME,
	BY_ONE_KEY, /* while the ledger could not tell of the other */
	IN_RELEASE_2,
	WAY_COUNT
};

TEST_EACH(a_removed_player_stays_banned_until_each_key_is_let_in, WAY_COUNT)
{
	open_arcade();
	add_key_to_ann();
	if (nth == BY_NAME) {
		arcade_admin("ban ann");
	} else if (nth == BY_ONE_KEY) {
		spoil_ledger(DAMAGED);
		ASSERT_SAYS(arcade_admin("ban " FINGERPRINT), 0, "Banned the key");
		ASSERT_SAYS(arcade_admin("bans"), 0, "\n-             " FINGERPRINT "\n");
		scratch_run("cp aside arcade/ledger.db");
	} else {
		arcade_sql("UPDATE players SET banned = 1 WHERE name = 'ann'");
		scratch_run("rm -rf arcade/bans");
	}
	ASSERT_SAYS(arcade_admin("remove-key ann " FINGERPRINT), 1, "banned");
	ASSERT_SAYS(arcade_admin("remove-player ann"), 0, "stay banned");
	ASSERT_SAYS(arcade_admin("prune 1"), 0, "players: 0");
	ck_assert_str_eq(arcade_admin("bans")->out, "PLAYER        KEY\n"
	                                            "-             --player ann\n"
	                                            "-             " FINGERPRINT "\n");
	visit(WITH_KEY, "has banned you");
	ASSERT_SAYS(arcade_admin("unban " FINGERPRINT), 0, "Unbanned the key");
	visit(WITH_KEY, "New game");
	visit(AS "ann", "has banned you");
	ASSERT_SAYS(arcade_admin("unban ann"), 0, "Unbanned the key --player ann");
	visit(AS "ann", "New game");
	ck_assert_str_eq(arcade_admin("bans")->out, "PLAYER        KEY\n");
}

TEST(a_removed_players_key_from_release_1_is_listed_and_let_in_by_its_digest)
{
	open_arcade();
	arcade_sql("UPDATE keys SET fingerprint = ''");
	arcade_admin("ban ann");
	ASSERT_SAYS(arcade_admin("bans"), 0, "\nann           ");
	arcade_admin("remove-player ann");
	visit(AS "ann", "has banned you");

	const struct store ann = arcade_store("ann");
	ASSERT_SAYS(arcade_admin("bans"), 0, ann.visitor.key.hex);
	ASSERT_SAYS(arcade_admin(file_path("unban ", ann.visitor.key.hex, "").text), 0, "Unbanned");
	visit(AS "ann", "New game");
}

TEST_EACH(a_newcomer_is_banned_by_whatever_status_shows_or_by_their_public_key, 4)
{
	static const char *const words[] = {
		"Newcomer", ("$(" ARCADE_HOST "--admin status | grep -o 'visit:[0-9]*')"),
		("$(" ARCADE_HOST "--admin status | grep -o 'SHA256:.*')"),
		("'" KEY " pest@home'")};

	open_arcade();
	struct rig *rig = visit(WITH_KEY, "New game");

	ASSERT_SAYS(arcade_admin(file_path("ban ", words[nth], "").text), 0,
	            "Banned the key " FINGERPRINT);
	AWAIT(rig, "ended by the host's operator");
	visit(WITH_KEY, "has banned you");
	ASSERT_SAYS(arcade_admin("bans"), 0, "KEY\n-             " FINGERPRINT "\n");
	ASSERT_SAYS(arcade_admin(nth == 3 ? "unban '" KEY "'" : "unban " FINGERPRINT), 0,
	            "Unbanned");
	visit(WITH_KEY, "New game");
}

TEST(without_the_ledger_a_visit_is_banned_by_its_name_but_not_by_what_may_be_an_id)
{
	open_arcade();
	arcade_admin("rename bob 1");
	visit(AS "bob", "New game");
	struct rig *rig = visit(AS "ann", "New game");

	spoil_ledger(DAMAGED);
	ASSERT_SAYS(arcade_admin("ban 1"), 1, "ledger.db");
	ASSERT_SAYS(arcade_admin("ban ann"), 0, "Banned the key --player ann");
	AWAIT(rig, "ended by the host's operator");
}

TEST(a_guest_is_banned_by_name_only_if_they_have_a_key)
{
	open_arcade();
	struct rig *rig = visit(WITH_KEY "--max-saves 2", "New game");

	ASSERT_SAYS(arcade_admin("ban '~Guest'"), 0, "Banned the key " FINGERPRINT);
	trial_await_exit(rig);
	visit("SSH_CONNECTION='192.0.2.7 1 192.0.2.1 22' exec " ARCADE_HOST, "New game");
	ASSERT_SAYS(arcade_admin("ban '~Guest'"), 1, "use kick, and block the address 192.0.2.7");
}

TEST(no_key_is_let_in_while_the_bans_cannot_be_read)
{
	open_arcade();
	scratch_run("rm -rf arcade/bans");
	ck_assert_int_eq(symlink("bans", "arcade/bans"), 0);
	visit(AS "ann", "cannot be checked");
}
