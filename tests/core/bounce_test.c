#include "core/sandbox.h"

static angle middle_of(int from_degrees, int to_degrees)
{
	bool touching[RIM_PROBES] = {false};

	for (int degrees = from_degrees; degrees <= to_degrees; degrees += 5)
		touching[degrees % 360 / 5] = true;
	return terrain_arc_middle(touching);
}

TEST(the_arc_from_350_to_30_has_its_middle_at_10)
{
	ck_assert_int_eq(middle_of(350, 360 + 30), DEGREES(10));
	ck_assert_int_eq(middle_of(80, 100), DEGREES(90));
	ck_assert_int_eq(middle_of(0, 0), 0);
	ck_assert_int_eq(middle_of(355, 360), DEGREES(355) + DEGREES(5) / 2);
}

static struct body after_first_bounce(const struct game *game, struct body body)
{
	for (int tick = 0; tick < 200; tick++)
		if (motion_fly(&game->terrain, &body))
			return body;
	ck_abort_msg("it never bounced");
	return body;
}

TEST(rock_turns_45_degrees_in_to_135_out_at_the_same_speed)
{
	struct game *game = sandbox_open();

	sandbox_wall(game, 5, MATERIAL_ROCK);
	const struct body body = after_first_bounce(
		game, (struct body){AT(0, 0), DEGREES(45), SHIP_SPEED, SHIP_RADIUS});
	ck_assert_int_eq(body.heading, DEGREES(135));
	ck_assert_int_eq(body.speed, SHIP_SPEED);
}

TEST(a_floor_mirrors_too)
{
	struct game *game = sandbox_open();

	sandbox_draw(game, -5, 3, "########################################");
	ck_assert_int_eq(after_first_bounce(game, (struct body){AT(0, 0), DEGREES(330), SHIP_SPEED,
	                                                        SHIP_RADIUS})
	                         .heading,
	                 DEGREES(30));
}

TEST_EACH(a_bumper_throws_straight_out_however_the_body_came_in, 5)
{
	struct game *game = sandbox_open();
	const angle heading = angle_wrap(DEGREES(30 * nth - 60));

	sandbox_wall(game, 5, MATERIAL_BUMPER);
	const struct body body =
		after_first_bounce(game, (struct body){AT(0, 0), heading, SHIP_SPEED, SHIP_RADIUS});
	ck_assert_int_eq(body.heading, DEGREES(180));
	ck_assert_int_eq(body.speed, SHIP_SPEED);
}

TEST(a_body_that_is_leaving_the_surface_does_not_bounce)
{
	ck_assert_int_eq(motion_bounce(DEGREES(170), (struct contact){DEGREES(180), false}),
	                 DEGREES(170));
	ck_assert_int_eq(motion_bounce(DEGREES(100), (struct contact){DEGREES(180), true}),
	                 DEGREES(100));
}

TEST(terrain_is_met_across_the_seam)
{
	struct game *game = sandbox_open();

	sandbox_wall(game, -120, MATERIAL_ROCK);
	ck_assert_int_eq(
		after_first_bounce(game, (struct body){AT(115, 0), 0, SHIP_SPEED, SHIP_RADIUS})
			.heading,
		DEGREES(180));
}

/* Each is open to the left, and the body starts in its mouth. */
static const char *const traps[] = {
	"############\n"
	"           #\n"
	"           #\n"
	"           #\n"
	"############\n",

	"##          \n"
	"  ####      \n"
	"      ######\n"
	"  ####      \n"
	"##          \n",

	"            \n"
	"############\n"
	"            \n"
	"            \n"
	"############\n",
};

TEST_EACH(nothing_sticks_or_sinks_in_a_corner_a_wedge_or_a_gap, COUNT_OF(traps))
{
	struct game *game = sandbox_open();

	sandbox_draw(game, 0, -2, traps[nth]);
	for (angle heading = 0; heading < FULL_TURN; heading += DEGREES(7)) {
		struct body body = {vec_move(AT(0, 0), (struct vec){0, ROWS(3) / 5}), heading,
		                    MILLIROWS(280), SHIP_RADIUS};
		struct vec second_ago = body.position;
		bool roamed = false;

		for (int tick = 1; tick <= SECONDS(10); tick++) {
			const struct vec before = body.position;

			motion_fly(&game->terrain, &body);
			REQUIRE(!terrain_contact(&game->terrain, body.position, body.radius, NULL),
			        "sank, from %d", heading);
			REQUIRE(vec_distance(before, body.position) > MILLIROWS(280) / 2,
			        "stuck, from %d", heading);
			roamed |= !vec_within(second_ago, body.position, 3 * MILLIROWS(280));
			if (tick % SECONDS(1) == 0) {
				REQUIRE(roamed, "jittered on the spot, from %d", heading);
				second_ago = body.position;
				roamed = false;
			}
		}
	}
}
