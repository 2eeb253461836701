/* The expert leads the daily table, and the novice races it. */
#include "feed/ghost.h"

#include <sys/stat.h>

#include "core/schema.h"
#include "feed/demo.h"
#include "ledger/entries.h"
#include "recording/recorder.h"
#include "recording/retention.h"

enum {
	DAY = 20260314,
	WAVES = 3, /* the leader gives up a little way into this one */
	LONGEST_WAVE = SECONDS(120),
};

static struct store store;
static struct demo demo;
static struct ghost ghost;
static struct path file;
static struct result result;

/* What the leader did, by wave and by tick within it. */
static struct moment {
	struct vec position;
	int32_t score;
	bool flying;
} run[WAVES + 1][LONGEST_WAVE];
static int32_t lengths[WAVES + 1];

typedef void alteration(struct scene *scene);

static void start(enum pilot_kind pilot)
{
	demo_start(&demo, (struct setup){DAY, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, pilot,
	           BANK_ADAPTIVE);
	demo.feed.scene.mode = MODE_DAILY;
}

static void note_moment(void)
{
	const struct viewpoint seen = feed_viewpoint(&demo.feed);
	const struct scene_wave *wave = &seen.scene->wave;

	REQUIRE(lengths[wave->number] < LONGEST_WAVE, "wave %d is too long", wave->number);
	run[wave->number][lengths[wave->number]++] =
		(struct moment){seen.ship->body.position, seen.player->score,
	                        wave->phase == PHASE_FLYING && seen.ship->state != STATE_WRECKED};
}

static struct recorder *begin_run(void)
{
	store = entries_local();
	result = entries_result(&store, 5000, "Lea");
	file = retention_path(&store, result.game);
	start(PILOT_EXPERT);
	return recorder_open(file.text,
	                     &(struct recording_label){result.game, DAY, name_from("Lea")},
	                     &demo.feed.scene, retention_begin(&store, result.game));
}

static void end_run(struct recorder *recorder, enum recorder_end end)
{
	ck_assert_int_eq(recorder_close(recorder, end), 0);
	result.table = TABLE_DAILY;
	result.seed = DAY;
	entries_enter(&store, result);
}

/* `alter`, if it is not NULL, makes the second wave start as another release might have. */
static void lead_table(int32_t waves, alteration *alter, enum recorder_end end)
{
	static struct scene altered;
	const struct scene *scene = &demo.feed.scene;
	struct recorder *recorder = begin_run();

	for (note_moment(); lengths[waves] < SECONDS(3); note_moment()) {
		demo_step(&demo);
		const bool alters = alter && scene->wave.number == 2 && lengths[2] == 0;

		if (alters) {
			altered = *scene;
			alter(&altered);
		}
		recorder_add(recorder, alters ? &altered : scene);
	}
	end_run(recorder, end);
	start(PILOT_NOVICE);
}

static void open_ghost(void)
{
	const struct viewpoint seen = feed_viewpoint(&demo.feed);

	ghost_open(&ghost, &store, &seen);
}

static void follow(void)
{
	const struct viewpoint seen = feed_viewpoint(&demo.feed);

	ghost_follow(&ghost, &seen);
}

static void assert_at(int32_t wave, int32_t tick)
{
	const int32_t reached = int_min(wave, WAVES);
	const bool done = wave > WAVES || tick >= lengths[wave];
	const struct moment *then = &run[reached][done ? lengths[reached] - 1 : tick];

	REQUIRE(ghost.present && ghost.flying == (then->flying && !done) &&
	                ghost.lead == demo.game.players[0].score - then->score &&
	                vec_within(ghost.body.position, then->position, ROWS(1) / 4),
	        "wave %d, tick %d: present %d, flying %d, lead %d", wave, tick, ghost.present,
	        ghost.flying, ghost.lead);
}

static void fly_to(int32_t wave, int32_t tick)
{
	while (demo.game.wave.number < wave || demo.game.wave.ticks < tick) {
		REQUIRE(demo.game.wave.phase != PHASE_OVER, "the novice has lost");
		demo_step(&demo);
		follow();
	}
}

TEST_EACH(the_ghost_never_flies_what_was_private, 2)
{
	const int32_t last_open = nth ? SECONDS(2) : -1;
	struct recorder *recorder = begin_run();

	while (demo.feed.scene.ticks < SECONDS(6)) {
		if (demo.feed.scene.ticks == last_open + 1) {
			recorder_close(recorder, RECORDER_SUSPENDED);
			recorder = recorder_open_for(AUDIENCE_OWNER, file.text,
			                             &(struct recording_label){.game = result.game},
			                             &demo.feed.scene, RECORDING_LARGEST);
		}
		demo_step(&demo);
		recorder_add(recorder, &demo.feed.scene);
	}
	end_run(recorder, RECORDER_COMPLETE);
	start(PILOT_NOVICE);
	open_ghost();
	fly_to(1, last_open);
	ck_assert_int_eq(ghost.present, nth);
	fly_to(1, last_open + 1);
	ck_assert(!ghost.present);
}

TEST_EACH(the_ghost_flies_each_wave_from_its_start_however_many_scenes_it_is_given, 2)
{
	const int32_t every = nth ? 173 : 1;
	int32_t began = 0;

	lead_table(WAVES, NULL, RECORDER_COMPLETE);
	open_ghost();
	ck_assert_str_eq(ghost.name.text, "Lea");
	assert_at(1, 0);
	while (demo.game.wave.number <= WAVES || demo.game.wave.ticks < 200) {
		REQUIRE(demo.game.wave.phase != PHASE_OVER, "the novice has lost");
		demo_step(&demo);
		if (scene_has_event(&demo.feed.scene, EVENT_WAVE_STARTED))
			began = demo.game.ticks;
		if (demo.game.ticks % every != 0)
			continue;
		follow();
		assert_at(demo.game.wave.number, demo.game.ticks - began);
	}
	ghost_close(&ghost);
}

TEST(a_continued_game_finds_the_ghost_where_it_was)
{
	lead_table(WAVES, NULL, RECORDER_COMPLETE);
	fly_to(2, 200);
	open_ghost();
	assert_at(2, 200);
	while (demo.game.wave.phase != PHASE_TALLY)
		demo_step(&demo);
	open_ghost();
	assert_at(2, lengths[2]);
	fly_to(3, 20);
	assert_at(3, 20);
	ghost_close(&ghost);
}

TEST(a_ghost_flies_on_when_its_recording_is_removed)
{
	lead_table(WAVES, NULL, RECORDER_COMPLETE);
	open_ghost();
	ck_assert(file_remove(file.text));
	fly_to(2, 200);
	assert_at(2, 200);
	ghost_close(&ghost);
}

/* Each wave's world is made afresh here, where the leader reached it by play. A start at a later
 * wave takes the first sector on offer, and the leader takes it only the first time. */
TEST(every_wave_is_known_for_the_same_world_and_only_the_same_sector_shows_the_ghost)
{
	const struct scene *scene = &demo.feed.scene;
	struct recorder *recorder = begin_run();
	const int32_t waves = 2 * SECTOR_WAVES + 2;

	while (scene->wave.number <= waves) {
		struct player *leader = game_player(&demo.game, 1);

		leader->guard = SECONDS(1);
		if (scene->wave.phase == PHASE_ROUTE) {
			leader->cursor = scene->wave.number > SECTOR_WAVES;
			leader->decided = true;
		}
		REQUIRE(scene->wave.phase != PHASE_OVER, "the leader has lost");
		demo_step(&demo);
		recorder_add(recorder, scene);
	}
	end_run(recorder, RECORDER_COMPLETE);
	for (int32_t wave = 1; wave <= waves; wave++) {
		demo_start(&demo, (struct setup){DAY, DIFFICULTY_NORMAL, wave, HULL_SKIFF},
		           PILOT_NOVICE, BANK_ADAPTIVE);
		demo.feed.scene.mode = MODE_DAILY;
		demo_step(&demo);
		open_ghost();
		REQUIRE(ghost.present && (wave == 1 || ghost.lead < 0), "no race in wave %d", wave);
		REQUIRE(ghost.flying == (wave <= 2 * SECTOR_WAVES), "wave %d: flying %d", wave,
		        ghost.flying);
	}
	ghost_close(&ghost);
}

TEST(the_ghost_touches_nothing)
{
	lead_table(2, NULL, RECORDER_COMPLETE);
	fly_to(2, 100);
	const uint64_t alone = schema_hash(&demo.game);

	start(PILOT_NOVICE);
	open_ghost();
	fly_to(2, 100);
	ck_assert(ghost.present);
	ck_assert_uint_eq(schema_hash(&demo.game), alone);
	ghost_close(&ghost);
}

static void add_rock(struct scene *scene)
{
	scene->terrain.cells[3][3] = MATERIAL_ROCK;
}

static void move_beacon(struct scene *scene)
{
	scene->wave.beacon.x += ROWS(1);
}

static void move_drifter(struct scene *scene)
{
	struct scene_unit *unit = scene->units;

	while (unit->kind != UNIT_DRIFTER)
		unit++;
	unit->body.position.y += ROWS(1);
}

TEST_EACH(a_ghost_from_another_world_is_left_out, 3)
{
	static alteration *const alterations[] = {add_rock, move_beacon, move_drifter};

	lead_table(2, alterations[nth], RECORDER_COMPLETE);
	open_ghost();
	ck_assert(ghost.present);
	fly_to(2, 10);
	ck_assert(!ghost.present && !ghost.flying);
	open_ghost();
	ck_assert(!ghost.present);
}

TEST(there_is_no_ghost_in_another_mode_or_on_another_day)
{
	lead_table(1, NULL, RECORDER_COMPLETE);
	demo.feed.scene.mode = MODE_RANKED;
	open_ghost();
	ck_assert(!ghost.present);
	start(PILOT_NOVICE);
	demo.feed.scene.setup.seed++;
	open_ghost();
	ck_assert(!ghost.present);
}

TEST(a_run_that_was_not_recorded_to_its_end_is_raced_only_as_far_as_it_goes)
{
	lead_table(1, NULL, RECORDER_SUSPENDED);
	open_ghost();
	fly_to(1, lengths[1] - 1);
	ck_assert(ghost.present);
	fly_to(1, lengths[1]);
	ck_assert(!ghost.present);
}

TEST(damage_only_makes_the_ghost_absent)
{
	struct stat status;

	lead_table(2, NULL, RECORDER_COMPLETE);
	ck_assert_int_eq(stat(file.text, &status), 0);
	FILE *out = fopen(file.text, "r+");
	fseek(out, status.st_size / 2, SEEK_SET);
	fprintf(out, "%500s", "");
	fclose(out);
	open_ghost();
	ck_assert(!ghost.present);
	ck_assert_str_eq(store.error.text, "");
}
