/* Whole screens, against the pictures in tests/snapshots. Each file is the screen's text, and then
 * the same screen with a letter for each cell's colours, and their key. `make snapshots` writes
 * them afresh. */
#include "draw/sky.h"
#include "feed/flight.h"
#include "term/palette.h"
#include "ui/club.h"
#include "ui/flying.h"

static const char letters[] =
	" abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-*/=<>()[]{}#%&@$!?^~:;,._";

/* The shades that a screen uses, in the order of their letters. */
struct key_of_shades {
	struct shade shades[sizeof letters - 1];
	size_t count;
};

static char letter_for(struct key_of_shades *key, const struct palette *palette, struct cell cell)
{
	struct shade shade = palette_shade(palette, cell, canvas.sky);
	size_t i = 0;

	if (shade.reverse)
		shade = (struct shade){shade.ground, shade.colour, shade.bold, false};
	if (cell.glyph == ' ')
		shade = (struct shade){INK_OWN_COLOUR, shade.ground, false, false};
	while (i < key->count && !palette_same(key->shades[i], shade))
		i++;
	REQUIRE(i < COUNT_OF(key->shades), "more shades than letters");
	if (i == key->count)
		key->shades[key->count++] = shade;
	return letters[i];
}

static void print_glyphs(FILE *out)
{
	for (int y = 0; y < canvas.height; y++) {
		for (int x = 0; x < canvas.width; x++)
			fputc(canvas_row(&canvas, y)[x].glyph, out);
		fputs("|\n", out);
	}
}

static void print_shades(FILE *out)
{
	const struct palette palette = palette_full();
	struct key_of_shades key = {.count = 0};

	letter_for(&key, &palette, CANVAS_BLANK);
	for (int y = 0; y < canvas.height; y++) {
		for (int x = 0; x < canvas.width; x++)
			fputc(letter_for(&key, &palette, canvas_row(&canvas, y)[x]), out);
		fputs("|\n", out);
	}
	for (size_t i = 0; i < key.count; i++) {
		const struct shade shade = key.shades[i];

		fprintf(out, "%s'%c' ", i % 4 == 0 ? "\n" : ", ", letters[i]);
		if (shade.colour != INK_OWN_COLOUR)
			fprintf(out, "%s%d ", shade.bold ? "bold " : "", shade.colour);
		fprintf(out, "on %d", shade.ground);
	}
	fputc('\n', out);
}

static void assert_snapshot(const char *name)
{
	const struct path path = scratch_source(file_path("tests/snapshots/", name, ".txt").text);
	char *seen = NULL;
	size_t length = 0;
	FILE *out = open_memstream(&seen, &length);

	driver_screen();
	print_glyphs(out);
	fputc('\n', out);
	print_shades(out);
	fclose(out);
	if (getenv("WRITE_SNAPSHOTS"))
		scratch_write(path.text, seen);

	const char *wanted = scratch_read(path.text);
	size_t same = 0;
	while (seen[same] && seen[same] == wanted[same])
		same++;
	ck_assert_msg(seen[same] == wanted[same],
	              "%s.txt differs from byte %zu; the screen is:\n%.2500s", name, same,
	              driver_screen());
	free(seen);
}

/* The autopilot plays until the screen shows `cue`, and then for `ticks` more. */
static const struct {
	const char *name;
	int32_t wave;
	const char *cue;
	int ticks;
	int width, height;
	enum detail detail;
} moments[] = {
	{"entrance", 2, "('V')", 12, 80, 24, DETAIL_FULL},
	{"rock-belt", 8, "TOW 2", 20, 80, 24, DETAIL_FULL},
	{"planets", 6, "!|T|!", 0, 80, 24, DETAIL_FULL},
	{"bumpers", 13, "TOW 2", 0, 80, 24, DETAIL_FULL},
	{"chase", 2, "FRENZY!", 0, 80, 24, DETAIL_FULL},
	{"lunge", 2, "(>V<)", 0, 80, 24, DETAIL_FULL},
	{"jaws", 2, "SHOOT x", 2, 80, 24, DETAIL_FULL},
	{"banking", 1, "is home", 9, 80, 24, DETAIL_FULL},
	{"tally", 1, "CLEARED", 0, 80, 24, DETAIL_FULL},
	{"fight", 5, "'V'", 20, 80, 24, DETAIL_FULL},
	{"fight-crack", 5, "CRACKED", 2, 80, 24, DETAIL_FULL},
	{"small", 7, "TOW 3", 20, 60, 18, DETAIL_FULL},
	{"phone", 2, "locked on", 0, 40, 16, DETAIL_FULL},
	{"large", 12, "TOW 2", 20, 132, 43, DETAIL_FULL},
	{"lean", 7, "TOW 3", 20, 80, 24, DETAIL_LEAN},
	{"bare", 7, "TOW 3", 20, 80, 24, DETAIL_BARE},
	{"game-over", 40, "GAME OVER", 0, 80, 24, DETAIL_FULL},
};

TEST_EACH(a_moment_of_play_looks_as_it_should, COUNT_OF(moments))
{
	driver_start(
		(struct launch){
			.demo = true, .seed_given = true, .seed = 3, .wave = moments[nth].wave},
		"");
	driver_resize(moments[nth].width, moments[nth].height);
	driver_detail = moments[nth].detail;
	for (int tick = 0; !strstr(driver_screen(), moments[nth].cue); tick++) {
		REQUIRE(tick < SECONDS(300), "'%s' never came", moments[nth].cue);
		driver_run(1);
	}
	driver_run(moments[nth].ticks);
	assert_snapshot(moments[nth].name);
}

static const struct {
	const char *name, *keys;
} screens[] = {
	{"title", ""},       {"scores", "jjjj\r"},   {"help-play", "?"},
	{"help-foes", "?l"}, {"help-voyage", "?ll"}, {"first-screen", "\r"},
	{"paused", "\rp"},   {"quit", "\rq"},        {"settings", "kk\r"},
};

TEST_EACH(a_screen_looks_as_it_should_and_fits_a_phone, 2 * COUNT_OF(screens))
{
	scratch_write(DATA "/scores", scratch_read(scratch_source("tests/samples/scores-1").text));
	driver_start((struct launch){.seed_given = true, .seed = 3}, "");
	driver_run(SECONDS(5));
	if (nth % 2)
		driver_resize(40, 16);
	driver_type(screens[nth / 2].keys);
	assert_snapshot(file_path(screens[nth / 2].name, nth % 2 ? "-phone" : "", "").text);
}

static void play_on_host(char key, int32_t points, const char *keys)
{
	driver_visit(key, (struct launch){.skip_title = true});
	app.session.solo.save.game.players[0].rescued = 4;
	driver_lose(points);
	driver_type(keys);
}

/* None of these shows a date, or a world that changes from day to day. */
static const struct {
	const char *name, *keys;
} visits[] = {
	{"title-host", ""},
	{"profile", "jjjjj\r"},
	{"profile-medals", "jjjjj\rll"},
	{"profile-name", "jjjjj\r\rann\r"},
};

TEST_EACH(a_hosts_screen_looks_as_it_should_and_fits_a_phone, 2 * COUNT_OF(visits))
{
	play_on_host('a', 31200, "Ann\r");
	play_on_host('b', 12450, "Bob\r");
	driver_visit(
		'b',
		(struct launch){
			.seed_given = true,
			.seed = 3,
			.welcome =
				"Welcome to the arcade! The tables start afresh on New Year's Day."});
	if (nth % 2)
		driver_resize(40, 16);
	driver_type(visits[nth / 2].keys);
	assert_snapshot(file_path(visits[nth / 2].name, nth % 2 ? "-phone" : "", "").text);
}

static const struct {
	const char *name, *keys; /* NULL for the podium */
} standings[] = {
	{"club-title", "jjjj"},        {"club-rivals", "jjjj\rhhm"}, {"club-month", "jjjj\rm"},
	{"club-honours", "jjjjj\rhh"}, {"club-arena", "jjjjj\rh"},   {"club-podium", NULL},
};

TEST_EACH(a_clubs_standings_look_as_they_should_and_fit_a_phone, 2)
{
	club_fill();
	for (size_t i = 0; i < COUNT_OF(standings); i++) {
		club_visit(5);
		if (nth)
			driver_resize(40, 16);
		if (standings[i].keys)
			driver_type(standings[i].keys);
		else
			club_show_podium();
		assert_snapshot(file_path(standings[i].name, nth ? "-phone" : "", "").text);
	}
}

TEST_EACH(a_first_rank_looks_as_it_should_and_fits_a_phone, 2)
{
	struct save *save = fixture_game(1, 0);

	play_on_host('a', 31200, "Ann\r");
	save->game.players[0].rescued = 4;
	driver_visit('b', (struct launch){0});
	fixture_plant(app.session.store->own.text, save);
	driver_visit('b', (struct launch){.skip_title = true});
	if (nth)
		driver_resize(40, 16);
	driver_type("p");
	driver_lose(12450);
	assert_snapshot(nth ? "rank-phone" : "rank");
}

static const struct {
	const char *name, *keys;
	int width, height;
} replays[] = {
	{"replay", "4k", 80, 24},
	{"replay-phone", "4k ", 40, 16},
	{"replay-large", "4 ", 132, 43},
	{"replay-end-phone", "l", 40, 16},
};

TEST_EACH(a_replay_looks_as_it_should, COUNT_OF(replays))
{
	driver_replay_demo();
	driver_resize(replays[nth].width, replays[nth].height);
	driver_type(replays[nth].keys);
	assert_snapshot(replays[nth].name);
}

static const struct {
	const char *name, *keys;
} watches[] = {{"watch-list", ""}, {"watch-live", "\r"}, {"watch-behind", "\rh"}};

TEST_EACH(watching_looks_as_it_should_and_fits_a_phone, 2 * COUNT_OF(watches))
{
	struct flight_process ann = flight_remote();

	flight_ask(&ann, flight_start, 1);
	flight_ask(&ann, flight_tick, SECONDS(8));
	driver_visit('b', (struct launch){.watch = true});
	if (nth % 2)
		driver_resize(40, 16);
	driver_type(watches[nth / 2].keys);
	assert_snapshot(file_path(watches[nth / 2].name, nth % 2 ? "-phone" : "", "").text);
}

static const struct {
	const char *name, *keys;
} dailies[] = {{"daily-title", "j"}, {"daily-paused", "j\rp"}, {"daily-over", "j\rpl\ry"}};

TEST_EACH(the_daily_game_looks_as_it_should_and_fits_a_phone, 2 * COUNT_OF(dailies))
{
	driver_start((struct launch){.seed_given = true, .seed = 3}, "");
	if (nth % 2)
		driver_resize(40, 16);
	driver_type(dailies[nth / 2].keys);
	if (nth / 2 == 2)
		driver_lose(0);
	assert_snapshot(file_path(dailies[nth / 2].name, nth % 2 ? "-phone" : "", "").text);
}

TEST_EACH(a_ghost_and_watchers_look_as_they_should_and_fit_a_phone, 2)
{
	driver_start((struct launch){.skip_title = true, .seed_given = true, .seed = 3}, "");
	driver_key(K_RIGHT);
	driver_run(SECONDS(3));
	if (nth)
		driver_resize(40, 16);

	struct body body = feed_viewpoint(SOLO->game.feed).ship->body;
	body.position.x += ROWS(5);
	body.position.y += ROWS(2);
	SOLO->game.ghost =
		(struct ghost){.present = true, .flying = true, .body = body, .lead = 12450};
	SOLO->game.feed->watchers = 12;
	assert_snapshot(nth ? "ghost-phone" : "ghost");
}

static const struct {
	const char *name, *keys;
} lobbies[] = {{"title-rooms", ""},
               {"lobby", "\t"},
               {"lobby-room", "\tk"},
               {"lobby-name", "\tjj\rden"},
               {"lobby-friend", "\tjjj\rAnn"},
               {"help-arena", "\t?"}};

TEST_EACH(the_way_into_the_arena_looks_as_it_should_and_fits_a_phone, 2 * COUNT_OF(lobbies))
{
	driver_start((struct launch){.seed_given = true, .seed = 3}, "");
	if (nth % 2)
		driver_resize(40, 16);
	for (const char *key = lobbies[nth / 2].keys; *key; key++) {
		driver_type((const char[]){*key, '\0'});
		LOBBY->rooms = flying_sample_rooms();
	}
	if (driver_top() == &title_screen)
		TITLE->rooms = flying_sample_rooms();
	assert_snapshot(file_path(lobbies[nth / 2].name, nth % 2 ? "-phone" : "", "").text);
}

TEST_EACH(a_rooms_entrance_looks_as_it_should_and_fits_a_phone, 8)
{
	static const char *const names[] = {"entrance-name", "entrance-taken", "entrance-friend",
	                                    "entrance-full"};

	driver_visit('a', (struct launch){.arena = true, .sought = {"Bartholomews"}});
	driver_type("Ann\r");
	driver_visit('b', (struct launch){.arena = true, .sought = {"Bartholomews"}});
	if (nth % 2)
		driver_resize(40, 16);
	driver_type((const char *[]){"Bo", "ann\r", "\033", "\033"}[nth / 2]);
	ENTRANCE->sought.found = FOUND_IN_PRIVATE_ROOM;
	ENTRANCE->room = flying_sample_rooms().list[2];
	ENTRANCE->room.game = 1;
	if (nth / 2 == 3)
		ENTRANCE->state = ENTRANCE_FULL;
	assert_snapshot(file_path(names[nth / 2], nth % 2 ? "-phone" : "", "").text);
}

static const struct {
	const char *name, *keys;
	int32_t people;
} warm_ups[] = {{"warm-up", "", 7}, {"room-page", "prjjj", 8}};

TEST_EACH(a_warm_up_looks_as_it_should_and_fits_a_phone, 2 * COUNT_OF(warm_ups))
{
	driver_start((struct launch){0}, "");
	flying_pose_warm_up(warm_ups[nth / 2].people);
	if (nth % 2)
		driver_resize(40, 16);
	driver_type(warm_ups[nth / 2].keys);
	assert_snapshot(file_path(warm_ups[nth / 2].name, nth % 2 ? "-phone" : "", "").text);
}

static const struct {
	const char *name, *keys;
	enum mode mode;
} seats[] = {{"room-menu", "p", MODE_CREW}, {"help-rivals", "?", MODE_RIVALS}};

TEST_EACH(a_seat_in_a_room_looks_as_it_should_and_fits_a_phone, 2 * COUNT_OF(seats))
{
	driver_start((struct launch){0}, "");
	flying_pose(seats[nth / 2].mode);
	if (nth % 2)
		driver_resize(40, 16);
	driver_type(seats[nth / 2].keys);
	assert_snapshot(file_path(seats[nth / 2].name, nth % 2 ? "-phone" : "", "").text);
}

static const struct {
	const char *name;
	enum mode mode;
	bool over;
} skies[] = {{"crew", MODE_CREW, false},
             {"crew-end", MODE_CREW, true},
             {"rivals", MODE_RIVALS, false},
             {"rivals-end", MODE_RIVALS, true}};

TEST_EACH(eight_ships_look_as_they_should_and_fit_a_phone, 2 * COUNT_OF(skies))
{
	sky_open_busy(skies[nth / 2].mode);
	if (skies[nth / 2].over)
		sky_finish();
	if (nth % 2)
		driver_resize(40, 16);
	assert_snapshot(file_path(skies[nth / 2].name, nth % 2 ? "-phone" : "", "").text);
}

static const struct {
	const char *name;
	enum phase phase;
	bool crew;
} choices[] = {{"cards", PHASE_CARDS, false},
               {"route", PHASE_ROUTE, false},
               {"ending", PHASE_ENDING, false},
               {"crew-route", PHASE_ROUTE, true},
               {"crew-ending", PHASE_ENDING, true}};

TEST_EACH(a_choice_looks_as_it_should_on_each_size_of_screen, 3 * COUNT_OF(choices))
{
	static const struct {
		const char *suffix;
		int width, height;
	} sizes[] = {{"", 80, 24}, {"-phone", 40, 16}, {"-large", 160, 45}};

	sky_open_voyage(choices[nth / 3].crew);
	sky_offer(choices[nth / 3].phase);
	driver_resize(sizes[nth % 3].width, sizes[nth % 3].height);
	assert_snapshot(file_path(choices[nth / 3].name, sizes[nth % 3].suffix, "").text);
}

TEST_EACH(armour_and_fog_look_as_they_should_and_fit_a_phone, 4)
{
	sky_open_voyage(false);
	sky_fight();
	sky_player(1)->stats = (struct ship_stats){.reach = ROWS(4), .bank_reach = ROWS(13)};
	SKY->voyage.sight = nth / 2 ? ROWS(10) : 0;
	if (nth % 2)
		driver_resize(40, 16);
	assert_snapshot(file_path(nth / 2 ? "fog" : "armour", nth % 2 ? "-phone" : "", "").text);
}
