/* What a sound recording shows, whole or growing. */
#include <unistd.h>

#include "draw/hud/hud.h"
#include "recording/tape.h"

static const struct {
	struct setup setup;
	enum pilot_kind pilot;
	int32_t ships, seconds;
} games[] = {
	{{1, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, PILOT_EXPERT, 1, 90},
	{{2, DIFFICULTY_EASY, 5, HULL_SKIFF}, PILOT_NOVICE, 1, 90},
	{{UINT32_MAX, DIFFICULTY_HARD, 14, HULL_SKIFF}, PILOT_EXPERT, 2, 60},
	{{4, DIFFICULTY_NORMAL, 9, HULL_SKIFF}, PILOT_NOVICE, MAX_PLAYERS, 30},
	{{5, DIFFICULTY_HARD, MAX_WAVE, HULL_SKIFF}, PILOT_RANDOM, 1, 60},
};

static void record(int nth)
{
	tape_start(games[nth].setup, games[nth].pilot, games[nth].ships);
	tape_fly_to(SECONDS(games[nth].seconds));
	ck_assert_int_eq(tape_stop(RECORDER_COMPLETE), 0);
}

static void require_same_hud(const struct scene *saw, int32_t player)
{
	static struct canvas canvases[2];
	const struct viewpoint views[] = {scene_viewpoint(saw, player),
	                                  scene_viewpoint(&tape.shown, player)};

	for (int i = 0; i < 2; i++) {
		REQUIRE(canvas_resize(&canvases[i], 120, 1), "no memory");
		hud_draw(&canvases[i], &views[i]);
	}
	REQUIRE(canvases[0].cells[1].glyph == 'S' &&
	                canvas_next_change(canvases[0].cells, canvases[1].cells, 0, 120) == 120,
	        "at tick %d the HUD differs", saw->ticks);
}

TEST_EACH(a_replay_shows_what_the_players_saw, COUNT_OF(games))
{
	const struct scene *saw = &tape.start.scene;

	record(nth);
	tape_open();
	do {
		REQUIRE(tape_next(), "it ends at tick %d. %s", saw->ticks, tape.error.text);
		likeness_require(&tape.shown, saw, TAPE_TOLERANCE);
		likeness_require_terrain(&tape.shown, saw);
		require_same_hud(saw, saw->ticks % saw->player_count + 1);
	} while (saw->ticks < tape.sortie.scene.ticks && sortie_step(&tape.start));
	ck_assert(!tape_next());
	ck_assert_str_eq(tape.error.text, "");
}

/* One reader plays. The other is sent anywhere else, and then to the same tick. */
TEST_EACH(a_seek_from_anywhere_shows_exactly_what_playing_does, COUNT_OF(games))
{
	static struct scene played;
	struct rng rng = rng_seeded((uint32_t)nth, 0);
	int32_t keyframe = 0;

	record(nth);
	tape_open();

	struct playback *player = playback_open(TAPE_FILE, &tape.error);
	while (playback_next(player, &played, &tape.error)) {
		if (scene_has_event(&played, EVENT_WAVE_STARTED))
			keyframe = played.ticks;
		if ((played.ticks - keyframe + 2) % SECONDS(30) < 6 ||
		                    played.wave.phase != PHASE_FLYING
		            ? rng_chance(&rng, 50)
		            : rng_chance(&rng, 3))
			tape_seek(rng_between(&rng, 0, tape.contents->last_tick));
		tape_seek(played.ticks);
		likeness_require(&tape.shown, &played, 0);
		likeness_require_terrain(&tape.shown, &played);
	}
	ck_assert_int_eq(played.ticks, tape.sortie.scene.ticks);
	playback_close(player);
}

TEST(a_seek_beyond_either_end_stops_there_and_play_goes_on_from_a_seek)
{
	tape_start_plain();
	tape_fly_to(100);
	tape_stop(RECORDER_COMPLETE);
	tape_open();
	tape_seek(INT32_MAX);
	ck_assert(tape.shown.ticks == 100 && !tape_next());
	tape_seek(INT32_MIN);
	ck_assert_int_eq(tape.shown.ticks, 0);
	tape_seek(50);
	ck_assert(tape_next() && tape.shown.ticks == 51);
}

TEST(the_contents_tell_of_the_game_and_mark_each_wave_and_lost_ship)
{
	const struct scene *scene = &tape.start.scene;
	int waves = 0;
	int deaths = 0;

	tape_start((struct setup){8, DIFFICULTY_HARD, 6, HULL_SKIFF}, PILOT_NOVICE, 1);
	tape_fly_to(MAX_COUNT);
	tape_stop(RECORDER_COMPLETE);
	tape_open();

	const struct contents *contents = tape.contents;
	ck_assert(contents->label.game == tape.label.game && contents->label.date == 20260314);
	ck_assert_str_eq(contents->label.name.text, "Zoë");
	ck_assert_str_eq(contents->release, PACKAGE_VERSION);
	ck_assert(contents->mode == MODE_PRACTICE && contents->setup.seed == 8);
	ck_assert(contents->complete && contents->first_tick == 0);
	ck_assert_int_eq(contents->last_tick, tape.sortie.game.ticks);
	ck_assert_int_eq(contents->score, tape.sortie.game.players[0].score);
	ck_assert_int_eq(contents->wave, tape.sortie.game.wave.number);
	for (struct scene_unit ship = {0};;) {
		const struct scene_unit *now = scene_viewpoint(scene, 1).ship;
		const bool started = scene->wave.number == 6 + waves;
		const bool died = now->state == STATE_WRECKED && ship.state != STATE_WRECKED;
		const struct mark *mark = &contents->marks[waves + deaths];

		if (started || died)
			ck_assert(mark->kind == (died ? MARK_DEATH : MARK_WAVE) &&
			          mark->tick == scene->ticks && mark->wave == scene->wave.number);
		waves += started;
		deaths += died;
		ship = *now;
		if (!sortie_step(&tape.start))
			break;
	}
	ck_assert(waves > 1 && deaths > 1 && contents->mark_count == waves + deaths);
}

/* A wave a tick makes megabytes of keyframes quickly. */
TEST(a_file_with_more_marks_than_are_kept_can_be_sought_all_through)
{
	struct scene *scene = &tape.sortie.scene;
	const int32_t ticks = PLAYBACK_MOST_MARKS + 10;

	tape_start_plain();
	for (scene->ticks = 1; scene->ticks < ticks; scene->ticks++) {
		scene->wave.number = scene->ticks % 2 + 1;
		scene->players[0].score = scene->ticks;
		recorder_add(tape.recorder, scene);
	}
	tape_stop(RECORDER_COMPLETE);
	ck_assert_uint_gt(tape_size(), 256 << 10);
	tape_open();
	ck_assert_int_eq(tape.contents->mark_count, PLAYBACK_MOST_MARKS);
	for (int32_t tick = ticks - 1; tick > 0; tick -= 3) {
		tape_seek(tick);
		REQUIRE(tape.shown.players[0].score == tick, "tick %d was missed", tick);
	}
}

TEST(a_reader_of_a_growing_file_is_never_a_second_behind)
{
	tape_start_plain();
	tape_open();
	ck_assert(tape_next());
	for (int32_t tick = 1; tick <= SECONDS(60); tick++) {
		tape_fly_to(tick);
		playback_refresh(tape.playback);
		while (tape_next()) {
			sortie_step(&tape.start);
			likeness_require(&tape.shown, &tape.start.scene, TAPE_TOLERANCE);
			likeness_require_terrain(&tape.shown, &tape.start.scene);
		}
		REQUIRE(tick - tape.shown.ticks < SECONDS(1) && !tape.error.text[0] &&
		                tape.contents->score == tape.shown.players[0].score &&
		                !tape.contents->complete,
		        "at tick %d it shows %d. %s", tick, tape.shown.ticks, tape.error.text);
	}
	ck_assert_int_gt(tape.contents->wave, 1);
	tape_stop(RECORDER_COMPLETE);
	playback_refresh(tape.playback);
	ck_assert(tape.contents->complete && tape.contents->last_tick == SECONDS(60));
}

TEST(a_reader_can_follow_a_file_that_arrives_a_byte_at_a_time)
{
	tape_start_plain();

	const size_t first = tape_size();
	tape_fly_to(200);
	tape_stop(RECORDER_COMPLETE);

	struct bytes whole = tape_bytes(TAPE_FILE);
	int scenes = 0;
	tape_overwrite(whole.data, first);
	tape_open();

	FILE *file = fopen(TAPE_FILE, "a");
	for (size_t at = first; at < whole.length; at++) {
		fputc(whole.data[at], file);
		fflush(file);
		playback_refresh(tape.playback);
		while (tape_next())
			scenes++;
		REQUIRE(!tape.error.text[0], "%s", tape.error.text);
	}
	ck_assert(scenes == 201 && tape.contents->complete);
	fclose(file);
	bytes_free(&whole);
}

/* The reader is behind the cut, or past it. */
TEST_EACH(a_reader_follows_a_game_that_goes_back_to_its_save, 2)
{
	static struct sortie saved;

	tape_start_plain();
	tape_fly_to(100);
	saved = tape.sortie;
	tape_fly_to(300);
	tape_stop(RECORDER_TAKEN);
	tape_open();
	tape_seek(nth ? 200 : 50);
	tape.sortie = saved;
	tape.sortie.game.players[0].score += 5000;
	tape_record();
	tape_fly_to(120);
	recorder_flush(tape.recorder);
	playback_refresh(tape.playback);
	ck_assert_int_eq(tape.contents->last_tick, 120);
	ck_assert(tape_next());
	ck_assert_int_eq(tape.shown.ticks, nth ? 120 : 51);
	while (tape_next())
		continue;
	likeness_require(&tape.shown, &tape.sortie.scene, TAPE_TOLERANCE);
	tape_stop(RECORDER_TAKEN);
}

TEST(a_reader_follows_a_file_that_is_begun_again_in_another_world)
{
	tape_start_plain();
	tape_fly_to(50);
	tape_stop(RECORDER_COMPLETE);
	tape_open();
	tape_seek(50);
	ck_assert_int_eq(truncate(TAPE_FILE, 0), 0);
	playback_refresh(tape.playback);
	ck_assert(!tape_next() && !tape.error.text[0]);
	tape_start((struct setup){9, DIFFICULTY_NORMAL, 7, HULL_SKIFF}, PILOT_EXPERT, 1);
	playback_refresh(tape.playback);
	ck_assert(tape_next() && !tape.contents->complete);
	likeness_require(&tape.shown, &tape.sortie.scene, TAPE_TOLERANCE);
	likeness_require_terrain(&tape.shown, &tape.sortie.scene);
	tape_stop(RECORDER_TAKEN);
}
