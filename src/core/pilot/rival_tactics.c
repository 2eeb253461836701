#include "core/pilot/rival_tactics.h"

#include <stddef.h>

#include "core/tuning.h"

enum {
	ON_THE_WAY = ROWS(5),    /* it takes a drifter this near, whatever else it is doing */
	SPOILS_RANGE = ROWS(11), /* of links that have just come loose */
	SPOILS_TIME = SECONDS(4),
	PICKUP_RANGE = ROWS(8),
	CONTESTED_COST = ROWS(12), /* of a drifter that a rival is nearer to */
	STUN_RANGE = ROWS(12),
	LAST_CALL = SECONDS(5), /* to spare, on the last trip home */
	WORTH_CUTTING = 2,      /* links */
	LEADER_APPEAL = 2,      /* in links */
	AIM_REFINEMENTS = 3,
	FURTHEST_FORESIGHT = SECONDS(3),
	CAMP_RANGE = RIVALS_LOITER_RANGE + ROWS(1), /* as near as it can wait and stay armed */
};

static const struct habit {
	bool gathers;
	int32_t full_load; /* it heads home with so many */
	fixed reach;       /* how far it goes out of its way for each link that it could cut */
} habits[STYLE_COUNT] = {
	[STYLE_MIXED] = {true, 6, ROWS(6)}, [STYLE_COVER] = {true, 6, ROWS(6)},
	[STYLE_APART] = {true, 6, 0},       [STYLE_ROB] = {false, 4, ROWS(30)},
	[STYLE_CAMP] = {false, 3, ROWS(8)},
};

static bool in_the_haven(const struct viewpoint *seen)
{
	return scene_distance(seen, seen->scene->wave.beacon) < seen->scene->round.haven;
}

static bool flying(const struct viewpoint *rival)
{
	return rival->ship->state != STATE_WRECKED && rival->player->pilot.seat != SEAT_AWAY;
}

static bool contested(const struct viewpoint *seen, struct vec position, fixed distance)
{
	for (int32_t number = 1; number <= seen->scene->player_count; number++) {
		const struct viewpoint rival = scene_viewpoint(seen->scene, number);

		if (number != seen->number && flying(&rival) &&
		    vec_within(rival.ship->body.position, position, distance))
			return true;
	}
	return false;
}

/* The best of the drifters within range that have been adrift for less than `age`, or NULL. */
static const struct scene_unit *best_drifter(const struct viewpoint *seen, fixed range, int32_t age)
{
	const struct scene_unit *best = NULL;
	fixed least = INT32_MAX;

	for (int32_t i = 0; i < seen->scene->unit_count; i++) {
		const struct scene_unit *unit = &seen->scene->units[i];

		if (unit->kind != UNIT_DRIFTER || unit->state != STATE_ROAMING ||
		    unit->state_ticks >= age || !scene_near(seen, unit, int_min(range, least)))
			continue;
		fixed cost = scene_distance(seen, unit->body.position);
		if (cost > ON_THE_WAY && contested(seen, unit->body.position, cost))
			cost += CONTESTED_COST;
		if (cost < least) {
			least = cost;
			best = unit;
		}
	}
	return best;
}

/* The most links that a cut would set loose. */
static int32_t spoils(const struct scene_player *player)
{
	return player->pilot.leader ? player->chain - RIVALS_SAFE_LINKS : player->chain / 2;
}

/* The rival whose chain is most worth going after, or NOBODY. */
static int32_t choose_victim(const struct habit *habit, const struct viewpoint *seen)
{
	int32_t victim = NOBODY;
	fixed most = 0;

	for (int32_t number = 1; number <= seen->scene->player_count; number++) {
		const struct viewpoint rival = scene_viewpoint(seen->scene, number);
		const struct scene_player *player = rival.player;

		if (number == seen->number || spoils(player) < WORTH_CUTTING ||
		    player->pilot.mending || in_the_haven(&rival))
			continue;
		const int32_t links = spoils(player) + player->pilot.leader * LEADER_APPEAL;
		const fixed appeal =
			links * habit->reach - scene_distance(seen, rival.ship->body.position);
		if (appeal > most) {
			most = appeal;
			victim = number;
		}
	}
	return victim;
}

/* Where the first of those links will be, if the rival flies straight on. */
static struct vec intercept(const struct viewpoint *seen, int32_t victim)
{
	const struct viewpoint rival = scene_viewpoint(seen->scene, victim);
	const struct body *ship = &rival.ship->body;
	const int32_t lag = (rival.player->chain - spoils(rival.player) + 1) * CHAIN_LINK_TICKS;
	struct vec meeting = ship->position;

	for (int32_t i = 0; i < AIM_REFINEMENTS; i++) {
		const int32_t flight = int_min(scene_distance(seen, meeting) / seen->player->cruise,
		                               FURTHEST_FORESIGHT);

		meeting = vec_ahead(ship->position, ship->heading, ship->speed * (flight - lag));
	}
	return meeting;
}

static bool must_bank(const struct habit *habit, const struct viewpoint *seen)
{
	const int32_t trip = scene_distance(seen, seen->scene->wave.beacon) / seen->player->cruise;

	return seen->player->chain >= habit->full_load ||
	       (seen->player->chain > 0 && seen->scene->round.ticks_left < trip + LAST_CALL);
}

/* Of those in flight, the one with the longest chain; itself if there is no other. */
static struct viewpoint richest_rival(const struct viewpoint *seen)
{
	struct viewpoint richest = *seen;
	int32_t most = INT32_MIN;

	for (int32_t number = 1; number <= seen->scene->player_count; number++) {
		const struct viewpoint rival = scene_viewpoint(seen->scene, number);
		const int32_t appeal = rival.player->chain * ROWS(10) -
		                       scene_distance(seen, rival.ship->body.position);

		if (number != seen->number && flying(&rival) && appeal > most) {
			most = appeal;
			richest = rival;
		}
	}
	return richest;
}

/* A robber shadows the likeliest victim, and a camper waits on their way home. */
static struct vec lie_in_wait(const struct autopilot *pilot, const struct viewpoint *seen)
{
	const struct vec beacon = seen->scene->wave.beacon;
	const struct vec rival = richest_rival(seen).ship->body.position;

	return pilot->style == STYLE_CAMP
	               ? vec_ahead(beacon, vec_bearing(beacon, rival), CAMP_RANGE)
	               : rival;
}

static const struct scene_unit *handy_pickup(const struct viewpoint *seen)
{
	const struct scene_unit *shield = scene_nearest(seen, UNIT_SHIELD);
	const struct scene_unit *ammo = scene_nearest(seen, UNIT_AMMO);

	if (!seen->player->shield && scene_near(seen, shield, PICKUP_RANGE))
		return shield;
	return scene_near(seen, ammo, ON_THE_WAY) ? ammo : NULL;
}

struct vec rival_tactics_goal(const struct autopilot *pilot, const struct viewpoint *seen,
                              bool homeward)
{
	const struct habit *habit = &habits[pilot->style];
	const struct vec beacon = seen->scene->wave.beacon;
	const bool room = seen->player->next_link_worth > 0;
	const struct scene_unit *prize = best_drifter(seen, ON_THE_WAY, MAX_COUNT);

	if (homeward || !room)
		return beacon;
	if (!prize)
		prize = best_drifter(seen, SPOILS_RANGE, SPOILS_TIME);
	if (prize && seen->scene->round.ticks_left > 2 * LAST_CALL)
		return prize->body.position;
	if (must_bank(habit, seen))
		return beacon;

	const int32_t victim = seen->player->pilot.loitering ? NOBODY : choose_victim(habit, seen);
	if (victim != NOBODY)
		return intercept(seen, victim);
	prize = handy_pickup(seen);
	if (!prize && !habit->gathers)
		return lie_in_wait(pilot, seen);
	if (!prize)
		prize = best_drifter(seen, WORLD_WIDTH, MAX_COUNT);
	return prize ? prize->body.position : beacon;
}

bool rival_tactics_fire(const struct autopilot *pilot, const struct viewpoint *seen, angle heading)
{
	for (int32_t number = 1; number <= seen->scene->player_count; number++) {
		const struct viewpoint rival = scene_viewpoint(seen->scene, number);
		const angle bearing =
			vec_bearing(seen->ship->body.position, rival.ship->body.position);

		if (number != seen->number && pilot->style != STYLE_APART &&
		    int_max(spoils(rival.player), spoils(seen->player)) >= WORTH_CUTTING &&
		    scene_near(seen, rival.ship, STUN_RANGE) &&
		    angle_gap(heading, bearing) <= seen->player->stats.aim_cone)
			return true;
	}
	return false;
}
