#include "test.h"
#include "ui/widgets/controls.h"

static struct controls controls;
static usec now = MSEC(10000);
/* As the ship has it: a command's steer latches. */
static enum direction heading;
static int shots;

static void pass(int milliseconds)
{
	for (; milliseconds > 0; milliseconds--) {
		now += MSEC(1);
		if (now % MSEC(33) != 0)
			continue;
		const struct command command = controls_take(&controls, now);
		heading = command.steer != DIRECTION_NONE ? command.steer : heading;
		shots += command.fire;
	}
}

static void key(enum action action, enum key_motion motion, int then_milliseconds)
{
	controls_key(&controls, (struct key){.identity = 'a' + action, .motion = motion}, action,
	             now);
	pass(then_milliseconds);
}

static void type(enum action action, int then_milliseconds)
{
	key(action, KEY_TYPED, then_milliseconds);
}

TEST_EACH(two_arrows_together_are_a_diagonal_that_the_repeat_of_either_leaves_alone, 2)
{
	type(ACTION_UP, 40);
	type(ACTION_RIGHT, 500);
	for (int repeat = 0; repeat < 40; repeat++) {
		ck_assert_int_eq(heading, DIRECTION_NORTH_EAST);
		type(nth ? ACTION_UP : ACTION_RIGHT, 33);
	}
	pass(1000);
	ck_assert_int_eq(heading, DIRECTION_NORTH_EAST);
}

TEST(a_single_tap_after_a_diagonal_still_turns)
{
	type(ACTION_UP, 0);
	type(ACTION_RIGHT, 400);
	type(ACTION_RIGHT, 150);
	ck_assert_int_eq(heading, DIRECTION_EAST);
}

TEST(arrows_in_turn_are_turns)
{
	type(ACTION_UP, 120);
	type(ACTION_RIGHT, 40);
	ck_assert_int_eq(heading, DIRECTION_EAST);
	type(ACTION_LEFT, 40);
	ck_assert_int_eq(heading, DIRECTION_WEST);
}

TEST(rolling_off_a_held_key_is_a_turn)
{
	for (int repeat = 0; repeat < 5; repeat++)
		type(ACTION_RIGHT, 33);
	type(ACTION_UP, 40);
	ck_assert_int_eq(heading, DIRECTION_NORTH);
}

TEST(keys_that_arrive_together_all_count)
{
	static const enum action burst[] = {ACTION_BRAKE,  ACTION_NEXT_SPECIAL, ACTION_DOWN,
	                                    ACTION_FIRE,   ACTION_LEFT,         ACTION_NEXT_SPECIAL,
	                                    ACTION_SPECIAL};

	for (size_t i = 0; i < COUNT_OF(burst); i++)
		type(burst[i], 0);
	const struct command command = controls_take(&controls, now);
	ck_assert_int_eq(command.steer, DIRECTION_SOUTH_WEST);
	ck_assert(command.fire && command.special && !command.brake);
	ck_assert_int_eq(command.next_special, 2);
	ck_assert(!controls_take(&controls, now).fire);
}

TEST(held_keys_combine_however_far_apart_they_were_pressed)
{
	key(ACTION_UP, KEY_PRESSED, 1000);
	key(ACTION_LEFT, KEY_PRESSED, 100);
	key(ACTION_LEFT, KEY_REPEATED, 100);
	ck_assert_int_eq(heading, DIRECTION_NORTH_WEST);
	key(ACTION_LEFT, KEY_RELEASED, 120);
	ck_assert_int_eq(heading, DIRECTION_NORTH);
}

TEST(letting_go_of_both_keeps_the_diagonal)
{
	key(ACTION_UP, KEY_PRESSED, 0);
	key(ACTION_LEFT, KEY_PRESSED, 100);
	key(ACTION_LEFT, KEY_RELEASED, 40);
	key(ACTION_UP, KEY_RELEASED, 500);
	ck_assert_int_eq(heading, DIRECTION_NORTH_WEST);
}

TEST(fire_lasts_while_held_and_ends_when_every_key_is_released)
{
	key(ACTION_FIRE, KEY_PRESSED, 0);
	key(ACTION_UP, KEY_PRESSED, 330);
	ck_assert_int_eq(shots, 10);
	controls_release_all(&controls);
	pass(330);
	ck_assert_int_eq(shots, 10);
}

TEST(auto_fire_toggles_once_for_each_press)
{
	key(ACTION_AUTOFIRE, KEY_PRESSED, 0);
	key(ACTION_AUTOFIRE, KEY_REPEATED, 330);
	type(ACTION_AUTOFIRE, 330);
	ck_assert_int_eq(shots, 10);
}
