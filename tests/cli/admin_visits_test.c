/* What the operator sees of visits, and how they end one. */
#include <signal.h>
#include <sqlite3.h>
#include <unistd.h>

#include "ledger/ledger.h"
#include "presence/visits.h"
#include "saves/save_lock.h"
#include "trials/party.h"

#define FROM "SSH_CONNECTION='192.0.2.7 1 192.0.2.1 22' "

static struct rig *come(const char *options, const char *sight)
{
	struct rig *rig = party_start(file_path(FROM "exec " ARCADE_HOST, options, "").text);

	PARTY_SEES(rig, sight);
	return rig;
}

/* With single spaces, and without the times. */
static bool status_says(const char *text)
{
	return strstr(arcade_admin("status | sed 's/[0-9]:[0-9][0-9]:[0-9][0-9]//' | tr -s ' '")
	                      ->out,
	              text) != NULL;
}

static const struct outcome *kick_by_handle(const char *word)
{
	return arcade_admin(file_path("kick $(" ARCADE_HOST "--admin status | awk '/^visit:.*",
	                              word, "/ { print $1 }')")
	                            .text);
}

PARTY(status_shows_each_visit_and_room_and_the_use_of_the_limits)
{
	arcade_enter("ann", 1, 500);
	ck_assert_str_eq(arcade_admin("status")->out,
	                 "Playing: 0; watching: 0; rooms: 0; players' folders: 1.\n"
	                 "Scores waiting for the ledger: 0.\n");
	come("--player ann --play", "SCORE");
	come("", "New game");
	come("--player bob --arena --mode rivals", SEATED);
	come("--watch --max-players 9", "ann");
	arcade_admin("rename ann Anna");
	PARTY_AWAIT(status_says("player bob room 1 192.0.2.7 --player bob\n"));
	PARTY_AWAIT(status_says("\n 1 rivals public 1 4 1 bob\n"));
	ck_assert(status_says("player Anna solo 192.0.2.7 --player ann\n"));
	ck_assert(status_says("guest ~Guest title 192.0.2.7 -\n"));
	ck_assert(status_says("guest ~Guest watching 192.0.2.7 -\n"));
	ck_assert(status_says("Playing: 3 of 9; watching: 1 of 64; rooms: 1 of 12;"));
}

PARTY_EACH(status_and_kick_work_while_the_ledger_is_locked_or_damaged, 2)
{
	struct store store = arcade_store("ann");
	const struct result result =
		result_of(fixture_game(2, 100), &store, name_from(""), 20300101);
	sqlite3 *db = NULL;

	arcade_enter("ann", 1, 500);
	struct rig *rig = come("--player ann", "New game");

	if (nth == 0) {
		ck_assert_int_eq(sqlite3_open("arcade/ledger.db", &db), SQLITE_OK);
		sqlite3_busy_timeout(db, 5000);
		ck_assert_int_eq(sqlite3_exec(db, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
	} else {
		scratch_write("arcade/ledger.db", "junk");
	}
	ck_assert(ledger_keep(&store, &result, NULL, &store.error));
	ck_assert(status_says("player ann title") && status_says("ledger: 1.\nCould not"));
	ASSERT_SAYS(arcade_admin("kick ANN"), 0, "Ended the visit of ann");
	PARTY_SEES(rig, "ended by the host's operator");
	sqlite3_close(db);
}

PARTY(a_kick_saves_the_game_and_ends_only_the_visit_that_is_meant)
{
	struct rig *ann = come("--player ann --play", "SCORE");
	struct rig *guest = come("", "New game");
	struct rig *watcher = come("--watch", "ann");

	ASSERT_SAYS(arcade_admin("kick '~Guest'"), 1, "more than one visitor");
	ASSERT_SAYS(kick_by_handle("watching"), 0, "Ended");
	PARTY_SEES(watcher, "ended by the host's operator");
	ck_assert(status_says("~Guest title") && !status_says("~Guest watching"));
	ASSERT_SAYS(arcade_admin("kick '~guest'"), 0, "Ended");
	PARTY_SEES(guest, "ended by the host's operator");
	ASSERT_SAYS(kick_by_handle("solo"), 0, "Ended the visit of ann");
	PARTY_SEES(ann, "ended by the host's operator");
	come("--player ann", "Continue");
}

PARTY(a_kick_gives_up_the_seat)
{
	come("--player ann --arena --mode rivals", SEATED);
	come("--player bob --arena --mode rivals", SEATED);
	PARTY_AWAIT(status_says(" 2 ann, bob\n"));
	ASSERT_SAYS(arcade_admin("kick bob"), 0, "Ended");
	/* A seat that was only dropped would outlast this wait. */
	PARTY_AWAIT(status_says(" 1 ann\n"));
}

PARTY(a_kick_signals_no_process_that_is_not_a_visit_and_kills_one_that_is_deaf)
{
	struct store store = arcade_store(NULL);
	char command[64];
	int ready[2];

	come("", "New game");
	text_format(command, sizeof command, "kick visit:%ld", (long)getpid());
	ASSERT_SAYS(arcade_admin(command), 1, "no visit has");
	ck_assert(visits_kick("arcade", getpid()));

	ck_assert_int_eq(pipe(ready), 0);
	const pid_t deaf = fork();
	if (deaf == 0) {
		signal(SAVE_LOCK_SIGNAL, SIG_IGN);
		store.name = name_from("Deaf");
		visits_begin(&store, &store.visitor, NULL, (struct visit_limits){0});
		close(ready[1]);
		sleep(20);
		_exit(0);
	}
	close(ready[1]);
	ck_assert_int_eq(read(ready[0], command, 1), 0);
	ASSERT_SAYS(arcade_admin("kick '~Deaf'"), 0, "Ended");
	ck_assert(!status_says("Deaf") && status_says("~Guest title"));
}
