#include "core/pilot/course.h"

#include "core/tuning.h"

/* Costs are in tenths of a degree off the goal. */
enum {
	SAMPLES = 7,
	TICKS_PER_SAMPLE = 3,
	SAFE_GAP = MILLIROWS(3000),
	POINT_BLANK = ROWS(2), /* too close to shoot before it arrives */
	COLLISION_COST = 60000,
	TERRAIN_COST = 450, /* for each sample that the way is blocked */
	TURN_COST_PERCENT = 22,
	COVERED_PERCENT = 4, /* of a threat's cost, when the gun is on it */
};

static int32_t terrain_cost(const struct outlook *outlook, angle heading)
{
	const fixed to_goal = vec_distance(outlook->ship.position, outlook->goal);

	for (int32_t sample = 1; sample <= SAMPLES; sample++) {
		const fixed distance = sample * TICKS_PER_SAMPLE * outlook->cruise;

		if (distance > to_goal)
			break;
		if (!terrain_clear(outlook->terrain,
		                   vec_ahead(outlook->ship.position, heading, distance),
		                   SHIP_RADIUS))
			return (SAMPLES + 2 - sample) * TERRAIN_COST;
	}
	return 0;
}

/* A threat as seen from the ship, at the moment when the choice takes effect. */
struct approach {
	struct vec offset, velocity;
	angle bearing;
	fixed chase; /* the speed at which it homes in */
	fixed reach;
	bool can_be_shot;
};

static struct approach approach_of(const struct outlook *outlook, const struct threat *threat)
{
	const struct body *body = &threat->body;
	const struct vec then =
		vec_ahead(body->position, body->heading, body->speed * outlook->delay);
	const struct vec offset = vec_offset(outlook->ship.position, then);

	return (struct approach){
		.offset = offset,
		.velocity = vec_polar(body->heading, threat->homing ? 0 : body->speed),
		.bearing = vec_heading(offset),
		.chase = threat->homing ? body->speed : 0,
		.reach = body->radius + SHIP_RADIUS,
		.can_be_shot =
			threat->frail && !vec_within(outlook->ship.position, then, POINT_BLANK),
	};
}

static int32_t threat_cost(const struct outlook *outlook, const struct approach *approach,
                           angle heading, struct vec velocity)
{
	int32_t worst = 0;

	for (int32_t sample = 1; sample <= SAMPLES; sample++) {
		const int32_t ticks = sample * TICKS_PER_SAMPLE;
		const struct vec apart = {
			approach->offset.x + (approach->velocity.x - velocity.x) * ticks,
			approach->offset.y + (approach->velocity.y - velocity.y) * ticks};
		const int64_t wary = approach->reach + SAFE_GAP + approach->chase * ticks;

		if (vec_square(apart) >= wary * wary)
			continue;
		const int64_t depth = int_min((fixed)wary - vec_length(apart), SAFE_GAP);
		const int64_t cost =
			COLLISION_COST * depth / SAFE_GAP * depth / SAFE_GAP / (sample + 2);
		worst = int_max(worst, (int32_t)cost);
	}
	const bool covered =
		approach->can_be_shot && angle_gap(heading + (outlook->astern ? DEGREES(180) : 0),
	                                           approach->bearing) <= outlook->aim_cone;
	return covered ? int_percent(worst, COVERED_PERCENT) : worst;
}

/* It may stop counting once it reaches `limit`. */
static int32_t heading_cost(const struct outlook *outlook, const struct approach *approaches,
                            angle to_goal, angle heading, int32_t limit)
{
	int32_t cost = angle_gap(heading, to_goal) +
	               int_percent(angle_gap(heading, outlook->ship.heading), TURN_COST_PERCENT);

	if (cost >= limit)
		return cost;
	cost += terrain_cost(outlook, heading);

	const struct vec velocity = vec_polar(heading, outlook->cruise);
	for (int32_t i = 0; i < outlook->threat_count && cost < limit; i++)
		cost += threat_cost(outlook, &approaches[i], heading, velocity);
	return cost;
}

enum direction course_choose(const struct outlook *outlook)
{
	const angle to_goal = vec_bearing(outlook->ship.position, outlook->goal);
	/* It is often the best, so trying it first cuts the others short. */
	const angle straight = direction_heading(direction_nearest(to_goal));
	struct approach approaches[MAX_THREATS];

	for (int32_t i = 0; i < outlook->threat_count; i++)
		approaches[i] = approach_of(outlook, &outlook->threats[i]);

	angle best = straight;
	int32_t least = heading_cost(outlook, approaches, to_goal, straight, INT32_MAX);
	for (angle heading = 0; heading < FULL_TURN; heading += DEGREES(45)) {
		if (heading == straight)
			continue;
		/* A tie goes to the lower heading. */
		const int32_t limit = least + (heading < best);
		const int32_t cost = heading_cost(outlook, approaches, to_goal, heading, limit);

		if (cost < limit) {
			least = cost;
			best = heading;
		}
	}
	return direction_nearest(best);
}
