#include "scene/stream/correction.h"

#include "scene/stream/fields.h"

enum {
	TOP_SPEED = ROWS(16),
	POSITION_STEP = ROWS(1) / 16,
	POSITION_ORDER = 1,
	EXACT_ORDER = 8,
};

/* How a heading, a speed or a position is given. */
enum form {
	FORM_STEPS,
	FORM_SAME,
	FORM_EXACT,
	FORM_COUNT
};

struct scale {
	int32_t step;
	int order;
	enum form shortest; /* it changes places with the first form */
};

static const struct scale turns = {DEGREES(3) / 2, 4, FORM_STEPS};
static const struct scale speeds = {ROWS(1) / 512, 5, FORM_SAME};

static int32_t steps_in(int32_t amount, int32_t step)
{
	return int_floor_div(amount + step / 2, step);
}

/* From a form to its choice, or back. */
static int swapped(int form, const struct scale *scale)
{
	if (form == (int)scale->shortest)
		return 0;
	return form == 0 ? (int)scale->shortest : form;
}

/* Returns the amount as it will be read. */
static int32_t write_amount(struct bits_out *out, const struct scale *scale, int32_t amount,
                            bool exact)
{
	const int32_t steps = steps_in(amount, scale->step);

	if (exact && steps * scale->step != amount) {
		bits_put_choice(out, swapped(FORM_EXACT, scale), FORM_COUNT);
		bits_put_signed(out, amount, EXACT_ORDER);
		return amount;
	}
	bits_put_choice(out, swapped(steps == 0 ? FORM_SAME : FORM_STEPS, scale), FORM_COUNT);
	if (steps != 0)
		bits_put_signed(out, steps, scale->order);
	return steps * scale->step;
}

static int32_t read_steps(struct bits_in *in, int32_t step, int order)
{
	const int64_t amount = (int64_t)bits_get_signed(in, order) * step;

	return bits_require(in, amount >= -WORLD_WIDTH && amount <= WORLD_WIDTH) ? (int32_t)amount
	                                                                         : 0;
}

static int32_t read_amount(struct bits_in *in, const struct scale *scale)
{
	const int form = swapped(bits_get_choice(in, FORM_COUNT), scale);

	if (form == FORM_SAME)
		return 0;
	return form == FORM_EXACT ? read_steps(in, 1, EXACT_ORDER)
	                          : read_steps(in, scale->step, scale->order);
}

/* The rules steer before they move, so this tick's move is made again on the new course. */
static void steer(struct body *body, angle turn, fixed gain)
{
	if (turn == 0 && gain == 0)
		return;

	const struct vec undone = vec_polar(body->heading, -body->speed);
	body->heading = angle_wrap(body->heading + turn);
	body->speed = int_clamp(body->speed + gain, 0, TOP_SPEED);
	body->position = vec_ahead(vec_move(body->position, undone), body->heading, body->speed);
}

static void write_position(struct bits_out *out, struct vec *position, struct vec wanted,
                           enum precision precision)
{
	const struct vec miss = vec_offset(*position, wanted);
	const struct vec steps = {steps_in(miss.x, POSITION_STEP), steps_in(miss.y, POSITION_STEP)};

	if (precision == PRECISION_ALL ||
	    (precision == PRECISION_CELL && !correction_close(*position, wanted, precision))) {
		*position = vec_move(wanted, (struct vec){0, 0});
		bits_put_choice(out, FORM_EXACT, FORM_COUNT);
		bits_put(out, (uint32_t)position->x, COORDINATE_BITS);
		bits_put(out, (uint32_t)position->y, COORDINATE_BITS);
	} else if (steps.x == 0 && steps.y == 0) {
		bits_put_choice(out, FORM_SAME, FORM_COUNT);
	} else {
		*position = vec_move(
			*position, (struct vec){steps.x * POSITION_STEP, steps.y * POSITION_STEP});
		bits_put_choice(out, FORM_STEPS, FORM_COUNT);
		bits_put_signed(out, steps.x, POSITION_ORDER);
		bits_put_signed(out, steps.y, POSITION_ORDER);
	}
}

void correction_write(struct bits_out *out, struct body *body, struct body wanted,
                      enum precision precision)
{
	const bool exact = precision != PRECISION_ROUGH;
	const angle turn =
		write_amount(out, &turns, angle_turn(body->heading, wanted.heading), exact);
	const fixed gain = write_amount(out, &speeds,
	                                int_clamp(wanted.speed, 0, TOP_SPEED) - body->speed, exact);

	steer(body, turn, gain);
	write_position(out, &body->position, wanted.position, precision);
}

void correction_read(struct bits_in *in, struct body *body)
{
	const angle turn = read_amount(in, &turns);
	const fixed gain = read_amount(in, &speeds);
	const int form = bits_get_choice(in, FORM_COUNT);
	struct vec offset = {0, 0};

	steer(body, turn, gain);
	if (form == FORM_EXACT) {
		body->position.x = (fixed)bits_get(in, COORDINATE_BITS);
		body->position.y = (fixed)bits_get(in, COORDINATE_BITS);
	} else if (form == FORM_STEPS) {
		offset.x = read_steps(in, POSITION_STEP, POSITION_ORDER);
		offset.y = read_steps(in, POSITION_STEP, POSITION_ORDER);
	}
	body->position = vec_move(body->position, offset);
}
