/* Two stores on one folder stand for two processes: what they know of each other is all on disk. */
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "store/fixture.h"

static struct save taken;
static struct scores scores;

static int finish(struct store *store, const struct save *save)
{
	return store_finish(store, save, name_from("Ann"));
}

TEST(the_old_process_never_overwrites_newer_progress)
{
	struct store old = fixture_store("data");
	struct store new = fixture_store("data");
	const struct save *save = fixture_game(1, 100);

	ck_assert(store_save(&old, save));
	ck_assert(!store_superseded(&old));
	ck_assert(store_continue(&new, &taken));
	ck_assert(store_superseded(&old));
	taken.game.players[0].score = 900;
	ck_assert(store_save(&new, &taken));

	ck_assert(!store_save(&old, save));
	ck_assert_int_eq(finish(&old, save), 0);
	ck_assert_int_eq(store_peek(&new).points, 900);
	ck_assert(!store_superseded(&new));
}

TEST(nor_brings_a_finished_game_back_nor_scores_it_twice)
{
	struct store old = fixture_store("data");
	struct store new = fixture_store("data");
	const struct save *save = fixture_game(1, 100);

	ck_assert(store_save(&old, save));
	ck_assert(store_continue(&new, &taken));
	/* Too low for the table, so nothing on disk remembers this game. */
	taken.game.players[0].score = 0;
	finish(&new, &taken);

	ck_assert(!store_save(&old, save));
	ck_assert(!store_peek(&new).exists);
	ck_assert_int_eq(finish(&old, save), 0);
	ck_assert(store_scores(&new, &scores));
	ck_assert_int_eq(scores.count, 0);
}

TEST(a_game_that_is_only_crowded_out_plays_on_unsaved_and_still_scores)
{
	struct store first = fixture_store("data");
	struct store second = fixture_store("data");

	taken = *fixture_game(1, 100);
	ck_assert(store_save(&first, &taken));
	ck_assert(!store_save(&second, fixture_game(2, 200)));
	store_let_go(&second, true);
	ck_assert(store_save(&second, fixture_game(2, 200)));

	ck_assert(!store_save(&first, &taken));
	ASSERT_CONTAINS(first.trouble.text, "another window");
	ck_assert_int_eq(finish(&first, &taken), 1);
	ck_assert_int_eq(store_peek(&second).points, 200);
}

TEST(a_save_that_outlived_its_score_is_not_offered)
{
	struct store store = fixture_store("data");

	fixture_plant("data", fixture_game(1, 100));
	ck_assert_int_eq(finish(&store, fixture_game(1, 100)), 1);
	ck_assert(scratch_exists("data/save"));
	ck_assert(!store_continue(&store, &taken));
	ck_assert(!scratch_exists("data/save"));
}

TEST(a_practice_game_is_saved_but_not_scored)
{
	struct store store = fixture_store("data");
	struct save *save = fixture_game(1, 100);

	save->mode = MODE_PRACTICE;
	ck_assert(store_save(&store, save));
	ck_assert_int_eq(finish(&store, save), 0);
	ck_assert(!scratch_exists("data/save") && !scratch_exists("data/scores"));
}

TEST(a_guest_has_scores_but_nothing_else_and_no_complaint)
{
	const struct save *save = fixture_game(1, 100);
	struct store store;

	store_start(&store, file_path("data", "", ""), file_path("", "", ""), true);
	ck_assert(!store_save(&store, save));
	ck_assert_int_eq(finish(&store, save), 1);
	store_sign(&store, save->id, name_from("Bob"));
	ASSERT_CONTAINS(scratch_read("data/scores"), "Bob");
	ck_assert_str_eq(scratch_run("ls data")->out, "scores\nscores.lock\n");
	ck_assert_str_eq(store.trouble.text, "");
}

TEST(a_game_continued_on_a_full_disk_is_saved_once_there_is_room)
{
	struct store store = fixture_store("data");
	struct rlimit room;

	fixture_plant("data", fixture_game(1, 100));
	signal(SIGXFSZ, SIG_IGN);
	getrlimit(RLIMIT_FSIZE, &room);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, room.rlim_max});
	const bool continued = store_continue(&store, &taken);
	setrlimit(RLIMIT_FSIZE, &room);

	ck_assert(continued && !store_superseded(&store));
	ASSERT_CONTAINS(store.trouble.text, "Could not keep the saved game");
	taken.game.players[0].score = 900;
	ck_assert(store_save(&store, &taken));
	ck_assert_int_eq(store_peek(&store).points, 900);
}

static const char *const files[] = {"data/save", "data/scores", "data/player"};

static struct store use_every_file(void)
{
	struct store store = fixture_store("data");
	const struct save *save = fixture_game(1, 100);

	store_let_go(&store, true);
	store_save(&store, save);
	store_last_name(&store);
	finish(&store, save);
	store_sign(&store, save->id, name_from("Ann"));
	return store;
}

TEST_EACH(a_file_from_a_newer_version_is_left_untouched, COUNT_OF(files))
{
	scratch_write(files[nth], "format = 99\nwho knows what\n");
	const struct store store = use_every_file();
	ASSERT_CONTAINS(store.trouble.text, "newer version");
	ck_assert_str_eq(scratch_read(files[nth]), "format = 99\nwho knows what\n");
}

TEST_EACH(a_damaged_file_is_set_aside_whole, COUNT_OF(files))
{
	scratch_write(files[nth], "format = 1\nwho knows what\n");
	const struct store store = use_every_file();
	ASSERT_CONTAINS(store.trouble.text, "set the file aside");
	ck_assert_str_eq(scratch_read(file_path(files[nth], "", ".damaged-1").text),
	                 "format = 1\nwho knows what\n");
}

TEST_EACH(an_oversized_file_is_refused_and_left, COUNT_OF(files))
{
	scratch_write(files[nth], "format = 1\n");
	ck_assert_int_eq(truncate(files[nth], 1L << 30), 0);
	const struct store store = use_every_file();
	ASSERT_CONTAINS(store.trouble.text, "over the limit");
	ck_assert_str_eq(scratch_read(files[nth]), "format = 1\n");
}

TEST(damage_that_cannot_be_set_aside_is_not_written_over)
{
	for (char number[] = "1"; number[0] <= '9'; number[0]++)
		scratch_write(file_path("data/scores.damaged-", number, "").text, "earlier");
	scratch_write("data/scores", "junk");
	const struct store store = use_every_file();
	ASSERT_CONTAINS(store.trouble.text, "left the file as it is");
	ck_assert_str_eq(scratch_read("data/scores"), "junk");
}

TEST(looking_creates_nothing)
{
	struct store store = fixture_store("data");

	ck_assert(!store_peek(&store).exists && store_scores(&store, &scores));
	ck_assert_str_eq(store_last_name(&store).text, "");
	ck_assert(!scratch_exists("data"));
	ck_assert_str_eq(store.trouble.text, "");
}

TEST(damage_found_on_a_full_disk_is_left_as_it_is)
{
	struct store store = fixture_store("data");
	struct rlimit room;

	scratch_write("data/scores", "junk that is longer than the room");
	signal(SIGXFSZ, SIG_IGN);
	getrlimit(RLIMIT_FSIZE, &room);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, room.rlim_max});
	const bool readable = store_scores(&store, &scores);
	setrlimit(RLIMIT_FSIZE, &room);

	ck_assert(!readable);
	ck_assert_str_eq(scratch_run("cd data && cat scores*")->out,
	                 "junk that is longer than the room");
}

TEST_EACH(a_file_that_cannot_be_read_is_reported_and_left, COUNT_OF(files))
{
	scratch_write(file_path(files[nth], "/", "inside").text, "kept");
	const struct store store = use_every_file();
	ASSERT_CONTAINS(store.trouble.text, "Could not read");
	ck_assert_str_eq(scratch_read(file_path(files[nth], "/", "inside").text), "kept");
}
