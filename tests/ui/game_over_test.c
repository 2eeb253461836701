/* What becomes of a finished game: its rank, its name, and a ledger that will not take it. */
#include "ledger/transaction.h"
#include "ui/driver.h"

static const struct launch play = {.skip_title = true};
static const struct launch title;
static const struct launch daily = {.skip_title = true, .daily = true};

static void score(char key, int32_t points, const char *keys)
{
	driver_visit(key, play);
	driver_lose(points);
	driver_type(keys);
}

/* transaction_end undoes it. */
static void lock_ledger(struct ledger *ledger)
{
	transaction_begin(ledger, HOST, LEDGER_WRITE, LEDGER_MOMENT);
	ck_assert(!ledger->failed);
}

TEST(the_rank_is_among_everyone_and_names_who_is_just_above)
{
	score('a', 9000, "Ann\r");
	ASSERT_SHOWS("Ann is number 1 of 1");
	score('\0', 5000, "Gus\r");
	score('c', 100, "Cy\r");
	score('b', 3800, "");
	ASSERT_SHOWS("Number 3 of 4 (normal)");
	ASSERT_SHOWS("Just above: ~Gus, by 1,200");
	score('c', 50, "");
	ASSERT_SHOWS("Your best is number 4 of 4");
	ASSERT_SHOWS("50 short of your best");
}

TEST(a_player_is_asked_for_a_name_only_with_points_and_until_they_have_one)
{
	score('a', 0, "");
	ASSERT_HIDES("Your name");
	score('a', 500, "");
	ASSERT_SHOWS("Esc stay Pilot 1");
	driver_type("Al\033");
	ck_assert_str_eq(ledger_name(app.session.store, &app.session.store->error).text, "");
	score('a', 400, "Ann\r");
	score('a', 900, "");
	ASSERT_HIDES("Your name");
}

TEST_EACH(neither_a_player_nor_a_guest_can_take_a_players_name, 2)
{
	score('a', 9000, "Ann\r");
	score(nth ? 'b' : '\0', 500, "");
	ASSERT_SHOWS(nth ? "yours alone" : "You are a guest");
	driver_type("aNN\r");
	ASSERT_SHOWS("That name is taken");
	driver_type("Bob\r");
	ASSERT_SHOWS("Bob is number 2 of 2");

	driver_type("\r");
	driver_lose(600);
	ck_assert_str_eq(app.session.entry.standing.own.name.text, "Bob");
}

TEST(outside_a_host_an_eleventh_place_is_told_but_not_signed)
{
	for (int32_t points = 1100; points >= 100; points -= 100) {
		driver_start(play, "");
		driver_lose(points);
		ck_assert_int_eq(strstr(driver_screen(), "Your name") != NULL, points > 100);
	}
	ASSERT_SHOWS("Number 11 of 11");
}

TEST(the_prompt_takes_only_what_a_table_has_room_for)
{
	score('a', 500, "x星星星星星星");
	driver_screen();
	ck_assert_int_eq(canvas_row(&canvas, canvas.cursor.y)[canvas.cursor.x].glyph, '_');
	driver_key(K_ENTER);
	ck_assert_str_eq(ledger_name(app.session.store, NULL).text, "x星星星星星");
}

TEST(every_stand_is_one_pause_but_opening_a_continued_game_is_none)
{
	driver_start(play, "");
	driver_type("pp");
	driver_run(SECONDS(2));
	driver_type("?\033p");
	driver_run(SECONDS(2));
	app_interrupt(&app, PAUSE_FOCUS);
	ck_assert_int_eq(app.session.solo.save.pauses, 3);
	driver_type("pp");
	ck_assert_int_eq(app.session.solo.save.pauses, 3);
	driver_start(play, "");
	driver_type("p");
	driver_run(SECONDS(2));
	app_stop(&app);
	driver_start(play, "");
	driver_type("p");
	driver_lose(500);
	ASSERT_SHOWS("KILLS  PAUSES");
	ASSERT_SHOWS("    0       4  ");
}

TEST(a_medal_is_announced_once)
{
	for (int game = 0; game < 2; game++) {
		driver_visit('a', play);
		app.session.solo.save.game.players[0].rescued = 1;
		driver_lose(500);
		ck_assert_int_eq(strstr(driver_screen(), "New medal: Shepherd") != NULL, game == 0);
	}
}

TEST(the_daily_result_has_a_row_to_itself_and_is_printed_on_leaving)
{
	char line[160];

	driver_visit('a', daily);
	driver_lose(20000);
	driver_visit('b', daily);
	driver_lose(12450);
	driver_type("Bob\r");
	text_format(line, sizeof line,
	            "Starshrike daily %s: 12,450 pts, wave 1, try 1, #2 of 2, streak 1",
	            scores_date(DRIVER_DATE).text);
	ASSERT_SHOWS(file_path("\n", line, "   ").text);
	driver_resize(40, 16);
	ASSERT_SHOWS("streak 1");
	ASSERT_SHOWS("Enter new game");
	driver_type("\033\r");
	app_stop(&app);
	ck_assert_str_eq(app.session.result, line);
}

TEST_EACH(a_guest_who_quits_leaves_or_is_hung_up_on_has_the_score_entered, 3)
{
	driver_visit('\0', play);
	app.session.solo.save.game.players[0].score = 800;
	driver_run(1);
	if (nth < 2) {
		driver_type(nth ? "plll\r" : "q");
		ASSERT_SHOWS("This game is not saved");
		ASSERT_SHOWS("Its score will be entered");
		driver_type("y");
	}
	if (nth == 1)
		ASSERT_SHOWS("Number 1 of 1");
	app_stop(&app);
	ck_assert_int_eq(driver_top_score(), 800);
	ck_assert_str_eq(app.session.result,
	                 nth == 1 ? "" : "Your score was entered: 800 pts, wave 1, #1 of 1");
}

TEST_EACH(a_locked_ledger_is_tried_again_and_a_retry_that_works_leaves_no_complaint, 3)
{
	struct ledger lock;

	driver_visit('a', play);
	lock_ledger(&lock);
	driver_lose(700);
	ASSERT_SHOWS("Not entered: ");
	ASSERT_SHOWS("The score is kept. Trying again");
	ASSERT_HIDES("Number");
	if (nth == 2) {
		driver_type("\033");
		ASSERT_CONTAINS(app.session.notice.text, "will be entered later");
	}
	transaction_end(&lock, NULL);
	if (nth == 0) {
		driver_run(SECONDS(2));
		ASSERT_SHOWS("Number 1 of 1");
		ASSERT_SHOWS("Your name");
	}
	app_stop(&app);
	ck_assert_int_eq(app.session.entry.state, ENTRY_ENTERED);
	ck_assert_str_eq(app.session.notice.text, "");
}

TEST_EACH(on_a_read_only_disk_no_score_is_said_to_be_kept, 2)
{
	fixture_become_ordinary();
	if (nth)
		fixture_plant(DATA, fixture_game(1, 100));
	driver_start(nth ? title : play, "");
	ck_assert_int_eq(chmod(DATA, S_IRUSR | S_IXUSR), 0);
	if (nth) {
		driver_type("\rp");
		driver_run(SECONDS(4));
	}
	driver_lose(700);
	ASSERT_SHOWS("Nor could it be kept");
	app_stop(&app);
	ASSERT_CONTAINS(app.session.notice.text, DATA);
	ASSERT_LACKS(app.session.notice.text, "is kept");
	chmod(DATA, S_IRWXU);
	fixture_end_as_ordinary();
}

TEST(a_retry_that_works_withdraws_an_earlier_complaint_of_the_same_lock)
{
	struct ledger lock;

	lock_ledger(&lock);
	sql_run(&lock, "COMMIT", NO_VALUES);
	sql_run(&lock, "BEGIN EXCLUSIVE", NO_VALUES);
	driver_visit('a', play);
	driver_lose(700);
	ASSERT_CONTAINS(app.session.notice.text, "locked");
	transaction_end(&lock, NULL);
	driver_run(SECONDS(2));
	ASSERT_SHOWS("Number 1 of 1");
	ck_assert_str_eq(app.session.notice.text, "");
}

TEST(a_name_that_could_not_be_kept_is_asked_for_again)
{
	struct ledger lock;

	score('a', 700, "Ann");
	lock_ledger(&lock);
	driver_type("\r");
	ASSERT_SHOWS("Not kept: ");
	transaction_end(&lock, NULL);
	driver_type("\r");
	ASSERT_SHOWS("Ann is number 1");
	app_stop(&app);
	ck_assert_str_eq(app.session.notice.text, "");
}

TEST(a_score_with_nowhere_to_go_is_not_said_to_be_kept_and_the_retries_end)
{
	scratch_write(HOST, "a file, not a folder");
	score('\0', 700, "");
	ASSERT_SHOWS("Not entered: Not a directory");
	ASSERT_SHOWS("Nor could it be kept");
	driver_run(SECONDS(30));
	ck_assert(!app_ticking(&app));
	ASSERT_HIDES("Trying again");
	app_stop(&app);
	ASSERT_CONTAINS(app.session.notice.text, "Not a directory");
	ASSERT_LACKS(app.session.notice.text, "is kept");
}

/* With the most to say: a full build, a best to compare with, medals, hulls and a line to share. */
TEST_EACH(the_last_page_tells_the_voyage_on_a_phone, 2)
{
	static const enum upgrade build[MAX_UPGRADES] = {
		UPGRADE_BROADSIDE, UPGRADE_SLIPSTREAM, UPGRADE_DAREDEVIL, UPGRADE_SHEPHERD,
		UPGRADE_HARPOON,   UPGRADE_ARMOURY,    UPGRADE_TRACTOR};
	struct game *game = &app.session.solo.save.game;

	driver_visit('a', daily);
	driver_lose(100);
	driver_type("Ann\r\r");
	driver_resize(40, 16);
	memcpy(game->players[0].upgrades, build, sizeof build);
	game->voyage.route[1] = SECTOR_PINBALL;
	game->voyage.route[2] = SECTOR_NEBULA;
	game->voyage.won = nth;
	game->voyage.final_percent = 83;
	game->wave.number = nth ? 17 : 12;
	fixture_doom(&app.session.solo.save)->game.players[0].score = 250000;
	driver_run(SECONDS(3));
	ASSERT_SHOWS(nth ? "VOYAGE WON" : "GAME OVER");
	ASSERT_SHOWS(nth ? "Grade A: 83% of drifters saved" : "12 of 15");
	ASSERT_SHOWS("SHALLOWS > PINBALL > NEBULA");
	ASSERT_SHOWS("tractor");
	ASSERT_SHOWS("New hulls: dart, warden");
	ASSERT_SHOWS("Enter new game");
	app_stop(&app);
	ASSERT_CONTAINS(app.session.result,
	                nth ? "250,000 pts, won, grade A, try 2" : "250,000 pts, wave 12, try 2");
}

TEST_EACH(a_win_is_saved_at_once_and_a_guest_who_leaves_at_the_ending_has_it_entered, 2)
{
	struct game *game = &app.session.solo.save.game;

	driver_visit(nth ? 'a' : '\0', play);
	game->players[0].score = 800;
	game->wave.number = VOYAGE_WAVES;
	game->wave.kind = WAVE_FIGHT;
	game->wave.phase = PHASE_TALLY;
	driver_run(SECONDS(8));
	ck_assert_int_eq(game->wave.phase, PHASE_ENDING);
	ck_assert_int_eq(saves_peek(app.session.store, MODE_RANKED).won, nth);
	app_stop(&app);
	ck_assert_str_eq(app.session.result,
	                 nth ? "" : "Your score was entered: 800 pts, won, grade D, #1 of 1");
}
