/* A club's evening, through the real sshd and ssh. Run by `make check-hosting`. */
#include <unistd.h>

#include "rig/server.h"
#include "trials/party.h"

#define SSH "ssh -F server/ssh_config "
#define ADMIN "starshrike --host " PARTY_FOLDER " --admin "
/* The table names those who flew half the run, so this is well over the time that leaving takes. */
#define FLIGHT MSEC(5000)

enum {
	PEST = MAX_PLAYERS - 1, /* takes the last seat */
	LATECOMER,
	VISITORS
};

static const char *const names[VISITORS] = {"Ann", "Bob", "Cy",   "Dee", "Eve",
                                            "Flo", "Gus", "Pest", "Hal"};
static struct rig *rigs[VISITORS];

static struct rig *visit(int who)
{
	char command[128];

	text_format(command, sizeof command, "exec " SSH "-t -i key%d arcade crew friday", who + 1);
	return party_start(command);
}

/* Those from `first` to `last` type the one command at once, and then a name. */
static void arrive(int first, int last, const char *sight)
{
	for (int who = first; who <= last; who++)
		rigs[who] = visit(who);
	for (int who = first; who <= last; who++) {
		PARTY_SEES(rigs[who], ASKED_NAME);
		rig_type(rigs[who], file_path(names[who], "\r", "").text);
	}
	for (int who = first; who <= last; who++)
		PARTY_SEES(rigs[who], sight);
}

static void club_types(const char *keys)
{
	for (int who = 0; who < VISITORS; who++)
		if (who != PEST)
			rig_type(rigs[who], keys);
}

/* The world is new each time, so they fly and fire every way until something pays. */
static bool has_scored(void)
{
	static const char ways[] = "wdsa";
	static usec due;
	static int turn;

	if (clock_now() >= due) {
		due = clock_now() + MSEC(200);
		turn++;
		for (int who = 0; who < VISITORS; who++)
			if (who != PEST)
				rig_type(rigs[who],
				         (char[]){ways[(turn / 10 + who) % 4], ' ', '\0'});
	}
	return party_shows(rigs[0], " CREW ") && !party_shows(rigs[0], " CREW 0 ");
}

static bool table_has(const char *name)
{
	return strstr(scratch_run(SSH "-i key1 arcade scores crew month")->out, name) != NULL;
}

PARTY(eight_newcomers_meet_remove_a_pest_start_together_and_are_in_the_table)
{
	struct server sshd;
	char invitation[64];

	ck_assert(server_start_sshd(&sshd, 60, VISITORS, ""));
	ck_assert_int_eq(scratch_run("cp server/key? .")->status, 0);
	ck_assert_int_eq(symlink("server/home/arcade", PARTY_FOLDER), 0);

	arrive(0, 0, "@:YOU (Ann) owner");
	text_format(invitation, sizeof invitation, "ssh -t -p %d play@127.0.0.1 crew friday",
	            sshd.port);
	PARTY_SEES(rigs[0], invitation);
	arrive(1, PEST - 1, "WARM-UP");
	arrive(PEST, PEST, "0 of 8 ready");
	arrive(LATECOMER, LATECOMER, "That room is full");
	ASSERT_SAYS(scratch_run(ADMIN "status"), 0, "Pest");

	rig_type(rigs[0], "prk\r");
	PARTY_SEES(rigs[0], "Remove Pest?");
	rig_type(rigs[0], "y");
	PARTY_SEES(rigs[PEST], "owner has removed you");
	PARTY_SEES(rigs[LATECOMER], "0 of 8 ready");
	ASSERT_SAYS(scratch_run(ADMIN "kick Pest"), 0, "Pest");
	party_await_exit(rigs[PEST]);

	club_types("\r");
	PARTY_SEES(rigs[LATECOMER], "THE ROUND STARTS IN");
	PARTY_AWAIT(!party_shows(rigs[0], "WARM-UP"));
	const usec start = clock_now();
	PARTY_AWAIT(has_scored() && clock_now() > start + FLIGHT);

	club_types("q");
	for (int who = 0; who < VISITORS; who++)
		PARTY_AWAIT(who == PEST || party_shows(rigs[who], "quit?"));
	club_types("q");
	for (int who = 0; who < VISITORS; who++)
		ck_assert(who == PEST || party_await_exit(rigs[who]) == 0);
	PARTY_AWAIT(table_has("Ann"));
	for (int who = 0; who < VISITORS; who++)
		ck_assert_msg(table_has(names[who]) == (who != PEST), "%s", names[who]);
	server_stop(&sshd);
}
