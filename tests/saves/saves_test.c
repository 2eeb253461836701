/* Two solos on one folder stand for two processes: what they know of each other is all on disk. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "feed/solo.h"
#include "ledger/ledger.h"
#include "saves/fixture.h"

static struct store store;
static struct solo solo, other;
static struct result result;

static void plant(int64_t id, enum mode mode, int32_t points)
{
	struct save *save = fixture_game(id, points);

	save->mode = mode;
	fixture_plant("data", save);
}

static void start(struct solo *game, enum mode mode, bool may_replace)
{
	store = fixture_store("data");
	solo_start(game, &store, (struct setup){5, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, mode,
	           may_replace);
}

static bool resume(struct solo *game, enum mode mode)
{
	store = fixture_store("data");
	return solo_continue(game, &store, mode);
}

static enum keeping score_and_keep(struct solo *game, int32_t points)
{
	game->feed.step(&game->feed, &(struct command){0});
	game->save.game.players[0].score = points;
	return game->feed.keep(&game->feed);
}

static bool finish(struct solo *game)
{
	return solo_finish(game, name_from("Ann"), &result);
}

static const struct scores *scores(void)
{
	static struct scores all;

	ck_assert(ledger_scores(&store, &all, &store.error));
	return &all;
}

/* Check needs room for its own messages, so nothing may be asserted in between. */
static void fill_disk(bool full)
{
	struct rlimit room;

	signal(SIGXFSZ, SIG_IGN);
	getrlimit(RLIMIT_FSIZE, &room);
	room.rlim_cur = full ? 0 : room.rlim_max;
	setrlimit(RLIMIT_FSIZE, &room);
}

TEST(each_mode_has_its_own_save_and_the_latest_is_listed_first)
{
	plant(1, MODE_RANKED, 100);
	plant(2, MODE_DAILY, 200);
	plant(3, MODE_PRACTICE, 300);
	scratch_run("touch -t 202001010000 data/save-practice; touch -t 202101010000 data/save");
	store = fixture_store("data");

	const struct save_list saves = saves_list(&store);
	ck_assert_int_eq(saves.count, 3);
	ck_assert(saves.list[0].points == 200 && saves.list[1].points == 100 &&
	          saves.list[2].points == 300);
	ASSERT_CONTAINS(scratch_read("data/save"), "mode = ranked");
}

TEST_EACH(a_game_that_1_0_left_in_the_ranked_file_outlasts_a_ranked_game, 2)
{
	const enum mode mode = nth ? MODE_DAILY : MODE_PRACTICE;

	scratch_run(file_path("mkdir data; sed 's/^mode = ranked/mode = ", mode_name((int32_t)mode),
	                      "/' \"$SOURCE/tests/samples/save-1\" >data/save")
	                    .text);
	ck_assert(!resume(&solo, MODE_RANKED));
	start(&solo, MODE_RANKED, true);
	ck_assert_int_eq(score_and_keep(&solo, 100), KEEPING_DONE);
	ck_assert_int_eq(saves_list(&store).count, 2);
	ck_assert(resume(&solo, mode));
	ck_assert_int_eq(solo.save.game.players[0].score, 6490);
	solo_note_pause(&solo);
	ck_assert(finish(&solo));
	ck_assert_int_eq(result.pauses, PAUSES_UNKNOWN);
	ck_assert(resume(&solo, MODE_RANKED));
	ck_assert_int_eq(solo.save.game.players[0].score, 100);
}

/* A daily game in `save`, and a ranked one in `save-ranked`. */
static void plant_old_files(void)
{
	plant(1, MODE_RANKED, 100);
	scratch_run("cd data; mv save save-ranked;"
	            "sed 's/^mode = ranked/mode = daily/' \"$SOURCE/tests/samples/save-1\" >save");
	store = fixture_store("data");
}

TEST(earlier_releases_saves_move_to_the_files_of_their_modes)
{
	plant_old_files();
	ck_assert_int_eq(saves_glance("data").count, 2);
	ck_assert_int_eq(saves_list(&store).count, 2);
	ck_assert_str_eq(store.error.text, "");
	ck_assert_str_eq(scratch_run("ls data | grep -v lock")->out, "save\nsave-daily\n");
	ck_assert_int_eq(saves_peek(&store, MODE_RANKED).points, 100);
	ck_assert_int_eq(saves_peek(&store, MODE_DAILY).points, 6490);
}

TEST(an_old_save_whose_file_is_taken_has_its_turn_when_that_game_ends)
{
	plant(2, MODE_DAILY, 200);
	plant_old_files();
	ck_assert_int_eq(saves_peek(&store, MODE_RANKED).points, 100);
	ck_assert_int_eq(saves_glance("data").count, 3);
	ck_assert(resume(&solo, MODE_DAILY) && solo.save.id == 2 && finish(&solo));
	ck_assert_int_eq(saves_peek(&store, MODE_DAILY).points, 6490);
}

TEST(an_old_save_that_cannot_be_moved_is_named_and_moved_later)
{
	plant_old_files();
	const pid_t holder = fixture_hold_lock("data/save.lock");

	saves_list(&store);
	ASSERT_CONTAINS(store.error.text, "Locked by another process (data/save)");
	fixture_kill(holder);
	ck_assert_int_eq(saves_list(&store).count, 2);
}

TEST(a_pause_is_saved_even_if_no_tick_has_passed)
{
	plant(1, MODE_RANKED, 100);
	ck_assert(resume(&solo, MODE_RANKED));
	solo_note_pause(&solo);
	ck_assert_int_eq(solo.feed.keep(&solo.feed), KEEPING_DONE);
	ck_assert(resume(&other, MODE_RANKED));
	ck_assert_int_eq(other.save.pauses, 1);
}

TEST(stopping_closes_nothing_that_it_did_not_open)
{
	const int before = dup(STDIN_FILENO);

	close(before);
	solo_stop(&solo);
	plant(1, MODE_RANKED, 100);
	ck_assert(resume(&solo, MODE_RANKED) && solo_is_saved(&solo));
	solo_stop(&solo);
	solo_stop(&solo);
	ck_assert(!solo_is_saved(&solo));
	ck_assert_int_eq(dup(STDIN_FILENO), before);
}

TEST(a_save_that_is_made_read_only_has_not_been_taken)
{
	start(&solo, MODE_RANKED, false);
	ck_assert_int_eq(score_and_keep(&solo, 100), KEEPING_DONE);
	ck_assert_int_eq(scratch_run("touch data/save && chmod a-w data/save")->status, 0);
	ck_assert_int_eq(score_and_keep(&solo, 200), KEEPING_DONE);
	ck_assert_int_eq(saves_peek(&store, MODE_RANKED).points, 200);

	ck_assert_int_eq(scratch_run("chmod a-w data/save")->status, 0);
	ck_assert(resume(&other, MODE_RANKED));
	ck_assert_int_eq(score_and_keep(&solo, 300), KEEPING_TAKEN);
}

TEST_EACH(the_old_process_neither_overwrites_newer_progress_nor_scores, 2)
{
	start(&solo, MODE_RANKED, false);
	ck_assert_int_eq(score_and_keep(&solo, 100), KEEPING_DONE);
	ck_assert(resume(&other, MODE_RANKED));
	ck_assert_int_eq(score_and_keep(&other, 900), KEEPING_DONE);
	if (nth)
		ck_assert(finish(&other));

	ck_assert_int_eq(score_and_keep(&solo, 200), KEEPING_TAKEN);
	ck_assert(!finish(&solo));
	ASSERT_CONTAINS(store.error.text, "continued in another terminal");
	ck_assert_int_eq(saves_peek(&store, MODE_RANKED).points, nth ? 0 : 900);
	ck_assert_int_eq(scores()->count, nth);
}

TEST(a_game_that_is_crowded_out_plays_on_unsaved_and_still_scores)
{
	start(&solo, MODE_RANKED, false);
	plant(2, MODE_RANKED, 200);
	ck_assert_int_eq(score_and_keep(&solo, 100), KEEPING_FAILED);
	ASSERT_CONTAINS(store.error.text, "another window");
	ck_assert(finish(&solo));
	ck_assert_int_eq(scores()->list[0].points, 100);
	ck_assert_int_eq(saves_peek(&store, MODE_RANKED).points, 200);
}

TEST_EACH(a_replaced_game_is_entered_unless_it_is_practice, SAVES_MOST)
{
	const enum mode mode = (enum mode)nth;

	plant(1, mode, 700);
	start(&solo, mode, true);
	ck_assert_int_eq(score_and_keep(&solo, 5), KEEPING_DONE);
	ck_assert_int_eq(saves_peek(&store, mode).points, 5);
	ck_assert(ledger_has(&store, 1) == (mode != MODE_PRACTICE));
	if (mode == MODE_RANKED)
		ck_assert_str_eq(scores()->list[0].name.text, "Player");
}

TEST(a_save_that_outlived_its_result_is_not_offered_and_is_in_nobodys_way)
{
	plant(1, MODE_RANKED, 100);
	scratch_run("cp data/save copy");
	ck_assert(resume(&solo, MODE_RANKED) && finish(&solo));
	ck_assert(!scratch_exists("data/save"));
	scratch_run("cp copy data/save");
	ck_assert(!resume(&solo, MODE_RANKED));
	start(&solo, MODE_RANKED, false);
	ck_assert_int_eq(score_and_keep(&solo, 5), KEEPING_DONE);
}

TEST(a_game_that_ends_on_a_full_disk_is_entered_once_there_is_room)
{
	plant(1, MODE_RANKED, 100);
	fill_disk(true);
	const bool finished = resume(&solo, MODE_RANKED) &&
	                      score_and_keep(&solo, 900) == KEEPING_FAILED && finish(&solo);
	fill_disk(false);

	ck_assert(finished);
	ck_assert(!saves_peek(&store, MODE_RANKED).exists);
	ck_assert(scores()->count == 1 && scores()->list[0].points == 900);
}

TEST_EACH(a_result_that_can_be_neither_kept_nor_entered_leaves_its_save, 2)
{
	plant(1, MODE_RANKED, 100);
	scratch_write("data/waiting", "in the way");
	scratch_write(file_path("data/", LEDGER_FILE, "/in-the-way").text, "");
	if (nth) {
		start(&solo, MODE_RANKED, true);
		ck_assert_int_eq(score_and_keep(&solo, 5), KEEPING_FAILED);
	} else {
		ck_assert(resume(&solo, MODE_RANKED));
		solo.save.game.players[0].score = 900;
		ck_assert(finish(&solo));
		ck_assert_str_eq(store.error.text, "");
		ck_assert(!ledger_enter(&store, &result, &(struct standing){0}, &store.error));
	}
	ck_assert_str_ne(store.error.text, "");
	ck_assert_int_eq(saves_peek(&store, MODE_RANKED).points, nth ? 100 : 900);
	if (!nth)
		return;
	scratch_run("rm data/waiting");
	ck_assert_int_eq(score_and_keep(&solo, 5), KEEPING_DONE);
	ck_assert(ledger_has(&store, 1));
}

TEST(a_result_that_is_entered_at_the_second_try_reports_no_failure)
{
	plant(1, MODE_RANKED, 100);
	scratch_write("data/waiting", "in the way");
	ck_assert(resume(&solo, MODE_RANKED) && finish(&solo));
	ck_assert_str_eq(store.error.text, "");
	ck_assert(!scratch_exists("data/save") && scores()->count == 1);
}

TEST(a_held_lock_fails_one_save_and_the_next_takes_the_complaint_back)
{
	plant(1, MODE_RANKED, 100);
	const pid_t holder = fixture_hold_lock("data/save.lock");

	ck_assert(resume(&solo, MODE_RANKED));
	ck_assert_int_eq(score_and_keep(&solo, 900), KEEPING_FAILED);
	const struct error complaint = store.error;
	ASSERT_CONTAINS(complaint.text, "Locked by another process (data/save.lock)");
	ck_assert(!solo_has_mended(&solo, &complaint));
	fixture_kill(holder);
	ck_assert_int_eq(solo.feed.keep(&solo.feed), KEEPING_DONE);
	ck_assert(solo_has_mended(&solo, &complaint));
	ck_assert_str_eq(store.error.text, "");
	ck_assert_int_eq(saves_peek(&store, MODE_RANKED).points, 900);
}

static const struct {
	const char *making, *complaint, *afterwards;
} obstacles[] = {
	{"echo format = 99 >save", "newer version", "grep 99 save"},
	{"echo junk >save", "set the file aside", "grep junk save.damaged-1 && grep ranked save"},
	{"for n in 1 2 3 4 5 6 7 8 9; do touch save.damaged-$n; done; echo junk >save",
         "left the file as it is", "grep junk save"},
	{"dd if=/dev/zero of=save bs=1024 count=513", "over the limit", "! grep ranked save"},
	{"mkdir save", "Is a directory", "test -d save"},
	{"mkfifo save", "Not a regular file", "test -p save"},
	{"ln -s /dev/zero save", "Not a regular file", "test -h save"},
	{"mkdir save.lock", "Is a directory (data/save.lock)", "test ! -e save"},
	{"mkfifo save.new play.lock", "", "grep ranked save"},
	{"mkdir play.lock", "", "grep ranked save"},
};

TEST_EACH(whatever_is_in_the_way_is_named_and_never_lost, COUNT_OF(obstacles))
{
	scratch_run(file_path("mkdir data; cd data; ", obstacles[nth].making, "").text);
	start(&solo, MODE_RANKED, true);
	score_and_keep(&solo, 100);
	ASSERT_CONTAINS(store.error.text, obstacles[nth].complaint);
	ck_assert_int_eq(
		scratch_run(file_path("cd data; ", obstacles[nth].afterwards, "").text)->status, 0);
}

TEST(looking_creates_nothing_even_on_finding_damage)
{
	store = fixture_store("data");
	ck_assert(saves_list(&store).count == 0 && !scratch_exists("data"));
	ck_assert_str_eq(store.error.text, "");
	scratch_run("mkdir data; cp \"$SOURCE/tests/samples/save-1\" data/save");
	scratch_write("data/save-daily", "junk");
	ck_assert_int_eq(saves_list(&store).count, 1);
	ASSERT_CONTAINS(store.error.text, "Found damage");
	ck_assert_str_eq(scratch_run("ls data")->out, "save\nsave-daily\n");
}

TEST(a_linked_save_stays_where_its_owner_put_it_from_game_to_game)
{
	scratch_run("mkdir data synced; ln -s ../synced/game data/save");
	for (int game = 0; game < 2; game++) {
		start(&solo, MODE_RANKED, false);
		ck_assert_int_eq(score_and_keep(&solo, 100), KEEPING_DONE);
		ASSERT_CONTAINS(scratch_read("synced/game"), "score = 100");
		ck_assert(finish(&solo));
		ck_assert(!scratch_exists("synced/game"));
	}
}

TEST(a_lock_file_that_cannot_be_opened_does_not_lock_the_owner_out)
{
	fixture_become_ordinary();
	plant(1, MODE_RANKED, 100);
	ck_assert(chmod("data/save.lock", 0) == 0 && chmod("data/play.lock", 0) == 0);
	ck_assert(resume(&solo, MODE_RANKED));
	ck_assert_int_eq(score_and_keep(&solo, 900), KEEPING_DONE);
	fixture_end_as_ordinary();
}

TEST(an_unwritable_home_is_called_that)
{
	fixture_become_ordinary();
	ck_assert_int_eq(mkdir("home", S_IRUSR | S_IXUSR), 0);
	store = fixture_store("home/" DATA);
	ck_assert(!saves_write(&store, &(struct save_lock){0}, fixture_game(1, 100), &store.error));
	ASSERT_CONTAINS(store.error.text, "Permission denied");
	fixture_end_as_ordinary();
}
