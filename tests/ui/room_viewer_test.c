/* Watching a room's round: stored, live and as a cast. */
#include "arena/room_directory.h"
#include "cast/footage.h"
#include "core/room/match.h"
#include "feed/flight.h"
#include "recording/flown.h"
#include "recording/recorder.h"
#include "recording/retention.h"
#include "ui/driver.h"

static struct match match;
static struct recorder *recorder;

static void fly(int ticks)
{
	for (; ticks > 0; ticks--) {
		match_step(&match, &(struct commands){0});
		recorder_add(recorder, &match.scene);
	}
}

static void fly_to_the_end(void)
{
	match.game.starts_in = 0;
	match.game.wave.ticks = SECONDS(179);
	while (match.scene.wave.phase != PHASE_OVER)
		fly(1);
}

/* Seat 1 is empty, 2 is a computer's, and Cleo, Dev and Eve have the next three. */
static void seat_pilots(void)
{
	static const struct pilot_name names[] = {{"Ann"}, {"Bob"}, {"Cleo"}, {"Dev"}, {"Eve"}};

	match_start(&match, MODE_RIVALS, (struct setup){3, DIFFICULTY_NORMAL, 1, HULL_SKIFF});
	for (size_t i = 0; i < COUNT_OF(names); i++)
		match_join(&match, names[i]);
	match_leave(&match, 1);
	match.entrants[1].seat = SEAT_COMPUTER;
	match.company = 0;
	match_step(&match, &(struct commands){0});
}

static void start_recording(const char *path, int64_t game)
{
	recorder = recorder_open(path, &(struct recording_label){.game = game, .date = DRIVER_DATE},
	                         &match.scene, 1 << 20);
	ck_assert_ptr_nonnull(recorder);
}

/* Cleo leaves after six seconds, and Gus takes the computer's seat after twelve. */
static void record_round(void)
{
	seat_pilots();
	start_recording(RECORDING, 1);
	fly(SECONDS(6));
	match_leave(&match, 3);
	fly(SECONDS(6));
	match_join(&match, (struct pilot_name){"Gus"});
	fly(SECONDS(6));
	fly_to_the_end();
	ck_assert_int_eq(recorder_close(recorder, RECORDER_COMPLETE), 0);
}

static void replay_round(void)
{
	record_round();
	driver_start((struct launch){.replay = RECORDING}, "");
}

TEST(it_opens_on_a_person_and_a_key_goes_round_the_ships_that_there_are)
{
	static const char *const order[] = {"REPLAY  Dev", "REPLAY  Eve", "REPLAY  Bob",
	                                    "REPLAY  Cleo"};

	replay_round();
	ASSERT_SHOWS("REPLAY  Cleo");
	ASSERT_SHOWS("@:Cleo");
	ASSERT_SHOWS("Tab next ship");
	for (size_t i = 0; i < COUNT_OF(order); i++) {
		driver_key(i % 2 ? 'n' : K_TAB);
		driver_run(2);
		ASSERT_SHOWS(order[i]);
	}
	driver_type("?");
	ASSERT_SHOWS("the next ship of a room  Tab n");
}

TEST(it_moves_on_when_the_pilot_leaves_and_goes_back_to_the_one_who_was_chosen)
{
	replay_round();
	driver_type("nnnn");
	driver_run(SECONDS(7));
	ASSERT_SHOWS("REPLAY  Dev");
	driver_key(K_HOME);
	ASSERT_SHOWS("REPLAY  Cleo");
}

static const struct {
	const char *settings, *shown;
	int32_t from, to; /* seconds */
} owners[] = {
	{"name = Eve\n", "REPLAY  Eve", 0, 1},
	{"name = Gus\n", "REPLAY  Gus", 12, 16},
	{"name = Bob\n", "REPLAY  Cleo", 0, 1},
};

TEST_EACH(ones_own_round_opens_on_ones_own_ship_where_it_joins, COUNT_OF(owners))
{
	record_round();
	driver_start((struct launch){.replay = RECORDING, .replay_is_own = true},
	             owners[nth].settings);
	ASSERT_SHOWS(owners[nth].shown);
	ck_assert_int_ge(driver_viewed_tick(), SECONDS(owners[nth].from));
	ck_assert_int_lt(driver_viewed_tick(), SECONDS(owners[nth].to));
}

TEST(a_round_on_ones_profile_opens_on_ones_own_ship)
{
	struct store store = entries_visitor(1);
	struct round_result result = flown_result(1, MODE_RIVALS, 100, "A");

	result.pilots[0].name = name_from("Eve");
	flown_enter(result);
	ck_assert_int_eq(ledger_sign(&store, 0, name_from("Eve"), &store.error), NAMING_DONE);
	record_round();
	ck_assert(file_make_folder("data/recordings"));
	ck_assert_int_eq(rename(RECORDING, retention_path(&store, 1).text), 0);
	driver_start_in(store, (struct launch){0}, "");
	app_go(&app, NEXT_OPEN(&profile_screen));
	driver_type("h\r");
	ASSERT_SHOWS("REPLAY  Eve");
}

TEST(a_solo_game_has_no_other_ship_to_offer)
{
	driver_replay_demo();
	driver_key(K_TAB);
	ASSERT_SHOWS("REPLAY  Nova");
	ASSERT_HIDES("next ship");
}

TEST(a_stored_round_ends_with_its_podium_and_promises_no_other)
{
	replay_round();
	driver_resize(40, 16);
	driver_key(K_END);
	ASSERT_SHOWS("NOBODY WINS");
	ASSERT_SHOWS("Gus");
	ASSERT_SHOWS("Space again");
	ASSERT_HIDES("Next round");
}

/* By the standings in its first frame. */
static bool cast_follows(int32_t ship, const char *name)
{
	static struct footage_event event;
	char entry[32];

	ck_assert(footage_export(CAST, (struct cast_options){USUAL_SIZE, .to = 1, .ship = ship}));

	FILE *cast = footage_open(CAST);
	ck_assert(footage_next(cast, &event));
	fclose(cast);
	text_format(entry, sizeof entry, "@:%s", name);
	return strstr(event.text, entry);
}

TEST(a_cast_follows_a_person_or_the_ship_that_is_asked_for)
{
	record_round();
	ck_assert(cast_follows(NOBODY, "Cleo"));
	ASSERT_CONTAINS(scratch_read(CAST), "\"Starshrike: rivals, ");
	ck_assert(cast_follows(5, "Eve"));

	const struct outcome *outcome =
		scratch_run("starshrike --replay " RECORDING " --cast other --follow 7");
	ck_assert_int_eq(outcome->status, 1);
	ASSERT_CONTAINS(outcome->err, "nobody flew ship 7");
	ck_assert(!scratch_exists("other"));

	footage_record("Ada", 1, 5);
	ck_assert(!footage_export(CAST, (struct cast_options){USUAL_SIZE, .ship = 1}));
	ASSERT_CONTAINS(footage_errors(), "this is a solo game");
}

/* Its listing has no wave, so with a name it warms up between rounds. */
static uint64_t room_name;

/* These three are a room's, in another process. */

static void air_round(struct flight *room)
{
	const int64_t game = rooms_game(100, match.round);
	struct room_entry entry = {.listing = {.room = 100, .mode = MODE_RIVALS, .game = game},
	                           .name = room_name};
	static struct lock_table directory;

	ck_assert(room_directory_open(&directory, &room->store, LOCK_TABLE_WRITE));

	ck_assert(room_directory_add(&directory, &entry));
	room_directory_update(&directory, &entry.listing);
	retention_begin(&room->store, game);
	start_recording(retention_path(&room->store, game).text, game);
	fly(SECONDS(2));
	recorder_flush(recorder);
	live_announce(&room->store,
	              &(struct live_game){.game = game,
	                                  .name = name_from(match.round == 1 ? "Cleo" : "Dev"),
	                                  .mode = MODE_RIVALS,
	                                  .wave = 4,
	                                  .score = 900000,
	                                  .open = true,
	                                  .people = 3});
}

static void end_round(struct flight *room)
{
	fly_to_the_end();
	recorder_close(recorder, RECORDER_COMPLETE);
	live_withdraw(&room->store);
}

static void air_next_round(struct flight *room)
{
	match_leave(&match, 3);
	while (match.scene.wave.phase == PHASE_OVER)
		match_step(&match, &(struct commands){0});
	air_round(room);
}

TEST_EACH(
	a_watcher_stays_with_a_room_and_their_pilot_though_its_listed_pilot_leaves_and_another_game_is_on,
	2)
{
	room_name = (uint64_t)nth;
	seat_pilots();

	struct flight_process ann = flight_remote();
	struct flight_process room = flight_remote();

	flight_ask(&ann, flight_start, 1);
	flight_ask(&ann, flight_tick, SECONDS(2));
	flight_ask(&room, air_round, 1);
	driver_visit('b', (struct launch){.watch = true});
	ASSERT_SHOWS("> Cleo +2          900,000    -  rivals");
	driver_type("\rnn");
	ASSERT_SHOWS("LIVE  Eve");

	flight_ask(&room, end_round, 1);
	driver_run(SECONDS(nth ? 60 : 11));
	ASSERT_SHOWS("NOBODY WINS");
	ASSERT_SHOWS(nth ? "The room is warming up" : "Next round in");
	flight_ask(&room, air_next_round, 1);
	driver_run(SECONDS(1) + 2);
	ASSERT_SHOWS("LIVE  Eve");
	ASSERT_HIDES("WINS");
}
