/* The crew table, and rounds on a profile. */
#include <time.h>

#include "host/backup.h"
#include "host/prune.h"
#include "ledger/links.h"
#include "ledger/players.h"
#include "ledger/rounds.h"
#include "ledger/transaction.h"
#include "recording/flown.h"

static struct error error;
static struct ledger ledger;

static struct ledger *open_to_write(void)
{
	transaction_begin(&ledger, "data", LEDGER_WRITE, 0);
	return &ledger;
}

TEST(a_run_is_entered_once_with_its_people_first_under_their_present_names)
{
	struct store ann = entries_visitor(1);

	flown_crew(1, 500, "cgAB");
	flown_crew(1, 500, "cgAB");
	ck_assert_str_eq(flown_table(), "500 ~Gus Ann Bob Wren (cpu)");
	ck_assert_int_eq(ledger_sign(&ann, 0, name_from("Annie"), &ann.error), NAMING_DONE);
	flown_crew(2, 400, "A");
	ck_assert_str_eq(flown_table(), "500 ~Gus Annie Bob Wren (cpu); 400 Annie");
	ck_assert_str_eq(entries_tables(), "");
}

static const struct {
	int32_t ticks[3]; /* of Ann, a guest and a computer pilot, in a run of five minutes */
	const char *table;
} stays[] = {
	{{SECONDS(300), SECONDS(60), SECONDS(300)}, "500 Ann ~Gus Wren (cpu)"},
	{{SECONDS(300), SECONDS(60) - 1, SECONDS(300)}, "500 Ann Wren (cpu)"},
	{{SECONDS(300), SECONDS(1), SECONDS(1)}, "500 Ann"},
	{{SECONDS(50), SECONDS(1), SECONDS(300)}, "500 (drop-ins) Wren (cpu)"},
	{{SECONDS(50), SECONDS(50), SECONDS(50)}, "500 (drop-ins)"},
};

TEST_EACH(a_run_names_only_those_who_flew_enough, COUNT_OF(stays))
{
	struct round_result result = flown_result(1, MODE_CREW, 500, "Agc");
	struct crew_run run;

	result.ticks = SECONDS(300);
	for (int i = 0; i < 3; i++)
		result.pilots[i].ticks = stays[nth].ticks[i];
	flown_enter(result);
	ck_assert_str_eq(flown_table(), stays[nth].table);
	ck_assert(rounds_read_everyone(open_to_write(), 1, &run));
	ck_assert(transaction_end(&ledger, &error));
	ck_assert_int_eq(run.member_count, 3);
}

TEST(the_table_has_no_rivals_no_run_without_points_and_none_of_computers_alone)
{
	flown_crew(1, 900, "cc");
	ck_assert(!scratch_exists("data"));
	flown_crew(2, 0, "Ac");
	flown_rivals(3, "AB");
	ck_assert_str_eq(flown_table(), "");
	ck_assert(flown_profile(1).crew_runs == 1 && flown_profile(1).crew_place == 0);
}

TEST(a_run_below_the_ten_shown_is_ranked_and_the_earlier_of_a_tie_is_higher)
{
	for (int game = 1; game <= 11; game++)
		flown_crew(game, game <= 6 ? 900 : 500, "B");
	flown_crew(12, 500, "Ac");
	flown_crew(13, 100, "Ac");
	flown_crew(14, 500, "AC");
	ck_assert_ptr_null(strstr(flown_table(), "Ann"));

	const struct profile ann = flown_profile(1);
	ck_assert(ann.crew_runs == 3 && ann.crew_best == 500 && ann.rounds == 0 && ann.games == 0);
	ck_assert_int_eq(ann.crew_place, 12);
	ck_assert_int_eq(flown_profile(2).crew_place, 1);
	ck_assert_int_eq(flown_profile(3).crew_place, 13);
}

TEST(a_guest_cannot_fly_under_a_players_name_and_a_name_stays_text)
{
	struct round_result result = flown_result(1, MODE_CREW, 500, "Agg");

	result.pilots[1].name = name_from("ANN");
	result.pilots[2].name = name_from("';--");
	flown_enter(result);
	entries_sql("UPDATE players SET name = char(27) || '[2J'");
	ck_assert_str_eq(flown_table(), "500 ?[2J ~Guest ~';--");
}

TEST(outside_a_host_every_terminal_is_the_one_player)
{
	struct store store = entries_local();
	struct profile profile;

	flown_crew(1, 500, "llc");
	flown_rivals(2, "llcc");
	flown_rivals(3, "lccc");
	flown_rivals(4, "gccc");
	ck_assert_str_eq(flown_table(), "500 Lee Lee Wren (cpu)");
	ck_assert(ledger_profile(&store, clock_date(), &profile, &store.error));
	ck_assert(profile.crew_runs == 1 && profile.crew_best == 500 && profile.crew_place == 1);
	ck_assert(profile.rounds == 2 && profile.wins == 1 && profile.lone_wins == 1);
}

static const struct {
	const char *pilots;
	int32_t own_ticks, others_ticks, others_points;
	int32_t rounds, wins, lone_wins;
} contests[] = {
	{"ABcc", FLOWN_TICKS, FLOWN_TICKS, 1, 1, 1, 0},
	{"Agcc", SECONDS(60), SECONDS(60), 1, 1, 1, 0},
	{"BAcc", FLOWN_TICKS, FLOWN_TICKS, 1, 1, 0, 0},
	{"Accc", FLOWN_TICKS, FLOWN_TICKS, 1, 1, 0, 1},
	{"AAcc", FLOWN_TICKS, FLOWN_TICKS, 1, 1, 0, 1},
	{"ABcc", FLOWN_TICKS, FLOWN_TICKS, 0, 1, 0, 1},
	{"ABcc", FLOWN_TICKS, SECONDS(60) - 1, 1, 1, 0, 1},
	{"ABcc", SECONDS(60) - 1, FLOWN_TICKS, 1, 0, 0, 0},
};

TEST_EACH(a_win_takes_a_minute_of_flying_and_another_person_in_the_running, COUNT_OF(contests))
{
	struct round_result result = flown_result(1, MODE_RIVALS, 100, contests[nth].pilots);

	result.pilots[0].ticks = contests[nth].own_ticks;
	result.pilots[1].ticks = contests[nth].others_ticks;
	result.pilots[1].points = contests[nth].others_points;
	flown_enter(result);

	const struct profile ann = flown_profile(1);
	ck_assert_int_eq(ann.rounds, contests[nth].rounds);
	ck_assert_int_eq(ann.wins, contests[nth].wins);
	ck_assert_int_eq(ann.lone_wins, contests[nth].lone_wins);
}

TEST(one_who_only_looked_in_has_no_share_and_half_a_short_run_is_enough)
{
	struct round_result result = flown_result(1, MODE_CREW, 500, "AB");

	result.ticks = 100;
	result.pilots[0].ticks = 50;
	result.pilots[1].ticks = 49;
	flown_enter(result);
	ck_assert_str_eq(flown_table(), "500 Ann");
	ck_assert_int_eq(flown_profile(1).crew_best, 500);
	ck_assert(flown_profile(2).crew_best == 0 && flown_profile(2).crew_runs == 0);
}

TEST(joined_players_are_one_pilot_who_has_not_beaten_themselves)
{
	const struct store bob = entries_visitor(2);

	flown_crew(1, 500, "CAB");
	flown_crew(2, 400, "B");
	flown_rivals(3, "AB");
	flown_rivals(4, "BC");
	open_to_write();
	links_join(&ledger, &bob.visitor, players_find(&ledger, entries_key(1)));
	ck_assert(transaction_end(&ledger, NULL));
	ck_assert_str_eq(flown_table(), "500 Ann Cy; 400 Ann");

	const struct profile both = flown_profile(2);
	ck_assert(both.crew_runs == 2 && both.rounds == 2 && both.wins == 1 && both.lone_wins == 1);
}

TEST(a_removed_player_leaves_their_friends_their_rounds_and_is_not_brought_back_by_one)
{
	const struct round_result in_play = flown_result(5, MODE_CREW, 200, "BA");
	const struct round_result alone = flown_result(6, MODE_CREW, 100, "Bc");

	flown_crew(1, 500, "BA");
	flown_crew(2, 400, "Bc");
	flown_crew(3, 300, "Bg");
	flown_rivals(4, "AB");
	flown_remove_player(2);
	flown_enter(in_play);
	flown_enter(alone);
	ck_assert_str_eq(flown_table(), "500 Ann (removed); 300 ~Gus (removed); 200 Ann (removed)");
	ck_assert_int_eq(flown_profile(1).wins, 1);
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM players"), 1);
	flown_remove_player(1);
	ck_assert_str_eq(flown_table(), "300 ~Gus (removed)");
}

TEST(a_removed_round_goes_from_every_profile_and_leaves_nothing_to_the_next)
{
	flown_crew(1, 400, "A");
	flown_crew(2, 500, "ABg");
	ck_assert(rounds_remove(open_to_write(), 2) && !rounds_remove(&ledger, 2));
	ck_assert(transaction_end(&ledger, NULL));
	flown_crew(3, 300, "C");
	ck_assert_str_eq(flown_table(), "400 Ann; 300 Cy");
	ck_assert(flown_profile(1).crew_best == 400 && flown_profile(2).crew_runs == 0);
}

TEST(pruning_spares_the_crew_table_and_its_pilots)
{
	struct pruned pruned;

	for (int game = 1; game <= SCORES_PLACES; game++)
		flown_crew(game, 900, game == 1 ? "A" : "g");
	flown_crew(11, 100, "gc");
	flown_crew(12, 100, "gA");
	flown_crew(13, 100, "B");
	flown_rivals(14, "gg");
	flown_rivals(15, "gg");
	entries_sql("UPDATE rounds SET date = 20200101 WHERE id < 15; UPDATE players SET seen = 0");
	ck_assert(prune_before("data", time(NULL) - 86400, clock_date(), &pruned, &error));
	ck_assert(pruned.players == 1 && pruned.guests_games == 2);
	ck_assert_int_eq(entries_sql("SELECT sum(id) FROM rounds WHERE id > 10"), 12 + 15);
	ck_assert_int_eq(flown_profile(1).crew_runs, 2);
}

TEST(a_backup_has_the_rounds)
{
	flown_crew(1, 500, "Ag");
	ck_assert(backup_make("data", "copy", &error));
	scratch_run("rm -r data && mv copy data");
	ck_assert_str_eq(flown_table(), "500 Ann ~Gus");
}

TEST(version_2_of_the_ledger_gives_its_rounds)
{
	scratch_write("data/ledger.db", "");
	scratch_run(file_path("cat '", scratch_source("tests/samples/ledger-2").text,
	                      "' >data/ledger.db")
	                    .text);
	ck_assert_str_eq(flown_table(), "9000 Ann ~Gus Wren (cpu); 700 Bob (removed)");

	const struct profile ann = flown_profile(1);
	ck_assert(ann.rounds == 3 && ann.wins == 1 && ann.lone_wins == 1 && ann.crew_place == 1);
}
