#include "core/world/motion.h"

#include <stddef.h>

enum {
	LONGEST_STRIDE = CELL_WIDTH * 4 / 5,
	ESCAPE_SEARCH_STEP = DEGREES(15),
};

int32_t motion_strides(const struct body *body)
{
	return body->speed / LONGEST_STRIDE + 1;
}

angle motion_bounce(angle heading, struct contact contact)
{
	if (angle_gap(heading, contact.normal) <= DEGREES(90))
		return heading;
	if (contact.bumper)
		return contact.normal;
	return angle_wrap(2 * contact.normal + DEGREES(180) - heading);
}

static bool try_position(const struct terrain *terrain, struct body *body, struct vec position)
{
	if (terrain_contact(terrain, position, body->radius, NULL))
		return false;
	body->position = position;
	return true;
}

/* Wedged in a corner or a gap: leave by the free heading nearest to the normal. */
static void escape(const struct terrain *terrain, struct body *body, fixed stride, angle normal)
{
	for (angle swing = 0; swing <= DEGREES(180); swing += ESCAPE_SEARCH_STEP) {
		for (int32_t side = -1; side <= 1; side += 2) {
			const angle heading = angle_wrap(normal + side * swing);

			if (try_position(terrain, body,
			                 vec_ahead(body->position, heading, stride))) {
				body->heading = heading;
				return;
			}
		}
	}
}

void motion_rebound(const struct terrain *terrain, struct body *body, struct vec from, fixed stride,
                    struct contact contact)
{
	body->position = from;
	/* Twice, because the first bounce in a corner leads into its other wall. */
	for (int32_t wall = 0; wall < 2; wall++) {
		body->heading = motion_bounce(body->heading, contact);
		const struct vec next = vec_ahead(from, body->heading, stride);

		if (!terrain_contact(terrain, next, body->radius, &contact)) {
			body->position = next;
			return;
		}
		const bool grazing = motion_bounce(body->heading, contact) == body->heading;
		if (grazing &&
		    try_position(terrain, body, vec_ahead(next, contact.normal, stride / 2)))
			return;
	}
	escape(terrain, body, stride, contact.normal);
}

bool motion_fly(const struct terrain *terrain, struct body *body)
{
	const angle heading = body->heading;
	const int32_t strides = motion_strides(body);
	const fixed stride = body->speed / strides;

	for (int32_t i = 0; i < strides && stride > 0; i++) {
		const struct vec from = body->position;
		struct contact contact;

		body->position = vec_ahead(from, body->heading, stride);
		if (terrain_contact(terrain, body->position, body->radius, &contact))
			motion_rebound(terrain, body, from, stride, contact);
	}
	return body->heading != heading;
}

void motion_accelerate(struct body *body, struct vec change, fixed top_speed)
{
	if (change.x == 0 && change.y == 0)
		return;
	struct vec velocity = vec_polar(body->heading, body->speed);

	velocity.x += change.x;
	velocity.y += change.y;
	body->heading = vec_heading(velocity);
	body->speed = int_min(vec_length(velocity), top_speed);
}

bool motion_touching(const struct body *a, const struct body *b)
{
	return vec_within(a->position, b->position, a->radius + b->radius);
}
