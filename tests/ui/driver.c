#include "ui/driver.h"

#include "recording/recorder.h"

/* So that a game with no seed has a new world, but the same one in every run of its test. */
enum {
	FIRST_SEED = 1001,
	SEEDS_A_START = 1000,
};

enum {
	DAY = 24 * 60 * 60,
	DRIVER_MIDNIGHT = 1798156800, /* at which DRIVER_DATE begins */
};

struct app app;
struct canvas canvas;
enum detail driver_detail;
int32_t driver_today, driver_second;
static uint32_t next_seed;
static usec now = MSEC(10000);

static int64_t driver_time(void)
{
	int64_t midnight = DRIVER_MIDNIGHT;

	while (clock_date_at(midnight) < driver_today)
		midnight += DAY;
	while (clock_date_at(midnight) > driver_today)
		midnight -= DAY;
	return midnight + driver_second;
}

static uint32_t fresh_seed(void)
{
	return next_seed++;
}

const struct screen *driver_top(void)
{
	return app.depth > 0 ? app.stack[app.depth - 1].screen : NULL;
}

void *driver_state(const struct screen *screen)
{
	int at = 0;

	while (at < app.depth && app.stack[at].screen != screen)
		at++;
	REQUIRE(at < app.depth, "that screen is not open:\n%.2500s", driver_screen());
	return app.stack[at].state;
}

/* As the end of the last process would: nothing is saved. */
static void drop_app(void)
{
	for (; app.depth > 0; app.depth--) {
		if (driver_top() == &viewer_screen)
			replay_close(&VIEWER->playhead.replay);
		if (driver_top() == &solo_screen)
			ghost_close(&SOLO->game.ghost);
		free(app.stack[app.depth - 1].state);
	}
	solo_stop(&app.session.solo);
	remote_leave(&app.session.remote, REMOTE_DROPPED);
	memset(&app, 0, sizeof app);
}

void driver_start_in(struct store given, struct launch launch, const char *settings_text)
{
	static struct store store;
	static uint32_t starts;
	struct settings settings;
	struct reader reader;
	struct parse_error parse_error;

	driver_today = DRIVER_DATE;
	driver_second = DAY / 2;
	next_seed = FIRST_SEED + SEEDS_A_START * starts++;
	settings_default(&settings);
	reader_start(&reader, settings_text, strlen(settings_text));
	ck_assert_msg(settings_parse(&settings, &reader, &parse_error), "%s", parse_error.cause);
	drop_app();
	store = given;
	store.time = driver_time;
	settings.file = store.role == ROLE_LOCAL ? file_path(CONFIG, "", "")
	                                         : file_path(store.own.text, "/", "config");
	launch.pilot = PILOT_EXPERT;
	launch.fallback_name = name_from("Player");
	app_start(&app, &settings, &launch, &store, fresh_seed);
	driver_resize(80, 24);
}

void driver_start(struct launch launch, const char *settings_text)
{
	driver_start_in(fixture_store(DATA), launch, settings_text);
}

void driver_visit(char key, struct launch launch)
{
	struct store guest;

	store_start_hosted(&guest, file_path(HOST, "", ""), NULL, (struct digest){""}, 0);
	driver_start_in(key ? fixture_player(key, 100) : guest, launch, "");
}

void driver_resize(int width, int height)
{
	ck_assert(canvas_resize(&canvas, width, height));
	app_resize(&app, width, height);
	app_keep(&app);
}

void driver_key(uint32_t code)
{
	app_key(&app, (struct key){.code = code, .identity = code}, now);
	app_keep(&app);
}

void driver_hold(uint32_t code, int delay_ticks, int ticks)
{
	driver_key(code);
	driver_run(delay_ticks);
	while (ticks-- > 0) {
		driver_key(code);
		driver_run(1);
	}
}

void driver_type(const char *keys)
{
	while (*keys) {
		now += MSEC(1000);
		driver_key(text_next(&keys));
	}
}

void driver_run(int ticks)
{
	while (ticks-- > 0) {
		now += MSEC(33);
		if (app_ticking(&app))
			app_tick(&app, now);
		app_keep(&app);
	}
}

void driver_refresh(void)
{
	ck_assert(app_status(&app).refreshing);
	app_refresh(&app);
	app_keep(&app);
}

void driver_replay_demo(void)
{
	static struct demo demo;
	const struct recording_label label = {1, 20260314, name_from("Nova")};

	demo_start(&demo, (struct setup){3, DIFFICULTY_NORMAL, 3, HULL_SKIFF}, PILOT_NOVICE,
	           BANK_ADAPTIVE);
	struct recorder *recorder = recorder_open(DEMO_FILE, &label, &demo.feed.scene, 1 << 20);

	while (demo.feed.scene.wave.phase != PHASE_OVER) {
		demo_step(&demo);
		recorder_add(recorder, &demo.feed.scene);
	}
	ck_assert_int_eq(recorder_close(recorder, RECORDER_COMPLETE), 0);
	driver_start((struct launch){.replay = DEMO_FILE}, "");
}

int32_t driver_viewed_tick(void)
{
	ck_assert(driver_top() == &viewer_screen);
	return playhead_now(&VIEWER->playhead);
}

void driver_lose(int32_t points)
{
	fixture_doom(&app.session.solo.save)->game.players[0].score = points;
	driver_run(SECONDS(3));
	ASSERT_SHOWS("GAME OVER");
}

int32_t driver_top_score(void)
{
	static struct scores scores;
	int32_t top = 0;

	ck_assert_msg(ledger_scores(app.session.store, &scores, &app.session.store->error), "%s",
	              app.session.store->error.text);
	for (int i = 0; i < scores.count; i++)
		top = int_max(top, scores.list[i].points);
	return top;
}

const char *driver_screen(void)
{
	static char text[1 << 19];
	size_t length = 0;

	app_draw(&app, &canvas, driver_detail);
	for (int y = 0; y < canvas.height; y++) {
		for (int x = 0; x < canvas.width; x++)
			length += text_encode(canvas_row(&canvas, y)[x].glyph, text + length);
		length += text_encode('\n', text + length);
	}
	return text;
}
