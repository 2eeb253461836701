/* The operator's commands in each state that a host's folder can be in. */
#include <sqlite3.h>

#include "host/arcade.h"

#define OLD_SCORE(name, score, game)                                                               \
	"[score]\ntable = normal\nname = " name "\nscore = " score                                 \
	"\nwave = 2\ndate = 2000-01-31\nseed = 5\ngame = " game "\n"
#define WAITING_GUEST "arcade/waiting/1,9,normal,1,20300101,4321,1,1,0,0,0,0,0,guest"
/* A build for coverage cannot write its counts either, and would drown the answer in complaints. */
#define NO_ROOM "ulimit -f 0; export GCOV_ERROR_FILE=/dev/null; "

static void plant_old_player(const char *player, const char *name)
{
	scratch_write(file_path(arcade_home(player).text, "/", "player").text,
	              file_path("format = 1\nname = ", name, "\n").text);
}

static void as_release_1_left_it(void)
{
	scratch_write("arcade/scores",
	              "format = 1\n" OLD_SCORE("ann", "700", "2") OLD_SCORE("bob", "600", "3"));
	plant_old_player("ann", "ann");
	plant_old_player("bob", "bob");
}

static void in_use(void)
{
	arcade_enter("ann", 2, 700);
	arcade_enter("bob", 3, 600);
	arcade_enter(NULL, 4, 0);
	arcade_sql("UPDATE games SET date = 20000101");
	arcade_sql("UPDATE players SET banned = 1 WHERE name = 'ann'");
}

static void restored_from_a_dump(void)
{
	in_use();
	arcade_sql("PRAGMA user_version = 0");
}

/* The limit is in pages, so small ones bring it near. The header's count of them, at byte 28, is
 * raised to the limit, and the file is mostly a hole. The games that wait need more pages. */
static void full(void)
{
	char name[160];
	sqlite3 *db;

	in_use();
	sqlite3_open("arcade/ledger.db", &db);
	ck_assert_int_eq(sqlite3_exec(db, "PRAGMA page_size = 512; VACUUM", NULL, NULL, NULL),
	                 SQLITE_OK);
	sqlite3_close(db);
	scratch_run("printf '\\0\\4\\0\\0' | dd of=arcade/ledger.db bs=1 seek=28 conv=notrunc;"
	            "dd if=/dev/null of=arcade/ledger.db bs=512 seek=262144");
	for (int game = 100; game < 150; game++) {
		text_format(name, sizeof name,
		            "arcade/waiting/1,%d,hard,1,20300101,9,1,1,0,0,0,0,0,%s", game,
		            arcade_store("bob").visitor.key.hex);
		scratch_write(name, "");
	}
}

static const struct {
	const char *command, *answer;
	bool writes;
} commands[] = {
	{"players", "bob", false},
	{"scores", " 700", false},
	{"scores bob", " 600", false},
	{"ban bob", "Banned", false},
	{"unban ann", "Unbanned", true},
	{"rename bob Robert", "to Robert", true},
	{"remove-score 2", "700 points", true},
	{"remove-player bob", "Removed player", true},
	{"prune 30", "Removed players: 0", true},
};

static void (*const states[])(void) = {as_release_1_left_it, in_use, restored_from_a_dump};

TEST_EACH(each_command_works_as_the_first_use_of_the_folder, COUNT_OF(states))
{
	states[nth]();
	scratch_run("mv arcade start");
	for (size_t i = 0; i < COUNT_OF(commands); i++) {
		scratch_run("rm -rf arcade; cp -R start arcade");
		ASSERT_SAYS(arcade_admin(commands[i].command), 0, commands[i].answer);
	}
	ASSERT_SAYS(scratch_run("starshrike --host start --admin backup copy"), 0, "");
	ASSERT_SAYS(scratch_run("starshrike --host copy --admin scores bob"), 0, " 600");
	ASSERT_SAYS(scratch_run("starshrike --host copy --admin players"), 0, "ann");
}

TEST(a_full_ledger_takes_no_game_but_can_be_managed_and_made_room_in)
{
	full();
	ASSERT_SAYS(arcade_admin("ban bob"), 0, "Banned");
	ASSERT_SAYS(arcade_admin("rename ann Anna"), 0, "to Anna");
	ASSERT_SAYS(arcade_admin("scores bob | grep -c hard"), 0, "50\n");
	ck_assert_str_eq(scratch_run("ls arcade/waiting | grep -c .")->out, "50\n");
	ASSERT_SAYS(arcade_admin("remove-player bob"), 0, "Removed player");
	ASSERT_SAYS(arcade_admin("prune 30"), 0, "Removed players: 0");
	ck_assert_int_eq(arcade_sql("SELECT count(*) FROM players, games"), 1);
	ck_assert_str_eq(scratch_run("ls arcade/waiting")->out, "");
}

TEST_EACH(on_a_full_disk_what_reads_is_right_and_what_writes_says_why_not, 2)
{
	states[nth]();
	scratch_write(WAITING_GUEST, "");
	for (size_t i = 0; i < COUNT_OF(commands); i++) {
		/* A pipe has no size to limit. */
		const char *said =
			scratch_run(file_path("(" NO_ROOM ARCADE_HOST "--admin ",
		                              commands[i].command, "; echo status $?) 2>&1 | cat")
		                            .text)
				->out;

		ASSERT_CONTAINS(said, commands[i].writes ? "File too large" : commands[i].answer);
		ASSERT_CONTAINS(said, commands[i].writes ? "status 1" : "status 0");
	}
	ASSERT_SAYS(scratch_run("(" NO_ROOM ARCADE_HOST "--scores) | cat"), 0, " 4321");
	ASSERT_SAYS(scratch_run("(" NO_ROOM ARCADE_HOST "--admin backup copy) 2>&1 | cat"), 0,
	            "File too large");
	ck_assert_str_eq(scratch_run("ls -d copy*")->out, "");
	ASSERT_SAYS(arcade_admin("scores"), 0, " 700");
}

static const char *const damage[] = {
	": >arcade/ledger.db",
	"dd if=/dev/null of=arcade/ledger.db bs=1 seek=6000",
	"yes junk | head -99 >arcade/ledger.db",
};

TEST_EACH(a_damaged_ledger_is_called_so_left_alone_and_still_backed_up, COUNT_OF(damage))
{
	in_use();
	scratch_run(damage[nth]);
	scratch_run("cp arcade/ledger.db before");
	scratch_write(WAITING_GUEST, "");
	for (size_t i = 0; i < COUNT_OF(commands); i++)
		ASSERT_SAYS(arcade_admin(commands[i].command), 1, "is damaged");
	ASSERT_SAYS(arcade_ask(NULL, "scores"), 1, "is damaged");
	ASSERT_SAYS(arcade_admin("backup copy"), 1, "Copied the arcade to copy, but");
	ASSERT_SAYS(scratch_run("cmp before arcade/ledger.db && ls copy/waiting"), 0, "4321");
	ck_assert(scratch_exists(arcade_home("ann").text));
}

TEST(a_backup_reports_damage_that_no_query_has_met)
{
	in_use();
	scratch_run("yes junk | head -99 | dd of=arcade/ledger.db bs=4096 seek=9 conv=notrunc");
	ASSERT_SAYS(arcade_admin("backup copy"), 1, "its ledger is damaged");
}

/* The steps under RECOVERY in starshrike-arcade(8), but for the mending itself. */
TEST(recovery_keeps_the_bans_and_the_games_that_waited)
{
	struct store cy = arcade_store("cy");
	const struct result late = result_of(fixture_game(8, 800), &cy, name_from("cy"), 20300101);
	struct standing standing;

	in_use();
	arcade_sql("PRAGMA user_version = 0");
	scratch_run("cd arcade && ln ledger.db damaged.db && : >empty && mv empty ledger.db");
	ck_assert(ledger_keep(&cy, &late, NULL, NULL) &&
	          !ledger_enter(&cy, &late, &standing, NULL));
	scratch_run("cd arcade && cp damaged.db mended.db && mv mended.db ledger.db");
	ASSERT_SAYS(arcade_ask(NULL, "scores"), 0, "1  cy                  800");
	ASSERT_SAYS(arcade_ask(NULL, "scores"), 0, "2  ann                 700");
	ASSERT_SAYS(arcade_ask("ann", "link"), 1, "banned");
}

TEST_EACH(of_two_old_players_with_one_name_the_better_keeps_it_and_prune_spares_both, 2)
{
	const char *better = nth ? "first" : "second";

	scratch_write("arcade/scores",
	              "format = 1\n" OLD_SCORE("Ann", "700", "2") OLD_SCORE("ann", "600", "3"));
	plant_old_player("first", nth ? "Ann" : "ann");
	plant_old_player("second", nth ? "ann" : "Ann");
	plant_old_player("idle", "Idle");
	scratch_run("touch -t 200001020000 arcade/players/*");
	scratch_run(file_path("touch -t 200001010000 ", arcade_home(better).text, "").text);

	ASSERT_SAYS(arcade_admin("prune 30"), 0, "players: 1;");
	ck_assert(scratch_exists(arcade_home("first").text) &&
	          scratch_exists(arcade_home("second").text));
	ck_assert(!scratch_exists(arcade_home("idle").text));

	const struct store store = arcade_store(better);
	ck_assert_str_eq(ledger_name(&store, NULL).text, "Ann");
}
