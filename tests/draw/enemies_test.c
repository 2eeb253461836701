#include "core/tuning.h"
#include "draw/field/shrike_forms.h"
#include "draw/glyphs.h"
#include "draw/sky.h"
#include "draw/text/words.h"

/* Ten rows west of the ship, with nothing else in sight. */
static struct scene_unit *open_with_shrike(int32_t size)
{
	sky_open_voyage(false);
	sky_player(1)->stats.bank_reach = ROWS(1);

	struct scene_unit *shrike = sky_add(UNIT_SHRIKE, AT(-10, 0));
	shrike->size = size;
	shrike->body.radius = SHRIKE_RADIUS + size * SHRIKE_RADIUS_PER_SIZE;
	return shrike;
}

/* In the field. */
static int count_ink(enum ink ink)
{
	int count = 0;

	driver_screen();
	for (int y = 7; y < 18; y++)
		for (int x = 0; x < 38; x++)
			count += canvas_row(&canvas, y)[x].ink == ink;
	return count;
}

TEST(every_meal_makes_the_shrike_larger)
{
	struct scene_unit *shrike = open_with_shrike(1);
	int before = 0;

	for (shrike->size = 1; shrike->size <= SHRIKE_LARGEST; shrike->size++) {
		const int plumage = count_ink(INK_SHRIKE);

		ck_assert_int_gt(plumage, before);
		before = plumage;
	}
}

TEST_EACH(every_row_of_every_form_is_as_wide_as_the_first, SHRIKE_LARGEST + BOSS_COUNT)
{
	const struct scene_unit *shrike = open_with_shrike(nth + 1);

	if (nth >= SHRIKE_LARGEST)
		SKY->wave = (struct scene_wave){.kind = WAVE_FIGHT,
		                                .fight.boss = (enum boss)(nth - SHRIKE_LARGEST)};

	const struct shrike_form form = shrike_form_of(SKY, shrike);
	for (int row = 0; row < form.rows; row++)
		for (int pose = 0; pose < POSE_COUNT; pose++)
			ck_assert_uint_eq(strlen(form.sheet[row][pose]), strlen(form.sheet[0][0]));
}

TEST_EACH(a_lunging_body_is_as_wide_as_what_it_touches, SHRIKE_LARGEST)
{
	struct scene_unit *shrike = open_with_shrike(nth + 1);
	int widest = 0;

	shrike->state = STATE_ATTACKING;
	driver_screen();
	for (int y = 7; y < 18; y++) {
		int width = 0;

		for (int x = 0; x < 38; x++)
			width += canvas_row(&canvas, y)[x].ink == INK_DANGER_PLATE;
		widest = int_max(widest, width);
	}
	ck_assert_int_le(int_abs(widest * CELL_WIDTH - 2 * shrike->body.radius), CELL_WIDTH);
}

TEST(the_shrike_is_red_only_when_it_kills_or_is_about_to)
{
	struct scene_unit *shrike = open_with_shrike(4);

	for (shrike->state = 0; shrike->state < STATE_COUNT; shrike->state++) {
		const bool deadly = shrike->state == STATE_WARNING ||
		                    shrike->state == STATE_ATTACKING ||
		                    shrike->state == STATE_BRISTLING;

		REQUIRE((count_ink(INK_DANGER) + count_ink(INK_DANGER_PLATE) > 0) == deadly, "%s",
		        unit_state_name(shrike->state));
	}
}

TEST(in_a_recording_from_when_its_touch_killed_it_is_red_at_rest)
{
	open_with_shrike(4);
	sky_player(1)->stats = (struct ship_stats){0};
	ck_assert_int_eq(sky_ink("'V'"), INK_DANGER_PLATE);
}

TEST_EACH(the_line_of_a_lunge_is_unbroken_at_any_detail, 3)
{
	struct scene_unit *shrike = open_with_shrike(1);

	driver_detail = (enum detail)nth;
	shrike->state = STATE_WARNING;
	shrike->aim = ROWS(7);
	ASSERT_SHOWS("(OVO)>>>>>>>>>>>>");
}

TEST_EACH(each_fighter_has_its_own_colour_and_shape_and_wears_every_plate, BOSS_COUNT)
{
	static const enum ink inks[] = {INK_BUTCHER, INK_THORN_QUEEN, INK_WIDOW};
	static const char *const marks[] = {"WWW", "^^^^^", "\\:::/"};

	open_with_shrike(4 + 2 * nth);
	SKY->wave.kind = WAVE_FIGHT;
	SKY->wave.fight =
		(struct scene_fight){.boss = (enum boss)nth, .armour = 7, .full_armour = 7};
	for (int other = 0; other < BOSS_COUNT; other++) {
		ck_assert_int_eq(count_ink(inks[other]) > 0, other == nth);
		ck_assert_int_eq(strstr(driver_screen(), marks[other]) != NULL, other == nth);
	}
	ck_assert_int_eq(count_ink(nth == BOSS_WIDOW ? INK_EATEN : INK_ARMOUR), 7 * 3);
}

TEST_EACH(a_fighter_has_a_bar_of_its_colour_that_outlasts_a_slow_link, BOSS_COUNT)
{
	open_with_shrike(4);
	SKY->wave.kind = WAVE_FIGHT;
	SKY->wave.fight = (struct scene_fight){.boss = (enum boss)nth, .health_percent = 100};
	ck_assert_int_eq(ink_looks[sky_ink(words_boss(SKY->wave.fight.boss))].plate,
	                 ink_looks[INK_BUTCHER + nth].colour);
	canvas_simplify(&canvas, DETAIL_BARE);
	ck_assert(ink_is_plate((enum ink)canvas_row(&canvas, 1 + scene_in_arena(SKY))[1].ink));
}

TEST(wings_hide_no_drifter_and_the_body_hides_no_enemy)
{
	open_with_shrike(SHRIKE_LARGEST);
	sky_add(UNIT_DRIFTER, AT(-14, 0));
	sky_add(UNIT_RAIDER, AT(-10, 0));
	SKY->ticks = 0;
	ASSERT_SHOWS("(o)");
	ASSERT_SHOWS("-w-");
}

TEST(whatever_kills_has_the_one_colour_and_nothing_else_has)
{
	for (enum unit_kind kind = UNIT_NONE + 1; kind < UNIT_KIND_COUNT; kind++)
		REQUIRE((glyphs_unit(kind)->ink == INK_DANGER) ==
		                (unit_rules(kind)->hostile && kind != UNIT_SHRIKE),
		        "%s", unit_kind_name(kind));
	for (enum shot_kind kind = SHOT_NONE + 1; kind < SHOT_KIND_COUNT; kind++)
		ck_assert_int_eq(glyphs_shot(kind)->ink == INK_DANGER_PLATE, kind == SHOT_PELLET);
}
