/* Tables, names and profiles. */
#include <time.h>

#include "ledger/entries.h"
#include "ledger/games.h"
#include "ledger/transaction.h"

static struct scores scores;
static struct profile profile;

TEST(locally_every_game_has_a_row_and_an_eleventh_place_is_kept_and_ranked)
{
	struct store store = entries_local();

	for (int32_t points = 200; points <= 1100; points += 100)
		entries_finish(&store, points, "Ann");
	const struct standing last = entries_finish(&store, 150, "ann");
	ck_assert_int_eq(last.place, 11);
	ck_assert_int_eq(last.rivals, 11);
	ck_assert_int_eq(last.above.points, 200);
	ck_assert_int_eq(last.best.points, 1100);
	ck_assert(ledger_scores(&store, &scores, &store.error));
	ck_assert_int_eq(scores.count, 10);
	ck_assert_int_eq(entries_finish(&store, 160, "Bob").best.points, 0);
}

TEST(the_earlier_of_a_tie_ranks_higher)
{
	struct store store = entries_local();

	entries_finish(&store, 900, "Top");
	entries_finish(&store, 500, "First");
	entries_finish(&store, 500, "Second");
	const struct standing third = entries_finish(&store, 500, "Third");
	ck_assert_int_eq(third.place, 4);
	ck_assert_str_eq(third.above.name.text, "Second");
	ck_assert_str_eq(entries_finish(&store, 5, "Last").above.name.text, "Third");
	ck_assert_str_eq(entries_tables(), "Top 900, First 500, Second 500, Third 500, Last 5");
}

TEST(a_host_gives_a_player_one_row_and_ranks_them_by_their_best)
{
	struct store ann = entries_visitor(1);
	struct store bob = entries_visitor(2);

	entries_finish(&ann, 300, "Ann");
	entries_finish(&bob, 500, "Bob");
	entries_finish(&bob, 900, "");
	entries_finish(&bob, 900, "");
	const struct standing worse = entries_finish(&ann, 100, "");
	ck_assert_str_eq(entries_tables(), "Bob 900, Ann 300");
	ck_assert_int_eq(worse.place, 2);
	ck_assert_int_eq(worse.rivals, 2);
	ck_assert_int_eq(worse.own.points, 300);
	ck_assert_str_eq(worse.above.name.text, "Bob");

	const struct standing better = entries_finish(&ann, 1000, "");
	ck_assert_int_eq(better.place, 1);
	ck_assert_int_eq(better.above.points, 0);
	ck_assert_int_eq(better.best.points, 300);
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM games"), 6);
}

static struct standing finish_daily(struct store *store, int32_t day, int32_t points)
{
	struct result result = entries_result(store, points, "Ann");

	result.table = TABLE_DAILY;
	result.seed = (uint32_t)day;
	return entries_enter(store, result);
}

TEST(the_latest_thirty_days_are_shown_and_a_later_score_for_an_older_one_is_still_ranked)
{
	struct store store = entries_visitor(1);

	for (int32_t day = 20300101; day <= 20300131; day++) {
		finish_daily(&store, day, 100);
		finish_daily(&store, day, 200);
	}
	ck_assert(ledger_scores(&store, &scores, &store.error));
	ck_assert_int_eq(scores.count, 30);
	ck_assert_int_eq(scores.list[0].seed, 20300131);
	ck_assert_int_eq(scores_best(&scores, TABLE_DAILY, 20300102), 200);
	ck_assert_int_eq(scores_best(&scores, TABLE_DAILY, 20300101), 0);

	struct store late = entries_visitor(2);
	ck_assert_int_eq(finish_daily(&late, 20300101, 150).place, 2);
}

TEST_EACH(practice_and_a_game_without_points_are_kept_but_have_no_row, 3)
{
	struct store store = nth == 2 ? entries_local() : entries_visitor(nth);
	struct result practice = entries_result(&store, 500, "Ann");

	practice.table = TABLE_PRACTICE;
	ck_assert_int_eq(entries_enter(&store, practice).place, 0);
	ck_assert_int_eq(entries_finish(&store, 0, "Ann").place, 0);
	ck_assert_str_eq(entries_tables(), "");
	ck_assert_int_eq(entries_sql("SELECT count(*) FROM games"), 2);
}

TEST(a_name_belongs_to_one_player_however_it_is_written)
{
	static const char *const refused[] = {"zoé",         "Zоé", "ZOÉ",         "Z o é",
	                                      "Zo\xc2\xa0é", "~Cy", "Pilot 1",     "pilot77",
	                                      "Guest",       "",    "\xe2\xa0\x80"};
	struct store zoe = entries_visitor(1);
	struct store other = entries_visitor(2);

	entries_finish(&zoe, 300, "");
	ck_assert_str_eq(entries_tables(), "Pilot 1 300");
	ck_assert_str_eq(ledger_name(&zoe, &zoe.error).text, "");
	ck_assert_int_eq(ledger_sign(&zoe, 0, name_from("Zoé"), &zoe.error), NAMING_DONE);
	for (size_t i = 0; i < COUNT_OF(refused); i++)
		ck_assert_msg(ledger_sign(&other, 0, name_from(refused[i]), &other.error) ==
		                      NAMING_REFUSED,
		              "%s", refused[i]);
	entries_finish(&other, 200, "ZOÉ");
	ck_assert_str_eq(entries_tables(), "Zoé 300, Pilot 2 200");

	ck_assert_int_eq(ledger_sign(&zoe, 0, name_from("ZOÉ"), &zoe.error), NAMING_DONE);
	ck_assert_int_eq(ledger_sign(&zoe, 0, name_from("Cy"), &zoe.error), NAMING_DONE);
	ck_assert_int_eq(ledger_sign(&other, 0, name_from("Zoé"), &other.error), NAMING_DONE);
	ck_assert_str_eq(entries_tables(), "Cy 300, Zoé 200");
}

TEST(the_name_from_the_player_option_holds_until_another_is_chosen)
{
	struct store store = entries_visitor(1);

	store.visitor.name = name_from("ann");
	ck_assert_str_eq(ledger_name(&store, &store.error).text, "ann");
	entries_finish(&store, 300, "");
	ck_assert_str_eq(entries_tables(), "ann 300");
	ck_assert_int_eq(ledger_sign(&store, 0, name_from("Annie"), &store.error), NAMING_DONE);
	entries_finish(&store, 400, "ann");
	ck_assert_str_eq(ledger_arrive("data", &store.visitor, &store.error).name.text, "Annie");
}

TEST(a_guest_is_marked_has_one_row_a_name_and_cannot_take_a_players)
{
	struct store ann = entries_visitor(1);
	struct store guest = entries_visitor(0);

	entries_finish(&ann, 100, "Ann");
	entries_finish(&guest, 200, "ann");
	const struct result best = entries_result(&guest, 300, "Guest");
	entries_enter(&guest, best);
	ck_assert_str_eq(entries_tables(), "~Guest 300, Ann 100");

	ck_assert_int_eq(ledger_sign(&guest, best.game, name_from("ANN"), &guest.error),
	                 NAMING_REFUSED);
	ck_assert_int_eq(ledger_sign(&guest, best.game, name_from("Bob"), &guest.error),
	                 NAMING_DONE);
	entries_finish(&guest, 250, "bob");
	ck_assert_str_eq(entries_tables(), "~Bob 300, ~Guest 200, Ann 100");
}

TEST(a_guest_is_ranked_by_their_own_game_and_not_by_another_guests)
{
	struct store guest = entries_visitor(0);

	entries_finish(&guest, 135, "Guest");
	const struct standing second = entries_finish(&guest, 10, "Guest");
	ck_assert(second.own.points == 10 && second.best.points == 0);
	ck_assert(second.place == 2 && second.rivals == 2 && second.above.points == 135);
}

TEST(a_local_game_that_ended_without_a_name_gets_the_last_one_signed)
{
	struct store store = entries_local();

	ledger_sign(&store, entries_finish(&store, 100, "Ann").own.game, name_from("Zed"),
	            &store.error);
	ck_assert_str_eq(entries_finish(&store, 50, "").own.name.text, "Zed");
}

TEST(without_the_ledger_only_a_key_with_its_own_folder_is_placed)
{
	struct store ann = entries_visitor(1);
	struct store other = entries_visitor(2);

	ck_assert(store_make_home(&ann, &ann.error));
	ck_assert(!ledger_arrive("data", &other.visitor, &other.error).unplaced);
	entries_sql("PRAGMA user_version = 99");
	ck_assert(!ledger_arrive("data", &ann.visitor, &ann.error).unplaced);
	ck_assert(ledger_arrive("data", &other.visitor, &other.error).unplaced);
}

TEST(a_newcomer_to_a_full_host_is_a_guest_from_the_door)
{
	struct store ann = entries_visitor(1);
	struct store late = entries_visitor(2);

	ann.most_homes = late.most_homes = 1;
	store_look_for_room(&late);
	ck_assert(store_make_home(&ann, &ann.error));
	store_look_for_room(&ann);
	ck_assert(ann.role == ROLE_PLAYER && late.role == ROLE_PLAYER);
	store_look_for_room(&late);
	ck_assert_int_eq(late.role, ROLE_GUEST);
	ASSERT_CONTAINS(late.error.text, "no room");
}

static const char *const hostile[][2] = {
	{"';DROP TABLE games;--", "';DROP TABLE"},
	{"\" OR 1=1 --", "' OR 1=1 --"},
	{"\033]0;x\a%n%s", "?]0;x?%n%s"},
	{"../../x\n[a]", "../../x?[a]"},
};

TEST_EACH(a_name_of_sql_quotes_or_control_codes_stays_text, 3 * COUNT_OF(hostile))
{
	struct store store = nth % 3 == 2 ? entries_local() : entries_visitor(nth % 3);
	const struct result result = entries_result(&store, 100, hostile[nth / 3][0]);

	ck_assert(ledger_keep(&store, &result, NULL, &store.error));
	ck_assert(ledger_scores(&store, &scores, &store.error));
	ck_assert_str_eq(scores.list[0].name.text, hostile[nth / 3][1]);
	entries_enter(&store, result);
	ck_assert_int_eq(ledger_sign(&store, result.game, result.name, &store.error), NAMING_DONE);
	ck_assert(ledger_scores(&store, &scores, &store.error));
	ck_assert_int_eq(scores.count, 1);
	ck_assert_str_eq(scores.list[0].name.text, hostile[nth / 3][1]);
}

TEST(control_codes_put_straight_into_the_ledger_are_defused)
{
	struct store store = entries_visitor(1);

	entries_finish(&store, 100, "Ann");
	entries_sql("UPDATE players SET name = char(27) || '[2J', home = '../..'");
	ck_assert_str_eq(entries_tables(), "?[2J 100");
	ck_assert_str_eq(ledger_arrive("data", &store.visitor, &store.error).home.hex,
	                 entries_key(1).hex);
}

TEST(removing_a_score_brings_up_the_players_next_best)
{
	struct store store = entries_visitor(1);
	struct ledger ledger;

	entries_finish(&store, 100, "Ann");
	entries_finish(&store, 200, "");
	const int64_t best = entries_finish(&store, 300, "").own.game;
	transaction_begin(&ledger, "data", LEDGER_WRITE, 0);
	ck_assert(games_remove(&ledger, best) && !games_remove(&ledger, best));
	ck_assert(transaction_end(&ledger, NULL));
	ck_assert_str_eq(entries_tables(), "Ann 200");
}

static int32_t days_ago(int days)
{
	const time_t then = time(NULL) - (time_t)days * 86400;
	const struct tm *utc = gmtime(&then);

	return (utc->tm_year + 1900) * 10000 + (utc->tm_mon + 1) * 100 + utc->tm_mday;
}

TEST(a_streak_counts_days_in_a_row_and_lasts_until_a_whole_day_is_missed)
{
	static const int32_t week[] = {20240226, 20240227, 20240228, 20240229,
	                               20240301, 20240302, 20240303};
	struct store store = entries_visitor(1);

	for (size_t i = 0; i < COUNT_OF(week); i++) {
		ck_assert(ledger_profile(&store, clock_date(), &profile, &store.error) &&
		          !profile.medals[MEDAL_WEEK]);
		finish_daily(&store, week[i], 100);
	}
	finish_daily(&store, days_ago(3), 100);
	ck_assert(ledger_profile(&store, clock_date(), &profile, &store.error) &&
	          profile.medals[MEDAL_WEEK]);
	ck_assert_int_eq(profile.streak, 0);
	finish_daily(&store, days_ago(1), 100);
	finish_daily(&store, days_ago(2), 100);
	finish_daily(&store, days_ago(2), 200);
	ck_assert(ledger_profile(&store, clock_date(), &profile, &store.error));
	ck_assert_int_eq(profile.streak, 3);
	ck_assert_int_eq(profile.longest_streak, 7);
}

TEST(a_profile_sums_up_its_players_games_and_nobody_elses)
{
	struct store ann = entries_visitor(1);
	struct store bob = entries_visitor(2);
	struct store stranger = entries_visitor(3);

	entries_finish(&bob, 5000, "Bob");
	for (int32_t game = 1; game <= 6; game++) {
		struct result result = entries_result(&ann, game == 2 ? 900 : game, "Ann");

		result.rescued = game;
		result.pauses = 7;
		entries_enter(&ann, result);
	}
	ck_assert(ledger_profile(&ann, clock_date(), &profile, &ann.error));
	ck_assert_str_eq(profile.name.text, "Ann");
	ck_assert(profile.games == 6 && profile.rescued == 21 && profile.ticks == 6L * SECONDS(2));
	ck_assert(profile.bests[TABLE_NORMAL].points == 900 && profile.places[TABLE_NORMAL] == 2);
	ck_assert_int_eq(profile.bests[TABLE_HARD].points, 0);
	ck_assert_int_eq(profile.recent_count, PROFILE_RECENT);
	ck_assert(profile.recent[0].points == 6 && profile.recent[0].pauses == 7);
	ck_assert(ledger_profile(&stranger, clock_date(), &profile, &stranger.error) &&
	          profile.games == 0);
}

/* Each only just wins its medal: one less of `figure` does not. */
#define FEAT(medal, figure, ...)                                                                   \
	{                                                                                          \
		medal, offsetof(struct result, figure),                                            \
		{                                                                                  \
			__VA_ARGS__                                                                \
		}                                                                                  \
	}
static const struct {
	enum medal medal;
	size_t figure;
	struct result result;
} feats[] = {
	FEAT(MEDAL_FIRST_HOME, rescued, .rescued = 1),
	FEAT(MEDAL_CHAIN, best_chain, .best_chain = 5),
	FEAT(MEDAL_LONG_CHAIN, best_chain, .best_chain = 10),
	FEAT(MEDAL_FEW_EATEN, rescued, .rescued = 18, .eaten = 6),
	FEAT(MEDAL_KILLS, kills, .kills = 100),
	FEAT(MEDAL_SLAYER, wave, .wave = SECTOR_WAVES + 1),
	FEAT(MEDAL_NO_PAUSE, pauses, .wave = SECTOR_WAVES + 1),
	FEAT(MEDAL_HARD_SLAYER, wave, .wave = SECTOR_WAVES + 1, .table = TABLE_HARD),
	FEAT(MEDAL_SECOND_FIGHT, wave, .wave = 2 * SECTOR_WAVES + 1),
	FEAT(MEDAL_POINTS, points, .points = 100000),
	FEAT(MEDAL_THOUSAND_HOME, rescued, .rescued = 1000),
};

static bool wins(struct result result, enum medal medal)
{
	struct store store = entries_local();

	scratch_run("rm -rf data");
	entries_enter(&store, result);
	ck_assert(ledger_profile(&store, clock_date(), &profile, &store.error));
	return profile.medals[medal];
}

TEST_EACH(a_medal_takes_its_whole_feat_outside_practice, COUNT_OF(feats))
{
	struct result short_of_it = feats[nth].result;
	struct result practice = feats[nth].result;

	--*(int32_t *)((char *)&short_of_it + feats[nth].figure);
	practice.table = TABLE_PRACTICE;
	ck_assert(wins(feats[nth].result, feats[nth].medal));
	ck_assert(!wins(short_of_it, feats[nth].medal));
	ck_assert(!wins(practice, feats[nth].medal));
}

TEST(version_1_of_the_ledger_and_of_a_waiting_game_open_whole)
{
	struct store zoe = entries_visitor(1);

	scratch_write("data/waiting/1,7,hard,9,20261225,250,2,900,3,4,1,12,2,guest",
	              scratch_read(scratch_source("tests/samples/waiting-1").text));
	scratch_run(file_path("cat '", scratch_source("tests/samples/ledger-1").text,
	                      "' >data/ledger.db")
	                    .text);
	ck_assert_str_eq(entries_tables(),
	                 "Zoë 40000, Old 900, Pilot 2 500, ~Bob 300, ~Cy 250, Zoë 700");
	ck_assert(ledger_profile(&zoe, clock_date(), &profile, &zoe.error));
	ck_assert(profile.games == 4 && profile.kills == 416 && profile.rescued == 84);
	ck_assert(profile.bests[TABLE_NORMAL].pauses == 2 && profile.medals[MEDAL_CHAIN]);
	ck_assert_int_eq(profile.longest_streak, 1);
	ck_assert_int_eq(ledger_sign(&zoe, 0, name_from("Zoe"), &zoe.error), NAMING_DONE);
}
