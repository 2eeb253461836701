#include "base/text.h"
#include "draw/sky.h"

enum {
	LARGE_AREA = 80, /* cells */
};

/* The same frame as the canvas, but with no effect or taunt. */
static struct canvas plain;

static void draw(const struct picture *picture, struct viewpoint from)
{
	struct picture without = *picture;
	const struct picture_extras extras = {.status = "", .banner = true};

	without.effects = (struct effects){.shake = picture->effects.shake};
	without.taunts.showing = 0;
	ck_assert(canvas_resize(&plain, canvas.width, canvas.height));
	canvas_clear(&canvas);
	picture_draw(&without, from, &plain, extras);
	picture_draw(picture, from, &canvas, extras);
}

static void draw_sky(void)
{
	draw(&ARENA->picture, scene_viewpoint(SKY, 1));
}

static int count_changed(bool grounds)
{
	int count = 0;

	for (int i = 0; i < canvas.width * canvas.height; i++)
		count += grounds ? canvas.cells[i].ground != plain.cells[i].ground
		                 : !canvas_same(canvas.cells[i], plain.cells[i]);
	return count;
}

static bool canvas_has(const char *text)
{
	const int length = (int)strlen(text);

	for (int start = 0; start + length <= canvas.width * canvas.height; start++) {
		int same = 0;

		while (same < length && canvas.cells[start + same].glyph == text[same])
			same++;
		if (same == length)
			return true;
	}
	return false;
}

static bool is_danger(struct cell cell)
{
	return cell.ink == INK_DANGER || cell.ink == INK_DANGER_PLATE;
}

/* Returns how many cells there were.
 */
static int assert_dangers_show(int32_t tick)
{
	int count = 0;

	for (int y = 0; y < canvas.height; y++) {
		for (int x = 0; x < canvas.width; x++) {
			const struct cell wanted = canvas_row(&plain, y)[x];
			const struct cell shown = canvas_row(&canvas, y)[x];

			count += is_danger(wanted);
			REQUIRE(!is_danger(wanted) ||
			                (shown.glyph == wanted.glyph && shown.ink == wanted.ink),
			        "tick %d: '%c' hides '%c' at %d,%d", tick, shown.glyph,
			        wanted.glyph, x, y);
		}
	}
	return count;
}

TEST_EACH(in_real_games_no_effect_hides_a_danger_and_nothing_hides_a_banks_total, 6)
{
	static const int sizes[][2] = {{40, 16}, {80, 24}, {120, 40}};
	static struct demo demo;
	static struct picture picture;
	int32_t due = -1;
	int dangers = 0;
	int totals = 0;
	struct words total = {""};

	ck_assert(canvas_resize(&canvas, sizes[nth % 3][0], sizes[nth % 3][1]));
	demo_start(&demo,
	           (struct setup){.seed = (uint32_t)nth + 1, DIFFICULTY_NORMAL, 4 + 2 * nth, 0},
	           PILOT_EXPERT, BANK_ADAPTIVE);
	picture_start_watching(&picture, feed_viewpoint(&demo.feed), false);
	for (int32_t tick = 0; tick < SECONDS(90); tick++) {
		const struct scene *scene = &demo.feed.scene;

		demo_step(&demo);
		picture_follow(&picture, feed_viewpoint(&demo.feed), &(struct command){0});
		draw(&picture, feed_viewpoint(&demo.feed));
		dangers += assert_dangers_show(tick);
		for (int32_t i = 0; i < scene->events.count; i++) {
			const struct event *event = &scene->events.list[i];

			if (event->kind != EVENT_BANKED)
				continue;
			/* A link comes home every four ticks. */
			due = tick + 4 * event->value;
			text_format(total.text, sizeof total.text, "o %s ",
			            words_number(event->points).text);
		}
		if (tick < due || tick > due + SECONDS(1) || due < 0 ||
		    scene->wave.phase > PHASE_TALLY || scene->wave.ticks < tick - due + 1 ||
		    !vec_within(feed_viewpoint(&demo.feed).ship->body.position, scene->wave.beacon,
		                ROWS(4)))
			continue;
		REQUIRE(canvas_has(total.text), "tick %d lacks '%s'", tick, total.text);
		totals++;
	}
	ck_assert_int_gt(dangers, 1000);
	ck_assert_int_gt(totals, 0);
}

static const struct {
	enum event_kind kind;
	int32_t value;
} moments[] = {
	{EVENT_SPARK, 0},
	{EVENT_DESTROYED, UNIT_RAIDER},
	{EVENT_CHAIN_CUT, 3},
	{EVENT_EATEN, 0},
	{EVENT_FREED, 0},
	{EVENT_STRUCK, 2},
	{EVENT_CRACKED, 0},
	{EVENT_SHRIKE_RAGED, 0},
	{EVENT_SHIELD_LOST, 0},
	{EVENT_DESTROYED, UNIT_SHRIKE},
	{EVENT_DESTROYED, UNIT_SHIP},
};

TEST_EACH(a_moment_shows_is_never_red_and_is_soon_over, COUNT_OF(moments))
{
	int most = 0;

	sky_open_voyage(false);
	sky_tell(moments[nth].kind, 1, moments[nth].value, 0);
	for (int tick = 0; tick < SECONDS(3); tick++) {
		draw_sky();
		most = int_max(most, count_changed(false));
		for (int i = 0; i < canvas.width * canvas.height; i++)
			REQUIRE(!is_danger(canvas.cells[i]) || is_danger(plain.cells[i]), "tick %d",
			        tick);
		sky_wait(1);
	}
	draw_sky();
	ck_assert_int_gt(most, 0);
	ck_assert_int_eq(count_changed(false), 0);
}

TEST_EACH(with_reduced_motion_a_moment_moves_nothing, COUNT_OF(moments))
{
	static struct cell first[80 * 24];

	sky_open_voyage(false);
	ARENA->picture.calm = true;
	sky_tell(moments[nth].kind, 1, moments[nth].value, 250);
	draw_sky();
	memcpy(first, canvas.cells, sizeof first);
	for (int tick = 0; tick < MILLISECONDS(500); tick++) {
		sky_wait(1);
		draw_sky();
		ck_assert(memcmp(first, canvas.cells, sizeof first) == 0);
	}
}

TEST_EACH(however_fast_moments_come_no_large_area_flashes_over_three_times_a_second,
          COUNT_OF(moments))
{
	sky_open_voyage(false);
	for (int gap = 2; gap <= 12; gap += 2) {
		int flashes = 0;
		int low = 0;
		int high = 0;
		bool lit = false;

		sky_wait(SECONDS(3));
		for (int tick = 0; tick < SECONDS(3); tick++) {
			if (tick % gap == 0)
				sky_tell(moments[nth].kind, 1, moments[nth].value, 0);
			else
				sky_wait(1);
			draw_sky();

			/* A flash is a rise by a large area, and a fall by as much. */
			const int area = count_changed(true);
			low = int_min(low, area);
			high = int_max(high, area);
			if (lit ? high - area >= LARGE_AREA : area - low >= LARGE_AREA) {
				lit = !lit;
				flashes += lit;
				low = high = area;
			}
		}
		REQUIRE(flashes <= 3 * 3, "%d flashes, with one event in %d ticks", flashes, gap);
	}
}

TEST(scores_from_one_place_all_show)
{
	sky_open_voyage(false);
	sky_tell(EVENT_POINTS, 1, 0, 750);
	sky_tell(EVENT_STREAK, 1, 10, 300);
	sky_tell(EVENT_FREED, 1, 0, 250);
	for (int tick = 0; tick < MILLISECONDS(900); tick++) {
		ASSERT_SHOWS("+750");
		ASSERT_SHOWS("STREAK +300");
		ASSERT_SHOWS("FREED +250");
		sky_wait(1);
	}
}
