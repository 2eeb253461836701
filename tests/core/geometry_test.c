#include "core/sandbox.h"

TEST(headings_run_anticlockwise_from_east_and_y_grows_down)
{
	ck_assert_int_eq(vec_polar(0, ROWS(2)).x, ROWS(2));
	ck_assert_int_eq(vec_polar(DEGREES(90), ROWS(2)).y, -ROWS(2));
	ck_assert_int_eq(vec_polar(DEGREES(210), ROWS(2)).y, ROWS(1));
}

TEST(every_heading_survives_a_trip_through_a_vector)
{
	for (angle heading = 0; heading < FULL_TURN; heading++) {
		const struct vec offset = vec_polar(heading, ROWS(10));

		REQUIRE(vec_heading(offset) == heading, "%d became %d", heading,
		        vec_heading(offset));
		REQUIRE(int_abs(vec_length(offset) - ROWS(10)) < MILLIROWS(1), "length at %d",
		        heading);
	}
}

TEST(distance_and_bearing_take_the_short_way_across_the_seam)
{
	const struct vec corner = {WORLD_WIDTH - ROWS(1), WORLD_HEIGHT - ROWS(2)};
	const struct vec beyond = {ROWS(2), ROWS(2)};

	ck_assert_int_eq(vec_distance(corner, beyond), ROWS(5));
	ck_assert_int_eq(vec_bearing(corner, (struct vec){ROWS(3), corner.y}), 0);
	ck_assert(vec_within(corner, beyond, ROWS(6)));
}

TEST(radii_30_and_20_touch_below_50_and_not_at_50)
{
	const struct body big = {.position = AT(0, 0), .radius = ROWS(30)};
	struct body small = {.position = AT(30, 40), .radius = ROWS(20)};

	ck_assert(!motion_touching(&big, &small));
	small.position.x--;
	ck_assert(motion_touching(&big, &small));
	small.position = AT(50, 0);
	ck_assert(!motion_touching(&big, &small));
}

TEST(circles_whose_boxes_overlap_need_not_touch)
{
	ck_assert(!vec_within(AT(0, 0), AT(40, 40), ROWS(50)));
}

TEST(the_generator_covers_its_range_evenly)
{
	struct rng rng = rng_seeded(7, 0);
	int counts[6] = {0};

	for (int i = 0; i < 60000; i++)
		counts[rng_between(&rng, -2, 3) + 2]++;
	for (int face = 0; face < 6; face++)
		ASSERT_NEAR(counts[face], 10000, 400);
}
